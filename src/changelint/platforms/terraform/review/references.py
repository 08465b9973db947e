"""References that a change leaves without a target. Terraform checks them before it evaluates."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from changelint.model.wording import did_you_mean
from changelint.platforms.terraform.addresses import Segment, format_address
from changelint.platforms.terraform.arguments import iterator_name
from changelint.platforms.terraform.hcl.references import (
    PREFIXES,
    declaration_named,
    free_references,
)
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Body, Place, Traversal
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import Scope

# These name providers or the block's own arguments, or are reviewed by themselves.
_NOT_VALUES = ("provider", "providers", "ignore_changes", "replace_triggered_by")
_GENERATED = "whether a generated file declares it, as one must for other names in this module"


class Fault(NamedTuple):
    problem: str
    doubt: str = ""
    is_undeclared: bool = False


def review(plan: Plan) -> Iterator[Notice]:
    """Only an old side shows that a module is whole, and gets no names from generated files."""
    before = plan.earlier.first_scopes if plan.earlier else {}
    for folder, scope in plan.first_scopes.items():
        if earlier := before.get(folder):
            yield from _new_faults(scope, earlier)


def _new_faults(scope: Scope, earlier: Scope) -> Iterator[Notice]:
    has_targets = _targets(earlier) <= _targets(scope)
    if has_targets and earlier.module is scope.module:
        return
    blocks, named = earlier.module.blocks.values(), earlier.module.locals.values()
    settled: set[bytes | str] = {
        *(block.text for block in blocks),
        *(each.place.text for each in named),
    }
    found = list(_faults(scope, settled if has_targets else ()))
    standing = {fault for _, _, fault in _faults(earlier, ())} if found else set()
    is_incomplete = any(fault.is_undeclared for fault in standing)
    for holder, place, fault in found:
        if fault not in standing:
            yield Notice(
                kind="invalid-block",
                address=format_address((*scope.address, Segment(holder))),
                span=scope.plan.configuration.span(place),
                data={"problem": fault.problem},
                doubt=_GENERATED if fault.is_undeclared and is_incomplete else fault.doubt,
                about_change=True,
            )


def _targets(scope: Scope) -> set[tuple[str, object]]:
    """All that decides whether a reference in the module is valid."""
    blocks = scope.module.blocks
    return {
        *((f"local.{name}", None) for name in scope.module.locals),
        *((name, "count" in block.body.attributes) for name, block in blocks.items()),
        *((name, _outputs(scope, call)) for name, call in scope.module.declared("module")),
    }


def _outputs(scope: Scope, call: Block) -> frozenset[str] | None:
    module = scope.plan.configuration.called_by(call)
    if module is None:
        return None
    return frozenset(block.labels[0] for _, block in module.declared("output"))


def _faults(scope: Scope, settled: Collection[bytes | str]) -> Iterator[tuple[str, Place, Fault]]:
    bodies = {
        f"local.{name}": Body({"value": attribute})
        for name, attribute in scope.module.locals.items()
        if attribute.place.text not in settled
    }
    bodies |= {
        name: block.body
        for name, block in scope.module.blocks.items()
        if block.text not in settled and block.kind != "variable"
    }
    for holder, body in bodies.items():
        for attribute, reference in _references_in(body, frozenset()):
            if fault := _fault(scope, reference):
                yield holder, attribute.place_of(reference), fault


def _references_in(body: Body, iterators: frozenset[str]) -> Iterator[tuple[Attribute, Traversal]]:
    for name, attribute in body.attributes.items():
        # In JSON syntax, only a schema tells a dynamic block and its iterator from a value.
        if name not in _NOT_VALUES and not attribute.file.is_json:
            for reference in free_references(attribute.expression):
                if reference.root not in iterators:
                    yield attribute, reference
    for block in body.blocks:
        inner = iterators | {iterator_name(block)} if block.kind == "dynamic" else iterators
        yield from _references_in(block.body, inner)


def _fault(scope: Scope, reference: Traversal) -> Fault | None:
    name, module = declaration_named(reference), scope.module
    root, *words = name.split(".")
    if not words or not (root in PREFIXES or "_" in root):
        return None
    if root == "local" and words[0] in module.locals:
        return None
    if (block := module.blocks.get(name)) is None:
        return Fault(f"{name} is not declared", is_undeclared=True)
    steps = reference.steps[len(words) :]
    if "count" in block.body.attributes and steps and isinstance(steps[0], str):
        return Fault(f"{name} has count, so it needs an index before .{steps[0]}")
    is_repeated = not block.body.attributes.keys().isdisjoint(("count", "for_each"))
    member = next(iter(steps[1:] if is_repeated else steps), None)
    return _missing_member(scope, name, member) if isinstance(member, str) else None


def _missing_member(scope: Scope, name: str, member: str) -> Fault | None:
    block = scope.module.blocks[name]
    outputs = _outputs(scope, block)
    if outputs is not None and member not in outputs:
        return Fault(f"{name} has no output {member}{did_you_mean(member, sorted(outputs))}")
    known = scope.plan.types.of(scope.module, block)
    attributes = known.schema.get("properties", [member])
    if member not in attributes and not known.has_more:
        problem = f"{name} has no attribute {member}{did_you_mean(member, attributes)}"
        return Fault(problem, known.doubt or known.newer or known.older)
    return None
