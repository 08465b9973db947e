"""Registers Helm."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from changelint.platforms.rendering.renderer import Renderer, Target
from changelint.plugins.hooks import hookimpl
from changelint.plugins.readers import Claim, ProjectReader, Side
from changelint.plugins.run import Run
from changelint.sources.tree import ARCHIVE

if TYPE_CHECKING:
    from changelint.platforms.rendering.builds import Build


class Helm(Renderer):
    markers = ("Chart.yaml",)
    # A chart's templates are no manifests, even in a folder with a kustomization.
    priority = 2

    def has_other_projects(self, run: Run) -> bool:
        named = run.sides.named
        return "helm" in run.settings.values or any(path.endswith(ARCHIVE) for path in named)

    def divide(self, paths: Sequence[str], marker_files: list[str], run: Run) -> Claim:
        from changelint.platforms.helm.releases import claim

        return claim(paths, marker_files, run)

    def build(self, path: str, target: Target, side: Side) -> "Build | None":
        from changelint.platforms.helm.build import prepare

        return prepare(path, target, side)


@hookimpl
def changelint_readers() -> Iterable[ProjectReader]:
    return [Helm()]
