"""Variables files that Terraform reads only when a command names them."""

from contextlib import suppress

from changelint.model.problems import ReadError
from changelint.platforms.terraform.layout import (
    VARIABLE_SUFFIXES,
    is_configuration,
    variable_files,
)
from changelint.platforms.terraform.modules import read_body
from changelint.sources.tree import Tree, folder_of, folders_above


def unread_files(tree: Tree, folder: str) -> list[str]:
    """Those in a root module's folder, or below it outside any other module."""
    paths = tree.files(folder)
    found = {path for path in paths if path.endswith(VARIABLE_SUFFIXES)}
    if not found:
        return []
    others = {folder_of(path) for path in paths if is_configuration(path)} - {folder}
    found.difference_update(variable_files(tree.entries(folder)))
    return sorted(path for path in found if others.isdisjoint(folders_above(path)))


def overridable(trees: list[Tree], folder: str) -> dict[str, str]:
    """The variables that such a file sets on either side of the change, each with one file."""
    setters: dict[str, str] = {}
    for tree in trees:
        for source in filter(None, map(tree.source, unread_files(tree, folder))):
            with suppress(ReadError):
                names = read_body(source, kind="variables").attributes
                setters = dict.fromkeys(names, source.path[len(folder) :].lstrip("/")) | setters
    return setters
