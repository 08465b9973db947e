"""`moved` and `removed` blocks that Terraform refuses."""

from collections.abc import Iterator

from changelint.platforms.terraform.addresses import (
    Address,
    Segment,
    format_address,
    type_of,
)
from changelint.platforms.terraform.hcl.syntax import Block
from changelint.platforms.terraform.moves import Move, endpoint
from changelint.platforms.terraform.plan import Plan
from changelint.platforms.terraform.review.notices import Notice


def review(plan: Plan) -> Iterator[Notice]:
    def refused(block: Block, problem: str) -> Notice:
        address = format_address(endpoint(block, "from") or ()) or block.kind
        span = plan.configuration.span(block.header)
        return Notice("invalid-move", address, span, {"problem": problem})

    moves = plan.history.moves.all
    understood = {move.block for move in moves}
    for module in dict.fromkeys(plan.configuration.modules.values()):
        for block in module.statements.blocks_of("moved"):
            if block not in understood:
                problem = "from and to must be the plain addresses of two resources or two modules"
                yield refused(block, problem)
    for move, problem in (*_still_declared(plan), *_ambiguous(moves), *_circular(moves)):
        yield refused(move.block, problem)
    for move in moves:
        types = {"from": type_of(move.source), "to": type_of(move.target)}
        if types["from"] != types["to"] and _may_move_something(plan, move):
            span = plan.configuration.span(move.block.header)
            yield Notice("move-between-types", format_address(move.source), span, types)
    for removal in plan.history.removals:
        if plan.configuration.block_at(removal.names):
            yield refused(removal.block, f"{'.'.join(removal.names)} is still declared")


def _may_move_something(plan: Plan, move: Move) -> bool:
    return not plan.earlier or any(move.covers(each.address) for each in plan.earlier.instances)


def _still_declared(plan: Plan) -> Iterator[tuple[Move, str]]:
    declared = [instance.address for instance in plan.instances if not instance.doubt]
    declared += [address for address, scope in plan.scopes.items() if not scope.doubt]
    # A block with no instance is declared all the same.
    blocks: list[Address] = [
        (*scope.address, Segment(name))
        for scope in plan.scopes.values()
        for name, _ in scope.module.declared("resource", "module")
    ]
    moves = plan.history.moves
    found = {move.block: move for address in declared for move in moves.covering(address)}
    found |= {m.block: m for address in blocks for m in moves.covering(address) if m.keeps_keys}
    for move in found.values():
        yield move, f"{format_address(move.source)} is still declared"


def _ambiguous(moves: list[Move]) -> Iterator[tuple[Move, str]]:
    targets: dict[object, Address] = {}
    sources: dict[object, Address] = {}
    for move in moves:
        source, target = format_address(move.source), format_address(move.target)
        kind = move.module, move.keeps_keys
        if (other := targets.setdefault((kind, source), move.target)) != move.target:
            yield move, f"{source} already moves to {format_address(other)}"
        elif (other := sources.setdefault((kind, target), move.source)) != move.source:
            yield move, f"{format_address(other)} already moves to {target}"


def _circular(moves: list[Move]) -> Iterator[tuple[Move, str]]:
    onward = {(move.module, move.keeps_keys, move.source): move for move in moves}
    walked_from: dict[object, Move] = {}
    for start in moves:
        step = start.module, start.keeps_keys, start.source
        while step in onward and step not in walked_from:
            walked_from[step] = start
            step = start.module, start.keeps_keys, onward[step].target
        if walked_from.get(step) is start:
            yield onward[step], f"the moves lead {format_address(step[2])} back to itself"
