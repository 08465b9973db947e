"""Which files a plain `go build` takes."""

import re

from changelint.sources.tree import name_of

_CONSTRAINT = re.compile(rb"^//go:build (.*)", re.M)
_BUILD_TAGS = re.compile(r"linux|unix|amd64|gc|go1\.\d+")


def is_source(path: str) -> bool:
    name = name_of(path)
    return name.endswith(".go") and not name.endswith("_test.go") and name[0] not in "._"


def is_built(data: bytes) -> bool:
    """Tools and sweepers hide behind build tags."""
    constraint = _CONSTRAINT.search(data, 0, max(data.find(b"\npackage "), 0))
    return not constraint or any(
        all(
            bool(_BUILD_TAGS.fullmatch(tag.lstrip("!"))) != tag.startswith("!")
            for tag in re.findall(r"!?[\w.]+", alternative)
        )
        for alternative in constraint[1].decode().split("||")
    )
