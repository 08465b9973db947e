"""How a chart is installed: the `helm.environments` of the settings."""

from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

from changelint.formats.documents import Document
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.plugins.readers import Side
from changelint.plugins.run import Run
from changelint.schemas.own_files import read_one
from changelint.settings import FILE_NAME
from changelint.sources.tree import is_within, join

SETTING = f"`helm.environments` in {FILE_NAME}"


class Environment(NamedTuple):
    # A glob of tree paths.
    chart: str = ""
    name: str = ""
    release: str = "release-name"
    namespace: str = "default"
    values_files: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    # Its entry in the settings; None for a chart that has none.
    entry: Document | None = None

    def installs(self, chart: str) -> bool:
        return chart == self.chart or fnmatchcase(chart, self.chart)

    def is_like(self, other: "Environment") -> bool:
        return self._replace(chart="", entry=None) == other._replace(chart="", entry=None)


def environments(run: Run) -> list[Environment]:
    return run.once(environments, lambda: list(_parse(run.settings.document, run.settings.folder)))


def earlier_environments(run: Run) -> list[Environment]:
    def read() -> list[Environment]:
        path, old = join(run.settings.folder, FILE_NAME), run.sides.old
        if not (old and path in run.sides.changed) or run.options.old:
            return environments(run)
        # Settings that were malformed say nothing about what was deployed.
        with suppress(CannotCheck):
            if source := old.source(path):
                return list(_parse(read_one(source, "settings"), run.settings.folder))
        return []

    return run.once(earlier_environments, read)


def _parse(settings: Document | None, folder: str) -> Iterator[Environment]:
    if not settings:
        return
    defaults = Environment()
    for index, written in enumerate(settings.value.get("helm", {}).get("environments", ())):
        capabilities = [f"--api-versions={version}" for version in written.get("apiVersions", ())]
        if "kubeVersion" in written:
            capabilities.append(f"--kube-version={written['kubeVersion']}")
        yield Environment(
            join(folder, written["chart"]),
            written.get("name", ""),
            written.get("release", defaults.release),
            written.get("namespace", defaults.namespace),
            tuple(join(folder, path) for path in written.get("valuesFiles", ())),
            tuple(capabilities),
            settings.inside(("helm", "environments", index)),
        )


def as_it_was(environment: Environment, chart: str, run: Run) -> Environment:
    """The same environment in the old side's settings. One that they lack is taken as it is."""
    namesakes = [
        earlier
        for earlier in earlier_environments(run)
        if environment.entry and earlier.installs(chart) and earlier.name == environment.name
    ]
    return namesakes[0] if len(namesakes) == 1 else environment


def values_file(path: str, side: Side) -> Source | None:
    """With `--old`, one's own values apply to both versions of the chart."""
    sides = side.run.sides
    if not (side.is_old and side.run.options.old):
        return side.tree.source(path)
    return (is_within(path, sides.top) and side.tree.source(path)) or sides.new.source(path)
