"""Small edits to a YAML file that someone else wrote, in the repository at `root`."""

from collections.abc import Sequence
from pathlib import Path

from changelint.formats import editing
from changelint.model.findings import Edit
from changelint.model.paths import Path as ValuePath
from changelint.model.paths import format_path
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.model.wording import show
from changelint.schemas.own_files import read_own
from changelint.sources.disk import read_named
from changelint.sources.writing import edited, write_file


def set_value(root: Path, path: Path, at: ValuePath, value: Json) -> None:
    source = read_named(path, Path.cwd())
    edits = read_own(source)[-1].replace(at, value)
    _apply(root, path, source, edits, f"Set {format_path(at)} to {show(value)}")


def add_entry(root: Path, path: Path, key: str, entry: Json) -> None:
    """The file and the list are made if they are missing."""
    source = read_named(path, Path.cwd()) if path.exists() else Source(path.name, b"")
    if documents := read_own(source):
        document = documents[-1]
        listed = document.value.get(key) if type(document.value) is dict else None
        if entry == listed or (type(listed) is list and entry in listed):
            return
        if type(listed) is list:
            edits = document.replace((key, len(listed)), entry)
        else:
            edits = document.replace((key,), [*filter(None, [listed]), entry])
    else:
        gap = "\n" if source.text.rpartition("\n")[2] else ""
        text = gap + "".join(f"{line}\n" for line in editing.block({key: [entry]}))
        edits = [Edit(source.span(len(source.text)).location, text)]
    _apply(root, path, source, edits, f"Add {show(entry)} to {key}")


def _apply(root: Path, path: Path, source: Source, edits: Sequence[Edit], by_hand: str) -> None:
    if not edits:
        raise CannotCheck(f"cannot edit {source.label} in place. {by_hand} yourself.")
    write_file(path, edited(source.data, edits), root)
