"""The resources that others are checked by."""

from changelint.model.resources import Resource
from changelint.model.values import value_at
from changelint.plugins.platform import Link


def _defined_kind(definition: Resource) -> str | None:
    kind = value_at(definition.value, ("spec", "names", "kind"))
    return kind if type(kind) is str else None


def _ignores_differences(application: Resource) -> str | None:
    is_argo = application.group == "argoproj.io"
    return "" if is_argo and "ignoreDifferences" in repr(application.value) else None


DEFINITIONS = Link(
    "definitions by kind", ("CustomResourceDefinition",), _defined_kind, is_shared=True
)
APPLICATIONS = Link(
    "applications", ("Application", "ApplicationSet"), _ignores_differences, is_shared=True
)
