"""What a template takes from outside the files: chance, the clock, the revision, the cluster."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from changelint.model.text import Source
from changelint.model.values import Json, Unknown, same
from changelint.platforms.helm.templates import ACTION, STRING, pieces

VOLATILE = Unknown("helm", "a value that differs on every render")

_CHANCE = (
    "randAlpha", "randAlphaNum", "randAscii", "randBytes", "randInt", "randNumeric", "shuffle",
    "uuidv4", "bcrypt", "htpasswd", "encryptAES", "genPrivateKey", "genCA", "genCAWithKey",
    "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
)  # fmt: skip
# Each of those words holds one of these, which are quicker to look for.
_STEMS = (
    "rand",
    "shuffle",
    "uuid",
    "crypt",
    "htpasswd",
    "genCA",
    "genP",
    "genS",
    "now",
    ".Revision",
)
# The two sides share most of theirs.
_KEPT_TEXTS = 512
_STEERING = re.compile(r"\{\{-?\s*(?:if|with|range|define|block)\b")
_CALL = re.compile(
    rf"""{STRING.pattern} | (?<![\w.$]) (?: (?P<chance>{"|".join(_CHANCE)}) | (?P<clock>now)
         | (?P<revision>[\w.$]*\.Release\.Revision) ) \b""",
    re.VERBOSE,
)
# Every field of the date moves.
_LATER = '(dateModify "9701h1m1.001s" now)'
_LOOKUP = re.compile(r'[\s({]lookup\s+["(.$]')
_INCLUDED = re.compile(r'(?:include|template)\s+"([^"]+)"')


def volatile(files: Mapping[str, Source]) -> dict[str, str]:
    """The text of the files that may render differently each time."""
    return {name: source.text for name, source in files.items() if _first_call(source.text) >= 0}


@lru_cache(_KEPT_TEXTS)
def _first_call(text: str) -> int:
    if "{{" in text and _has_stem(text):
        for action in ACTION.finditer(text):
            body = action["body"]
            may_call = _has_stem(body) and not body.lstrip().startswith("/*")
            if may_call and any(call.lastgroup for call in _CALL.finditer(body)):
                return action.start()
    return -1


def _has_stem(text: str) -> bool:
    return any(map(text.__contains__, _STEMS))


def may_go_uncalled(text: str) -> bool:
    return bool(_STEERING.search(text, 0, _first_call(text)))


def next_time(texts: Mapping[str, str]) -> dict[str, bytes]:
    """The files as they would be a year and a revision on."""
    return _with_calls(texts, _moved_on)


def refusing(texts: Mapping[str, str]) -> dict[str, bytes]:
    """The files so that a render fails at the first call. One that succeeds made none."""
    return _with_calls(texts, lambda call: "fail" if call.lastgroup else call[0])


def _with_calls(
    texts: Mapping[str, str], replacement: Callable[[re.Match[str]], str]
) -> dict[str, bytes]:
    def rewritten(action: re.Match[str]) -> str:
        return _CALL.sub(replacement, action[0]) if _has_stem(action[0]) else action[0]

    return {
        name: ACTION.sub(rewritten, text).encode(errors="replace") for name, text in texts.items()
    }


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
