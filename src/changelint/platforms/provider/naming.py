"""The name that the Pulumi bridge gives a Terraform field."""

import re
from functools import cache

_IRREGULAR = {
    **{word: f"{word}s" for word in ("beef", "cafe", "hoof", "turf", "trilby")},
    **{word: f"{word}es" for word in ("atlas", "potato", "hero", "penis")},
    "genus": "genera",
    "graffito": "graffiti",
    "loaf": "loaves",
    "money": "monies",
    "mythos": "mythoi",
    "numen": "numina",
    "ox": "oxen",
    "tooth": "teeth",
    "goose": "geese",
    "foot": "feet",
}
# Words that end in "s" stay as they are anyway.
_UNCHANGING = re.compile(
    r".*(media|[nrlm]ese|deer|fish|pox|sheep)|equipment|information|people|chassis|nexus|rice"
    r"|bison|bream|buffalo|carp|cod|elk|flounder|graffiti|mackerel|moose|salmon|swine|trout|tuna"
)
_ENDINGS = [
    (re.compile(f"{ending}$"), plural)
    for ending, plural in {
        "quiz": "quizzes",
        "([ml])ouse": r"\1ice",
        "(matr|vert|ind)[ie]x": r"\1ices",
        "(x|ch|ss|sh)": r"\1es",
        "([^aeiouy]|qu)y": r"\1ies",
        # The bridge's inflector drops this ending by mistake, and SDKs are built on the result.
        "hive": "",
        "(?:([^f])fe|([lre])f)": r"\1\2ves",
        "sis": "ses",
        "([ti])um": r"\1a",
        "person": "people",
        "man": "men",
        "child": "children",
        "(buffalo|tomato|alias)": r"\1es",
        "(alumn|bacill|cact|foc|fung|nucle|radi|stimul|syllab|termin|vir)us": r"\1i",
        "us": "uses",
        "(ax|cris|test)is": r"\1es",
        "s?": "s",
    }.items()
]


@cache
def plural(name: str) -> str:
    if name in _IRREGULAR or _UNCHANGING.fullmatch(name):
        return _IRREGULAR.get(name, name)
    ending, replacement = next(rule for rule in _ENDINGS if rule[0].search(name))
    return ending.sub(replacement, name, count=1)


def singular(name: str) -> str:
    """Undoes the regular endings alone."""
    stems = (f"{name[:-3]}y", name[:-2], name[:-1])
    return next((stem for stem in stems if plural(stem) == name), name)


@cache
def camel_case(name: str) -> str:
    words = name.lstrip("_")
    joined = re.sub(r"_+(.)", lambda found: found[1].upper(), words)
    return name[: len(name) - len(words)] + joined
