"""The core's own plugin: the bundled packs, the common variables and facts, and the reporters."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from changelint import bundled
from changelint.model.findings import Report
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.pairs.variables import VARIABLES
from changelint.plugins.hooks import Style, deferred, hookimpl
from changelint.reports import FORMATS


@hookimpl
def changelint_packs() -> Iterable[Path]:
    return sorted(manifest.parent for manifest in bundled.RULES.glob("*/pack.yaml"))


@hookimpl
def changelint_variables() -> Mapping[str, Callable[[Site], Json]]:
    return VARIABLES


@hookimpl
def changelint_facts() -> Mapping[str, Callable[[Pair], Iterable[Hit]]]:
    return {"violation": _violations}


def _violations(pair: Pair) -> list[Hit]:
    if not (violations := pair.violations()):
        return []
    return [
        Hit(path, {"keyword": keyword, "message": message}, at_key, doubt)
        for path, keyword, message, at_key, doubt in violations
    ]


@hookimpl
def changelint_reporters() -> Mapping[str, Callable[[Report, Style], str]]:
    return {name: deferred(f"changelint.reports.{name}:render") for name in FORMATS}
