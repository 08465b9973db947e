"""Blocks that are wrong whatever the state holds."""

from collections import defaultdict
from collections.abc import Iterator

from changelint.model.findings import Edit
from changelint.model.paths import format_path
from changelint.model.wording import closest, did_you_mean
from changelint.platforms.terraform.addresses import Segment, format_address
from changelint.platforms.terraform.dependencies import trigger_problem
from changelint.platforms.terraform.hcl.references import (
    descend,
    listed,
    references,
)
from changelint.platforms.terraform.hcl.syntax import Attribute, Block, Tuple
from changelint.platforms.terraform.ignores import flaws
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.locator import InstanceLocator
from changelint.platforms.terraform.modules import lifecycle_of
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.scope import Scope

_STATEMENTS = ("moved", "removed", "import", "check", "action")
_BLOCKS = ("resource", "data", "module", "variable", "output", "locals", "provider", *_STATEMENTS)
_CALL_ARGUMENTS = {"source", "version", "count", "for_each", "providers", "depends_on"}
_LIFECYCLE_ARGUMENTS = {
    *("ignore_changes", "replace_triggered_by", "prevent_destroy", "create_before_destroy"),
    *("enabled", "destroy"),
}


def review(plan: Plan) -> Iterator[Notice]:
    span = plan.configuration.span
    by_block: dict[Block, list[Instance]] = defaultdict(list)
    for instance in plan.instances:
        by_block[instance.block].append(instance)
    for scope in plan.first_scopes.values():
        module = scope.module
        for name, first, second in module.redeclarations:
            problem = {"problem": f"{name} is declared twice"}
            related = [(span(first), "first declared here")]
            yield Notice("invalid-block", name, span(second), problem, related=related)
        for block in module.statements.blocks:
            # A later release may have more kinds.
            if block.kind not in _STATEMENTS and (meant := closest(block.kind, _BLOCKS)):
                problem = {"problem": f"{block.kind} is no kind of block; did you mean {meant}?"}
                yield Notice("invalid-block", block.kind, span(block.header), problem)
        for name, block in module.declared("resource"):
            instances = by_block[block]
            address = (
                instances[0].label if instances else format_address((*scope.address, Segment(name)))
            )
            yield from _lifecycle(scope, block, address, instances)
            for instance in instances[:1]:
                yield from _assigned_blocks(instance)
        for name, block in module.declared("module"):
            yield from _inputs(scope, name, block)
    yield from _expansions(plan)


def _inputs(scope: Scope, name: str, call: Block) -> Iterator[Notice]:
    configuration = scope.plan.configuration
    if (module := configuration.called_by(call)) is None:
        return
    address = format_address((*scope.address, Segment(name)))
    variables = {block.labels[0]: block for _, block in module.declared("variable")}
    given = call.body.attributes
    for word in sorted(given.keys() - variables.keys() - _CALL_ARGUMENTS):
        problem = {"problem": f"{name} has no variable {word}{did_you_mean(word, variables)}"}
        yield Notice("invalid-block", address, configuration.span(given[word].place), problem)
    for word, variable in variables.items():
        if word not in given and "default" not in variable.body.attributes:
            problem = {"problem": f"{name} lacks a value for its variable {word}"}
            related = [(configuration.span(variable.header), "declared here, with no default")]
            span = configuration.span(call.header)
            yield Notice("invalid-block", address, span, problem, related=related)


def _assigned_blocks(instance: Instance) -> Iterator[Notice]:
    for path in instance.assigned_blocks:
        problem = {"problem": f"{format_path(path)} is a block, and takes no equals sign"}
        span = InstanceLocator(instance).locate(path, key=True)
        yield Notice("invalid-block", instance.label, span, problem, path=path)


def _lifecycle(
    scope: Scope, block: Block, address: str, instances: list[Instance]
) -> Iterator[Notice]:
    span, lifecycle = scope.plan.configuration.span, lifecycle_of(block)
    for word in sorted(lifecycle.keys() - _LIFECYCLE_ARGUMENTS):
        # A later release may have more.
        if meant := closest(word, _LIFECYCLE_ARGUMENTS):
            data = {"problem": f"lifecycle has no argument {word}; did you mean {meant}?"}
            yield Notice("invalid-block", address, span(lifecycle[word].place), data)
    if ignored := lifecycle.get("ignore_changes"):
        yield from _ignored(ignored, scope, block, address, instances)
    if triggers := lifecycle.get("replace_triggered_by"):
        problems = [(item, trigger_problem(scope, item)) for item in listed(triggers)]
        if not isinstance(triggers.expression, Tuple):
            problems = [(triggers.expression, "takes a list that is written out")]
        for item, problem in problems:
            if problem:
                data = {"problem": f"replace_triggered_by {problem}"}
                yield Notice("invalid-block", address, span(triggers.place_of(item)), data)
    for name in ("prevent_destroy", "create_before_destroy"):
        if (attribute := lifecycle.get(name)) and any(references(attribute.expression)):
            data = {"problem": f"{name} takes only a constant"}
            doubt = ""
            if name == "prevent_destroy" and scope.plan.configuration.lowest_release >= (1, 12):
                doubt = "the tool: OpenTofu evaluates it from 1.12 on"
            yield Notice("invalid-block", address, span(attribute.place), data, doubt)


def _ignored(
    attribute: Attribute, scope: Scope, block: Block, address: str, instances: list[Instance]
) -> Iterator[Notice]:
    known = scope.plan.types.of(scope.module, block)
    sides = [*instances, *filter(None, (instance.prior for instance in instances))]
    for path, flaw in flaws(attribute, known.schema, [side.written for side in sides]):
        place = attribute.place_of(descend(attribute, path)[1])
        span = scope.plan.configuration.span(place)
        is_native = not attribute.file.is_json
        yield Notice(
            kind="invalid-ignore" if flaw.refused else "ineffective-ignore",
            address=address,
            span=span,
            data={"path": place.text, "problem": flaw.problem, "instead": flaw.instead},
            doubt=known.doubt or (known.newer if flaw.is_by_name else ""),
            edits=[Edit(span.location, flaw.instead)] if flaw.instead and is_native else [],
            path=("lifecycle", "ignore_changes", *path),
        )


def _expansions(plan: Plan) -> Iterator[Notice]:
    for address, expansion in plan.open_expansions.items():
        attribute, unknown = expansion.attribute, expansion.unknown
        if not (attribute and unknown):
            continue
        label, span = format_address(address), plan.configuration.span(attribute.place)
        doubt = plan.scopes[address[:-1]].doubt
        data = {"argument": attribute.name, "reason": unknown.reason}
        if expansion.problem:
            problem = {"problem": f"{attribute.name} is not valid: {expansion.problem}"}
            yield Notice("invalid-block", label, span, problem, doubt)
        elif unknown.fresh:
            yield Notice("unknown-instances", label, span, data, doubt, about_change=True)
        elif (
            plan.history.keys_of(address)
            and plan.earlier
            and not plan.earlier.has_expansion(unknown)
        ):
            yield Notice(
                "uncertain-instances", label, span, data, unknown.reason, about_change=True
            )
