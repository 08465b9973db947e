"""A pack: a folder with pack.yaml, a file for each rule, and perhaps schemas/ and overlays/."""

from copy import copy
from functools import cache, cached_property
from pathlib import Path

from changelint import bundled
from changelint.formats.documents import Document, read_documents
from changelint.formats.yaml_quick import load_bundled
from changelint.model.paths import Path as ValuePath
from changelint.model.problems import CannotCheck
from changelint.model.resources import Locator
from changelint.model.text import Source, Span
from changelint.model.values import Json
from changelint.rules.rule import Rule
from changelint.schemas.own_files import read_one
from changelint.sources.disk import DiskTree
from changelint.sources.tree import Tree, TreePath, join, name_of

MANIFEST = "pack.yaml"
CARRIED = ("schemas", "overlays")


class Pack:
    """The tests vouch for a `built_in` pack, so it is read without checks, and only when needed."""

    def __init__(self, folder: TreePath, *, built_in: bool = False, origin: str = "") -> None:
        self.folder = folder
        self.built_in = built_in
        self.origin = origin or folder.label
        manifest = folder.tree.source(join(folder.path, MANIFEST))
        if manifest is None:
            raise CannotCheck(f"{folder.label} is no pack: it needs a {MANIFEST} with a name")
        content, self.locator = self._read(manifest, "pack")
        self.name: str = content["name"]
        self.version = str(content["version"])
        # Empty if its rules may concern any.
        self.platforms: list[str] = content.get("platforms", [])
        self.describes: dict[str, list[str]] = content.get("describes", {})

    @cached_property
    def rules(self) -> list[Rule]:
        rules = []
        for path in self.folder.tree.entries(self.folder.path):
            name = rule_name(name_of(path))
            if name and (source := self.folder.tree.source(path)):
                rules.append(Rule(f"{self.name}/{name}", *self._read(source, "rule")))
        return rules

    def around(self, rule: Rule) -> "Pack":
        """The pack with only the rules that bear on what `rule` reports."""
        part = copy(self)
        part.rules = [
            one for one in self.rules if one is rule or rule.id in one.content.get("supersedes", ())
        ]
        return part

    def files_in(self, tree: Tree) -> list[str]:
        """Its manifest, rules, schemas and overlays, as `tree` has them."""
        top = tree.entries(self.folder.path)
        carried = (file for name in CARRIED for file in tree.entries(join(self.folder.path, name)))
        return [*(file for file in top if file.endswith((".yaml", ".yml"))), *carried]

    def carried(self, subfolder: str) -> list[TreePath]:
        """The files in its `schemas` or `overlays`."""
        tree, path, label = self.folder
        return [
            TreePath(tree, file, f"{label}/{subfolder}/{file.rpartition('/')[2]}")
            for file in tree.entries(join(path, subfolder))
            if file.endswith((".yaml", ".yml", ".json"))
        ]

    def _read(self, source: Source, schema_name: str) -> tuple[Json, Locator]:
        if self.built_in:
            return load_bundled(source.data), _LateLocator(source)
        document: Document | None = read_one(source, schema_name)
        if document is None:
            raise CannotCheck(f"this {schema_name} file is empty", source.span().location)
        return document.value, document


def rule_name(file_name: str) -> str:
    """Empty for a file in a pack's folder that is no rule."""
    stem, _, suffix = file_name.rpartition(".")
    is_rule = suffix in ("yaml", "yml") and stem not in ("pack", "changelint")
    return stem if is_rule and not stem.startswith(".") else ""


class _LateLocator(Locator):
    def __init__(self, source: Source) -> None:
        self._source = source

    def locate(self, path: ValuePath, *, key: bool = False) -> Span:
        return read_documents(self._source)[0].locate(path, key=key)


@cache
def installed_pack(folder: Path) -> Pack:
    """A pack that a plugin registered."""
    if folder.parent == bundled.RULES:
        inside = TreePath(_bundled_tree(), folder.name, folder.name)
        return Pack(inside, built_in=True, origin="built in")
    tree = DiskTree(folder.resolve(), folder.resolve().parent)
    return Pack(TreePath(tree, "", folder.name), origin=str(folder))


@cache
def _bundled_tree() -> Tree:
    return DiskTree(root := bundled.RULES.resolve(), root)
