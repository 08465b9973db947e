"""Functions on strings."""

import json
import re
import unicodedata
from functools import lru_cache
from typing import Any

from changelint.model.values import Unknown
from changelint.platforms.terraform.language.functions.registry import (
    Needs,
    UnseenError,
    anything,
    function,
)
from changelint.platforms.terraform.language.unknowns import (
    coarse_time,
    concatenate,
    derive,
    known_start,
)
from changelint.platforms.terraform.language.values import (
    List,
    TooLargeError,
    Value,
    boolean,
    is_known,
    limit_text,
    number,
    sequence,
    string,
    whole,
)

_VERB = re.compile(
    r"%(?P<flags>[-+ #0]*)(?P<width>\d{0,6})(?:\.(?P<precision>\d{0,6}))?"
    r"(?:\[(?P<argument>\d+)\])?(?P<verb>.?)"
)
_GROUP_REFERENCE = re.compile(r"\$(?:\$|(\w+)|\{(\w+)\})", re.ASCII)
# Go's encoder escapes these too, so that JSON is safe inside HTML.
_HTML_SAFE = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}
_MOST_MATCHES = 20_000
_JOINER = "\u200d"

function("lower", string)(str.lower)
function("upper", string)(lambda text: "".join(map(_upper, text)))
function("trimspace", string)(lambda text: text.strip())
function("trim", string)(lambda text, characters: text.strip(characters))
function("trimprefix", string)(str.removeprefix)
function("trimsuffix", string)(str.removesuffix)
function("endswith", string)(lambda text, suffix: text.endswith(suffix))
function("strcontains", string)(lambda text, part: part in text)
function("chomp", string)(lambda text: text.rstrip("\r\n"))
function("strrev", string)(lambda text: "".join(reversed(characters(text))))
function("title", string)(lambda text: re.sub(r"\b\w", lambda first: _upper(first[0]), text))


def _upper(letter: str) -> str:
    """Go maps letter to letter, so ß stays."""
    return upper if len(upper := letter.upper()) == 1 else letter


def characters(text: str) -> list[str]:
    """Terraform counts what a reader sees as one character: marks and joined emoji attach."""
    if text.isascii() and "\r\n" not in text:
        return list(text)
    clusters: list[str] = []
    for point in text:
        if clusters and _attaches(clusters[-1], point):
            clusters[-1] += point
        else:
            clusters.append(point)
    return clusters


def _attaches(cluster: str, point: str) -> bool:
    is_flag = len(cluster) == 1 and all("\U0001f1e6" <= c <= "\U0001f1ff" for c in cluster + point)
    is_mark = unicodedata.category(point)[0] == "M" or "\U0001f3fb" <= point <= "\U0001f3ff"
    return is_flag or is_mark or _JOINER in (point, cluster[-1]) or cluster + point == "\r\n"


@function("startswith", needs=Needs.NOTHING)
def _startswith(text: Value, prefix: Value) -> Value:
    if type(prefix) is not Unknown:
        start = known_start(text) if type(text) is Unknown else string(text)
        if type(text) is not Unknown or len(start) >= len(string(prefix)):
            return start.startswith(string(prefix))
    return derive("startswith", text, prefix)


@function("substr", needs=Needs.NOTHING)
def _substr(text: Value, offset: Value, length: Value) -> Value:
    if not is_known([offset, length]):
        return derive("substr", text, offset, length)
    offset, length = whole(offset), whole(length)
    if type(text) is Unknown:
        lacks_seconds = 0 <= offset <= offset + length <= len("2006-01-02T15:04")
        return derive("substr", coarse_time(text) if lacks_seconds else text, offset, length)
    rest = characters(string(text))[offset:]
    return "".join(rest if length < 0 else rest[:length])


@function("split", string)
def _split(separator: str, text: str) -> Value:
    return List(text.split(separator) if separator else text)


@function("join", string, sequence, needs=Needs.SHAPE)
def _join(separator: str, first: list[Value], *others: list[Value]) -> Value:
    parts = [part for each in (first, *others) for item in each for part in (separator, item)]
    return concatenate(parts[1:])


@function("indent", whole, string)
def _indent(width: int, text: str) -> str:
    limit_text(width)
    return _replace_text(text, "\n", "\n" + " " * width)


def _replace_text(text: str, old: str, new: str) -> str:
    limit_text(text.count(old) * len(new))
    return text.replace(old, new)


@lru_cache(maxsize=256)
def compiled(pattern: str) -> Any:
    """RE2 has Go's syntax, and runs in linear time on anyone's pattern."""
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error:
        raise ValueError from None


def _matches(pattern: str, text: str) -> list[Any]:
    """Unlike Python, Go skips an empty match that touches the match before it."""
    found: list[Any] = []
    for match in compiled(pattern).finditer(text):
        if not found or match.end() > found[-1].end():
            found.append(match)
        if len(found) > _MOST_MATCHES:
            raise TooLargeError(f"a pattern matches more than {_MOST_MATCHES:,} times")
    return found


def _captured(match: Any) -> Value:
    if match.re.groupindex:
        return match.groupdict()
    return list(match.groups()) if match.re.groups else match.group()


function("regex", string)(lambda pattern, text: _captured(_matches(pattern, text)[0]))
function("regexall", string)(lambda pattern, text: List(map(_captured, _matches(pattern, text))))


@function("replace", string)
def _replace(text: str, old: str, new: str) -> Value:
    if not (len(old) > 1 and old[0] == old[-1] == "/"):
        return _replace_text(text, old, new)
    parts, position = [], 0
    matches = _matches(old[1:-1], text)
    limit_text(len(matches) * len(new))
    for match in matches:
        parts += [text[position : match.start()], _expand(new, match)]
        position = match.end()
    return concatenate([*parts, text[position:]])


def _expand(replacement: str, match: Any) -> str:
    groups = {str(n): match.group(n) for n in range(match.re.groups + 1)} | match.groupdict()
    return _GROUP_REFERENCE.sub(
        lambda named: "$" if named[0] == "$$" else groups.get(named[1] or named[2]) or "",
        replacement,
    )


@function("jsonencode")
def json_text(value: Value) -> str:
    if isinstance(value, dict):
        members = (f"{json_text(key)}:{json_text(value[key])}" for key in sorted(value))
        return "{" + ",".join(members) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(json_text, value)) + "]"
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False).translate(_HTML_SAFE)
    return "null" if value is None else string(value)


@function("format", needs=Needs.NOTHING)
def _format(layout: Value, *arguments: Value) -> Value:
    if type(layout) is Unknown:
        return derive("format", layout, *arguments)
    layout = string(layout)
    parts: list[Value] = []
    position = following = used = 0
    for verb in _VERB.finditer(layout):
        parts.append(layout[position : verb.start()])
        position = verb.end()
        if verb["verb"] == "%":
            parts.append("%")
            continue
        following = int(verb["argument"] or following + 1)
        used = max(used, following)
        parts.append(_formatted(verb, arguments[following - 1]))
    if used < len(arguments):
        raise ValueError
    return concatenate([*parts, layout[position:]])


def _formatted(verb: re.Match[str], value: Value) -> Value:
    if not is_known(value):
        as_is = verb[0] in ("%s", "%v", "%d") and type(value) is Unknown
        return value if as_is else derive("format", verb[0], value)
    flags, letter = verb["flags"], verb["verb"]
    width = int(verb["width"] or 0)
    precision = None if verb["precision"] is None else int(verb["precision"] or 0)
    if letter in "dboxXeEfgG":
        return _formatted_number(value, letter, flags, width, precision)
    if letter == "v":
        as_json = "#" in flags or value is None or isinstance(value, dict | list)
        text = json_text(value) if as_json else string(value)
    elif letter == "t":
        text = string(boolean(value))
    elif letter in "sq":
        text = "".join(characters(string(value))[: precision or None])
        text = json_text(text) if letter == "q" else text
    else:
        raise ValueError
    padding = ("0" if "0" in flags else " ") * (width - len(characters(text)))
    return text + padding if "-" in flags else padding + text


def _formatted_number(
    value: Value, letter: str, flags: str, width: int, precision: int | None
) -> str:
    is_whole = letter in "dboxX"
    if (precision is None and letter in "gG") or (precision is not None and is_whole):
        raise UnseenError("a verb of format() that changelint does not evaluate")
    sign = "+" if "+" in flags else " " if " " in flags else ""
    zero = "0" if "0" in flags and "-" not in flags else ""
    layout = f"{'<' if '-' in flags else ''}{sign}{'#' if '#' in flags else ''}{zero}{width or ''}"
    layout += "" if precision is None else f".{precision}"
    return format(whole(value) if is_whole else number(value), layout + letter)


@function("formatlist", string, anything, needs=Needs.SHAPE)
def _formatlist(layout: str, *arguments: Value) -> Value:
    (length,) = {len(each) for each in arguments if isinstance(each, list)} or {1}
    lines, size = List(), 0
    for row in range(length):
        line = _format(
            layout, *(each[row] if isinstance(each, list) else each for each in arguments)
        )
        size += len(line) if isinstance(line, str) else 0
        limit_text(size)
        lines.append(line)
    return lines
