"""A user's own JSON Schema, checked when it loads."""

import re
from collections.abc import Iterator
from copy import copy
from functools import cache

import jsonschema_rs

from changelint.expressions.language import Language
from changelint.formats.documents import Document
from changelint.model.paths import Path
from changelint.model.problems import CannotCheck
from changelint.model.resources import as_tuple
from changelint.model.values import Json, entries, value_at
from changelint.schemas.dialects import is_pattern, respelt, strict
from changelint.schemas.own_files import own_schema, read_own, verify, verify_expression
from changelint.schemas.references import self_contained
from changelint.schemas.structure import APPLICATORS, walk
from changelint.sources.tree import Tree

_DRAFTS = {
    **{f"draft-0{n}": f"http://json-schema.org/draft-0{n}/schema#" for n in (4, 6, 7)},
    **{f"draft/{v}": f"https://json-schema.org/draft/{v}/schema" for v in ("2019-09", "2020-12")},
}
_PLAIN_KEYWORDS = (
    *("$schema", "$id", "$ref", "type", "title", "enum", "const", "required", "dependentRequired"),
    *("minProperties", "maxProperties", "minItems", "maxItems", "uniqueItems"),
)
# Unknown keywords are allowed, but this one would leave a field unguarded for ever.
_MISSPELT_IMMUTABLE = re.compile(r"(?!immutable$)(?i:[iu][mn]{1,3}ut+[aie]b(le?|el))")
_EXPRESSION_KEYWORDS = (
    *("mutable", "defaultFrom", "canonical"),
    *("holdsData", "disposable", "retained", "recreated"),
)


def load_json_schema(document: Document, tree: Tree, language: Language) -> Json:
    """The schema, self-contained. Files that it refers to are read from `tree`."""
    others: list[Document] = []

    def read(path: str) -> Json:
        source = tree.source(path)
        documents = read_own(source) if source else []
        others.extend(documents[:1])
        return documents[0].value if documents else None

    whole = _verified(document, language)
    schema = self_contained(whole, document.source, read)
    # A reference may lead anywhere in a file, as to OpenAPI's `components`.
    if value_at(schema, ("$defs",)) is not value_at(whole, ("$defs",)):
        bundled = copy(document)
        bundled.value = schema
        try:
            schema = _verified(bundled, language)
        except CannotCheck:
            # The file that holds the fault gives its exact place.
            for other in others:
                _verified(other, language)
            raise
    return respelt(schema)


def _verified(document: Document, language: Language) -> Json:
    value = _with_draft(document.value) if type(document.value) is dict else document.value
    for error in _meta_schema(value_at(value, ("$schema",))).iter_errors(value):
        where = document.locate(tuple(error.instance_path)).location
        raise CannotCheck(f"this is not valid JSON Schema: {error.message[:200]}", where)
    ours = own_schema("vocabulary").root.properties.keys()
    for path, node in walk(value):
        if not ours.isdisjoint(node):
            verify_keywords(document, path, language)
        for misspelt in filter(_MISSPELT_IMMUTABLE.fullmatch, node):
            where = document.locate((*path, misspelt), key=True).location
            raise CannotCheck(f"there is no keyword {misspelt}; did you mean immutable?", where)
        for place, pattern in _patterns(node):
            if not is_pattern(strict(pattern)):
                where = document.locate((*path, *place), key=len(place) > 1).location
                raise CannotCheck("this is no regular expression in JavaScript's syntax", where)
    return value


def _patterns(node: dict[str, Json]) -> Iterator[tuple[Path, str]]:
    if type(node.get("pattern")) is str:
        yield ("pattern",), node["pattern"]
    yield from ((("patternProperties", key), key) for key in node.get("patternProperties", ()))


@cache
def _meta_schema(uri: str | None) -> jsonschema_rs.Validator:
    """Without formats, under which old drafts refuse patterns and references that work."""
    reference = {"$ref": uri or _DRAFTS["draft/2020-12"]}
    return jsonschema_rs.validator_for(reference, validate_formats=False, offline=True)


def _with_draft(schema: dict[str, Json]) -> dict[str, Json]:
    """With `$schema` spelt as validators know it.

    Some tools write an old draft's forms without naming it, as pydantic 1 does for a tuple.
    """
    bare = {keyword: held for keyword, held in schema.items() if keyword != "$schema"}
    for name, uri in _DRAFTS.items():
        if f"json-schema.org/{name}/" in str(schema.get("$schema")):
            return bare | {"$schema": uri}
    drafts = (None, _DRAFTS["draft-07"], _DRAFTS["draft-04"])
    # Old drafts do not look into `$defs`.
    parts = [bare, *(part for _, part in entries(bare.get("$defs")))]
    fitting = next((uri for uri in drafts if all(map(_meta_schema(uri).is_valid, parts))), None)
    return bare | {"$schema": fitting} if fitting else bare


def could_be_schema(value: Json) -> bool:
    """Any mapping is a valid schema, but one without a keyword was named by mistake."""
    if type(value) is not dict:
        return type(value) is bool
    ours = own_schema("vocabulary").root.properties
    return not value or not value.keys().isdisjoint((*APPLICATORS, *_PLAIN_KEYWORDS, *ours))


def verify_keywords(document: Document, path: Path, language: Language) -> None:
    """The keywords of the schema node at `path`."""
    verify(document, "vocabulary", path)
    node = value_at(document.value, path)
    places: list[Path] = [(keyword,) for keyword in _EXPRESSION_KEYWORDS]
    places += [("immutable", "when")]
    places += [("immutable", i, "when") for i in range(len(as_tuple(node.get("immutable"))))]
    for place in places:
        if type(text := value_at(node, place)) is str:
            verify_expression(text, (), language, document, (*path, *place))
