"""Which added file is which deleted one, where a file is all the identity that there is."""

from collections.abc import Callable, Hashable, Mapping, Set
from posixpath import splitext

from changelint.model.text import Source
from changelint.sources.sides import Sides

# What a file is known by. Empty if it is not of the kind in question.
Traits = Callable[[Source], Set[Hashable]]


def renames(
    sides: Sides, suffixes: tuple[str, ...], before: Traits, after: Traits
) -> dict[str, str]:
    """Each deleted file's new path: its own with another suffix, or the one most like it."""
    old, new = sides.old, sides.new
    assert old
    paths = sorted(path for path in sides.changed if path.endswith(suffixes))
    added = [source for p in paths if not old.exists(p) and (source := new.source(p))]
    deleted = [source for p in paths if not new.exists(p) and (source := old.source(p))]
    come = {source.path: traits for source in added if deleted and (traits := after(source))}
    gone = {source.path: traits for source in deleted if come and (traits := before(source))}
    by_stem = {stem(path): path for path in come}
    found = {was: by_stem.pop(stem(was)) for was in gone if stem(was) in by_stem}
    return likest(gone, come, found)


def likest(
    gone: Mapping[str, Set[Hashable]], come: Mapping[str, Set[Hashable]], found: dict[str, str]
) -> dict[str, str]:
    """Adds to `found` what became of the others: that which shares most, and at least half."""
    left = come.keys() - found.values()
    ranked = sorted(
        (-shared, was, now)
        for was in gone.keys() - found
        for now in left
        if 2 * (shared := len(gone[was] & come[now])) >= len(gone[was])
    )
    for _, was, now in ranked:
        if was not in found and now in left:
            found[was] = now
            left.remove(now)
    return found


def stem(path: str) -> str:
    return splitext(path)[0]
