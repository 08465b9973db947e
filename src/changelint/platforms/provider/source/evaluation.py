"""Reads every provider and bridge that a Go module makes."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from tree_sitter import Node

from changelint.model.problems import ReadError
from changelint.model.values import Json
from changelint.platforms.provider.dumps.formats import terraform_providers
from changelint.platforms.provider.dumps.reading import Part
from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.program import Program
from changelint.platforms.provider.go.syntax import syntax_error
from changelint.platforms.provider.go.types import Named, PointerTo, result_type, zero
from changelint.platforms.provider.go.values import (
    Opaque,
    Pointer,
    Struct,
    Value,
    part_of,
    pointee,
    text_of,
)
from changelint.platforms.provider.model import SDK, Provider
from changelint.platforms.provider.overrides import Bridge
from changelint.platforms.provider.source.bridge import BridgeReading, shimmed
from changelint.platforms.provider.source.framework import FrameworkReading
from changelint.platforms.provider.source.library import LIBRARY
from changelint.platforms.provider.source.modules import Module
from changelint.platforms.provider.source.reading import Reading, excerpt
from changelint.platforms.provider.source.roots import BRIDGE, Root, find_roots, packages_of, run
from changelint.platforms.provider.source.sdk import SdkReading

_DEFINES_RESOURCE = re.compile(r"\.Resource\{|\.SchemaRequest\b")
_FRAMEWORK_REQUESTS = {"resource": b"resource.SchemaRequest", "data-source": b"datasource.SchemaR"}
_SDK_RESOURCE = PointerTo(Named("sdk.Resource"))
_FUNCTIONS = ("function_declaration", "method_declaration")
_PROVIDER_SETTINGS = ("ResourcesMap", "DataSourcesMap")


class ModuleReader:
    """`upstreams` are what `--schema` gives, and `metadata` reads a bridge-metadata.json."""

    def __init__(
        self,
        module: Module,
        upstreams: Sequence[Module | Part],
        metadata: Callable[[], Json] = lambda: None,
    ) -> None:
        self._module = module
        self._sources = [each for each in upstreams if isinstance(each, Module)]
        self._dumps = [each for each in upstreams if isinstance(each, Part)]
        self._metadata = metadata
        self._program = Program(module.tree, module.folder, LIBRARY)
        self._machine = Machine(LIBRARY)
        self._machine.stand_in = self._stand_in

    def providers(self) -> Iterator[Provider]:
        roots = find_roots(self._machine, self._program, self._module.paths)
        found = [self._read(root) for root in roots]
        is_bridge = any(root.kind == BRIDGE for root in roots)
        if not is_bridge and (not found or any(each.open_kinds for each in found)):
            found.append(self._unregistered())
        for place, owner in self._machine.lost_writes:
            if found and re.search(r"\b(Schema|Fields|ResourcesMap)\b", text_of(place.node)):
                reason = (
                    f"cannot follow `{excerpt(owner.place)}`, so this assignment is not checked"
                )
                found[0].unchecked.setdefault(place.span, reason)
        yield from found

    def syntax_errors(self) -> Iterator[ReadError]:
        """Only those that may hide a schema: elsewhere the grammar may just be behind Go."""
        for file in self._program.parsed:
            root = file.root
            written = [root] if root.is_error else root.children if root.has_error else []
            read = [*filter(_may_hide_others, written), *file.functions_read.values()]
            if node := next(filter(None, map(syntax_error, read)), None):
                problem = f"expected `{node.type}`" if node.is_missing else "this is not valid Go"
                yield ReadError(file.span(node), problem)

    @cached_property
    def _upstream_roots(self) -> list[Root]:
        machine = self._machine
        machine.stand_in = lambda _owner, _name: None
        with machine.doubting(None):
            roots = [
                root
                for tree, folder, paths in self._sources
                for root in find_roots(machine, Program(tree, folder, LIBRARY), paths)
            ]
        machine.stand_in = self._stand_in
        return [root for root in roots if root.kind != BRIDGE]

    def _stand_in(self, owner: Opaque, name: str) -> Value:
        """An outside value that is used as an SDK provider is the upstream one."""
        is_config = name == "Schema" and re.search(r"(Provider\w*|\.New)$", owner.symbol)
        if (name in _PROVIDER_SETTINGS or is_config) and not LIBRARY.harmless.match(owner.symbol):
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
        reading(self._machine, provider).read_provider(root.value, root.place)

    def _read_bridge(self, root: Root) -> Provider:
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
        Bridge(provider, info, self._metadata() if info["AutoAliases"] else None).attach()
        return provider

    def _bridged(self, shims: list[tuple[str | None, Value]], bridge: Struct) -> Provider:
        place = bridge.places.get("P", bridge.place)
        is_in_sight = all(type(pointee(value)) is Struct for _, value in shims)
        if self._dumps and not (is_in_sight or self._sources):
            name = bridge.slots.get("Name")
            prefix = f"{name}_" if type(name) is str else ""
            provider = max(
                (each for root in self._dumps for each in terraform_providers(root).values()),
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

    def _unregistered(self) -> Provider:
        """The resources that no provider was seen to register, named after their Go code."""
        machine, provider = self._machine, Provider()
        for package in packages_of(self._program, self._module.paths, _DEFINES_RESOURCE):
            for name, function in package.members.functions.items():
                is_resource = result_type(function.node, function.file) == _SDK_RESOURCE
                takes_nothing = not part_of(function.node, "parameters").named_child_count
                if is_resource and takes_nothing and function.node not in machine.calls:
                    value, place = run(machine, function)
                    if kind := _kind_by_operations(pointee(value)):
                        SdkReading(machine, provider).read_resource(kind, f"({name})", value, place)
            for (owner, name), method in package.members.methods.items():
                if name == "Schema" and method.node not in machine.calls:
                    place = method.place
                    signature = part_of(method.node, "parameters").text or b""
                    for kind, request in _FRAMEWORK_REQUESTS.items():
                        instance = zero(Named(owner, package), place, 0)
                        if request in signature and type(instance) is Struct:
                            reading = FrameworkReading(machine, provider)
                            reading.read_member(kind, Pointer(instance), Opaque(place), place)
        return provider


def _may_hide_others(declaration: Node) -> bool:
    """A fault in a function stays there, unless it swallows the declarations after it."""
    return declaration.type not in _FUNCTIONS or b"\nfunc " in (declaration.text or b"")


def _kind_by_operations(resource: Value) -> str | None:
    """A resource that can be neither created nor read is a nested block or an old version."""
    settings = " ".join(resource.slots) if type(resource) is Struct else ""
    return "resource" if "Create" in settings else "data-source" if "Read" in settings else None
