"""The overlays whose objects Flux recreates when it cannot update them."""

from collections.abc import Iterable, Iterator

from changelint.formats.documents import SUFFIXES
from changelint.platforms.kubernetes.flux import FORCING, deployed_folder, deploys
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.rendering.dialect import documents_of
from changelint.plugins.run import Run
from changelint.sources.git import Search

_FLUX = "kustomize.toolkit.fluxcd.io/"


def is_forced(overlay: str, run: Run) -> bool:
    forced = run.once(is_forced, lambda: set(_forced_folders(run)))
    return any(deploys(folder, overlay) for folder in forced)


def _forced_folders(run: Run) -> Iterator[str]:
    for source in filter(None, map(run.sides.new.source, _candidates(run))):
        documents = documents_of(source) if _FLUX in source.text and "force" in source.text else ()
        for resource in (one for document in documents for one in resources_in(document)):
            if FORCING.key(resource):
                yield deployed_folder(resource)


def _candidates(run: Run) -> Iterable[str]:
    sides = run.sides
    if sides.repository and sides.sees_repository:
        return [*sides.repository.search(Search([_FLUX], SUFFIXES)), *sides.repository.untracked()]
    return (path for path in sides.surroundings() if path.endswith(SUFFIXES))
