"""Values and suggestions as messages spell them."""

import json
from collections.abc import Iterable
from functools import lru_cache

from changelint.model.values import Json, Unknown

_LONGEST = 80


def show(value: Json) -> str:
    """A value on one short line, never a dump of a document."""
    if type(value) is Unknown:
        return "an unknown value"
    text = json.dumps(value, ensure_ascii=False, default=lambda _: "(unknown)")
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a misspelling of."""
    return _closest(word, tuple(known))


@lru_cache(maxsize=256)
def _closest(word: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    by_folded = {_folded(candidate): candidate for candidate in known}
    close = get_close_matches(_folded(word), by_folded, n=1, cutoff=0.72)
    return by_folded[close[0]] if close else None


def _folded(word: str) -> str:
    return word.lower().replace("_", "").replace("-", "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about a misspelt word: a suggestion, or nothing."""
    suggestion = closest(word, known)
    return f"; did you mean {suggestion}?" if suggestion else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
