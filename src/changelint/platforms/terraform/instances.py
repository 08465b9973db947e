"""A resource instance, what the plan does with it, and the attributes that others see of it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from changelint.model.paths import Path, Step
from changelint.model.values import Json, Unknown
from changelint.platforms.terraform.addresses import Address, format_address
from changelint.platforms.terraform.arguments import Arguments
from changelint.platforms.terraform.hcl.native import parse_expression
from changelint.platforms.terraform.hcl.references import free_references
from changelint.platforms.terraform.hcl.syntax import Block
from changelint.platforms.terraform.language.trace import Names, Outcome
from changelint.platforms.terraform.language.unknowns import attribute_of, surely_differ
from changelint.platforms.terraform.language.values import (
    REST,
    EvaluationError,
    List,
    Value,
    equal,
    is_known,
    plain,
    set_of,
)
from changelint.platforms.terraform.shapes import conform, member

if TYPE_CHECKING:
    from changelint.platforms.terraform.dependencies import Trigger
    from changelint.platforms.terraform.scope import Scope


formula_from = cache(parse_expression)
# Without any of these keywords, an attribute that is not written is null.
_FILLING = frozenset(("block", "computed", "default", "formula"))


class Action(Enum):
    KEEP = auto()
    UPDATE = auto()
    REPLACE = auto()
    CREATE = auto()


class Verdict(NamedTuple):
    action: Action = Action.KEEP
    # Completes "depends on ...".
    doubt: str = ""
    # The arguments that change, and the one that decides.
    changed: frozenset[str] = frozenset()
    path: Path = ()
    # Only its type, or a null inside it, changes.
    is_retyped: bool = False


_KEPT = Verdict()
_RENEWING = (Action.REPLACE, Action.CREATE)


class ResourceType(NamedTuple):
    # Empty for a data source, a remote module, and a type that no export has.
    schema: Json
    # Each completes "depends on ...": for all that the schema says, and for what it lacks.
    doubt: str = ""
    newer: str = ""
    older: str = ""
    # The provider is the beta edition of the exported one, so no name is known to be wrong.
    has_more: bool = False
    # The attributes that are or hold something sensitive.
    sensitive: frozenset[str] = frozenset()
    # The arguments that fall back on a setting of the provider.
    inherited: Sequence[str] = ()


class Instance:
    def __init__(
        self,
        scope: "Scope",
        block: Block,
        address: Address,
        names: Names,
        type: ResourceType,
        arguments: Arguments,
        doubt: str,
    ) -> None:
        self.scope = scope
        self.block = block
        self.address = address
        self.label = format_address(address)
        self.names = names
        self.type = type
        # The arguments as they are written, and as they are planned once changes are ignored.
        self.written = self.planned = arguments.values
        self.secrets = arguments.secrets
        self.assigned_blocks = arguments.assigned_blocks
        # Names the remote object. It is the same on both sides for as long as the object is.
        self.identity = self.label
        # What it depends on whether the instance exists.
        self.doubt = doubt
        self.prior: Instance | None = None
        self.verdict = _KEPT
        self.trigger: Trigger | None = None
        # Attributes that a state file gives, or that a data source reads.
        self.recorded: dict[str, Value] = {}
        self.is_all_secret = False

    @property
    def is_renewed(self) -> bool:
        return self.verdict.action in _RENEWING

    @property
    def uncertainty(self) -> str:
        return self.verdict.doubt or self.doubt

    @cached_property
    def value(self) -> Json:
        """The planned arguments, for rules."""
        if self.prior is None:
            return plain(self.planned)
        if equal(self.planned, self.prior.planned):
            return self.prior.value
        return _sharpened(self.prior.value, plain(self.planned), self.type.schema)

    def exposed(self, wanted: str | None) -> Outcome:
        """All attributes, or at least the one that is wanted."""
        secrets = self._secret_names
        if wanted is None or wanted not in self.type.schema.get("properties", ()):
            is_secret = bool(secrets) if wanted is None else wanted in secrets
            return Outcome(self.attributes, self.is_all_secret or is_secret)
        return Outcome({wanted: self._attribute(wanted)}, wanted in secrets)

    @cached_property
    def _secret_names(self) -> set[Step]:
        names = {path[0] for path in self.secrets} | self.type.sensitive
        if self.secrets:
            properties = self.type.schema.get("properties", {})
            names |= {
                name
                for name, each in properties.items()
                if each.get("sameAs") in names or "formula" in each
            }
        return names | self.prior._secret_names if self.prior else names

    @property
    def _given(self) -> dict[str, Value]:
        """A replacement is made from the configuration, whatever changes were ignored."""
        return self.written if self.is_renewed else self.planned

    @cached_property
    def attributes(self) -> dict[str, Value]:
        if self.prior and self._is_as_before(self.prior):
            return self.prior.attributes
        if "properties" in self.type.schema:
            given = self._given
            return {
                name: None
                if _FILLING.isdisjoint(each) and name not in given
                else self._attribute(name)
                for name, each in self.type.schema["properties"].items()
            }
        # How a module is called says nothing of its outputs.
        given = {} if self.block.kind == "module" else self._given
        return {**self.recorded, **given, REST: self._computed(())}

    def _is_as_before(self, prior: "Instance") -> bool:
        is_kept = self.verdict.action is Action.KEEP and self.address == prior.address
        return is_kept and self.value is prior.value

    def _attribute(self, name: str) -> Value:
        schema = self.type.schema["properties"][name]
        if (given := self._given.get(name)) is not None:
            return self._complete(given, schema, (name,))
        if "formula" in schema and (worked_out := self._worked_out(name, schema)) is not None:
            return worked_out
        if not schema.get("computed") or self.is_renewed:
            return self._unwritten(schema, (name,))
        if self._is_recomputed(schema):
            return self._computed((name,), recomputed=True)
        if self.prior and name in self.prior.type.schema.get("properties", ()):
            return self.prior._attribute(name)
        if name in self.recorded:
            return conform(self.recorded[name], schema)
        if "sameAs" in schema:
            return conform(self._attribute(schema["sameAs"]), schema)
        return (
            conform(schema["default"], schema) if "default" in schema else self._computed((name,))
        )

    def _worked_out(self, name: str, schema: Json) -> Value:
        """What the provider computes from the arguments alone. None if it cannot be told."""
        if self.is_renewed and not schema.get("foreseen"):
            return None
        formula = formula_from(schema["formula"])
        own = {"written": self._given, "self": self._computed((name,))}
        roots = (str(each.root) for each in free_references(formula))
        operands = {root: own[root] if root in own else self._attribute(root) for root in roots}
        try:
            value = self.scope.plan.constants.evaluate(formula, operands)
        except EvaluationError:
            return None
        is_recorded = name in (self.prior or self).recorded and not self.is_renewed
        is_usable = is_known(value) or (schema.get("foreseen") and not is_recorded)
        return conform(value, schema) if is_usable else None

    def _complete(self, value: Value, schema: Json, path: Path) -> Value:
        """With defaults, and with what the provider computes."""
        if isinstance(value, list) and "items" in schema:
            items = [self._complete(v, schema["items"], (*path, i)) for i, v in enumerate(value)]
            return set_of(items) if schema.get("unordered") else List(items)
        if not isinstance(value, dict) or "properties" not in schema:
            return value
        return value | {
            name: self._unwritten(child, (*path, name))
            if value.get(name) is None
            else self._complete(value[name], child, (*path, name))
            for name, child in schema["properties"].items()
        }

    def _unwritten(self, schema: Json, path: Path) -> Value:
        if not schema.get("computed"):
            is_repeated = schema.get("block") and schema.get("type") == "array"
            return conform(schema.get("default", [] if is_repeated else None), schema)
        return self._computed(path, self._is_recomputed(schema))

    def _is_recomputed(self, schema: Json) -> bool:
        causes = schema.get("recomputed")
        if self.verdict.action is not Action.UPDATE or not (causes and self.verdict.changed):
            return False
        return causes is True or not self.verdict.changed.isdisjoint(causes)

    def _computed(self, path: Path, recomputed: bool = False) -> Unknown:
        name = ".".join(map(str, path))
        subject = f"{self.label}.{name}" if name else self.label
        if not (self.is_renewed or recomputed):
            return attribute_of(self.identity, name, subject)
        reason = f"{subject}, which is known only after apply"
        if self.uncertainty:
            reason = f"whether {subject} gets a new value"
        return attribute_of(f"next {self.label}", name, reason, fresh=not self.uncertainty)


def _sharpened(before: Json, now: Json, schema: Json) -> Json:
    """A string that is partly unknown has changed if its known parts rule out the old one."""
    if type(before) is dict and type(now) is dict:
        return {key: _sharpened(before.get(key), now[key], member(schema, key)) for key in now}
    if type(before) is list and type(now) is list and len(before) == len(now) == 1:
        return [_sharpened(before[0], now[0], member(schema, 0))]
    is_open = type(now) is Unknown and not now.fresh and type(before) in (str, Unknown)
    if is_open and "canonical" not in schema and surely_differ(before, now):
        return Unknown(now.origin, "a template that cannot give the old value", fresh=True)
    return now
