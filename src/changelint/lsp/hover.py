"""What the schema says of the field under the cursor, and what it was before."""

import re
from collections.abc import Iterator, Sequence

from changelint.changes.tree import Change
from changelint.model.paths import Path, format_path
from changelint.model.text import Span
from changelint.model.values import Json, Unknown, entries, value_at
from changelint.model.wording import show
from changelint.pairs.immutability import options
from changelint.pairs.pair import Pair

_EFFECTS = {"rejected": "a change is refused", "replaced": "a change replaces the resource"}


def describe(pairs: Sequence[Pair], label: str, place: tuple[int, int]) -> tuple[str, Span] | None:
    """Markdown about the field at a line and column of the file `label`, and the field's span."""
    found = [
        (pair, path, span)
        for pair in pairs
        if pair.new and pair.new.locator.is_worth_searching(label)
        for path in _paths(pair.new.value, ())
        for span in (pair.new.locator.locate(path, key=key) for key in (True, False))
        if span.source.label == label and span[1:3] <= place < span[3:5]
    ]
    if not found:
        return None
    # A list item shares its span with its first key, and an unwritten value with what holds it.
    pair, path, span = min(found, key=lambda one: (type(one[1][-1]) is int, len(one[1])))
    lines = [*_keywords(pair, path), *_old_value(pair, path)]
    heading = f"{_code(format_path(path))} of {_code(pair.resource.address)}"
    return ("\n\n".join((heading, *lines)), span) if lines else None


def _paths(value: Json, path: Path) -> Iterator[Path]:
    for step, child in entries(value):
        yield (*path, step)
        yield from _paths(child, (*path, step))


def _keywords(pair: Pair, path: Path) -> Iterator[str]:
    trail = [path[:length] for length in range(len(path), -1, -1)]
    keywords = {at: pair.schema.root.at(pair.resource.value, at).keywords for at in trail}
    if any(found.get("ignore") for found in keywords.values()):
        yield "**Ignored**: a difference here is no change."
        return
    if computed := keywords[path].get("computed"):
        who = "only the platform sets it" if computed is True else "the platform fills it if absent"
        yield f"**Computed**: {who}."
    exception = ""
    for at, found in keywords.items():
        if found.get("mutable") is True:
            return
        if found.get("mutable"):
            exception = f" It may change while {_code(found['mutable'])}."
        if applying := options(found.get("immutable")):
            within = "" if at == path else f" as part of {_code(format_path(at) or 'the resource')}"
            yield from (_immutability(option, within) + exception for option in applying)
            return


def _immutability(option: dict[str, Json], within: str) -> str:
    once = " once it is set" if option.get("once") else ""
    when = f" when {_code(option['when'])}" if "when" in option else ""
    depends = f" That depends on {_plain(option['depends'])}." if option["depends"] else ""
    effect = _EFFECTS[option["effect"]]
    return (
        f"**Immutable**{within}{once}{when}: {effect}.{depends} {_plain(option['reason'])}".strip()
    )


def _old_value(pair: Pair, path: Path) -> Iterator[str]:
    if pair.old:
        old = value_at(pair.old_normal, old_path_of(pair.change, path))
        if old is None or type(old) is Unknown:
            yield f"Old value: {'not set' if old is None else 'not known from the files'}"
        else:
            yield f"Old value: {_code(show(pair.secrets.without_keys(pair.secrets.redact(old))))}"


def old_path_of(change: Change | None, path: Path) -> Path:
    """Where a value was, as far as the changes show that list items have moved."""
    if change is None:
        return path
    depth = len(change.path) + 1
    inner = (c for c in change.children if c.kind != "removed" and c.path == path[:depth])
    if found := next(inner, None):
        return old_path_of(found, path)
    rest = path[len(change.path) :]
    if rest and type(rest[0]) is int and type(change.old) is list:
        item = value_at(change.new, rest[:1])
        rest = (change.old.index(item) if item in change.old else rest[0], *rest[1:])
    return (*change.old_path, *rest)


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{' '.join(text.split())}{padding}{fence}"


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>!#]", r"\\\g<0>", " ".join(text.split()))
