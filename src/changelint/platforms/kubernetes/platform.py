"""Which schema describes a Kubernetes object, and which of its violations are certain."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from changelint.model.paths import Path
from changelint.model.resources import Resource
from changelint.model.values import Json
from changelint.platforms.kubernetes.flux import FORCING, is_left_alone
from changelint.platforms.kubernetes.links import (
    APPLICATIONS,
    DEFINITIONS,
    DEFINITIONS_BY_KIND,
    nearest_definition,
)
from changelint.platforms.kubernetes.manifests import CUSTOM, PLATFORM, kind_of
from changelint.plugins.hooks import deferred
from changelint.plugins.platform import Platform
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema

if TYPE_CHECKING:
    from changelint.pairs.pair import Pair

_version_schema = deferred("changelint.platforms.kubernetes.custom.definitions:version_schema")


class Kubernetes(Platform):
    links = (APPLICATIONS, DEFINITIONS, DEFINITIONS_BY_KIND, FORCING)

    def schema(self, resource: Resource, pair: "Pair") -> Json:
        api_version, catalog = resource.value["apiVersion"], pair.run.catalog
        # A version that is not served is compared as the served one.
        return (
            catalog.document(PLATFORM, f"{api_version}/{resource.type}")
            or catalog.document(PLATFORM, kind_of(api_version, resource.type).bundled)
            or _schema_among_files(resource, pair)
        )

    def without_schema(self, resource: Resource) -> str:
        kind = f"{resource.type} in {resource.value['apiVersion']}"
        return f"no schema for {kind} is known, or two are equally near; give one with --schema"

    def validate(self, resource: Resource, schema: Schema) -> list[Violation]:
        if CUSTOM not in schema.root.keywords:
            return super().validate(resource, schema)
        from changelint.platforms.kubernetes.custom.structure import validate

        return validate(resource, schema)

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
        if pair.against_live:
            from changelint.platforms.kubernetes.ownership.applying import still_lacking

            violations = still_lacking(violations, pair.against_live)
        if CUSTOM in pair.schema.root.keywords:
            from changelint.platforms.kubernetes.custom.structure import ratchet

            violations = list(ratchet(violations, pair))
        if role is Role.WHOLE:
            return violations
        return [v for v in violations if not _is_left_to_kustomize(v)]

    def live(self, resource: Resource, pair: "Pair") -> Resource | None:
        from changelint.platforms.kubernetes.ownership.live import find_live

        return find_live(pair.run, resource.group, resource.type, resource.namespace, resource.name)

    def applied(self, pair: "Pair", live: Resource) -> Resource:
        from changelint.platforms.kubernetes.ownership.applying import as_applied

        return as_applied(pair, live)

    def excuses(self, effect: str, pair: "Pair", path: Path) -> bool:
        if effect in ("rejected", "conflict", "drift") and is_left_alone(pair.resource):
            return True
        if effect not in ("drift", "conflict"):
            return False
        from changelint.platforms.kubernetes.argo.applications import is_ignored

        return is_ignored(pair, path, in_sync=effect == "conflict")


def _schema_among_files(resource: Resource, pair: "Pair") -> Json:
    definition = nearest_definition(pair, resource.group, resource.type)
    return definition and _version_schema(definition, resource.version)


def _is_left_to_kustomize(violation: Violation) -> bool:
    """A base may lack fields, and may hold a stand-in such as `_` for a name that is replaced."""
    return violation.keyword in ("required", "minItems") or (
        violation.keyword == "pattern" and violation.path == ("metadata", "name")
    )


def _unserved(resource: Resource, served: str) -> Violation:
    written = resource.value["apiVersion"]
    message = f"{resource.type} is served as {served}, not {written}, and was not validated"
    return Violation(("apiVersion",), "const", message, doubt=resource.doubt)
