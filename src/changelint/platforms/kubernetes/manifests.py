"""From the value of a manifest to a resource, whichever file or renderer it comes from."""

from functools import cache, lru_cache
from typing import NamedTuple

from changelint.formats.yaml_quick import bundled_data
from changelint.model.resources import Locator, Resource
from changelint.model.values import Json
from changelint.schemas.catalog import bundled_exports

PLATFORM = "kubernetes"
# The keyword of a schema that comes from a CRD.
CUSTOM = "x-kubernetes-custom"
KUSTOMIZATION_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")
READING = "kubernetes/reading.yaml"

# Every apply makes a new object of a manifest that has only `generateName`.
_GENERATED = {"recreated": True, "retained": True}


class Kind(NamedTuple):
    group: str
    version: str
    # Its key in the bundled export: in this version if that is served. Empty if it is not built in.
    bundled: str
    is_namespaced: bool
    doubt: str


@lru_cache(maxsize=1024)
def kind_of(api_version: str, kind: str) -> Kind:
    group, _, version = api_version.rpartition("/")
    if group == "extensions":
        group = bundled_data(READING)["movedFromExtensions"].get(kind, group)
    types = bundled_exports(PLATFORM)[-1].types
    key = f"{api_version}/{kind}"
    key, doubt = (key, "") if key in types else _served_otherwise(group, kind)
    return Kind(group, version, key, not key or types[key]["x-kubernetes-namespaced"], doubt)


def _served_otherwise(group: str, kind: str) -> tuple[str, str]:
    """The key of the built-in type that may be meant, and what that depends on."""
    namesakes = _keys_by_kind().get(kind, {})
    if group in namesakes:
        return namesakes[group], "which release of Kubernetes it is for"
    # The group of a custom resource has a dot.
    if namesakes and "." not in group:
        return next(iter(namesakes.values())), "whether the file is meant for Kubernetes"
    return "", ""


@cache
def _keys_by_kind() -> dict[str, dict[str, str]]:
    """For each kind, the last key in each group."""
    found: dict[str, dict[str, str]] = {}
    for key in bundled_exports(PLATFORM)[-1].types:
        api_version, _, kind = key.rpartition("/")
        found.setdefault(kind, {})[api_version.rpartition("/")[0]] = key
    return found


def to_resource(value: Json, locator: Locator, file: str) -> Resource | None:
    """None if `value` is no object for an API server, as a tool's own configuration is not."""
    if type(value) is not dict:
        return None
    api_version, type_name = value.get("apiVersion"), value.get("kind")
    if type(api_version) is not str or type(type_name) is not str:
        return None
    group, version, bundled, is_namespaced, doubt = kind_of(api_version, type_name)
    metadata = value.get("metadata")
    metadata = metadata if type(metadata) is dict else {}
    name = metadata.get("name") or metadata.get("generateName")
    if not bundled and (not name or group.endswith("config.k8s.io")):
        return None
    name = str(name or "")
    namespace = str(metadata.get("namespace") or "") if is_namespaced else ""
    address = f"{type_name} {namespace}/{name}" if namespace else f"{type_name} {name}".strip()
    resource = Resource(
        PLATFORM, type_name, name, address, file, value, locator, group, namespace, version
    )
    resource.doubt = doubt
    if not metadata.get("name"):
        resource.facts = _GENERATED
    return resource
