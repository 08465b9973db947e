"""Which root modules a run checks. Any other module is checked through its callers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from changelint.platforms.terraform.layout import (
    is_configuration,
    is_input,
    local_source,
)
from changelint.plugins.readers import Claim, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, folder_of, folders_above, is_within, join

# A repository may have thousands of files, most of which the run does not parse.
_LOCAL_SOURCE = re.compile(r'source"?\s*[=:]\s*"(\.\.?(?:[/\\][^"\n]*)?)"')
_COMMENT = re.compile(r"(?m)^[ \t]*(?:(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z))")
# A function such as `filemd5(`, or a data source such as `"local_file"`.
_FILE_FUNCTION = re.compile(r'file(?:\w*\(|")')
_DECODED_MANIFEST = re.compile(
    r'(?m)^\s*manifest\s*=\s*yamldecode\(\s*file\("(?:\$\{path\.module\}/)?([^"$]+)"\)\s*\)'
)


class Root(NamedTuple):
    # Beyond those that Terraform reads by itself. None if the settings say nothing of this module.
    variable_files: tuple[str, ...] | None
    # Otherwise the folder's old side says nothing of what is deployed.
    was_root: bool
    # Whether the run checks no other, so that a state can only be this one's.
    is_alone: bool = False


class _Folders:
    """The folders that hold configuration, and those that each calls."""

    def __init__(self, tree: Tree, paths: Iterable[str]) -> None:
        self.calls: dict[str, set[str]] = {}
        self.reading_files: set[str] = set()
        self.looking_up: set[str] = set()
        # By folder. These files are checked as their `kubernetes_manifest` applies them.
        self.manifests: dict[str, list[str]] = defaultdict(list)
        for source in filter(None, map(tree.source, paths)):
            folder, text = folder_of(source.path), source.text
            called = self.calls.setdefault(folder, set())
            if _LOCAL_SOURCE.search(text):
                written = _LOCAL_SOURCE.findall(_COMMENT.sub("", text))
                called.update(str(local_source(folder, each)) for each in written)
            if _FILE_FUNCTION.search(text):
                self.reading_files.add(folder)
                names = _DECODED_MANIFEST.findall(text) if "kubernetes_manifest" in text else ()
                self.manifests[folder] += (join(folder, name) for name in names)
            if ".." in text and re.search(r'["/]\.\.["/]', _LOCAL_SOURCE.sub("", text)):
                self.looking_up.add(folder)

    def roots(self) -> set[str]:
        # A published module is called by the examples inside it, and by callers that we never see.
        children = {
            called
            for folder, calls in self.calls.items()
            for called in calls
            if not is_within(folder, called)
        }
        reached = {folder for root in self.calls.keys() - children for folder in self.under(root)}
        return self.calls.keys() - (children & reached)

    def under(self, root: str) -> set[str]:
        found, pending = set(), [root]
        while pending:
            if (folder := pending.pop()) not in found:
                found.add(folder)
                pending += self.calls.get(folder, ())
        return found

    def reads(self, root: str, paths: "_Paths") -> bool:
        """Whether evaluating a root module may read one of the paths."""
        folders = self.under(root)
        if not folders.isdisjoint(paths.input_folders):
            return True
        if any(is_within(folder, root) for folder in paths.input_folders - self.calls.keys()):
            # Variables files in a folder of their own.
            return True
        if folders.isdisjoint(self.reading_files) or not paths.holders:
            return False
        return not (folders.isdisjoint(paths.holders) and folders.isdisjoint(self.looking_up))


class _Paths:
    def __init__(self, paths: Iterable[str]) -> None:
        self.all = set(paths)
        self.input_folders = {folder_of(path) for path in self.all if is_input(path)}
        others = {folder_of(path): path for path in self.all if not is_configuration(path)}
        self.holders = {folder for path in others.values() for folder in folders_above(path)}


def claim(paths: Sequence[str], run: Run) -> Claim:
    sides, inputs = run.sides, list(filter(is_input, paths))
    known = set(filter(is_configuration, (*sides.surroundings(), *sides.changed, *inputs)))
    for folder in set(map(folder_of, filter(is_input, sides.named))):
        known.update(filter(is_configuration, sides.new.entries(folder)))
    found = run.settings.included(sorted(known))
    new, changed = _Folders(sides.new, found), _Paths(sides.changed)
    old = (
        _Folders(sides.old, found) if sides.old and any(map(is_configuration, changed.all)) else new
    )
    asked = _Paths(paths if run.options.changed else inputs)
    old_roots, environments = old.roots(), _environments(run)
    units = []
    for folder in sorted(new.roots() | (old_roots - new.calls.keys())):
        for files in environments.get(folder, [None]):
            is_asked, has_changed = (
                new.reads(folder, some)
                or old.reads(folder, some)
                or not some.all.isdisjoint(files or ())
                for some in (asked, changed)
            )
            if is_asked:
                units.append(Unit(folder, has_changed, Root(files, folder in old_roots)))
    if len(units) == 1:
        units = [units[0]._replace(detail=units[0].detail._replace(is_alone=True))]
    manifests = [
        path
        for side in (new, old)
        for unit in units
        for folder in side.under(unit.path)
        for path in side.manifests.get(folder, ())
    ]
    return Claim(units, [*inputs, *manifests])


def _environments(run: Run) -> dict[str, list[tuple[str, ...] | None]]:
    settings = run.settings
    found: dict[str, list[tuple[str, ...] | None]] = defaultdict(list)
    for position, entry in enumerate(settings.values.get("terraform", {}).get("environments", ())):
        at = ("terraform", "environments", position)
        folder = settings.reach(entry["module"], (*at, "module")).path
        files = [
            settings.reach(join(entry["module"], name), (*at, "varFiles", index)).path
            for index, name in enumerate(entry["varFiles"])
        ]
        found[folder].append(tuple(files))
    return found
