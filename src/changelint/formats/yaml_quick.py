"""A native loader for the plain YAML that most files are, on which every dialect agrees.

A differential test holds its values equal to the reference reader's.
"""

import re
from collections.abc import Callable
from functools import cache

import orjson
import re2
import yaml_rs

from changelint import bundled
from changelint.model.values import Json

# These have no look-around, so that RE2 finds any of them in one pass.
_TOKEN_START = r"""(?:[\n,\[{] *|[:-] +|["']:)"""
_TOKEN_END = r"(?:[\s,\]}]|:\s)"
_QUOTED = r""""[^"\n]*"|'[^'\n]*'"""
_WORD = r"[yYnN]|(?i:yes|no|on|off|[-+]?\.inf|[-+]?\.nan)|True|TRUE|False|FALSE|Null|NULL"
_ODD_NUMBER = (
    r"(?:(?:[+.]|-[-+.])[-+.]*[0-9_]|-0|-?(?:0[0-9bBoOxX]|[0-9]{16}|[0-9][0-9.eE+-]*_|_[_+.-]*[0-9]))[\w.+-]*"
    r"|-?[0-9]+(?:\.|(?:\.[0-9]*)?[eE][-+]?[0-9]+)"
)
_ODD_TOKENS = (
    # Anchors, tags, merges, block scalars and deep nesting.
    r"[&*!?%@`:|>]|<<|- +- ",
    # Flow style that goes on to another line, or holds an indicator outside quotes.
    r"[\[{](?:[^\n]*[^\n\]} ])? *\n",
    rf"""[\[{{](?:[^\n"']|{_QUOTED})*(?:[?|>#]|"[^"\n]*\n|'[^'\n]*\n)""",
    r"-[,\[\]{}]",
    # What the dialects resolve differently.
    rf"(?:{_WORD}|{_ODD_NUMBER}){_TOKEN_END}",
)
_UNUSUAL_TOKEN = rf"{_TOKEN_START}(?:{'|'.join(_ODD_TOKENS)})|[-:][,\]}}]|\\u"
_UNUSUAL_CHARACTER = r"[^\n -~\xa0-\x{2027}\x{202a}-\x{d7ff}\x{10000}-\x{10ffff}]"
_MANY_BRACKETS = r"(?:[\[{][^\n\[{]*){64}"
_DEEP_INDENT = " {120}"

# More indented than the key, or than the dash of an item that has no key.
_DEEPER = r"\1(?(2)(?(3)[ ][ ]))[ ]"
# A comment, or an entry whose value is certainly a string. No token starts inside either.
_PROSE = rf"""(?ax) \n ([ ]*+) (?: \# .*
  | (-[ ])? ( (?! (?:{_WORD}): ) [A-Za-z][\w./-]*+ :[ ] )? (?<=[-:][ ])
    (?: '(?:[^']++|'')*+' (?=\n)
      | "(?:[^"\\]++|\\["\\nt\ \n]|\\u[^dD])*+" (?=\n)
      | (?: [|>][-+]? (?=\n{_DEEPER}[ ]*\S)
          | (?(3) (?! (?:{_WORD})\s ) (?: [A-Za-z(^/$] | \.[a-z]{{4}} ) .* | (?!) ) )
        (?: \n++ {_DEEPER} .* )*+ ) )"""


def _searcher(*patterns: str) -> Callable[[str], list[int] | None]:
    """Gives the indexes of the patterns that a text holds."""
    searched = re2.Set.SearchSet()
    for pattern in patterns:
        searched.Add(pattern)
    searched.Compile()
    return searched.Match  # type: ignore[no-any-return]


_oddities = _searcher(_UNUSUAL_TOKEN, _UNUSUAL_CHARACTER, _MANY_BRACKETS, _DEEP_INDENT)
_ONLY_TOKENS = [0]


def load_mapping(text: str) -> dict[str, Json] | None:
    """The one mapping that `text` holds, or None if the reference reader must decide."""
    if not text.endswith("\n"):
        # The loaders differ on a block scalar that the file ends in.
        if re.search(r"(?m)[|>][-+]?$", text):
            return None
        text += "\n"
    lines = f"\n{text}"
    found = _oddities(lines)
    if found and (found != _ONLY_TOKENS or _oddities(re.sub(_PROSE, "", lines))):
        return None
    try:
        value = yaml_rs.loads(text, parse_datetime=False)
        # The fastest way to refuse a key that is no string.
        orjson.dumps(value)
    except (ValueError, TypeError):
        return None
    return value if type(value) is dict else None


@cache
def bundled_data(name: str) -> Json:
    """A YAML file in `schemas/`."""
    return load_bundled((bundled.SCHEMAS / name).read_bytes())


def load_bundled(data: bytes) -> Json:
    """One of the project's own files, which the tests read both ways."""
    return yaml_rs.loads(data.decode(), parse_datetime=False)
