"""Make a schema self-contained. Local files are read in; nothing is fetched."""

from collections.abc import Callable, Container
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote, urljoin

from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.schemas.structure import DEFINITIONS, map_subschemas, referent, walk

if TYPE_CHECKING:
    from referencing import Resource

_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_NAMES = ("$id", "id", "$anchor", "$dynamicAnchor", "$recursiveAnchor", "$schema")
_LOCAL = "file:///"


def self_contained(document: Json, source: Source, read: Callable[[str], Json]) -> Json:
    """`document`, with every reference a pointer into itself. `read` gives a file's schema."""
    nodes = {id(node): node for _, node in walk(document)}
    if not all(_is_plain(node, document, nodes) for node in nodes.values()):
        return _Bundler(source, read).bundle(document)
    if type(document) is not dict:
        return document
    # Its own name is of no more use, and a relative one would not resolve.
    return {keyword: held for keyword, held in document.items() if keyword not in ("$id", "id")}


def _is_plain(node: dict[str, Json], document: Json, subschemas: Container[int]) -> bool:
    if "$dynamicRef" in node or "$recursiveRef" in node:
        return False
    if node is not document and ("$id" in node or "id" in node):
        return False
    reference = node.get("$ref", "#")
    if type(reference) is not str or not (reference == "#" or reference.startswith("#/")):
        return False
    # An overlay may move what stands elsewhere.
    is_settled = reference == "#" or reference.split("/")[1] in (*DEFINITIONS, "properties")
    return is_settled and id(referent(document, reference)) in subschemas


class _Bundler:
    def __init__(self, source: Source, read: Callable[[str], Json]) -> None:
        self._source = source
        self._read = read
        self._definitions: dict[str, Json] = {}
        self._names: dict[int, str] = {}
        self._retrieved: dict[str, Resource[Json]] = {}

    def bundle(self, document: Json) -> Json:
        from jsonschema_specifications import REGISTRY
        from referencing import Registry
        from referencing.jsonschema import DRAFT202012, specification_with

        self._draft = specification_with(document.get("$schema", ""), default=DRAFT202012)
        uri = _LOCAL + quote(self._source.path)
        root = self._draft.create_resource(document)
        # Files that are published together lie together in the repository.
        self._published = urljoin(urljoin(uri, root.id() or ""), ".")
        self._folder = urljoin(uri, ".")
        registry = REGISTRY.combine(Registry(retrieve=self._retrieve))  # type: ignore[call-arg]
        resolver = registry.with_resource(uri, root).resolver(uri).in_subresource(root)
        bundled = self._copy(document, resolver) | {"$defs": self._definitions}
        return bundled | {key: document[key] for key in ("$schema",) if key in document}

    def _retrieve(self, uri: str) -> "Resource[Json]":
        if uri not in self._retrieved:
            is_beside = uri.startswith(self._published)
            local = self._folder + uri[len(self._published) :] if is_beside else uri
            found = self._read(unquote(local[len(_LOCAL) :])) if local.startswith(_LOCAL) else None
            if found is None:
                raise LookupError(uri)
            self._retrieved[uri] = self._draft.create_resource(found)
        return self._retrieved[uri]

    def _copy(self, node: Json, resolver: Any) -> Json:
        if type(node) is not dict:
            return node

        def copy_inner(sub: Json) -> Json:
            return self._copy(sub, resolver.in_subresource(self._draft.create_resource(sub)))

        dropped = (*_NAMES, *_REFERENCES, *DEFINITIONS)
        copy = map_subschemas({k: v for k, v in node.items() if k not in dropped}, copy_inner)
        for keyword in filter(node.__contains__, _REFERENCES):
            pointer = {"$ref": f"#/$defs/{self._define(node[keyword], resolver)}"}
            copy |= {"allOf": [*copy.get("allOf", ()), pointer]} if "$ref" in copy else pointer
        return copy

    def _define(self, reference: str, resolver: Any) -> str:
        from referencing.exceptions import Unresolvable

        try:
            target = resolver.lookup(str(reference))
        except Unresolvable:
            source = self._source
            # It may stand in another file, to which this one refers.
            start = max(source.text.find(str(reference)), 0)
            raise CannotCheck(
                f"cannot resolve the $ref {reference}. Nothing is fetched: keep the schema in a "
                "file of this repository, and refer to that.",
                source.span(start).location,
            ) from None
        if id(target.contents) not in self._names:
            name = str(reference).rpartition("/")[2]
            if not name.isidentifier() or name in self._definitions:
                name = str(len(self._definitions))
            self._names[id(target.contents)] = name
            self._definitions[name] = True
            self._definitions[name] = self._copy(target.contents, target.resolver)
        return self._names[id(target.contents)]
