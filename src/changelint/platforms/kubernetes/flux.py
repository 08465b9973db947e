"""What Flux does in the place of an update: recreate the object, or leave it alone."""

from dataclasses import replace
from typing import TYPE_CHECKING

from changelint.model.resources import Resource
from changelint.model.values import value_at
from changelint.plugins.platform import Link
from changelint.sources.tree import is_within, join

if TYPE_CHECKING:
    from changelint.pairs.site import Site
    from changelint.plugins.run import Run

_GROUP = "kustomize.toolkit.fluxcd.io"
_FROM_GIT = ("GitRepository", None)
_LEFT_ALONE = {f"{_GROUP}/ssa": ("ifnotpresent", "ignore"), f"{_GROUP}/reconcile": ("disabled",)}


def _key(resource: Resource) -> str | None:
    is_forcing = resource.group == _GROUP and value_at(resource.value, ("spec", "force")) is True
    return "force" if is_forcing else None


FORCING = Link("forcing Kustomizations", ("Kustomization",), _key)


def is_left_alone(resource: Resource) -> bool:
    return any(
        str(value_at(resource.value, ("metadata", holder, key))).lower() in values
        for key, values in _LEFT_ALONE.items()
        for holder in ("annotations", "labels")
    )


def is_forced(site: "Site") -> bool:
    # The Kustomization that deploys an overlay is no part of what that renders.
    resource = replace(site.pair.resource, scope="")
    kustomizations = site.pair.neighbours.all(FORCING, "force", resource)
    return any(deploys(one, resource.file, site.pair.run) for one in kustomizations)


def deploys(kustomization: Resource, path: str, run: "Run") -> bool:
    spec = kustomization.value["spec"]
    folder = join("", str(spec.get("path") or "").lstrip("/"))
    if run.sides.sees_repository and value_at(spec, ("sourceRef", "kind")) in _FROM_GIT:
        return is_within(path, folder)
    # The folder starts at the root of an artifact or of a copy, which may lie at any depth.
    return not folder or f"/{folder}/" in f"/{path}/"
