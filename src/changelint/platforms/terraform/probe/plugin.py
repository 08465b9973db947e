"""Registers the export of provider binaries."""

from collections.abc import Iterable

from changelint.plugins.hooks import Exporter, deferred, hookimpl


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [Exporter("terraform", deferred(f"{__package__}.export:export_binary"))]
