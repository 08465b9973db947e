"""From a path in a rendered object to the template line that wrote it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from changelint.model.paths import Path
from changelint.model.resources import Locator
from changelint.model.text import Source, Span
from changelint.model.values import Json, first_unknown, value_at
from changelint.platforms.helm.output import Key
from changelint.platforms.rendering.builds import only_the_file
from changelint.sources.tree import ARCHIVE

if TYPE_CHECKING:
    from changelint.platforms.helm.build import Release
    from changelint.platforms.helm.source_map import Place

_TYPE_FIELD = re.compile(r"(?m)^(apiVersion|kind): (.*)")
_CHECKSUM = re.compile(r"[0-9a-f]{40,128}")


class TemplateLocator(Locator):
    def __init__(self, release: "Release", key: Key, template: Source, value: Json) -> None:
        self._release = release
        self._key = key
        self._template = template
        self._value = value

    def locate(self, path: Path, *, key: bool = False) -> Span:
        if not path and (opening := self._opening()):
            return opening
        places = self._places(path, at_key=key)
        return places[0].span if places else self._template.span()

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterator[tuple[Span, str]]:
        release, value = self._release, value_at(self._value, path)
        places = self._places(path, at_key=False)
        if not places:
            yield only_the_file(self._template)
        for place in places[1:]:
            is_call = place.span.source is self._template
            yield place.span, "included here" if is_call else "written by this helper"
        if old and not first_unknown(value):
            yield from release.edits.behind(
                lambda found: value_at(found.get(self._key), path), value
            )
        yield from release.behind_removal(self._key)
        if entry := release.environment.entry:
            name = release.environment.name
            yield entry.locate(()), f"in the environment {name}" if name else "in this environment"

    def _opening(self) -> Span | None:
        """Where a template that spells out just this one object begins it, without a render."""
        text = self._template.text
        fields = list(_TYPE_FIELD.finditer(text))
        written = {field[1]: field[2].strip("\"' ") for field in fields}
        is_plain = len(written) == len(fields) == 2 and written["kind"] == self._key.kind
        return self._template.span(*fields[0].span(1)) if is_plain else None

    def _places(self, path: Path, *, at_key: bool) -> list["Place"]:
        """First the one to look at: one that was edited, else the innermost that can be."""
        # Marks in helpers can upset a chart that parses their output.
        for in_helpers in (True, False):
            source_map = self._release.source_map(in_helpers=in_helpers)
            document = source_map.documents.get(self._key)
            if document and _agree(self._value, document.value, path):
                return sorted(source_map.places(self._key, path, at_key=at_key), key=self._rank)
        return []

    def _rank(self, place: "Place") -> tuple[bool, bool]:
        is_packed = f"{ARCHIVE}/" in place.span.source.path
        return is_packed, not self._release.edits.wrote(place.name, place.span.line)


def _agree(real: Json, marked: Json, path: Path) -> bool:
    """Whether the marks left a path and its value as they were, or changed only a checksum."""
    for length in range(len(path) + 1):
        ours, theirs = value_at(real, path[:length]), value_at(marked, path[:length])
        if type(ours) not in (dict, list):
            are_checksums = all(_CHECKSUM.fullmatch(str(one)) for one in (ours, theirs))
            return bool(first_unknown(ours) or ours == theirs or are_checksums)
        if type(ours) is not type(theirs) or (type(ours) is list and len(ours) != len(theirs)):
            return False
    return True
