"""The overlays that a run reaches: the kustomizations that no other one includes."""

from collections.abc import Iterable, Sequence

from changelint.platforms.kustomize.kustomizations import Kustomizations
from changelint.platforms.rendering.programs import find_program
from changelint.platforms.rendering.reach import Reach, moves
from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Claim, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import folder_of, join


def kustomize_command() -> list[str] | None:
    if kustomize := find_program("kustomize"):
        return [kustomize, "build"]
    kubectl = find_program("kubectl")
    return [kubectl, "kustomize"] if kubectl else None


def claim(paths: Sequence[str], marker_files: list[str], run: Run) -> Claim:
    sides, reach = run.sides, Reach(paths, run)
    folders = sorted({folder_of(path) for path in run.settings.included(marker_files)})
    new = Kustomizations.of(sides.new, run)
    old = Kustomizations.of(sides.old, run) if sides.old else new
    overlays = sorted({*_outermost(folders, new), *_configured(new, run)})
    touched = {folder_of(path) for path in marker_files if path in sides.changed}
    deleted = {folder for folder in touched if not new.at(folder)}
    left = deleted.intersection(_outermost(folders, old)) if deleted else set()
    arrived = [folder for folder in overlays if folder in touched and not old.at(folder)]
    moved = moves(arrived, left, lambda one, tree: _files(one, Kustomizations.of(tree, run)), run)
    units: list[Unit] = []
    claimed: set[str] = set()
    for folder in (*overlays, *sorted(left.difference(moved.values()))):
        earlier = moved.get(folder, folder)
        files = _files(folder, new)
        is_edited = not (files and files.isdisjoint(sides.changed))
        dropped = _files(earlier, old) - files if is_edited else ()
        gone = {path for path in dropped if not sides.new.exists(path)}
        if unit := reach.unit(folder, Target(earlier), files | gone):
            units.append(unit)
            covered = _covered(folder, new)
            if not old.at(earlier):
                # A new overlay has no old side, but a manifest that it takes in may have one.
                covered -= {path for path in covered & sides.changed if old.tree.exists(path)}
            claimed |= covered | gone
    return Claim(units, claimed)


def _covered(folder: str, kustomizations: Kustomizations) -> set[str]:
    """The manifests of an overlay that cannot be built are still checked one by one."""
    closure = kustomizations.closure(folder).values()
    if kustomize_command() and not any(one.obstacles for one in closure):
        return _files(folder, kustomizations)
    return {one.source.path for one in closure}


def _outermost(folders: Iterable[str], kustomizations: Kustomizations) -> set[str]:
    found = {folder: one for folder in folders if (one := kustomizations.at(folder))}
    included = {folder for one in found.values() for folder in one.includes}
    # One that includes itself is built, so that Kustomize can say so.
    reached = {f for top in found.keys() - included for f in kustomizations.closure(top)}
    return {
        folder
        for folder, one in found.items()
        if not one.is_component and (folder not in included or folder not in reached)
    }


def _configured(kustomizations: Kustomizations, run: Run) -> Iterable[str]:
    for index, written in enumerate(run.settings.values.get("kustomize", {}).get("overlays", ())):
        if not kustomizations.at(folder := join(run.settings.folder, written)):
            message = f"there is no kustomization in {written}"
            raise run.settings.problem(message, ("kustomize", "overlays", index))
        yield folder


def _files(folder: str, kustomizations: Kustomizations) -> set[str]:
    return {path for one in kustomizations.closure(folder).values() for path in one.files}
