"""Reads every provider and bridge that a Go module makes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from changelint.formats import json_text
from changelint.model.problems import ReadError
from changelint.model.values import Json
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.program import Program
from changelint.platforms.provider.go.values import (
    Opaque,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import FRAMEWORK, SDK, Provider
from changelint.platforms.provider.resources import items_of
from changelint.platforms.provider.source.framework import FrameworkReading
from changelint.platforms.provider.source.library import LIBRARY
from changelint.platforms.provider.source.modules import (
    Module,
    Upstream,
    given_upstreams,
    module_at,
)
from changelint.platforms.provider.source.reading import Reading, excerpt
from changelint.platforms.provider.source.roots import BRIDGE, Root, find_roots
from changelint.platforms.provider.source.sdk import SdkReading
from changelint.platforms.provider.source.unregistered import unregistered
from changelint.plugins.readers import Item, Side, Unit

_PROVIDER_SETTINGS = ("ResourcesMap", "DataSourcesMap")


def read_module(unit: Unit, side: Side) -> Iterator[Item]:
    run, key = side.run, (__name__, unit.path)
    # An upstream serves both sides, and may be edited.
    is_lasting = side.is_old and not given_upstreams(run)
    kept = run.of_old_side if is_lasting and run.of_old_side is not None else {}
    if key not in kept:
        reader = ModuleReader(module_at(side.tree, unit.path), given_upstreams(run))
        kept[key] = [("", each) for each in reader.providers()], list(reader.syntax_errors())
    providers, syntax_errors = kept[key]
    yield from syntax_errors
    yield from items_of(providers, f"{unit.path}/", side.earlier or ())


class ModuleReader:
    """`upstreams` are what `--schema` gives."""

    def __init__(self, module: Module, upstreams: Sequence[Upstream]) -> None:
        self._module = module
        self._sources = [each for each in upstreams if isinstance(each, Module)]
        self._dumps = [each for each in upstreams if not isinstance(each, Module)]
        self._program = Program(module.tree, module.folder, LIBRARY)
        self._machine = Machine(LIBRARY)
        self._machine.stand_in = self._stand_in

    def providers(self) -> Iterator[Provider]:
        packages = self._program.packages(self._module.paths)
        roots = find_roots(self._machine, packages)
        found = [self._read(root) for root in roots]
        kinds = {root.kind for root in roots}
        # With none in sight of a library's providers, its resources must not go unnoticed.
        seen = set() if any(each.open_kinds for each in found) else kinds
        if BRIDGE not in kinds:
            found.append(unregistered(self._machine, packages, {SDK, FRAMEWORK} - seen))
        for place, owner in self._machine.lost_writes:
            if re.search(r"\b(Schema|Fields|ResourcesMap)\b", place.text):
                reason = (
                    f"cannot follow `{excerpt(owner.place)}`, so this assignment is not checked"
                )
                found[0].unchecked.setdefault(place.span, reason)
        for place, limit in self._machine.stopped.items():
            found[0].unchecked[place.span] = f"`{excerpt(place)}` is not followed past {limit}"
        yield from found

    def syntax_errors(self) -> Iterable[ReadError]:
        return self._program.syntax_errors.values()

    @cached_property
    def _upstream_roots(self) -> list[Root]:
        machine = self._machine
        machine.stand_in = lambda _owner, _name: None
        with machine.doubting(None):
            roots = [
                root
                for tree, folder, paths in self._sources
                for root in find_roots(machine, Program(tree, folder, LIBRARY).packages(paths))
            ]
        machine.stand_in = self._stand_in
        return [root for root in roots if root.kind != BRIDGE]

    def _stand_in(self, owner: Opaque, name: str) -> Value:
        """An outside value that is used as an SDK provider is the upstream one."""
        is_config = name == "Schema" and re.search(r"(Provider\w*|\.New)$", owner.symbol)
        if (name in _PROVIDER_SETTINGS or is_config) and not LIBRARY.is_harmless(owner.symbol):
            return next((root.value for root in self._upstream_roots if root.kind == SDK), None)
        return None

    def _read(self, root: Root) -> Provider:
        provider = Provider()
        if root.kind == BRIDGE:
            return self._read_bridge(root)
        wraps_upstream = type(root.value) is Opaque and self._sources
        for each in self._upstream_roots if wraps_upstream else [root]:
            if each.kind == root.kind:
                self._read_into(provider, each)
        return provider

    def _read_into(self, provider: Provider, root: Root) -> None:
        reading = SdkReading if root.kind == SDK else FrameworkReading
        earlier = {(each.dialect, each.kind, each.name) for each in provider.members}
        count = len(provider.members)
        reading(self._machine, provider).read_provider(root.value, root.place)
        # A module may have two ways to make one provider.
        provider.members[count:] = [
            each
            for each in provider.members[count:]
            if (each.dialect, each.kind, each.name) not in earlier
        ]

    def _read_bridge(self, root: Root) -> Provider:
        from changelint.platforms.provider.overrides import Bridge
        from changelint.platforms.provider.source.bridge import BridgeReading, shimmed

        provider = Provider()
        struct = Reading(self._machine, provider).struct(root.value, root.place, "the whole bridge")
        if not isinstance(struct, Struct):
            provider.open_kinds |= {"resource", "data-source"}
            return provider
        # The Framework's bridge once embedded the common provider info in a struct of its own.
        if type(inner := struct.slots.get("ProviderInfo")) is Struct:
            struct = inner
        provider = self._bridged(list(shimmed(struct.slots.get("P"))), struct)
        info = BridgeReading(self._machine, provider).read_bridge(struct, root.place)
        Bridge(provider, info, _metadata(self._module) if info["AutoAliases"] else None).attach()
        return provider

    def _bridged(self, shims: list[tuple[str | None, Value]], bridge: Struct) -> Provider:
        place = bridge.places.get("P", bridge.place)
        is_in_sight = all(type(pointee(value)) is Struct for _, value in shims)
        if self._dumps and not (is_in_sight or self._sources):
            name = bridge.slots.get("Name")
            prefix = f"{name}_" if type(name) is str else ""
            provider = max(
                (each for read in self._dumps for each in read()),
                key=lambda each: sum(member.name.startswith(prefix) for member in each.members),
            )
            for member in provider.members:
                member.shim = member.shim or (shims[0][0] if len(shims) == 1 else None)
            return provider
        provider = Provider()
        for dialect, value in shims:
            if dialect and type(pointee(value)) is Struct:
                roots = [Root(dialect, value, place)]
            else:
                roots = [root for root in self._upstream_roots if dialect in (None, root.kind)]
            for root in roots:
                self._read_into(provider, root)
            if not roots:
                provider.open_kinds |= {"resource", "data-source"}
                provider.unchecked[place.span] = (
                    "the overrides are not checked against the Terraform provider's schema; "
                    "give its source folder or a dump of it with --schema"
                )
        return provider


def _metadata(module: Module) -> Json:
    paths = (p for p in module.tree.files(module.folder) if p.endswith("bridge-metadata.json"))
    source = next(filter(None, map(module.tree.source, paths)), None)
    try:
        return source and json_text.load(source)
    except ReadError:
        # It is a finding in that file.
        return None
