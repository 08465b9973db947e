"""The one notion of nearness, for pairing moved resources and for references between resources."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from changelint.formats.yaml_quick import bundled_data
from changelint.sources.tree import folders_above


@lru_cache(maxsize=4096)
def _environments(path: str) -> frozenset[str]:
    *folders, name = path.lower().split("/")
    known = bundled_data("environments.yaml")
    named = (
        folder
        for parent, folder in zip(["", *folders], folders, strict=False)
        if folder not in known["shared"] and (parent in known["parents"] or _words_in(folder))
    )
    return frozenset((*named, *_words_in(name)))


@lru_cache(maxsize=4096)
def _words_in(name: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", name)) & set(bundled_data("environments.yaml")["words"])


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
