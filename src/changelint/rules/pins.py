"""Packs from git. The lock file pins each, and the cache holds each under its content's hash."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from changelint.model.paths import Path as ValuePath
from changelint.model.problems import CannotCheck
from changelint.model.values import Json, entries
from changelint.schemas.own_files import read_one
from changelint.settings import LOCK_NAME, Settings
from changelint.sources.tree import MemoryTree, TreePath, join


class GitPack(NamedTuple):
    """An entry of the settings. `path` is the pack's folder in the repository."""

    git: str
    rev: str
    path: str

    @classmethod
    def parse(cls, entry: Mapping[str, Json]) -> "GitPack":
        return cls(entry["git"], entry["rev"], join("", entry.get("path", "").strip("/")))

    def __str__(self) -> str:
        return f"{self.git}@{self.rev}/{self.path}".removesuffix("/")


class Pin(NamedTuple):
    commit: str
    sha256: str

    @property
    def cached(self) -> Path:
        from platformdirs import user_cache_path

        home = os.environ.get("CHANGELINT_CACHE") or user_cache_path("changelint")
        return Path(home, "packs", f"{self.sha256}.json")

    def read(self) -> bytes | None:
        """The bundle, if the cache holds it unaltered."""
        try:
            data = self.cached.read_bytes()
        except OSError:
            return None
        return data if sha256(data).hexdigest() == self.sha256 else None


def git_packs(settings: Settings) -> Iterator[tuple[ValuePath, GitPack]]:
    for index, entry in entries(settings.values.get("packs")):
        if type(entry) is dict and "git" in entry:
            yield ("packs", index), GitPack.parse(entry)


def read_lock(settings: Settings) -> dict[GitPack, Pin]:
    source = settings.tree.source(join(settings.folder, LOCK_NAME))
    document = read_one(source, "lock") if source else None
    locked = document.value["packs"] if document else ()
    return {GitPack.parse(entry): Pin(entry["commit"], entry["sha256"]) for entry in locked}


def lock_text(pins: Mapping[GitPack, Pin]) -> str:
    packs = [pack._asdict() | pin._asdict() for pack, pin in sorted(pins.items())]
    return json.dumps({"version": 1, "packs": packs}, indent=2) + "\n"


def bundle(files: Iterable[tuple[str, bytes]]) -> bytes:
    """A pack's files as one, which is what the hash is of. Latin-1 carries any bytes."""
    return json.dumps({name: data.decode("latin-1") for name, data in sorted(files)}).encode()


def unbundle(pack: GitPack, data: bytes) -> TreePath:
    files = {name: text.encode("latin-1") for name, text in json.loads(data).items()}
    return TreePath(MemoryTree(files, str(pack)), "", str(pack))


def pinned_folders(settings: Settings, *, is_base: bool) -> Iterator[TreePath]:
    """Each git pack in the settings, verified. Nothing is fetched."""
    lock = read_lock(settings)
    cure = f"Run `changelint packs fetch{' --trust-base' * is_base}`."
    for at, pack in git_packs(settings):
        if pack not in lock:
            raise unpinned(pack, settings, at)
        if data := lock[pack].read():
            yield unbundle(pack, data)
        elif lock[pack].cached.exists():
            raise settings.problem(f"the fetched {pack} is not what {LOCK_NAME} pins. {cure}", at)
        else:
            raise settings.problem(f"{pack} is not fetched yet. {cure}", at)


def unpinned(pack: GitPack, settings: Settings, at: ValuePath) -> CannotCheck:
    cure = f"Run `changelint packs fetch`, and commit {LOCK_NAME}."
    return settings.problem(f"{pack} is not pinned. {cure}", at)
