"""One instance of a module: what the names in its expressions stand for."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from changelint.model.values import Unknown
from changelint.platforms.terraform.addresses import Address, Key, Segment, format_address
from changelint.platforms.terraform.expansion import Expansion, expand
from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import Access, Attribute, Block, Splat
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.constraints import convert
from changelint.platforms.terraform.language.evaluator import (
    Evaluator,
    ModuleEvaluator,
    Names,
    Outcome,
)
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import EvaluationError, Value, bounded
from changelint.platforms.terraform.modules import Module, is_marked_sensitive

if TYPE_CHECKING:
    from changelint.platforms.terraform.plan import Plan

_Result = TypeVar("_Result")
_Member = TypeVar("_Member", "Scope", Instance, covariant=True)
_UNDER_WAY = object()
# In the units of `Evaluator.spend`.
_COST_OF_INSTANCE = 10


class Call(NamedTuple):
    """The `module` block that a module instance comes from."""

    scope: "Scope"
    block: Block
    names: Names


class Definition(NamedTuple):
    """The attribute that gives a name its value, and where that is evaluated."""

    attribute: Attribute
    evaluator: Evaluator
    names: Names


class Group(NamedTuple, Generic[_Member]):
    """The instances of one block."""

    expansion: Expansion
    members: dict[Key, _Member]


class Scope(ModuleEvaluator):
    def __init__(
        self,
        plan: "Plan",
        module: Module,
        address: Address = (),
        call: Call | None = None,
        doubt: str = "",
    ) -> None:
        super().__init__(plan.workspace, plan.trace)
        self.plan = plan
        self.module = module
        self.address = address
        self.call = call
        # What it depends on whether this instance exists.
        self.doubt = doubt
        self._results: dict[str, object] = {}

    def _once(self, name: str, compute: Callable[[], _Result]) -> _Result:
        if name not in self._results:
            self._results[name] = _UNDER_WAY
            try:
                self._results[name] = compute()
            except BaseException:
                del self._results[name]
                raise
        if self._results[name] is _UNDER_WAY:
            raise EvaluationError(f"{name} depends on itself")
        return self._results[name]  # type: ignore[return-value]

    def resolve(self, root: str, steps: Sequence[Access], names: Names) -> Value:
        size = 2 if root in ("data", "ephemeral") else 1
        words = [step for step in steps[:size] if isinstance(step, str)]
        name, rest = ".".join([root, *words]), steps[size:]
        if len(words) < size:
            raise EvaluationError(f"{name} does not name a value")
        if root in ("var", "local"):
            return self.access(self._reveal(self.named_value(name)), rest, names)
        if root in ("path", "terraform", "tofu"):
            return self.access(self._setting(name), rest, names)
        if name not in self.module.blocks:
            raise EvaluationError(f"{name} is not declared")
        return self._refer(self.children(name) or self.instances(name), rest, names)

    def _reveal(self, outcome: Outcome) -> Value:
        self.trace.sensitive |= outcome.sensitive
        return outcome.value

    def _setting(self, name: str) -> Value:
        if name == "path.module":
            return posixpath.relpath(f"/{self.module.folder}", f"/{self.plan.configuration.folder}")
        return "." if name == "path.root" else Unknown(name.replace("tofu", "terraform"), name)

    def definition(self, name: str) -> Definition | None:
        """Of `var.x`, `local.x` or `output.x`."""
        kind, _, word = name.partition(".")
        if kind == "local":
            attribute = self.module.locals.get(word)
            return Definition(attribute, self, {}) if attribute else None
        block = self.module.blocks.get(name)
        written = block.body.attributes if block else {}
        if kind == "output":
            return Definition(written["value"], self, {}) if "value" in written else None
        if self.call and (given := self.call.block.body.attributes.get(word)):
            return Definition(given, self.call.scope, self.call.names)
        assigned = {} if self.call else self.plan.configuration.variables
        attribute = assigned.get(word) or written.get("default")
        return Definition(attribute, self.plan.constants, {}) if attribute else None

    def named_value(self, name: str) -> Outcome:
        return self._once(name, partial(self._evaluate_named, name))

    def _evaluate_named(self, name: str) -> Outcome:
        block, definition = self.module.blocks.get(name), self.definition(name)
        if block and block.kind == "variable":
            outcome = self._variable(block, definition)
        elif definition:
            outcome = self.outcome(definition.attribute, {})
        else:
            raise EvaluationError(f"{name} is not declared")
        return Outcome(outcome.value, outcome.sensitive or is_marked_sensitive(block))

    def _variable(self, block: Block, definition: Definition | None) -> Outcome:
        written, constants = block.body.attributes, self.plan.constants

        def typed(value: Value) -> Value:
            if (
                value is None
                and "default" in written
                and constant(written.get("nullable")) is False
            ):
                value = constants.evaluate(written["default"].expression, {})
            if "type" not in written:
                return bounded(value)
            return convert(bounded(value), self.plan.type_in(written["type"]))

        word, snapshot = block.labels[0], self.plan.snapshot
        setter = None if self.call else self.plan.configuration.overridable.get(word)
        if snapshot and not self.call and word in snapshot.variables and (setter or not definition):
            return Outcome(typed(snapshot.variables[word]))
        if definition:
            value, sensitive = definition.evaluator.outcome(
                definition.attribute, definition.names, typed
            )
            if setter:
                value = derive("unless set", value, reason=f"var.{word}, which {setter} may set")
            return Outcome(value, sensitive)
        name = format_address((*self.address, Segment(f"var.{block.labels[0]}")))
        self.plan.unchecked.setdefault(block.header, f"{name} has no value in the files")
        return Outcome(Unknown(name, name))

    def _expansion(self, name: str, block: Block) -> tuple[Expansion, str]:
        address = (*self.address, Segment(name))
        expansion = expand(block, self, partial(self.plan.earlier_keys, address))
        self.spend(_COST_OF_INSTANCE * len(expansion.instances))
        return expansion, self.plan.expanded(address, expansion) or self.doubt

    def children(self, name: str) -> "Group[Scope] | None":
        """The instances of a call of a local module."""
        block = self.module.blocks[name]
        module = self.plan.configuration.called_by(block)
        if module is None:
            return None

        def instantiate() -> Group[Scope]:
            expansion, doubt = self._expansion(name, block)
            scopes = {
                key: Scope(
                    self.plan,
                    module,
                    (*self.address, Segment(name, key)),
                    Call(self, block, names),
                    doubt,
                )
                for key, names in expansion.instances.items()
            }
            return Group(expansion, scopes)

        return self._once(name, instantiate)

    def instances(self, name: str) -> Group[Instance]:
        """The instances of a resource, a data source, or a call of a remote module."""

        def instantiate() -> Group[Instance]:
            block = self.module.blocks[name]
            expansion, doubt = self._expansion(name, block)
            instances = {
                key: self.plan.instantiate(self, block, Segment(name, key), names, doubt)
                for key, names in expansion.instances.items()
            }
            return Group(expansion, instances)

        return self._once(name, instantiate)

    def instances_under(self, name: str) -> Iterator[Instance]:
        """Those of a resource, or all that a module call leads to."""
        if group := self.children(name):
            for child in group.members.values():
                yield from child.all_instances()
        else:
            yield from self.instances(name).members.values()

    def all_instances(self) -> Iterator[Instance]:
        for name, _ in self.module.declared("resource", "module"):
            yield from self.instances_under(name)

    def scopes(self) -> Iterator["Scope"]:
        yield self
        for name, _ in self.module.declared("module"):
            group = self.children(name)
            for child in group.members.values() if group else ():
                yield from child.scopes()

    def exposed(self, wanted: str | None) -> Outcome:
        """The outputs. To evaluate them all would find cycles that Terraform does not have."""
        outputs = {
            block.labels[0]: self.named_value(name)
            for name, block in self.module.declared("output")
            if wanted in (None, block.labels[0])
        }
        values = {name: outcome.value for name, outcome in outputs.items()}
        return Outcome(values, any(outcome.sensitive for outcome in outputs.values()))

    def _refer(
        self, group: "Group[Scope] | Group[Instance]", steps: Sequence[Access], names: Names
    ) -> Value:
        mode, unknown = group.expansion.mode, group.expansion.unknown
        is_repeated = mode in ("count", "for_each")
        wanted = _first_attribute(steps, is_repeated)
        members = group.members
        if is_repeated and steps and not isinstance(steps[0], Splat):
            key = steps[0] if isinstance(steps[0], str) else self.evaluate(steps[0], names)
            if type(key) in (int, str) and key in members:
                self.trace.fallible |= unknown is not None
                return self.access(self._reveal(members[key].exposed(wanted)), steps[1:], names)
        values = {key: self._reveal(member.exposed(wanted)) for key, member in members.items()}
        if not is_repeated:
            self.trace.fallible |= unknown is not None
            return self.access(values.get(None), steps, names)
        whole: Value = list(values.values()) if mode == "count" else values
        if unknown:
            parts = [_narrowed(value, wanted or "id") for value in values.values()]
            whole = derive("instances", unknown, parts, deciding=unknown)
        return self.access(whole, steps, names)


def _narrowed(attributes: dict[str, Value], name: str) -> Value:
    return attributes.get(name, attributes)


def _first_attribute(steps: Sequence[Access], is_repeated: bool) -> str | None:
    """The one attribute or output that a reference to a block reads, if there is just one."""
    if steps and isinstance(steps[0], Splat):
        steps = steps[0].each
    elif is_repeated:
        steps = steps[1:]
    return steps[0] if steps and isinstance(steps[0], str) else None
