"""`moved` and `removed` blocks: where the instances of the earlier configuration now belong."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from changelint.platforms.terraform.addresses import (
    Address,
    Segment,
    names_of,
    read_address,
)
from changelint.platforms.terraform.hcl.references import constant
from changelint.platforms.terraform.hcl.syntax import Block
from changelint.platforms.terraform.modules import Module, lifecycle_of


class Move(NamedTuple):
    block: Block
    # The calls that lead to the module in which it stands. It holds in every instance of that.
    module: tuple[str, ...]
    source: Address
    target: Address

    @property
    def keeps_keys(self) -> bool:
        """With no key on either end, it moves a block with all its instances."""
        return self.source[-1].key is None and self.target[-1].key is None

    def covers(self, address: Address) -> bool:
        depth, size = len(self.module), len(self.source)
        part = address[depth : depth + size]
        if len(part) < size or names_of(address[:depth]) != self.module:
            return False
        if self.keeps_keys:
            part = (*part[:-1], Segment(part[-1].name))
        return part == self.source

    def apply(self, address: Address) -> Address:
        depth, end = len(self.module), len(self.module) + len(self.source)
        last = self.target[-1]
        if self.keeps_keys:
            last = Segment(last.name, address[end - 1].key)
        return (*address[:depth], *self.target[:-1], last, *address[end:])


class Removal(NamedTuple):
    block: Block
    # From the root module on.
    names: tuple[str, ...]

    @property
    def destroys(self) -> bool:
        return constant(lifecycle_of(self.block).get("destroy")) is True

    def covers(self, address: Address) -> bool:
        return names_of(address[: len(self.names)]) == self.names


def endpoint(block: Block, name: str) -> Address | None:
    attribute = block.body.attributes.get(name)
    return read_address(attribute.expression) if attribute else None


def moves_in(module: Module, calls: tuple[str, ...]) -> Iterator[Move]:
    for block in module.statements.blocks_of("moved"):
        source, target = endpoint(block, "from"), endpoint(block, "to")
        if source and target and source[-1].is_module == target[-1].is_module:
            yield Move(block, calls, source, target)


def removals_in(module: Module, calls: tuple[str, ...]) -> Iterator[Removal]:
    for block in module.statements.blocks_of("removed"):
        if source := endpoint(block, "from"):
            yield Removal(block, calls + names_of(source))


class Moves:
    def __init__(self, moves: Iterable[Move]) -> None:
        self.all = list(moves)
        self._by_name: dict[str, list[Move]] = defaultdict(list)
        # A move of one instance comes before a move of the block that holds it.
        for move in sorted(self.all, key=lambda move: move.keeps_keys):
            self._by_name[move.source[-1].name].append(move)
        self._mentioned = {
            move.module + names_of(end) for move in self.all for end in (move.source, move.target)
        }

    def covering(self, address: Address) -> Iterator[Move]:
        candidates = (
            m for name in reversed(names_of(address)) for m in self._by_name.get(name, ())
        )
        return (move for move in candidates if move.covers(address))

    def destinations(
        self, addresses: Collection[Address], find_block: Callable[[tuple[str, ...]], Block | None]
    ) -> dict[Address, Address]:
        wanted = {a: self._follow(self._implied(a, find_block)) for a in addresses}
        taken = {address for address in addresses if wanted[address] == address}
        for address, destination in wanted.items():
            if destination in taken:
                wanted[address] = address
            taken.add(wanted[address])
        return wanted

    def _follow(self, address: Address) -> Address:
        used: set[Block] = set()
        while move := next((m for m in self.covering(address) if m.block not in used), None):
            used.add(move.block)
            address = move.apply(address)
        return address

    def _implied(
        self, address: Address, find_block: Callable[[tuple[str, ...]], Block | None]
    ) -> Address:
        """Adding or dropping `count` moves the first instance, unless a move names the block."""
        names, segments = names_of(address), list(address)
        for depth, segment in enumerate(address, 1):
            block = find_block(names[:depth]) if segment.key in (None, 0) else None
            if not block or names[:depth] in self._mentioned:
                continue
            if "for_each" not in block.body.attributes:
                key = 0 if "count" in block.body.attributes else None
                segments[depth - 1] = Segment(segment.name, key)
        return tuple(segments)
