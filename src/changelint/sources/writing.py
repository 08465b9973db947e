"""Changing a user's files: every byte outside an edit stays, and no file is ever half written."""

import json
import os
import re
import shutil
from codecs import BOM_UTF16_LE
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from changelint.model.findings import Edit
from changelint.model.problems import CannotCheck

_LINE_END = re.compile(r"\r\n?|\n")


def edited(data: bytes, edits: Iterable[Edit]) -> bytes:
    """The edits do not overlap. Their text takes the file's encoding and line ends."""
    # These codecs keep a byte-order mark as a character, and so write it back as it was.
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(BOM_UTF16_LE) else "-be"
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    text = data.decode(encoding, errors)
    line_ends = list(_LINE_END.finditer(text))
    starts = [int(text.startswith("\ufeff")), *(end.end() for end in line_ends)]
    newline = line_ends[0][0] if line_ends else "\n"
    parts, position = [], 0
    for where, replacement in sorted(edits, key=lambda edit: edit.location):
        parts.append(text[position : starts[where.line - 1] + where.column - 1])
        parts.append(replacement.replace("\n", newline))
        position = starts[where.end_line - 1] + where.end_column - 1
    return "".join((*parts, text[position:])).encode(encoding, errors)


def write_file(path: Path, data: bytes, inside: Path | None = None) -> None:
    """A link stays a link, and the file keeps its owner and permissions.

    A file that the user did not name must lie `inside` the repository, wherever links lead.
    """
    real = Path(os.path.realpath(path))
    if inside and (not real.is_relative_to(inside) or ".git" in real.relative_to(inside).parts):
        raise CannotCheck(f"cannot write {path}: a link leads out of the repository. Remove it.")
    draft = real.with_name(f".changelint-{os.urandom(8).hex()}")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                if real.exists():
                    _copy_access(real, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CannotCheck(f"cannot write {path}: {error.strerror}") from None


def _copy_access(original: Path, copy: Path) -> None:
    # Only root can give a file away, as it must in a container that has the user's files.
    with suppress(OSError, AttributeError):
        os.chown(copy, original.stat().st_uid, original.stat().st_gid)
    shutil.copymode(original, copy)
