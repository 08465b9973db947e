"""What a template takes from outside the files: chance, the clock, the revision, the cluster."""

import re
from collections.abc import Iterable, Mapping

from changelint.model.text import Source
from changelint.model.values import Json, Unknown, same
from changelint.platforms.helm.templates import ACTION, STRING, pieces

VOLATILE = Unknown("helm", "a value that differs on every render")

_CHANCE = (
    "randAlpha", "randAlphaNum", "randAscii", "randBytes", "randInt", "randNumeric", "shuffle",
    "uuidv4", "bcrypt", "htpasswd", "encryptAES", "genPrivateKey", "genCA", "genCAWithKey",
    "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
)  # fmt: skip
_WORD = re.compile(rf"(?:{'|'.join(_CHANCE)}|now|Release\.Revision)\b")
_CALL = re.compile(
    rf"""{STRING.pattern} | (?<![\w.$]) (?: (?P<chance>{"|".join(_CHANCE)}) | (?P<clock>now)
         | (?P<revision>[\w.$]*\.Release\.Revision) ) \b""",
    re.VERBOSE,
)
# Every field of the date moves.
_LATER = '(dateModify "9701h1m1.001s" now)'
_LOOKUP = re.compile(r'[\s({]lookup\s+["(.$]')
_INCLUDED = re.compile(r'(?:include|template)\s+"([^"]+)"')


def next_time(templates: Mapping[str, Source]) -> dict[str, bytes]:
    """The files that render differently each time, as they would a year and a revision on."""
    later = {}
    for name, source in templates.items():
        if _WORD.search(source.text):
            actions = (one["body"] for one in ACTION.finditer(source.text))
            calls = (
                c for body in actions if body.lstrip()[:2] != "/*" for c in _CALL.finditer(body)
            )
            if any(call.lastgroup for call in calls):
                text = ACTION.sub(lambda action: _CALL.sub(_moved_on, action[0]), source.text)
                later[name] = text.encode(errors="replace")
    return later


def _moved_on(call: re.Match[str]) -> str:
    if call["revision"]:
        return f"(int (add1 {call[0]}))"
    # In a values file the action may stand inside either kind of quotes.
    return _LATER.replace('"', "`") if call["clock"] else call[0]


def steady(first: Json, second: Json) -> Json:
    """What two renders agree on. The rest is unknown."""
    if same(first, second):
        return first
    if type(first) is type(second) is dict and first.keys() == second.keys():
        return {key: steady(value, second[key]) for key, value in first.items()}
    if type(first) is type(second) is list and len(first) == len(second):
        return list(map(steady, first, second))
    return VOLATILE


def asking_the_cluster(templates: Iterable[Source]) -> set[Source]:
    """The templates that call `lookup`, themselves or through helpers."""
    templates = list(templates)
    if not any("lookup" in source.text and _LOOKUP.search(source.text) for source in templates):
        return set()
    asking: list[Source | str] = []
    callers: dict[str, set[Source | str]] = {}
    for source in templates:
        for piece in pieces(source.text):
            action = source.text[piece.start : piece.end] if piece.is_action else ""
            # A checksum of a secret only restarts pods.
            if action and "sum" not in action.rpartition("|")[2] and "/*" not in action[:6]:
                if _LOOKUP.search(action):
                    asking.append(piece.helper or source)
                for helper in _INCLUDED.findall(action):
                    callers.setdefault(helper, set()).add(piece.helper or source)
    for caller in asking:
        if isinstance(caller, str):
            asking += callers.pop(caller, ())
    return {caller for caller in asking if isinstance(caller, Source)}
