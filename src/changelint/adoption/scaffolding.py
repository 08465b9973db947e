"""A new rule to start from, and its pack if there is none."""

import os
import re
from pathlib import Path

from changelint.adoption.amending import add_entry
from changelint.model.problems import CannotCheck
from changelint.rules.packs import MANIFEST, Pack
from changelint.settings import FILE_NAME, Settings
from changelint.sources.disk import label_of
from changelint.sources.sides import Sides
from changelint.sources.writing import write_file

TEMPLATES = Path(__file__).parent / "templates"
PLATFORMS = sorted(path.stem.removeprefix("rule-") for path in TEMPLATES.glob("rule-*.yaml"))

_ID = re.compile(r"(?:(?P<pack>[a-z0-9][a-z0-9_-]*)/)?(?P<rule>[a-z0-9][a-z0-9_-]*)")
_FOLDER = "policy"
_FIRST_PACK = "team"


def scaffold(
    name: str, folder: Path | None, platform: str, sides: Sides, taken: set[str]
) -> tuple[str, Path]:
    """The rule's id and file. `taken` are the names of the installed packs."""
    if not (wanted := _ID.fullmatch(name)) or wanted["rule"] == "pack":
        raise CannotCheck(
            f"{name} cannot be a rule's id. Write one like acme/keep-replicas, in lower case."
        )
    settings = Settings.find(sides, sides.new, None)
    home = sides.root / settings.folder
    # A folder that the user names may lie anywhere.
    inside = None if folder else sides.root
    folder = sides.cwd / folder if folder else _folder_for(wanted["pack"], settings, home)
    is_new = not (folder / MANIFEST).exists()
    pack = (wanted["pack"] or folder.name) if is_new else Pack(sides.reach(folder)).name
    path = folder / f"{wanted['rule']}.yaml"
    if wanted["pack"] not in (None, pack):
        raise CannotCheck(f"{label_of(folder, sides.cwd)} is the pack {pack}, not {wanted['pack']}")
    if is_new and (pack in taken or not _ID.fullmatch(pack)):
        raise CannotCheck(f"a new pack cannot be called {pack}. Write an id like acme/{path.stem}.")
    if path.exists() or path.with_suffix(".yml").exists():
        raise CannotCheck(f"there is a rule {pack}/{path.stem} already")
    if is_new:
        write_file(folder / MANIFEST, f'name: "{pack}"\nversion: 0.1.0\n'.encode(), inside)
    write_file(path, (TEMPLATES / f"rule-{platform}.yaml").read_bytes(), inside)
    is_listed = any(os.path.samefile(folder, home / entry) for entry in _listed(settings, home))
    # A repository that is itself the pack has no use for settings.
    if not (is_listed or pack in taken or folder == home) and folder.is_relative_to(sides.root):
        add_entry(sides.root, home / FILE_NAME, "packs", label_of(folder, home))
    return f"{pack}/{path.stem}", path


def _listed(settings: Settings, home: Path) -> list[str]:
    entries = settings.values.get("packs", ())
    return [entry for entry in entries if type(entry) is str and (home / entry / MANIFEST).exists()]


def _folder_for(pack: str | None, settings: Settings, home: Path) -> Path:
    unlisted = [near for near in (".", pack) if near and (home / near / MANIFEST).exists()]
    known = {
        Pack(settings.reach(entry, ("packs",))).name: (home / entry).resolve()
        for entry in (*unlisted, *_listed(settings, home))
    }
    if pack is None and len(known) > 1:
        raise CannotCheck(f"say which pack the rule is for, as in {min(known)}/RULE")
    pack = pack or next(iter(known), _FIRST_PACK)
    return known.get(pack, home / _FOLDER / pack)
