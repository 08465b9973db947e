"""From a path in a built object to the patch, kustomization entry or base line that wrote it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from changelint.formats.documents import Document
from changelint.model.findings import Edit
from changelint.model.paths import Path, Step
from changelint.model.resources import Locator
from changelint.model.text import Source, Span
from changelint.model.values import Json, leaves, same, value_at
from changelint.platforms.kustomize.writers import Writer, shared_keys
from changelint.platforms.rendering.builds import Objects, only_the_file

if TYPE_CHECKING:
    from changelint.platforms.kustomize.build import Overlay

# Of a container that its object's own file lacks.
_LEAVES_TRIED = 3


class OverlayLocator(Locator):
    def __init__(self, overlay: "Overlay", key: tuple[str, str, int], origin: Source) -> None:
        self._overlay = overlay
        self._key = key
        self._origin = origin
        self._value = overlay.built[key]
        self._writers: dict[Path, Writer | None] = {}

    def locate(self, path: Path, *, key: bool = False) -> Span:
        path = self._as_far_as_built(path)
        if key and (remover := self._remover(path)):
            return remover
        if not (writer := self._writer(path)):
            return self._cause(path) or self._overlay.anchor.span()
        return writer.document.locate(writer.path, key=key and writer.path[-1:] == path[-1:])

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterator[tuple[Span, str]]:
        overlay, value = self._overlay, value_at(self._value, path)
        writer = self._writer(self._as_far_as_built(path))
        if not (writer or self._cause(self._as_far_as_built(path))):
            yield only_the_file(self._overlay.anchor)
        is_edited = writer and overlay.edits.wrote(writer.name, self.locate(path).line)
        if old and (value is None or not is_edited):
            yield from overlay.edits.behind(
                lambda built: value_at(built.get(self._key), path), value
            )
        yield from overlay.behind_removal(self._key)
        if self._declaration and not (writer and writer.document is self._declaration):
            yield self._declaration.locate(("metadata", "name")), "the object is declared here"
        if self.locate(path).source.path != overlay.anchor.path:
            yield overlay.anchor.span(), "in this overlay"

    def is_worth_searching(self, label: str) -> bool:
        return label == self._origin.label

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        writer = self._verbatim(path)
        return writer.document.replace(writer.path, value) if writer else ()

    def remove(self, path: Path) -> Sequence[Edit]:
        writer = self._verbatim(path)
        return writer.document.remove(writer.path) if writer else ()

    def _verbatim(self, path: Path) -> Writer | None:
        """Only a value that comes unchanged from its object's own file is edited."""
        writer = self._writer(path) if path == self._as_far_as_built(path) else None
        is_own = writer and writer.document is self._declaration
        return (
            writer
            if writer and is_own and same(writer.value, value_at(self._value, path))
            else None
        )

    def _cause(self, path: Path) -> Span | None:
        """The edit that changed a value which no line spells, such as one that is copied in."""
        value = value_at(self._value, path)
        return self._overlay.edits.first_behind(
            lambda built: value_at(built.get(self._key), path), value
        )

    def _remover(self, path: Path) -> Span | None:
        """The edit of a patch or kustomization that took entries out of a mapping."""
        earlier = self._overlay.earlier
        before = value_at(earlier.built.get(self._key), path) if earlier else None
        now = value_at(self._value, path)
        if not (type(before) is type(now) is dict and (removed := before.keys() - now.keys())):
            return None

        def lacks_them(built: Objects) -> bool:
            return all(value_at(built.get(self._key), (*path, key)) is None for key in removed)

        return self._overlay.edits.first_behind(lacks_them, True)

    def _as_far_as_built(self, path: Path) -> Path:
        while path:
            holder = value_at(self._value, path[:-1])
            if value_at(holder, path[-1:]) is not None or (
                type(holder) is dict and path[-1] in holder
            ):
                break
            path = path[:-1]
        return path

    def _writer(self, path: Path) -> Writer | None:
        if path not in self._writers:
            self._writers[path] = self._find_writer(path) or self._generator
        return self._writers[path]

    def _find_writer(self, path: Path) -> Writer | None:
        value, declared = value_at(self._value, path), self._declared(path)
        if type(value) not in (dict, list) and value is not None:
            return self._overlay.writers.find(self._key, path, declared)
        if declared or (not path and self._generator):
            return declared
        inner = leaves(value, path) if path else [(("metadata", "name"), None)]
        for leaf, _ in islice(inner, _LEAVES_TRIED):
            if leaf != path and (writer := self._writer(leaf)):
                steps = min(len(leaf) - len(path), shared_keys(writer.path, leaf))
                return writer._replace(path=writer.path[: len(writer.path) - steps])
        return None

    def _declared(self, path: Path) -> Writer | None:
        """The same place in the object's own file. A patch may have moved the items of a list."""
        if not (document := self._declaration):
            return None
        built, written = self._value, document.value
        own_path: Path = ()
        own_step: Step | None
        for step in path:
            built = built[step]
            if type(written) is list and type(step) is int:
                own_step = _same_item(written, step, built)
            else:
                own_step = step if type(written) is dict and step in written else None
            if own_step is None:
                return None
            written, own_path = written[own_step], (*own_path, own_step)
        return Writer(self._key[0], document, own_path, written)

    @cached_property
    def _generator(self) -> Writer | None:
        """The name in the one entry that generates the object, if no other adds to it."""
        if self._key[0] not in self._overlay.directives:
            return None
        name = str(value_at(self._value, ("metadata", "name")))
        named = self._overlay.writers.generators(self._key[1])
        entries = [one for one in named if str(one.value) in name]
        longest = max((len(str(one.value)) for one in entries), default=0)
        entries = [one for one in entries if len(str(one.value)) == longest]
        return entries[0] if len(entries) == 1 and entries[0].name == self._key[0] else None

    @cached_property
    def _declaration(self) -> Document | None:
        """The document that the object comes from, under its name before prefixes and suffixes."""
        name = str(value_at(self._value, ("metadata", "name")))
        declared = self._overlay.declared_in(self._origin, self._key[1])
        if len(declared) > 1:
            contained = [one for one in declared if one.name in name]
            longest = max((len(one.name) for one in contained), default=0)
            declared = [one for one in contained if len(one.name) == longest]
            # In `web-api-v2`, both `web` and `api` could be the name; `web-api` settles it.
            if declared and not all(one.name in declared[0].name for one in contained):
                return None
        if len(declared) > 1:
            namespace = value_at(self._value, ("metadata", "namespace"))
            declared = [one for one in declared if one.namespace == namespace]
        document = declared[0].locator if len(declared) == 1 else None
        return document if isinstance(document, Document) else None


def _same_item(written: list[Json], index: int, built: Json) -> int | None:
    name = value_at(built, ("name",))
    alike = [
        position
        for position, item in enumerate(written)
        if (same(item, built) if name is None else value_at(item, ("name",)) == name)
    ]
    if alike:
        return index if index in alike else alike[0]
    return 0 if len(written) == 1 and index == 0 and name is None else None
