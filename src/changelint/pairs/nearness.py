"""The one notion of nearness, for pairing moved resources and for references between resources."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from changelint.sources.tree import folders_above

_ENVIRONMENT_PARENTS = frozenset(("clusters", "environments", "envs", "overlays", "stages"))
_SHARED_FOLDERS = frozenset(("base", "common", "shared"))
_ENVIRONMENT = re.compile(
    r"(?<![a-z])(prod|production|prd|staging|stage|stg|dev|development|qa|uat|preprod|sandbox)"
    r"(?![a-z])"
)


@lru_cache(maxsize=4096)
def _environments(path: str) -> frozenset[str]:
    *folders, name = path.lower().split("/")
    named = (
        folder
        for parent, folder in zip(["", *folders], folders, strict=False)
        if folder not in _SHARED_FOLDERS
        and (parent in _ENVIRONMENT_PARENTS or _ENVIRONMENT.search(folder))
    )
    return frozenset((*named, *_ENVIRONMENT.findall(name)))


def _are_apart(left: str, right: str) -> bool:
    """Whether the paths name different environments, as clusters/prod and clusters/staging do."""
    if not (theirs := _environments(right)):
        return False
    ours = _environments(left)
    return bool(ours - theirs and theirs - ours)


class Places:
    """Files, found by their nearness to another."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._below: dict[str, list[str]] = {}
        for path in sorted(set(paths), key=_depth):
            for folder in folders_above(path):
                self._below.setdefault(folder, []).append(path)

    def around(self, origin: str) -> Iterator[list[str]]:
        """Groups of equally near files, the nearest first."""
        if len(every := self._below.get("", [])) == 1:
            if every[0] != origin and not _are_apart(origin, every[0]):
                yield every
            return
        seen = {origin}
        for folder in folders_above(origin):
            for _, paths in groupby(self._below.get(folder, ()), key=_depth):
                tier = [path for path in paths if path not in seen]
                seen.update(tier)
                if tier := sorted(path for path in tier if not _are_apart(origin, path)):
                    yield tier

    def nearest(self, origin: str) -> str | None:
        """A tie relates nothing."""
        tier = next(self.around(origin), [])
        return tier[0] if len(tier) == 1 else None


def _depth(path: str) -> int:
    return path.count("/")
