"""Values that another tool fills in before the manifest is applied are unknown."""

import re
from collections.abc import Iterable

from changelint.formats.yaml_quick import bundled_data
from changelint.model.resources import Resource
from changelint.model.values import Json, Unknown
from changelint.platforms.kubernetes.manifests import READING

_VARIABLE = re.compile(
    r"\$\{[^{}]+\}|\$\(\w+\)|\$[A-Za-z_]|\{\{[^{}]+\}\}|<[A-Za-z][^<>]*>|__[A-Za-z][\w-]*__"
)
_LONGEST = 300
_KNOWN = bundled_data(READING)
_FREE_TEXT = frozenset(_KNOWN["freeText"])


def mark_placeholders(resources: Iterable[Resource]) -> None:
    for resource in resources:
        if resource.type in _KNOWN["withoutPlaceholders"]:
            continue
        value = resource.value
        if type(value.get("sops")) is dict:
            value = {key: held for key, held in value.items() if key != "sops"}
        free = {"apiVersion", "kind", *_KNOWN["freeTextOf"].get(resource.type, ())}
        resource.value = {key: _marked(held, key in free) for key, held in value.items()}
        resource.has_unknowns |= resource.value != value


def _marked(value: Json, is_free: bool) -> Json:
    if type(value) is str:
        if value.startswith("ENC[AES256_GCM,"):
            return Unknown(value, "a value that SOPS encrypted")
        if is_free or len(value) > _LONGEST or "\n" in value or not _VARIABLE.search(value):
            return value
        return Unknown(value, "a placeholder that is filled in later")
    if type(value) is dict:
        return {key: _marked(held, is_free or key in _FREE_TEXT) for key, held in value.items()}
    return [_marked(item, is_free) for item in value] if type(value) is list else value
