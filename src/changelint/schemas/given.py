"""A user's own JSON Schema, checked when it loads."""

import jsonschema_rs

from changelint.expressions.language import Language
from changelint.formats.documents import Document
from changelint.model.paths import Path
from changelint.model.problems import CannotCheck
from changelint.model.resources import as_tuple
from changelint.model.values import Json, value_at
from changelint.schemas.own_files import own_schema, verify, verify_expression
from changelint.schemas.references import self_contained
from changelint.schemas.structure import walk
from changelint.sources.tree import Tree

_EXPRESSION_KEYWORDS = (
    *("mutable", "defaultFrom", "canonical"),
    *("holdsData", "disposable", "retained", "recreated"),
)


def load_json_schema(document: Document, tree: Tree, language: Language) -> Json:
    """The schema, self-contained. Files that it refers to are read from `tree`."""
    value = document.value
    if type(value) is dict and "json-schema.org/draft" not in str(value.get("$schema")):
        value = {keyword: held for keyword, held in value.items() if keyword != "$schema"}
    try:
        jsonschema_rs.meta.validate(value)
    except jsonschema_rs.ValidationError as error:
        where = document.locate(tuple(error.instance_path)).location
        raise CannotCheck(f"this is not valid JSON Schema: {error.message[:200]}", where) from None
    ours = own_schema("vocabulary").root.properties.keys()
    for path, node in walk(value):
        if not ours.isdisjoint(node):
            verify_keywords(document, path, language)
    return self_contained(value, document.source, tree.source)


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
