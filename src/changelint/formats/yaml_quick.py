"""A native loader for the plain YAML that most files are, on which every dialect agrees.

A differential test holds its values equal to the reference reader's.
"""

import re

import orjson
import yaml_rs

from changelint.model.values import Json

_END = r"(?![^\s,\]}:]|:\S)"
_PLAINEST_NUMBER = r"(?:-?[1-9][0-9]{0,14}|0)(?:\.[0-9]+)?[ ]*+[\n,\]}\#]"
_ONE_LINE_FLOW = r"""(?:[^\n"'?|>\#]|"[^"\n]{0,200}"|'[^'\n]{0,200}'){0,200}+(?<=[\]}])\n"""
_UNUSUAL_TOKEN = re.compile(
    rf"""
    [\n:,\[{{-] (?: [ ]++ | (?<![:-]) | (?<=["']:) | (?=[,\]}}]) )   # where a token can start
    (?=[-+._0-9&*!?%@`<:|>yYnNoOTF,\[\]{{}}])
    (?: [&*!?%@`:] | << | -[ ]+-[ ]                           # anchors, tags, merges, deep nesting
      | (?<=[-:])[,\]}}] | -[,\[\]{{}}]                       # an indicator that ends a flow scalar
      | [\[{{] (?! {_ONE_LINE_FLOW} )
      | [|>] (?! [-+]?\n[ ]+[^\s\#] )                         # all but a plain block scalar
      | (?: [yYnN] | yes|Yes|YES | no|No|NO | on|On|ON | off|Off|OFF
          | True|TRUE | False|FALSE | Null|NULL | [-+]?\.(?i:inf|nan) ) {_END}
      | (?! {_PLAINEST_NUMBER} | (?:[0-9]+\.){{2}} ) [-+.]* [0-9_] [0-9a-fA-FxXoO_.+-]* {_END}
    )
    """,
    re.VERBOSE,
)
# An entry whose value is certainly a string, with its further lines. No token starts inside it.
_PROSE = r"""(?x) \n ([ ]*+) (-[ ])? (?:description|jsonPath|message|pattern|rule) :[ ]
    (?: '(?:[^']++|'')*+' (?=\n)
      | (?: [|>][-+]? (?=\n\1(?(2)[ ][ ])[ ]+[^\s\#])
          | (?: [A-Za-z]\w*(?:[ ]\w|[(.]) | [(^] | \.\w+\. ) .* )
        (?: \n++ \1 (?(2)[ ][ ]) [ ] .* )*+ )"""
_UNUSUAL_CHARACTER = r"[^\n -~\xa1-\u2027\u202a-\ud7ff\U00010000-\U0010ffff]"
_PLAIN_ASCII = b"\n" + bytes(range(0x20, 0x7F))
_DEEP_INDENT = " " * 120


def load_mapping(text: str) -> dict[str, Json] | None:
    """The one mapping that `text` holds, or None if the reference reader must decide."""
    if text.isascii():
        if text.encode().translate(None, _PLAIN_ASCII):
            return None
    elif re.search(_UNUSUAL_CHARACTER, text):
        return None
    if not text.endswith("\n"):
        # The loaders differ on a block scalar that the file ends in.
        if "|" in text or ">" in text:
            return None
        text += "\n"
    if _DEEP_INDENT in text or (_is_unusual(text) and _is_unusual(re.sub(_PROSE, "", f"\n{text}"))):
        return None
    try:
        value = yaml_rs.loads(text, parse_datetime=False)
        # The fastest way to refuse a key that is no string.
        orjson.dumps(value)
    except (ValueError, TypeError):
        return None
    return value if type(value) is dict else None


def _is_unusual(text: str) -> bool:
    return "\\u" in text or _UNUSUAL_TOKEN.search(f"\n{text}") is not None


def load_bundled(data: bytes) -> Json:
    """One of the project's own files, which the tests read both ways."""
    return yaml_rs.loads(data.decode(), parse_datetime=False)
