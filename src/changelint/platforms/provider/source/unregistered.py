"""The resources that no provider was seen to register, named after their Go code."""

import re

from changelint.platforms.provider.go.machine import Machine
from changelint.platforms.provider.go.program import Package
from changelint.platforms.provider.go.types import Named, PointerTo, result_type, zero
from changelint.platforms.provider.go.values import (
    Function,
    Opaque,
    Pointer,
    Struct,
    Value,
    pointee,
)
from changelint.platforms.provider.model import FRAMEWORK, SDK, Provider
from changelint.platforms.provider.source.framework import FrameworkReading
from changelint.platforms.provider.source.library import LIBRARY
from changelint.platforms.provider.source.roots import run
from changelint.platforms.provider.source.sdk import SdkReading

_HAS_RESOURCE = re.compile(rb"\.Resource\{")
_HAS_SCHEMA = re.compile(rb"\.SchemaRequest\b")
_MAKES_RESOURCE = re.compile(rb"func [\w\x80-\xff]+\(\)[^{]*\*")
_FRAMEWORK_REQUESTS = {"resource": b"resource.SchemaRequest", "data-source": b"datasource.SchemaR"}
_SDK_RESOURCE = PointerTo(LIBRARY.type_named("sdk.Resource"))


def unregistered(machine: Machine, packages: list[Package], dialects: set[str]) -> Provider:
    provider = Provider()
    for package in packages:
        if SDK in dialects and package.mentions(_HAS_RESOURCE):
            _read_sdk(package, SdkReading(machine, provider))
        if FRAMEWORK in dialects and package.mentions(_HAS_SCHEMA):
            _read_framework(package, FrameworkReading(machine, provider))
    return provider


def _read_sdk(package: Package, reading: SdkReading) -> None:
    for name, code in package.members.functions.items():
        may_be_one = code not in reading.machine.calls and _MAKES_RESOURCE.match(code.text)
        if may_be_one and result_type(code.parse(), code.file) == _SDK_RESOURCE:
            value, place = run(reading.machine, Function(code))
            if kind := _kind_by_operations(pointee(value)):
                reading.read_resource(kind, f"({name})", value, place)


def _read_framework(package: Package, reading: FrameworkReading) -> None:
    for owner, code in package.members.methods.get("Schema", {}).items():
        place, signature = code.place, code.text.partition(b"{")[0]
        instance = zero(Named(owner, package), place, 0)
        if code not in reading.machine.calls and type(instance) is Struct:
            for kind, request in _FRAMEWORK_REQUESTS.items():
                if request in signature:
                    reading.read_member(kind, Pointer(instance), Opaque(place), place)


def _kind_by_operations(resource: Value) -> str | None:
    """A resource that can be neither created nor read is a nested block or an old version."""
    settings = " ".join(resource.slots) if type(resource) is Struct else ""
    return "resource" if "Create" in settings else "data-source" if "Read" in settings else None
