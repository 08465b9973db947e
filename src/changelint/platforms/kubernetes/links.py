"""The resources that others are checked by."""

from typing import TYPE_CHECKING

from changelint.model.resources import Resource
from changelint.model.values import Json, same, value_at
from changelint.plugins.platform import Link

if TYPE_CHECKING:
    from changelint.pairs.pair import Pair


def _defined_kind(definition: Resource) -> str | None:
    kind = value_at(definition.value, ("spec", "names", "kind"))
    return kind if type(kind) is str else None


def _defined_group_and_kind(definition: Resource) -> str | None:
    group, kind = value_at(definition.value, ("spec", "group")), _defined_kind(definition)
    return f"{group}/{kind}" if kind and type(group) is str else None


def _ignores_differences(application: Resource) -> str | None:
    is_argo = application.group == "argoproj.io"
    return "" if is_argo and "ignoreDifferences" in repr(application.value) else None


_CRD = ("CustomResourceDefinition",)
DEFINITIONS = Link(
    "definitions", _CRD, _defined_group_and_kind, is_shared=True, path_words=("crd", "definition")
)
DEFINITIONS_BY_KIND = Link("definitions by kind", _CRD, _defined_kind, is_shared=True)
APPLICATIONS = Link(
    "applications", ("Application", "ApplicationSet"), _ignores_differences, is_shared=True
)


def nearest_definition(pair: "Pair", group: str, kind: str) -> Resource | None:
    """Equally near copies of one definition are no tie."""
    seen: list[Json] = []

    def is_another(definition: Resource) -> bool:
        spec = definition.value["spec"]
        if any(same(spec, other) for other in seen):
            return False
        seen.append(spec)
        return True

    return pair.neighbours.nearest(DEFINITIONS, f"{group}/{kind}", pair.resource, is_another)
