"""Whether a file holds whole objects, or parts that Kustomize completes or merges into others."""

import re
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import read_documents
from changelint.model.problems import ReadError
from changelint.model.values import Json, leaves, value_at
from changelint.platforms.kubernetes.manifests import KUSTOMIZATION_NAMES
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, folder_of, join

if TYPE_CHECKING:
    from changelint.pairs.site import Site

# In the name of the file or of its folder.
_NAMED_AS_PATCH = r"(?i)(?<![a-z])patch(?:es)?(?![a-z])[^/]*(?:/[^/]*)?$"


class Role(Enum):
    WHOLE = auto()
    # An overlay may add what it lacks.
    BASE = auto()
    # Beside a kustomization that does not name it.
    UNLISTED = auto()
    PATCH = auto()


class _Listing(NamedTuple):
    folder: str
    resources: set[str]
    patches: set[str]


def role_of(path: str, tree: Tree, run: Run) -> Role:
    folder = folder_of(path)
    listings = _listings(folder, tree, run.once((_Listing, tree), dict))
    if listings and any(path in listing.resources for listing in listings):
        return Role.BASE
    if listings and any(path in listing.patches for listing in listings):
        return Role.PATCH
    if "patch" in path.lower() and re.search(_NAMED_AS_PATCH, path):
        return Role.PATCH if listings else Role.BASE
    return Role.UNLISTED if listings and listings[0].folder == folder else Role.WHOLE


def _listings(folder: str, tree: Tree, known: dict[str, list[_Listing]]) -> list[_Listing]:
    """Of the kustomizations in a folder and above it, the nearest first."""
    if folder not in known:
        above = _listings(folder_of(folder), tree, known) if folder else []
        known[folder] = [own, *above] if (own := _listing(folder, tree)) else above
    return known[folder]


def is_kustomized(site: "Site") -> bool:
    resource, run = site.pair.resource, site.pair.run
    return not resource.scope and role_of(resource.file, run.sides.new, run) is not Role.WHOLE


def _listing(folder: str, tree: Tree) -> _Listing | None:
    source = next(
        filter(None, (tree.source(join(folder, name)) for name in KUSTOMIZATION_NAMES)), None
    )
    if source is None:
        return None
    try:
        content = next((document.value for document in read_documents(source, GO_YAML)), None)
    except ReadError:
        content = None

    def paths(*fields: str) -> set[str]:
        held: list[Json] = [value_at(content, (field,)) for field in fields]
        return {join(folder, text) for _, text in leaves(held) if type(text) is str}

    return _Listing(folder, paths("resources"), paths("patches", "patchesStrategicMerge"))
