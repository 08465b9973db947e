"""Values that another tool fills in before the manifest is applied are unknown."""

import re
from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.values import Json, Unknown, first_unknown

_VARIABLE = re.compile(
    r"\$\{[^{}]+\}|\$\(\w+\)|\$[A-Za-z_]|\{\{[^{}]+\}\}|<[A-Za-z][^<>]*>|__[A-Za-z][\w-]*__"
)
_LONGEST = 300
# Here `$HOME` or `{{ .Labels }}` is as likely to be meant for a program in the cluster.
_FREE_TEXT = frozenset(("annotations", "args", "command", "stringData", "value"))


def mark_placeholders(resources: Iterable[Resource]) -> None:
    # The patterns, rules and descriptions of a CRD only look like placeholders.
    for resource in (one for one in resources if one.type != "CustomResourceDefinition"):
        value = resource.value
        if type(value.get("sops")) is dict:
            value = {key: held for key, held in value.items() if key != "sops"}
        kept = {"apiVersion", "kind", *(["data"] if resource.type == "ConfigMap" else [])}
        resource.value = {key: _marked(held, key in kept) for key, held in value.items()}
        resource.has_unknowns = first_unknown(resource.value) is not None


def _marked(value: Json, is_free: bool) -> Json:
    if type(value) is dict:
        return {key: _marked(held, is_free or key in _FREE_TEXT) for key, held in value.items()}
    if type(value) is list:
        return [_marked(item, is_free) for item in value]
    if type(value) is not str:
        return value
    if value.startswith("ENC[AES256_GCM,"):
        return Unknown(value, "a value that SOPS encrypted")
    if not is_free and len(value) <= _LONGEST and "\n" not in value and _VARIABLE.search(value):
        return Unknown(value, "a placeholder that is filled in later")
    return value
