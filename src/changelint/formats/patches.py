"""A unified diff of a file with many small edits, on which difflib alone takes quadratic time."""

import re
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher
from io import BytesIO

_LOOK_AHEAD = 100


class _NearbyMatcher(SequenceMatcher[bytes]):
    """After a difference, it looks only a little way ahead for where the sides agree again."""

    def __init__(self, old: Sequence[bytes], new: Sequence[bytes]) -> None:
        super().__init__(a=[], b=[])
        self._old = old
        self._new = new

    def get_matching_blocks(self) -> list[Match]:
        old, new, blocks = self._old, self._new, []
        left = right = 0
        while left < len(old) and right < len(new):
            size = 0
            while old[left + size : left + size + 1] == new[right + size : right + size + 1] != []:
                size += 1
            blocks += [Match(left, right, size)] if size else []
            left, right = left + size, right + size
            ahead = old[left : left + _LOOK_AHEAD], new[right : right + _LOOK_AHEAD]
            first = SequenceMatcher(None, *ahead).get_matching_blocks()[0]
            left, right = left + first.a, right + first.b
        return [*blocks, Match(len(old), len(new), 0)]


def patch(name: bytes, before: bytes, after: bytes) -> Iterator[bytes]:
    old, new = BytesIO(before).readlines(), BytesIO(after).readlines()
    yield b"--- %s\n+++ %s\n" % (_quoted(b"a/" + name), _quoted(b"b/" + name))
    for hunk in _NearbyMatcher(old, new).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        yield b"@@ -%s +%s @@\n" % (_extent(old_start, old_end), _extent(new_start, new_end))
        for kind, old_start, old_end, new_start, new_end in hunk:
            yield from _marked(b" " if kind == "equal" else b"-", old[old_start:old_end])
            yield from _marked(b"+", new[new_start:new_end] if kind != "equal" else ())


def _quoted(name: bytes) -> bytes:
    """As git writes a name with a control character."""
    escaped = re.sub(rb'[\0-\x1f\x7f"\\]', lambda found: b"\\%03o" % ord(found[0]), name)
    return name if escaped == name else b'"%s"' % escaped


def _extent(start: int, end: int) -> bytes:
    return b"%d,%d" % (start + (end > start), end - start)


def _marked(mark: bytes, lines: Sequence[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield mark + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")
