"""The sites that a selector picks in a pair."""

from collections.abc import Iterable, Iterator

from changelint.model.paths import Path, Pattern, Wildcard, step_matches
from changelint.model.values import Json, entries
from changelint.pairs.immutability import immutable_sites
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site
from changelint.rules.rule import Selector


def standing_sites(selector: Selector, pair: Pair) -> Iterable[Site]:
    """In the new side as it is written."""
    if selector.fact:
        return _fact_sites(selector.fact, pair)
    value = pair.resource.value
    if selector.keyword:
        found = list(pair.schema.root.marked(selector.keyword, value))
    else:
        found = []
        for pattern in selector.patterns:
            if Wildcard.DEEP not in pattern[:1] or not _collect_by_key(pair, pattern, found):
                _collect(value, pattern, (), found)
    sites = []
    for path, value in found:
        sites.append(site := Site(pair, path))
        site["self"] = value
    return sites


def _collect_by_key(pair: Pair, pattern: Pattern, found: list[tuple[Path, Json]]) -> bool:
    """Start `**.a.*.b` from the places of its last key, so that such patterns share one walk."""
    keys = [place for place, step in enumerate(pattern) if type(step) is str]
    if not keys or Wildcard.DEEP in pattern[1:]:
        return False
    above, rest = pattern[keys[-1] - 1 : 0 : -1], pattern[keys[-1] :]
    for path, holder in pair.holders.get(rest[0], ()):
        if len(path) >= len(above) and all(map(step_matches, above, reversed(path))):
            _collect(holder, rest, path, found)
    return True


def _collect(value: Json, pattern: Pattern, path: Path, found: list[tuple[Path, Json]]) -> None:
    for place, step in enumerate(pattern):
        if type(step) is Wildcard:
            path, rest = (*path, *pattern[:place]), pattern[place + 1 :]  # type: ignore[arg-type]
            if step is Wildcard.DEEP:
                _collect_deep(value, rest, path, found)
            elif type(value) is (dict if step is Wildcard.KEY else list):
                for key, child in entries(value):
                    _collect(child, rest, (*path, key), found)
            return
        if type(value) is dict:
            value = value.get(step)
        elif type(value) is list and type(step) is int and step < len(value):
            value = value[step]
        else:
            return
    if value is not None:
        found.append(((*path, *pattern), value))  # type: ignore[arg-type]


def _collect_deep(value: Json, rest: Pattern, path: Path, found: list[tuple[Path, Json]]) -> None:
    _collect(value, rest, path, found)
    for key, child in entries(value):
        if not rest or type(child) in (dict, list):
            _collect_deep(child, rest, (*path, key), found)


def change_sites(selector: Selector, pair: Pair) -> Iterator[Site]:
    """In what changed. A removed resource is one change, whatever it held."""
    is_whole = selector.patterns == ((),) and not selector.keyword
    if pair.kind not in selector.changes and (is_whole or pair.kind != "modified"):
        return
    if pair.kind == "removed" and not is_whole:
        return
    if selector.keyword == "immutable":
        sites = immutable_sites(pair)
        yield from (site for site in sites if site.change and site.change.kind in selector.changes)
    elif selector.fact:
        yield from _fact_sites(selector.fact, pair)
    elif root := pair.change:
        found = (
            root.marked(selector.keyword)
            if selector.keyword
            else (change for pattern in selector.patterns for change in root.matching(pattern))
        )
        for change in found:
            if change.kind in selector.changes:
                yield Site(pair, change.path, change)


def _fact_sites(name: str, pair: Pair) -> list[Site]:
    return [Site(pair, hit.path, hit=hit) for hit in pair.run.plugins.facts[name](pair)]
