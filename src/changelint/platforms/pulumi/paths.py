"""Pulumi's property paths: `a.b[0]["c.d"]`, where `*` is any one key or index."""

import re
from collections.abc import Iterator

from changelint.model.paths import Path, PathSyntaxError, Step
from changelint.model.values import Json, entries, value_at

ANY = "*"

_STEP = re.compile(
    r'\.?(?P<name>[^.\[]+)|\[(?:"(?P<key>(?:\\"|[^"])*+)"|(?P<index>\*|[-+]?\d{1,18}))\]'
)


def parse(text: str) -> Path:
    if not text or text.startswith("."):
        raise PathSyntaxError("it starts with a dot" if text else "it is empty")
    steps: list[Step] = []
    position = 0
    while position < len(text):
        # A dot may stand before a bracket.
        position += text.startswith(".[", position)
        if not (step := _STEP.match(text, position)):
            raise PathSyntaxError(_complaint(text[position:]))
        if index := step["index"]:
            steps.append(ANY if index == ANY else int(index))
        else:
            steps.append(step["name"] or step["key"].replace('\\"', '"'))
        position = step.end()
    return tuple(steps)


def _complaint(rest: str) -> str:
    if rest.startswith("."):
        return "a name must follow each dot"
    if rest.startswith('["') or "]" not in rest:
        return "a quote or a bracket is not closed"
    return "brackets take a number, * or a key in double quotes"


def is_bare(step: Step) -> bool:
    return type(step) is str and bool(re.fullmatch(r"[A-Za-z0-9_]+", step))


def spell(path: Path) -> str:
    def spelt(step: Step) -> str:
        if is_bare(step):
            return f".{step}"
        escaped = str(step).replace('"', '\\"')
        return f"[{step}]" if step == ANY or type(step) is int else f'["{escaped}"]'

    return "".join(map(spelt, path)).removeprefix(".")


def written_at(value: Json, pattern: Path, path: Path = ()) -> Iterator[Path]:
    """The paths in `value` that `pattern` matches."""
    if value is None:
        return
    if not pattern:
        yield path
        return
    for step in [key for key, _ in entries(value)] if pattern[0] == ANY else pattern[:1]:
        yield from written_at(value_at(value, (step,)), pattern[1:], (*path, step))


def reset(new: Json, old: Json, pattern: Path) -> Json:
    """`new` with the old value at `pattern`, which is how the engine ignores a change.

    It cannot bring back a list item or a key that the path passes through.
    """
    if not pattern:
        return old
    step, rest = pattern[0], pattern[1:]
    if type(new) is list and type(old) is list:
        return [
            reset(item, old[index], rest) if index < len(old) and step in (ANY, index) else item
            for index, item in enumerate(new)
        ]
    if type(new) is not dict or type(old) not in (dict, type(None)):
        return new
    old = old or {}
    keys = [key for key in new | old if step in (ANY, key)]
    merged = new | {key: reset(new.get(key), old.get(key), rest) for key in keys}
    return {key: child for key, child in merged.items() if child is not None}
