"""Dependencies that the repository does not hold. A check downloads none."""

import json
import re
from collections.abc import Iterator

from changelint.formats.documents import Document
from changelint.model.findings import Unchecked
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.platforms.helm.charts import CHART, VALUES, Chart
from changelint.platforms.rendering.builds import Obstacle

# Helm renders the deepest template first, so this one fails before any that needs the real chart.
_TRAP = f"templates/{'first/' * 9}missing.yaml"
_NEEDED = "changelint needs the dependency"


def stand_in_for_missing(chart: Chart) -> None:
    """Helm wants even the dependencies that the values switch off. It gets one that fails if on."""
    present = {subchart.name for subchart in chart.subcharts}
    for index, dependency in enumerate(chart.dependencies):
        if _name(dependency) not in present:
            if not (dependency.value.get("condition") or dependency.value.get("tags")):
                raise _missing(dependency)
            chart.subcharts.append(_stand_in(dependency, index))


def missed_in(complaint: str, chart: Chart) -> Obstacle | None:
    """The dependency whose stand-in was switched on."""
    found = (d for index, d in enumerate(chart.dependencies) if f"{_NEEDED} {index}." in complaint)
    return next(map(_missing, found), None)


def _stand_in(dependency: Document, index: int) -> Chart:
    # Helm looks an alias up by its version. The lowest one of a range will do.
    lowest = re.search(
        r"(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[\w.-]+)?", str(dependency.value.get("version"))
    )
    numbers = lowest.groups("") if lowest else ("",) * 4
    version = ".".join(number or "0" for number in numbers[:3]) + numbers[3]
    metadata = {"apiVersion": "v2", "name": _name(dependency), "version": version}
    texts = {
        CHART: json.dumps(metadata),
        VALUES: json.dumps(_switched_on(dependency)),
        _TRAP: f'{{{{ fail "{_NEEDED} {index}." }}}}',
    }
    files = {name: Source(name, text.encode()) for name, text in texts.items()}
    return Chart(files, [], metadata, [])


def _switched_on(dependency: Document) -> Json:
    """The real chart's own values may do that, where ours say nothing."""
    prefix = f"{dependency.value.get('alias') or _name(dependency)}."
    for condition in map(str.strip, str(dependency.value.get("condition")).split(",")):
        if condition.startswith(prefix):
            values: Json = True
            for key in reversed(condition.removeprefix(prefix).split(".")):
                values = {key: values}
            return values
    return {}


def _missing(dependency: Document) -> Obstacle:
    message = f"the dependency {_name(dependency)} is not in charts/, and a check downloads nothing"
    return Obstacle(dependency.locate(("name",)), f"{message}. Run `helm dependency build`")


def _name(dependency: Document) -> str:
    return str(dependency.value.get("name"))


def not_compared(old: Chart, new: Chart) -> Iterator[Unchecked]:
    """The old side has only today's copy of a dependency that git ignores."""
    wanted = {_name(one): one.value.get("version") for one in old.dependencies}
    for dependency in new.dependencies:
        name, version = _name(dependency), dependency.value.get("version")
        before, now = old.subchart(name), new.subchart(name)
        is_one_copy = before and now and before.metadata == now.metadata and _TRAP not in now.files
        if is_one_copy and wanted.get(name, version) != version:
            reason = f"both sides have the same copy of {name}, so its upgrade was not compared"
            cure = "commit charts/, or pass --old a copy with its dependencies built"
            yield Unchecked(dependency.locate(("version",)).location, f"{reason}; {cure}")
