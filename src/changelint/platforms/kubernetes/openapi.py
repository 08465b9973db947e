"""Turns an API server's OpenAPI v3 documents into one self-contained schema for each kind."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from changelint.formats.documents import read_documents
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.kubernetes.manifests import PLATFORM
from changelint.plugins.hooks import ExportRequest
from changelint.plugins.run import Run
from changelint.schemas.exports import Export
from changelint.sources.disk import read_named
from changelint.sources.tree import TreePath

_COMPONENTS = "#/components/schemas/"
_KIND = "x-kubernetes-group-version-kind"
# The server decodes these into Go structs. Any other definition comes from a CRD.
_BUILT_IN = (
    "io.k8s.api.",
    "io.k8s.apimachinery.",
    "io.k8s.apiextensions-apiserver.",
    "io.k8s.kube-aggregator.",
)
_KEPT = (
    "required",
    "x-kubernetes-list-type",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-map-type",
)
_INT32 = {"minimum": -(2**31), "maximum": 2**31 - 1}


def export(request: ExportRequest) -> Export | None:
    """From one document, or a folder of them."""
    named = Path(request.source)
    paths = sorted(named.rglob("*.json")) if named.is_dir() else [named]
    documents = _documents(read_named(path, Path.cwd()) for path in paths)
    return _export(documents, request.options.get("version", "")) if documents else None


def take_schema(given: TreePath, run: Run) -> bool:
    paths = [given.path, *given.tree.files(given.path)]
    sources = (given.tree.source(path) for path in paths if path.endswith(".json"))
    if documents := _documents(filter(None, sources)):
        run.catalog.add_export(PLATFORM, lambda: _export(documents))
    return bool(documents)


def _documents(sources: Iterable[Source]) -> list[Json]:
    likely = (source for source in sources if '"openapi"' in source.text and _KIND in source.text)
    values = (document.value for source in likely for document in read_documents(source))
    return [value for value in values if type(value_at(value, ("paths",))) is dict]


def _export(documents: list[Json], version: str = "") -> Export:
    version = version or str(value_at(documents[0], ("info", "version")) or "")
    return Export(PLATFORM, "kube-apiserver", version.removeprefix("v"), export_kinds(documents))


def export_kinds(documents: Iterable[Json]) -> dict[str, Json]:
    """The schemas of the built-in kinds that can be created, by `apiVersion/kind`."""
    kinds = {}
    for document in documents:
        components = document.get("components", {}).get("schemas", {})
        for route, operations in document["paths"].items():
            for name, kind in _created_by(route, operations, components):
                api_version = "{group}/{version}".format(**kind).removeprefix("/")
                schema = kinds[f"{api_version}/{kind['kind']}"] = _kind_schema(name, components)
                schema["properties"]["apiVersion"] = {"const": api_version}
                schema["x-kubernetes-namespaced"] = "{namespace}" in route
    return kinds


def _created_by(route: str, operations: Json, components: Json) -> Iterator[tuple[str, Json]]:
    kind = operations.get("post", {}).get(_KIND)
    if kind and "{name}" not in route:
        for name, definition in components.items():
            if kind in definition.get(_KIND, ()) and name.startswith(_BUILT_IN):
                yield name, kind


def _kind_schema(name: str, components: Json) -> Json:
    root = components[name]
    written = _reachable(root, components, skip="status")
    definitions = {
        used: _convert(components[used], validated=used in written)
        for used in sorted(_reachable(root, components))
    }
    schema = _convert(root, validated=True) | {"type": "object", "$defs": definitions}
    if "status" in schema["properties"]:
        schema["properties"]["status"].pop("default", None)
        schema["properties"]["status"]["x-kubernetes-struct"] = True
        schema["x-kubernetes-status-subresource"] = True
    return schema


def _reachable(root: Json, components: Json, skip: str | None = None) -> set[str]:
    """The definitions that `root` uses, not counting those used only by fields named `skip`."""
    found: set[str] = set()
    pending = [root]
    while pending:
        node = pending.pop()
        if (name := _target(node)) and name not in found:
            found.add(name)
            pending.append(components[name])
        pending += (child for key, child in node.get("properties", {}).items() if key != skip)
        pending += (node[key] for key in ("items", "additionalProperties") if key in node)
    return found


def _target(node: Json) -> str:
    reference: str = node.get("allOf", [node])[0].get("$ref", "")
    return reference.removeprefix(_COMPONENTS)


def _convert(node: Json, validated: bool) -> Json:
    """One schema node. The server decodes a written status, but does not validate it."""
    schema = {key: node[key] for key in _KEPT if key in node}
    if name := _target(node):
        schema["$ref"] = f"#/$defs/{name}"
    if types := [branch["type"] for branch in node.get("oneOf", [node]) if "type" in branch]:
        # Go's decoder takes null for any field.
        schema["type"] = [*types, "null"]
    if node.get("format") == "int32":
        schema |= _INT32
    elif node.get("format") == "byte":
        schema["contentEncoding"] = "base64"
    if "enum" in node and validated:
        schema["enum"] = list(dict.fromkeys([*node["enum"], "", None]))
    if not validated:
        schema.pop("required", None)
    return schema | _contents(node, validated)


def _contents(node: Json, validated: bool) -> Json:
    if "properties" in node:
        fields = {
            key: _convert(field, validated) | _default(field)
            for key, field in node["properties"].items()
        }
        for key in node.get("required", ()) if validated else ():
            fields[key] = _never_null(fields[key])
        return {"properties": fields, "additionalProperties": False}
    # Stored as protobuf, an empty list or map cannot be told from none.
    for key in ("items", "additionalProperties"):
        if key in node:
            held = _convert(node[key], validated) | _default(node[key])
            return {key: held, "omitEmpty": True} | _pairing(node)
    return {}


def _never_null(field: Json) -> Json:
    """A null would pass for the field. Refused at first, it is judged as left out."""
    if "type" in field:
        return field | {"type": field["type"][:-1]}
    return field | {"not": {"type": "null"}}


def _default(field: Json) -> Json:
    return {"default": field["default"]} if "default" in field else {}


def _pairing(node: Json) -> Json:
    # Keys say which item is which, but the server still compares the list in order.
    keys = node.get("x-kubernetes-list-map-keys")
    return {"identity": keys} if keys else {}
