"""The overlays whose objects Flux recreates when it cannot update them."""

from collections.abc import Iterable, Iterator

from changelint.formats.documents import SUFFIXES
from changelint.model.resources import Resource
from changelint.platforms.kubernetes.flux import FORCING, deploys
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.rendering.dialect import documents_of
from changelint.plugins.run import Run
from changelint.sources.git import Search

_FLUX = "kustomize.toolkit.fluxcd.io/"


def is_forced(overlay: str, run: Run) -> bool:
    forcing = run.once(is_forced, lambda: list(_forcing(run)))
    return any(deploys(kustomization, overlay, run) for kustomization in forcing)


def _forcing(run: Run) -> Iterator[Resource]:
    for source in filter(None, map(run.sides.new.source, _candidates(run))):
        documents = documents_of(source) if _FLUX in source.text and "force" in source.text else ()
        resources = (one for document in documents for one in resources_in(document))
        yield from filter(FORCING.key, resources)


def _candidates(run: Run) -> Iterable[str]:
    sides = run.sides
    if sides.repository and sides.sees_repository:
        return [*sides.repository.search(Search([_FLUX], SUFFIXES)), *sides.repository.untracked()]
    return (path for path in sides.surroundings() if path.endswith(SUFFIXES))
