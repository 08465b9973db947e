"""Says what will happen when a configuration change is deployed, at the line to edit."""

from importlib import import_module

# Nothing is imported until it is used, so that the command is in charge of its own start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from changelint.api import check
    from changelint.model.findings import Allowed, Finding, Related, Report, Summary, Unchecked
    from changelint.model.problems import CannotCheck
    from changelint.model.text import Location
    from changelint.options import Options
    from changelint.plugins.hooks import hookimpl

__all__ = [
    "Allowed",
    "CannotCheck",
    "Finding",
    "Location",
    "Options",
    "Related",
    "Report",
    "Summary",
    "Unchecked",
    "check",
    "hookimpl",
]
_HOMES = ("plugins.hooks", "model.findings", "options", "api")


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if name in (held := vars(import_module(f"{__name__}.{home}"))):
            return held[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
