"""What the schema says of the field under the cursor, and what it was before."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from changelint.changes.tree import Change
from changelint.expressions.runtime import EvaluationError
from changelint.model.paths import Path, format_path
from changelint.model.resources import Resource
from changelint.model.text import Source, Span
from changelint.model.values import Json, Unknown, entries, value_at
from changelint.model.wording import show
from changelint.pairs.immutability import options
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site

_EFFECTS = {"rejected": "a change is refused", "replaced": "a change replaces the resource"}
_PARTIAL_EFFECTS = {
    "rejected": "some changes are refused",
    "replaced": "some changes replace the resource",
}


def describe(
    pairs: Sequence[Pair], source: Source, place: tuple[int, int]
) -> tuple[str, Span] | None:
    """Markdown about the field at a line and column of `source`, and the field's span."""
    for pair in pairs:
        if pair.new and (found := _field_at(pair.new, source, place)):
            path, span = found
            lines = [*dict.fromkeys(_keywords(pair, path)), *_old_value(pair, path)]
            heading = f"{_code(format_path(path))} of {_code(pair.new.address)}"
            return ("\n\n".join((heading, *lines)), span) if lines else None
    return None


def _field_at(
    resource: Resource, source: Source, place: tuple[int, int]
) -> tuple[Path, Span] | None:
    locator = resource.locator
    if not locator.is_worth_searching(source.label):
        return None
    found = [
        (path, span)
        for path in _mentioned(source.line(place[0]), resource.value, ())
        for span in (locator.locate(path, key=key) for key in (True, False))
        if span.source.label == source.label and span[1:3] <= place < span[3:5]
    ]
    # A list item shares its span with its first key, and an unwritten value with what holds it.
    return min(found, key=lambda one: (type(one[0][-1]) is int, len(one[0])), default=None)


def _mentioned(line: str, value: Json, path: Path) -> Iterator[Path]:
    """The paths that may be written on a line. To locate one can take a render."""
    for step, child in entries(value):
        word = child if type(step) is int else step
        if type(word) not in (dict, list) and str(word) in line:
            yield (*path, step)
        yield from _mentioned(line, child, (*path, step))


def _keywords(pair: Pair, path: Path) -> Iterator[str]:
    trail = [path[:length] for length in range(len(path), -1, -1)]
    keywords = {at: pair.schema.root.at(pair.resource.value, at).keywords for at in trail}
    if any(found.get("ignore") for found in keywords.values()):
        yield "**Ignored**: a difference here is no change."
        return
    if computed := keywords[path].get("computed"):
        who = "only the platform sets it" if computed is True else "the platform fills it if absent"
        yield f"**Computed**: {who}."
    is_certain = True
    for at, found in keywords.items():
        mutable = _holds(found.get("mutable", False), pair, at)
        if mutable:
            return
        is_certain &= mutable is False
        within = "" if at == path else f" as part of {_code(format_path(at) or 'the resource')}"
        for option in options(found.get("immutable")):
            holds = _holds(option.get("when", True), pair, at)
            if holds is not False:
                yield _immutability(option, within, is_certain=is_certain and bool(holds))
            if holds:
                return


def _holds(condition: Json, pair: Pair, path: Path) -> bool | None:
    """Whether it would after an edit of what is written at `path`; None if that depends on it."""
    if type(condition) is not str:
        return bool(condition)
    site, edited = Site(pair, path), Unknown("an edit")
    site["object"], site["oldObject"] = pair.normal, pair.old_normal or pair.normal
    written = site["self"]
    site["self"] = dict.fromkeys(written, edited) if type(written) is dict else edited
    with suppress(EvaluationError):
        holds = site.evaluate(condition)
        return None if type(holds) is Unknown else bool(holds)
    return None


def _immutability(option: dict[str, Json], within: str, *, is_certain: bool) -> str:
    once = " once it is set" if option.get("once") else ""
    depends = f" That depends on {_plain(option['depends'])}." if option["depends"] else ""
    effect = (_EFFECTS if is_certain else _PARTIAL_EFFECTS)[option["effect"]]
    return f"**Immutable**{within}{once}: {effect}.{depends} {_plain(option['reason'])}".strip()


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
