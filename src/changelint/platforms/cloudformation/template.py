"""A template's sections, with its short tags and loops written out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from changelint.formats.dialects import YAML_1_1
from changelint.formats.documents import Document, read_documents
from changelint.model.findings import Unchecked
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.resources import as_tuple
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.cloudformation.plugin import looks_like_template

_LOOP = "Fn::ForEach::"
_MOST_ENTRIES = 10_000
_PLAIN_TRANSFORMS = ("AWS::Serverless", "AWS::LanguageExtensions", "AWS::SecretsManager")


def _long_form(tag: str, value: Json) -> Json:
    name = tag.removeprefix("!")
    return {name if name in ("Ref", "Condition") else f"Fn::{name}": value}


def _number(scalar: str) -> Json:
    # An account id keeps its zeros, and version 1.10 is not 1.1.
    number = YAML_1_1.number(scalar)
    return number if str(number) == scalar else scalar


_DIALECT = YAML_1_1._replace(number=_number, tagged=_long_form, later_key_wins=True)


class Declaration(NamedTuple):
    body: dict[str, Json]
    # Where it is written: in the loop that makes it, if one does.
    path: Path

    @property
    def type(self) -> str:
        return str(self.body["Type"])


class Template:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.parameters = self._section("Parameters")
        self.mappings = self._section("Mappings")
        self.conditions = self._looped_section("Conditions")
        self.outputs = self._looped_section("Outputs")
        # What may declare resources that we do not see.
        self.gaps: list[Unchecked] = []
        self.resources = dict(self._declarations())

    @classmethod
    def read(cls, source: Source) -> "Template | None":
        documents = read_documents(source, _DIALECT)
        is_one = len(documents) == 1 and type(documents[0].value) is dict
        return cls(documents[0]) if is_one and "Resources" in documents[0].value else None

    @classmethod
    def sound(cls, source: Source | None) -> "Template | None":
        """None also for a malformed one, which is reported where it is read by itself."""
        with suppress(ReadError):
            return cls.read(source) if source and looks_like_template(source) else None
        return None

    def _section(self, name: str) -> dict[str, Json]:
        section = self.document.value.get(name)
        return section if type(section) is dict else {}

    def _looped_section(self, name: str) -> dict[str, Json]:
        return dict(self._written_out(self._section(name), (name,)))

    @cached_property
    def macro(self) -> str:
        """A transform that may rewrite anything."""
        transforms = as_tuple(self.document.value.get("Transform") or [])
        names = (str(value_at(one, ("Name",)) or one) for one in transforms)
        return next((name for name in names if not name.startswith(_PLAIN_TRANSFORMS)), "")

    def default(self, parameter: str) -> Json:
        return value_at(self.parameters, (parameter, "Default"))

    def _declarations(self) -> Iterator[tuple[str, Declaration]]:
        for written, body in self._section("Resources").items():
            place = ("Resources", written)
            for name, one in self._written_out({written: body}, place[:1]):
                if type(value_at(one, ("Type",))) is str:
                    yield name, Declaration(one, place)
                else:
                    reason = f"what {name} declares is not known: it is no resource with a Type"
                    where = self.document.locate(place, key=True).location
                    self.gaps.append(Unchecked(where, reason))

    def _written_out(self, section: dict[str, Json], path: Path) -> Iterator[tuple[str, Json]]:
        for written, body in section.items():
            for count, entry in enumerate(self._unrolled({written: body})):
                if count == _MOST_ENTRIES:
                    message = f"this loop makes more than the limit of {count:,} entries"
                    raise ReadError(self.document.locate((*path, written), key=True), message)
                yield entry

    def _unrolled(self, section: dict[str, Json]) -> Iterator[tuple[str, Json]]:
        for name, body in section.items():
            items = self._loop_items(body) if name.startswith(_LOOP) else None
            if items is None:
                yield name, body
            for item in items or ():
                yield from self._unrolled(_substituted(body[2], body[0], str(item)))

    def _loop_items(self, loop: Json) -> list[Json] | None:
        if type(loop) is not list or len(loop) != 3 or type(loop[2]) is not dict:
            return None
        items = loop[1]
        default = self.default(str(value_at(items, ("Ref",))))
        if type(default) is str:
            return [item.strip() for item in default.split(",")]
        is_plain = type(items) is list and not any(type(item) in (dict, list) for item in items)
        return items if is_plain else None


def _substituted(value: Json, identifier: Json, item: str) -> Json:
    if value == {"Ref": identifier}:
        return item
    if type(value) is str:
        alphanumeric = re.sub(r"[^A-Za-z0-9]", "", item)
        return value.replace(f"${{{identifier}}}", item).replace(f"&{{{identifier}}}", alphanumeric)
    if type(value) is list:
        return [_substituted(child, identifier, item) for child in value]
    if type(value) is dict:
        pairs = _substituted([list(pair) for pair in value.items()], identifier, item)
        return dict(pairs)
    return value
