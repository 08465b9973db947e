"""Flux recreates what it cannot update under a Kustomization that sets `spec.force`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from changelint.model.resources import Resource
from changelint.model.values import value_at
from changelint.plugins.platform import Link
from changelint.sources.tree import is_within, join

if TYPE_CHECKING:
    from changelint.pairs.site import Site

_GROUP = "kustomize.toolkit.fluxcd.io"


def _key(resource: Resource) -> str | None:
    is_forcing = resource.group == _GROUP and value_at(resource.value, ("spec", "force")) is True
    return "force" if is_forcing else None


FORCING = Link("forcing Kustomizations", ("Kustomization",), _key)


def is_forced(site: "Site") -> bool:
    # The Kustomization that deploys an overlay is no part of what that renders.
    resource = replace(site.pair.resource, scope="")
    for kustomization in site.pair.neighbours.all(FORCING, "force", resource):
        folder = join("", str(value_at(kustomization.value, ("spec", "path")) or "").lstrip("/"))
        # The path starts at the root of the repository, which may lie below that of the tree.
        if is_within(resource.file, folder) or f"/{folder}/" in resource.file:
            return True
    return False
