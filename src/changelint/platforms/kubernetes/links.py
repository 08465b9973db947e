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


def _ignores_differences(application: Resource) -> str | None:
    is_argo = application.group == "argoproj.io"
    return "" if is_argo and "ignoreDifferences" in repr(application.value) else None


DEFINITIONS = Link(
    "definitions by kind",
    ("CustomResourceDefinition",),
    _defined_kind,
    is_shared=True,
    path_words=("crd", "definition"),
)
APPLICATIONS = Link(
    "applications", ("Application", "ApplicationSet"), _ignores_differences, is_shared=True
)


def nearest_definition(pair: "Pair", group: str, kind: str) -> Resource | None:
    """Equally near copies of one definition are no tie."""
    seen: list[Json] = []

    def is_another(definition: Resource) -> bool:
        spec = definition.value["spec"]
        if spec.get("group") != group or any(same(spec, other) for other in seen):
            return False
        seen.append(spec)
        return True

    return pair.neighbours.nearest(DEFINITIONS, kind, pair.resource, is_another)
