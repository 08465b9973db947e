"""What a kustomization reads. Kustomize downloads whatever looks remote, so that is found first."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from changelint.formats.documents import Document, read_documents
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.text import Source, Span
from changelint.model.values import Json, leaves, value_at
from changelint.platforms.kubernetes.manifests import KUSTOMIZATION_NAMES
from changelint.platforms.kubernetes.reader import objects_in
from changelint.platforms.rendering.builds import Obstacle
from changelint.platforms.rendering.dialect import RENDERED, documents_of
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, is_within, join

# Kustomize reads field names in any case. Each entry is a field's keys, without list indexes.
_OBJECTS = {("resources",), ("bases",), ("components",)}
_PLUGINS = {("generators",), ("transformers",), ("validators",)}
_PATCHES = {("patchesstrategicmerge",), ("patches",), ("paths",), ("path",)} | {
    (field, "path") for field in ("patches", "patchesjson6902", "replacements")
}
_OTHER_FILES = {("crds",), ("configurations",), ("openapi", "path"), ("targetfilepath",)} | {
    (*generator, field)
    for generator in ((), ("configmapgenerator",), ("secretgenerator",))
    for field in ("files", "envs", "env")
}
_FILES = _OBJECTS | _PLUGINS | _PATCHES | _OTHER_FILES
_INLINE = _PLUGINS | {("patchesstrategicmerge",), ("patches",), ("paths",)}
_KEPT_FILES = 2048
_CHARTS = ("helmcharts", "helmchartinflationgenerator")
_REMOTE = re.compile(r"(?i).*://|git::|gh:|[\w.-]+@|github\.com[:/]")
# `!!binary` can spell an address that does not look like one.
_UNUSUAL_TAG = re.compile(r"(?<![^\s\[{,:])(?:!!(?!str|int|bool|float|null)[\w%]|!<tag|%TAG)")
EXCLUDE = "list the kustomization under `exclude` in changelint.yaml"


class Kustomization(NamedTuple):
    source: Source
    value: Json
    # The folders of the kustomizations that it includes.
    includes: list[str]
    # Also those that are missing.
    files: set[str]
    # Those of its files that hold patches or configure transformers.
    directives: set[str]
    # Those of the directives that configure plugins.
    plugins: set[str]
    obstacles: list[Obstacle | ReadError]

    @property
    def is_component(self) -> bool:
        return bool(value_at(self.value, ("kind",)) == "Component")


class Kustomizations:
    """Those of one tree, each read once."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        # Overlays share their bases.
        self.source = lru_cache(_KEPT_FILES)(tree.source)
        self._known: dict[str, Kustomization | None] = {}

    @classmethod
    def of(cls, tree: Tree, run: Run) -> "Kustomizations":
        return run.once(("kustomizations", tree), lambda: cls(tree))

    def at(self, folder: str) -> Kustomization | None:
        if folder not in self._known:
            self._known[folder] = None
            if source := self._file_in(folder):
                self._known[folder] = self._read(source, folder)
        return self._known[folder]

    def closure(self, folder: str) -> dict[str, Kustomization]:
        """The kustomization and all that it includes, outermost first."""
        found: dict[str, Kustomization] = {}
        waiting = [folder]
        for one in waiting:
            if one not in found and (kustomization := self.at(one)):
                found[one] = kustomization
                waiting += kustomization.includes
        return found

    def _file_in(self, folder: str) -> Source | None:
        return next(
            filter(None, (self.source(join(folder, name)) for name in KUSTOMIZATION_NAMES)), None
        )

    def _read(self, source: Source, folder: str) -> Kustomization | None:
        try:
            documents = read_documents(source, RENDERED)
        except ReadError as error:
            if re.search(r"\{\{|\{%", source.text):
                return None
            return Kustomization(source, None, [], {source.path}, set(), set(), [error])
        value = documents[0].value if documents else None
        # Flux has a resource of the same name, which is often saved under it.
        group = str(value_at(value, ("apiVersion",)) or "kustomize.config.k8s.io")
        if not group.startswith("kustomize.config.k8s.io") and value_at(value, ("spec",)):
            return None
        found = Kustomization(source, value, [], {source.path}, {source.path}, set(), [])
        for document in documents[:1]:
            self._follow(document, folder, found)
        return found

    def _follow(
        self, document: Document, folder: str, found: Kustomization, *, is_plugin: bool = False
    ) -> None:
        if tag := _UNUSUAL_TAG.search(document.source.text, *document.extent):
            message = f"a check cannot tell what this tag stands for. Drop it, or {EXCLUDE}"
            found.obstacles.append(Obstacle(document.source.span(*tag.span()), message))
        for path, field, text in _texts(document.value):
            if field[0] in _CHARTS:
                message = f"a check does not let Kustomize run helm. Render the chart, or {EXCLUDE}"
                found.obstacles.append(Obstacle(document.locate(path[:1], key=True), message))
            elif field in _FILES and text:
                name = text.partition("=")[2] or text if field[-1] == "files" else text
                # Kustomize takes inline text for a path if it is no object.
                if field in _INLINE and _is_inline(text) and not _is_outside(join(folder, text)):
                    if field in _PLUGINS and not is_plugin:
                        inline = Source("inline.yaml", text.encode())
                        self._configure(inline, folder, found, document.locate(path))
                elif problem := self._add(name, field, folder, found):
                    found.obstacles.append(Obstacle(document.locate(path), problem))

    def _add(self, name: str, field: Path, folder: str, found: Kustomization) -> str:
        """Why the file or folder cannot be used, if it cannot."""
        if _REMOTE.match(name.strip()):
            cure = f"Copy it into the repository with `kustomize localize`, or {EXCLUDE}"
            return f"this is remote, and a check downloads nothing. {cure}"
        path = join(folder, name)
        if _is_outside(path):
            return f"this is outside the repository. Copy it in, or {EXCLUDE}"
        if source := self.source(path):
            found.files.add(path)
            if field in _PATCHES or field in _PLUGINS:
                found.directives.add(path)
            if field in _PLUGINS:
                self._configure(source, folder, found)
        elif field in _OBJECTS | _PLUGINS and self._file_in(path):
            found.includes.append(path)
            return self._configure_from(path, folder, found) if field in _PLUGINS else ""
        else:
            found.files.update([path, *(join(path, marker) for marker in KUSTOMIZATION_NAMES)])
            return f"there is no file or kustomization at {name}. Add it, or {EXCLUDE}"
        return ""

    def _configure_from(self, path: str, folder: str, found: Kustomization) -> str:
        for inner in self.closure(path).values():
            fields = {field[0] for _, field, _ in _texts(inner.value)}
            # A patch could turn a plugin's path into an address.
            if not fields <= {"apiversion", "kind", "metadata", "resources"}:
                return f"a check takes plugins only from a plain list of resources; {EXCLUDE}"
            for source in map(self.source, sorted(inner.files - {inner.source.path})):
                if source:
                    found.directives.add(source.path)
                    self._configure(source, folder, found)
        return ""

    def _configure(
        self, source: Source, folder: str, found: Kustomization, inline: Span | None = None
    ) -> None:
        """Follow the files that plugins' configurations name."""
        known = len(found.obstacles)
        found.plugins.add(source.path)
        documents = [one for document in documents_of(source) for one in objects_in(document)]
        for document in documents:
            kind = value_at(document.value, ("kind",))
            is_built_in = value_at(document.value, ("apiVersion",)) == "builtin"
            if is_built_in and kind != "HelmChartInflationGenerator":
                self._follow(document, folder, found, is_plugin=True)
            else:
                message = (
                    f"{kind} is a plugin, and a check runs none. Commit its output, or {EXCLUDE}"
                )
                found.obstacles.append(Obstacle(document.locate(("kind",)), message))
        if not documents:
            found.obstacles.append(Obstacle(source.span(), "this configures no plugin; mend it"))
        for obstacle in found.obstacles[known:] if inline else ():
            obstacle.span = inline or obstacle.span


def _texts(value: Json) -> Iterator[tuple[Path, tuple[str, ...], str]]:
    for path, text in leaves(value):
        field = tuple(step.casefold() for step in path if type(step) is str)
        if field and type(text) is str:
            yield path, field, text


def _is_outside(path: str) -> bool:
    return path.startswith("/") or is_within(path, "..")


def _is_inline(text: str) -> bool:
    return ("\n" in text.strip() or text.lstrip().startswith("{")) and not re.match(r"\w+://", text)
