"""Adding an entry to a list in a YAML file that someone else wrote."""

from pathlib import Path

from changelint.formats import editing
from changelint.model.findings import Edit
from changelint.model.problems import CannotCheck
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.schemas.own_files import read_own
from changelint.sources.disk import read_named
from changelint.sources.writing import edited, write_file


def add_entry(path: Path, key: str, entry: Json) -> None:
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
            edits = document.replace((key,), [entry] if listed is None else [listed, entry])
    else:
        gap = "\n" if source.text.rpartition("\n")[2] else ""
        text = gap + "".join(f"{line}\n" for line in editing.block({key: [entry]}))
        edits = [Edit(source.span(len(source.text)).location, text)]
    if not edits:
        wanted = " ".join(editing.block([entry]))
        raise CannotCheck(f"cannot edit {source.label}. Add `{wanted}` under `{key}` yourself.")
    write_file(path, edited(source.data, edits))
