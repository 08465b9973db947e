"""Registers the export of provider binaries, and the function that its exports use."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from changelint.plugins.hooks import Exporter, deferred, hookimpl

if TYPE_CHECKING:
    from changelint.expressions.runtime import Function


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [Exporter("terraform", deferred(f"{__package__}.export:export_binary"))]


@hookimpl
def changelint_functions() -> "Iterable[Function]":
    from changelint.expressions.runtime import Function

    return [Function("canonicalJson", ["string"], _canonical_json)]


def _canonical_json(text: str) -> str:
    import json

    return json.dumps(json.loads(text), sort_keys=True, separators=(",", ":"))
