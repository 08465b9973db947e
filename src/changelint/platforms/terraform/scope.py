"""One instance of a module: what the names in its expressions stand for."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from changelint.model.values import Unknown
from changelint.platforms.terraform.addresses import Address, Key, Segment
from changelint.platforms.terraform.expansion import Expansion, expand
from changelint.platforms.terraform.hcl.references import declaration_named
from changelint.platforms.terraform.hcl.syntax import (
    Access,
    Attribute,
    Block,
    Expression,
    Splat,
    Traversal,
)
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.evaluator import Evaluator, ModuleEvaluator
from changelint.platforms.terraform.language.trace import ELSEWHERE, Names, Outcome
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import EvaluationError, Value
from changelint.platforms.terraform.memory import Memory
from changelint.platforms.terraform.modules import Module, is_marked_sensitive
from changelint.platforms.terraform.variables import variable_value

if TYPE_CHECKING:
    from changelint.platforms.terraform.plan import Plan

_Result = TypeVar("_Result")
_Member = TypeVar("_Member", "Scope", Instance, covariant=True)
_UNDER_WAY = object()
# In the units of `Evaluator.spend`.
_COST_OF_INSTANCE = 10


class UndeclaredError(EvaluationError):
    """A generated file may declare the name."""


class NoInstanceError(EvaluationError):
    """A reference gives a key that the block does not have."""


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
        self.earlier = plan.earlier.scopes.get(address) if plan.earlier else None
        self.memory = Memory(self, self.earlier)
        self._results: dict[str, Any] = {}

    def _once(self, name: str, compute: Callable[[str], _Result]) -> _Result:
        result: _Result | None = self._results.get(name)
        if result is _UNDER_WAY:
            raise EvaluationError(f"{name} depends on itself")
        if result is None:
            self._results[name] = _UNDER_WAY
            outer, self.trace.reads = self.trace.reads, {}
            try:
                result = compute(name)
            finally:
                self._results[name], self.trace.reads = result, outer
        return result

    def resolve(self, root: str, steps: Sequence[Access], names: Names) -> Value:
        name, rest = root, steps
        for _ in range(2 if root in ("data", "ephemeral") else 1):
            if not (rest and type(rest[0]) is str):
                raise EvaluationError(f"{name} does not name a value")
            name, rest = f"{name}.{rest[0]}", rest[1:]
        if name in self.module.blocks and root != "var":
            return self._refer(name, rest, names)
        self.trace.reads[name, None] = None
        return self.access(self._reveal(self.named_value(name)), rest, names)

    def seen(self, name: str, wanted: str | None) -> Value:
        """All that a reference can learn of a declaration, or of one attribute or output."""
        if name not in self.module.blocks or name.startswith("var."):
            return self.named_value(name)
        expansion, members = self.children(name) or self.instances(name)
        shown = [(key, member.exposed(wanted)) for key, member in members.items()]
        return expansion.mode, expansion.unknown, shown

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

    def sources_of(self, reference: Traversal) -> "list[tuple[Scope, str]]":
        """The declaration that a reference names, or the output in each instance of a module."""
        name = declaration_named(reference)
        group = self.children(name) if name in self.module.blocks else None
        output = group and first_attribute(reference.steps[1:], group.expansion.is_repeated)
        if group and output:
            return [(child, f"output.{output}") for child in group.members.values()]
        return [(self, name)]

    def written_as(self, name: str) -> "tuple[Expression, Scope] | None":
        """The expression behind a variable, local or output, and the scope of the names in it."""
        if (definition := self.definition(name)) is None:
            return None
        attribute, evaluator, _ = definition
        return attribute.expression, evaluator if isinstance(evaluator, Scope) else self

    def recalled(self, attribute: Attribute) -> Outcome:
        """The outcome of an attribute outside any repetition."""
        return self.memory.recall(attribute.place.text, {}, partial(self.outcome, attribute, {}))

    def named_value(self, name: str) -> Outcome:
        return self._once(name, self._evaluate_named)

    def _evaluate_named(self, name: str) -> Outcome:
        if name.startswith(("count.", "each.")):
            repeater = "count" if name.startswith("count.") else "for_each"
            raise EvaluationError(f"{name} needs a block with {repeater}")
        if name.startswith(("path.", "terraform.", "tofu.")):
            return Outcome(self._setting(name))
        block, definition = self.module.blocks.get(name), self.definition(name)
        if block and block.kind == "variable":
            outcome = variable_value(self, block, definition)
        elif definition:
            outcome = self.recalled(definition.attribute)
        else:
            raise UndeclaredError(f"{name} is not declared")
        return Outcome(outcome.value, outcome.sensitive or is_marked_sensitive(block))

    def _expansion(self, name: str, block: Block) -> tuple[Expansion, str]:
        address = (*self.address, Segment(name))
        expansion = expand(block, self, partial(self.plan.earlier_keys, address))
        self.spend(_COST_OF_INSTANCE * len(expansion.instances))
        return expansion, self.plan.expanded(address, expansion) or self.doubt

    def children(self, name: str) -> "Group[Scope] | None":
        """The instances of a call of a local module."""
        is_local = self.plan.configuration.called_by(self.module.blocks[name])
        return self._once(name, self._call_module) if is_local else None

    def _call_module(self, name: str) -> "Group[Scope]":
        block = self.module.blocks[name]
        module = self.plan.configuration.called_by(block)
        assert module
        expansion, doubt = self._expansion(name, block)
        scopes = {}
        for key, names in expansion.instances.items():
            address = (*self.address, Segment(name, key))
            scopes[key] = Scope(self.plan, module, address, Call(self, block, names), doubt)
        return Group(expansion, scopes)

    def instances(self, name: str) -> Group[Instance]:
        """The instances of a resource, a data source, or a call of a remote module."""
        return self._once(name, self._instantiate)

    def _instantiate(self, name: str) -> Group[Instance]:
        block = self.module.blocks[name]
        expansion, doubt = self._expansion(name, block)
        instances = {
            key: self.plan.instantiate(self, block, Segment(name, key), names, doubt)
            for key, names in expansion.instances.items()
        }
        return Group(expansion, instances)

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

    def _refer(self, name: str, steps: Sequence[Access], names: Names) -> Value:
        try:
            expansion, members = self.children(name) or self.instances(name)
        except EvaluationError:
            self.trace.reads[ELSEWHERE] = None
            raise
        mode, unknown = expansion.mode, expansion.unknown
        is_repeated = expansion.is_repeated
        wanted = first_attribute(steps, is_repeated)
        self.trace.reads[name, wanted] = None
        if is_repeated and steps and not isinstance(steps[0], Splat):
            key = steps[0] if isinstance(steps[0], str) else self.evaluate(steps[0], names)
            if type(key) in (int, str) and key in members:
                self.trace.fallible |= unknown is not None
                return self.access(self._reveal(members[key].exposed(wanted)), steps[1:], names)
            if type(key) is (int if mode == "count" else str) and not unknown:
                raise NoInstanceError(f"{name} has no instance with that key")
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


def first_attribute(steps: Sequence[Access], is_repeated: bool) -> str | None:
    """The one attribute or output that a reference to a block reads, if there is just one."""
    if steps and isinstance(steps[0], Splat):
        steps = steps[0].each
    elif is_repeated:
        steps = steps[1:]
    return steps[0] if steps and isinstance(steps[0], str) else None
