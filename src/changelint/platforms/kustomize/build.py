"""One overlay, on one side of the change."""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property

from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.kubernetes.manifests import to_resource
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.kustomize.forcing import is_forced
from changelint.platforms.kustomize.kustomizations import EXCLUDE, Kustomization, Kustomizations
from changelint.platforms.kustomize.locator import OverlayLocator
from changelint.platforms.kustomize.overlays import kustomize_command
from changelint.platforms.kustomize.writers import Writers
from changelint.platforms.rendering.builds import Build, Objects, Obstacle
from changelint.platforms.rendering.dialect import documents_of
from changelint.platforms.rendering.programs import Command, Output
from changelint.plugins.readers import Item, Side
from changelint.sources.tree import is_within, join

_TREE = "tree"
# A kustomization of our own includes the overlay and asks where each object comes from.
_WRAPPER = "wrapper"
_ORIGIN = "config.kubernetes.io/origin"
_ORIGIN_FILE = re.compile(rf"""(?m)^(?:path|configuredIn): ['"]?\.\./({_TREE}/.*?)['"]?$""")
_CONTENT_HASH = re.compile(r"-[2456789bcdfghkmt]{10}$")
_SEPARATOR = re.compile(rb"---\n(?<=\n---\n)")


def prepare(folder: str, side: Side) -> "Overlay | None":
    closure = Kustomizations.of(side.tree, side.run).closure(folder)
    if not closure:
        return None
    for kustomization in closure.values():
        for obstacle in kustomization.obstacles:
            raise obstacle
        for unread in (one for one in kustomization.includes if one not in closure):
            message = f"{unread} holds a template or another tool's file, not a kustomization"
            raise Obstacle(kustomization.source.span(), f"{message}. Render it, or {EXCLUDE}")
    if not (program := kustomize_command()):
        message = f"neither kustomize nor kubectl is on PATH. Install one, or {EXCLUDE}"
        raise Obstacle(closure[folder].source.span(), message)
    return Overlay(program, folder, closure, side)


class Overlay(Build):
    def __init__(
        self, program: list[str], folder: str, closure: dict[str, Kustomization], side: Side
    ) -> None:
        paths = [path for one in closure.values() for path in sorted(one.files)]
        sources = filter(None, map(Kustomizations.of(side.tree, side.run).source, paths))
        super().__init__({join(_TREE, one.path): one for one in sources}, closure[folder].source)
        directives = (path for one in closure.values() for path in sorted(one.directives))
        self.directives = list(dict.fromkeys(join(_TREE, path) for path in directives))
        self._arguments = [*program, _WRAPPER]
        # Flux allows this, and the scratch folder holds nothing but the overlay's own input.
        if not all(is_within(path, home) for home, one in closure.items() for path in one.files):
            self._arguments.append("--load-restrictor=LoadRestrictionsNone")
        wrapper = {"resources": [f"../{_TREE}/{folder}"], "buildMetadata": ["originAnnotations"]}
        self._wrapper = {f"{_WRAPPER}/kustomization.yaml": json.dumps(wrapper).encode()}
        self._plugins = {join(_TREE, path) for one in closure.values() for path in one.plugins}
        self._is_forced = False
        self._folder = folder
        self._run = side.run
        self._declared: dict[Source, list[Resource]] = {}

    def command(self, replaced: Mapping[str, bytes]) -> Command:
        # An edit that is undone may name a file that has gone since.
        gone = self.earlier.contents({}) if replaced and self.earlier else {}
        return Command(self._arguments, gone | self.contents(replaced) | self._wrapper)

    def meanwhile(self) -> None:
        self._is_forced = bool(self.earlier) and is_forced(self._folder, self._run)

    def holds_data(self, name: str) -> bool:
        # Only a plugin's configuration is searched for addresses, so a patch must not become one.
        plugins = self.earlier._plugins if isinstance(self.earlier, Overlay) else set()
        return name in self.directives and name not in self._plugins - plugins

    @cached_property
    def writers(self) -> Writers:
        return Writers(self)

    def declared_in(self, source: Source, kind: str) -> list[Resource]:
        if source not in self._declared:
            self._declared[source] = [r for one in documents_of(source) for r in resources_in(one)]
        return [resource for resource in self._declared[source] if resource.type == kind]

    def objects(self, output: Output) -> Objects:
        """By origin, kind and rank, since an experiment may rename them."""
        found: dict[Hashable, Json] = {}
        counts = Counter[tuple[str, str]]()
        parts = (Source("built.yaml", part) for part in _SEPARATOR.split(output.text))
        for document in (one for part in parts for one in self.documents(part)):
            origin, value = _without_origin(document.value)
            sort = origin, str(value_at(value, ("kind",)))
            found[*sort, counts[sort]] = value
            counts[sort] += 1
        return found

    def items(self, outputs: Sequence[Output]) -> Iterator[Item]:
        if outputs[0].complaint:
            raise self._failure(outputs[0].complaint)
        try:
            self.built = self.objects(outputs[0])
        except ReadError as error:
            raise self._failure(error.message) from None
        for key, value in self.built.items():
            assert isinstance(key, tuple)
            origin = self.files.get(key[0], self.anchor)
            if resource := to_resource(value, OverlayLocator(self, key, origin), origin.path):
                # A generated object gets a new name with each content, and is meant to.
                if key[0] in self.directives and _CONTENT_HASH.search(resource.name):
                    resource.facts = {"retained": True}
                if self._is_forced:
                    resource.facts = {**resource.facts, "recreated": True}
                yield resource

    def _failure(self, complaint: str) -> Obstacle:
        from changelint.platforms.kustomize.failures import explain

        return explain(complaint, self.files, self.anchor, _TREE)


def _without_origin(value: Json) -> tuple[str, Json]:
    annotations = value_at(value, ("metadata", "annotations"))
    if type(annotations) is not dict or _ORIGIN not in annotations:
        return "", value
    origin = _ORIGIN_FILE.search(str(annotations[_ORIGIN]))
    metadata = {key: held for key, held in value["metadata"].items() if key != "annotations"}
    if others := {key: held for key, held in annotations.items() if key != _ORIGIN}:
        metadata["annotations"] = others
    return origin[1] if origin else "", value | {"metadata": metadata}
