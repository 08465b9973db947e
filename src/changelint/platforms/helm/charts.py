"""A chart's files and those of its dependencies, as Helm is to see them."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from changelint import limits
from changelint.formats.documents import Document
from changelint.model.text import Source, Span
from changelint.model.values import Json, leaves, value_at
from changelint.platforms.rendering.builds import Obstacle
from changelint.platforms.rendering.dialect import documents_of
from changelint.sources.tree import ARCHIVE, Tree, is_within, join

CHART = "Chart.yaml"
VALUES = "values.yaml"
SCHEMA = "values.schema.json"

# From a path to where its links lead.
Resolver: TypeAlias = Callable[[str], str | None]

_LOCAL = "file://"
_DEEPEST = 16
_BUILT_IN_DRAFT = r"https?://json-schema\.org/(draft-0[467]/|draft/20(19-09|20-12)/)?schema#?"


class Chart(NamedTuple):
    # By their paths in the chart, without those of its subcharts.
    files: dict[str, Source]
    subcharts: list["Chart"]
    metadata: Json
    dependencies: list[Document]

    @property
    def name(self) -> str:
        return str(value_at(self.metadata, ("name",)))

    def nested(self, folder: str) -> Iterator[tuple[str, "Chart"]]:
        """Each chart with its scratch folder, whose name holds no version."""
        yield folder, self
        taken = {"": 0}
        for subchart in self.subcharts:
            name = re.sub(r"^\W|_|[^\w-]", "-", subchart.name)
            taken[name] = taken.get(name, 0) + 1
            yield from subchart.nested(f"{folder}/charts/{name}.{taken[name]}")

    def subchart(self, name: str) -> "Chart | None":
        """The one that Helm calls `name`, which may be an alias."""
        real = (
            one.value.get("name") for one in self.dependencies if one.value.get("alias") == name
        )
        wanted = next(real, name)
        return next((chart for chart in self.subcharts if chart.name == wanted), None)


class Loader:
    """Links, local dependencies and archives can each multiply files, so these are counted."""

    def __init__(self, tree: Tree, resolve: Resolver) -> None:
        self._tree = tree
        self._resolve = resolve
        self._source = cache(tree.source)
        self._count = self._size = 0
        # What is listed, and leads to nothing in the tree.
        self.unread: list[str] = []

    def load(self, path: str, above: tuple[str, ...] = ()) -> Chart | None:
        """The chart in a folder or archive, with the dependencies that it names by `file://`."""
        if path.endswith(ARCHIVE) and (archive := self._source(path)):
            return self._assemble(self._unpacked(archive), len(above))
        metadata = self._source(join(path, CHART))
        # A scaffold for charts is not yet one.
        if not metadata or re.search(r"(?m)^(?:name|version): *\{[{%]", metadata.text):
            return None
        chart = self._assemble({CHART: metadata} | dict(self._files(path, metadata)), len(above))
        assert chart
        for name, folder in _local_dependencies(chart.dependencies, path):
            if folder not in above and (local := self.load(folder, (*above, path))):
                chart.subcharts[:] = [*(one for one in chart.subcharts if one.name != name), local]
        return chart

    def _files(
        self, folder: str, owner: Source, above: tuple[str, ...] = ()
    ) -> Iterator[tuple[str, Source]]:
        """Helm follows links to folders too."""
        # Git usually ignores what `helm dependency build` fetches.
        paths = sorted({*self._tree.files(folder), *self._tree.entries(join(folder, "charts"))})
        for path in paths:
            name, source = path[len(folder) :].lstrip("/"), self._source(path)
            self._spend(owner, 1)
            if source:
                yield name, source
            elif (target := self._resolve(path)) is None:
                self.unread.append(path)
            elif not any(is_within(one, target) for one in (path, *above)):
                for inner, source in self._files(target, owner, (*above, folder)):
                    yield f"{name}/{inner}", source

    def _assemble(self, files: dict[str, Source], depth: int) -> Chart | None:
        if CHART not in files:
            return None
        if depth > _DEEPEST:
            raise Obstacle(files[CHART].span(), f"charts nest deeper than the limit of {_DEEPEST}")
        own: dict[str, Source] = {}
        inner: dict[str, dict[str, Source]] = {}
        for name, source in files.items():
            top, _, rest = name.partition("/")
            if top != "charts":
                own[name] = source
            elif "/" in rest:
                folder, _, rest = rest.partition("/")
                inner.setdefault(folder, {})[rest] = source
            elif rest.endswith(ARCHIVE):
                inner[rest] = self._unpacked(source)
        if SCHEMA in own and _refers_elsewhere(own[SCHEMA]):
            del own[SCHEMA]
        subcharts = [self._assemble(inner[one], depth + 1) for one in inner if one[0] not in "_."]
        metadata = next((document.value for document in documents_of(own[CHART])), None)
        dependencies = _dependencies(own.get("requirements.yaml", own[CHART]))
        return Chart(own, list(filter(None, subcharts)), metadata, dependencies)

    def _unpacked(self, archive: Source) -> dict[str, Source]:
        from changelint.sources.archives import unpack

        files = unpack(archive)
        self._spend(archive, len(files), sum(len(source.data) for source in files.values()))
        return files

    def _spend(self, owner: Source, count: int, size: int = 0) -> None:
        self._count += count
        self._size += size
        if self._count > limits.CHART_FILES:
            message = f"the chart has more files than the limit of {limits.CHART_FILES:,}"
        elif self._size > limits.FILE_BYTES:
            message = f"the chart unpacks to more than the limit of {limits.FILE_BYTES >> 20} MiB"
        else:
            return
        raise Obstacle(Span(owner, 1, 1, 1, 1), message)


def folders_read(path: str, tree: Tree) -> set[str]:
    """The chart's folder, and those of its local dependencies."""
    found, waiting = {path}, [path]
    while waiting:
        folder = waiting.pop()
        sources = (tree.source(join(folder, name)) for name in (CHART, "requirements.yaml"))
        for source in sources:
            if source and _LOCAL in source.text:
                local = {one for _, one in _local_dependencies(_dependencies(source), folder)}
                waiting += local - found
                found |= local
    return found


def _dependencies(source: Source) -> list[Document]:
    if "dependencies" not in source.text:
        return []
    return [
        document.inside(("dependencies", index))
        for document in documents_of(source)[:1]
        if type(listed := value_at(document.value, ("dependencies",))) is list
        for index, dependency in enumerate(listed)
        if type(dependency) is dict
    ]


def _local_dependencies(dependencies: list[Document], folder: str) -> Iterator[tuple[Json, str]]:
    for dependency in dependencies:
        repository = str(dependency.value.get("repository"))
        if repository.startswith(_LOCAL):
            yield dependency.value.get("name"), join(folder, repository.removeprefix(_LOCAL))


def _refers_elsewhere(schema: Source) -> bool:
    """Helm would download what such a schema refers to."""
    try:
        written = [(path[-1], text) for path, text in leaves(json.loads(schema.data)) if path]
    except (ValueError, RecursionError):
        return True
    return any(
        not re.fullmatch(_BUILT_IN_DRAFT if key == "$schema" else "#.*", text)
        for key, text in written
        if key in ("$schema", "$ref", "$dynamicRef", "$recursiveRef") and type(text) is str
    )
