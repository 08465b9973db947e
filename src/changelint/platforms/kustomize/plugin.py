"""Registers Kustomize."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from changelint.platforms.kubernetes.manifests import KUSTOMIZATION_NAMES
from changelint.platforms.rendering.renderer import Renderer, Target
from changelint.plugins.hooks import hookimpl
from changelint.plugins.readers import Claim, ProjectReader, Side
from changelint.plugins.run import Run

if TYPE_CHECKING:
    from changelint.platforms.rendering.builds import Build


class Kustomize(Renderer):
    markers = KUSTOMIZATION_NAMES
    priority = 1

    def divide(self, paths: Sequence[str], marker_files: list[str], run: Run) -> Claim:
        from changelint.platforms.kustomize.overlays import claim

        return claim(paths, marker_files, run)

    def build(self, path: str, target: Target, side: Side) -> "Build | None":
        from changelint.platforms.kustomize.build import prepare

        return prepare(path, side)


@hookimpl
def changelint_readers() -> Iterable[ProjectReader]:
    return [Kustomize()]
