"""Which schema describes a Kubernetes object, and which of its violations are certain."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from changelint.model.resources import Resource
from changelint.model.values import Json
from changelint.platforms.kubernetes.flux import FORCING
from changelint.platforms.kubernetes.manifests import PLATFORM, kind_of
from changelint.plugins.platform import Platform
from changelint.schemas.messages import Violation

if TYPE_CHECKING:
    from changelint.pairs.pair import Pair


class Kubernetes(Platform):
    links = (FORCING,)

    def schema(self, resource: Resource, pair: "Pair") -> Json:
        api_version, catalog = resource.value["apiVersion"], pair.run.catalog
        # A version that is not served is compared as the served one.
        return catalog.document(PLATFORM, f"{api_version}/{resource.type}") or catalog.document(
            PLATFORM, kind_of(api_version, resource.type).bundled
        )

    def without_schema(self, resource: Resource) -> str:
        kind = f"{resource.type} in {resource.value['apiVersion']}"
        return f"no schema for {kind} is known; give its definition with --schema"

    def review(self, violations: Sequence[Violation], pair: "Pair") -> Iterable[Violation]:
        from changelint.platforms.kubernetes.fragments import Role, role_of

        resource = pair.resource
        if any(v.path == ("apiVersion",) and v.keyword == "const" for v in violations):
            return [_unserved(resource, pair.schema.root.child("apiVersion").keywords["const"])]
        role = (
            Role.WHOLE if resource.scope else role_of(resource.file, pair.run.sides.new, pair.run)
        )
        if role is Role.PATCH:
            return []
        if role is Role.WHOLE:
            return violations
        return [v for v in violations if not _is_left_to_kustomize(v)]


def _is_left_to_kustomize(violation: Violation) -> bool:
    """A base may lack fields, and may hold a stand-in such as `_` for a name that is replaced."""
    return violation.keyword in ("required", "minItems") or (
        violation.keyword == "pattern" and violation.path == ("metadata", "name")
    )


def _unserved(resource: Resource, served: str) -> Violation:
    written = resource.value["apiVersion"]
    message = f"{resource.type} is served as {served}, not {written}, and was not validated"
    return Violation(("apiVersion",), "const", message, doubt=resource.doubt)
