"""The instances of the old side, at the addresses that the new side gives them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from changelint.model.paths import Path
from changelint.platforms.terraform.addresses import Address, Key, Segment, names_of, type_of
from changelint.platforms.terraform.arguments import Arguments
from changelint.platforms.terraform.configuration import Configuration
from changelint.platforms.terraform.hcl.references import unquoted
from changelint.platforms.terraform.hcl.syntax import Block, Traversal
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.values import plain
from changelint.platforms.terraform.moves import Moves, moves_in, removals_in


class History:
    def __init__(self, configuration: Configuration, earlier: Sequence[Instance]) -> None:
        modules = configuration.modules.items()
        self.moves = Moves(move for calls, module in modules for move in moves_in(module, calls))
        self.removals = [each for calls, module in modules for each in removals_in(module, calls)]
        self._imported = set(_imported(configuration.root.statements.blocks_of("import")))
        addresses = [instance.address for instance in earlier]
        destinations = self.moves.destinations(addresses, configuration.block_at)
        self.instances = {destinations[instance.address]: instance for instance in earlier}
        self._remote = {
            address
            for destination, instance in self.instances.items()
            if instance.block.kind == "module"
            for address in (instance.address, destination)
        }
        self._keys: dict[Address, dict[Key, None]] = defaultdict(dict)
        for address in self.instances:
            for depth, segment in enumerate(address):
                self._keys[(*address[:depth], Segment(segment.name))][segment.key] = None

    def keys_of(self, block: Address) -> list[Key]:
        return list(self._keys.get(block, ()))

    def prior_of(self, instance: Instance) -> Instance | None:
        """None too after a move between types whose outcome only the provider knows."""
        prior = self.instances.get(instance.address)
        if prior is None or type_of(prior.address) == type_of(instance.address):
            return prior
        carried = instance.type.schema.get("movedFrom", {}).get(type_of(prior.address))
        if carried is None:
            return None
        given = {new: prior.planned[old] for new, old in carried.items() if old in prior.planned}
        # A map that arrives in an argument of any type becomes an object.
        arguments = {name: plain(value) for name, value in given.items()}
        secrets: list[Path] = [(name,) for name in arguments] if prior.secrets else []
        converted = Arguments(arguments, secrets, [])
        return Instance(
            prior.scope,
            prior.block,
            prior.address,
            prior.names,
            instance.type,
            converted,
            prior.doubt,
        )

    def adopts(self, address: Address) -> bool:
        """Whether an instance without a prior takes over an object that exists."""
        if address in self.instances or ".".join(names_of(address)) in self._imported:
            return True
        if not self._remote:
            return False
        backwards = (
            move._replace(source=move.target, target=move.source) for move in self.moves.all
        )
        origins = [address, *(move.apply(address) for move in backwards if move.covers(address))]
        return any(each[:depth] in self._remote for each in origins for depth in range(len(each)))

    def forgets(self, address: Address) -> bool:
        return any(each.covers(address) and not each.destroys for each in self.removals)


def _imported(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        target = block.body.attributes.get("to")
        if target and isinstance(traversal := unquoted(target.expression), Traversal):
            yield ".".join(s for s in (traversal.root, *traversal.steps) if isinstance(s, str))
