"""pydantic's hooks."""

from collections.abc import Iterable

from changelint.plugins.hooks import Exporter, deferred, hookimpl


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [Exporter("pydantic", deferred(f"{__package__}.exporter:export"))]
