"""Fetching packs from git. Nothing is checked out, so no hook, filter or link is ever followed."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory

from changelint import limits
from changelint.formats.documents import SUFFIXES
from changelint.model.problems import CannotCheck
from changelint.rules.packs import CARRIED, Pack
from changelint.rules.pins import GitPack, Pin, bundle, unbundle
from changelint.settings import LOCK_NAME
from changelint.sources.git import Repository
from changelint.sources.tree import folder_of, is_within
from changelint.sources.writing import write_file

_REGULAR_FILE = "100"
_PROTOCOLS = ("https", "http", "ssh", "git", "file")


class _Scratch(Repository):
    def start(self, *arguments: str) -> Popen[bytes]:
        # Other protocols name a program to run.
        allowed = [part for name in _PROTOCOLS for part in ("-c", f"protocol.{name}.allow=always")]
        return super().start("--git-dir=.", "-c", "protocol.allow=never", *allowed, *arguments)


def fetch(pack: GitPack, home: Path, pin: Pin | None = None) -> Pin:
    """Put the pack in the cache, as pinned or else as its `rev` is now. `home` has the settings."""
    if pin and pin.read():
        return pin
    if re.match(r"\w+://[^/@]*:[^/@]*@", pack.git):
        raise CannotCheck("a pack's URL holds a password. Give that to git's credential helper.")
    is_path = not re.match(r"[^/]{2,}:", pack.git)
    url = str(home / pack.git) if is_path else pack.git
    with TemporaryDirectory() as folder:
        scratch = _Scratch(Path(folder))
        try:
            commit = _commit(scratch, url, pin.commit if pin else pack.rev)
            data = bundle(_files(scratch, commit, pack.path))
        except CannotCheck as problem:
            raise CannotCheck(f"cannot fetch {pack}: {problem}") from None
        finally:
            scratch.close()
    found = Pin(commit, sha256(data).hexdigest())
    if pin and found != pin:
        raise CannotCheck(
            f"{pack} at {pin.commit[:12]} does not have the hash that {LOCK_NAME} pins. "
            "If you trust the source, run `changelint packs fetch --update`."
        )
    # What is no pack is refused now, not at every later check.
    Pack(unbundle(pack, data))
    write_file(found.cached, data)
    return found


def _commit(scratch: Repository, url: str, revision: str) -> str:
    scratch.run("init", "--quiet", "--bare", "--template=")
    try:
        scratch.run("fetch", "--quiet", "--depth=1", "--no-tags", "--", url, revision)
        wanted = "FETCH_HEAD"
    except CannotCheck:
        if not re.fullmatch("[0-9a-f]{7,64}", revision):
            raise
        # No server hands out a commit by a short id, and some not even by the whole one.
        scratch.run("fetch", "--quiet", "--tags", "--", url, "+refs/heads/*:refs/remotes/all/*")
        wanted = revision
    if commit := scratch.ask("rev-parse", "--verify", "--quiet", f"{wanted}^{{commit}}"):
        return commit
    raise CannotCheck(f"the repository has no commit {revision}")


def _files(scratch: Repository, commit: str, folder: str) -> Iterator[tuple[str, bytes]]:
    room = limits.FILE_BYTES
    for entry in scratch.run("ls-tree", "-rlz", commit).split("\0")[:-1]:
        header, _, path = entry.partition("\t")
        mode, _, object_id, size = header.split()
        name = path[len(folder) :].lstrip("/")
        is_data = name.endswith(SUFFIXES) and folder_of(name) in ("", *CARRIED)
        if is_data and is_within(path, folder) and mode.startswith(_REGULAR_FILE):
            if (room := room - int(size)) < 0:
                raise CannotCheck(f"it is larger than the limit of {limits.FILE_BYTES >> 20} MiB")
            yield name, scratch.read(object_id) or b""
