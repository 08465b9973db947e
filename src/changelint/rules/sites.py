"""The sites that a selector picks in a pair."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from changelint.model.matching import Found, collect
from changelint.model.paths import Path, Pattern, Wildcard, step_matches
from changelint.model.values import Json
from changelint.pairs.immutability import immutable_sites
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site
from changelint.rules.rule import Selector

Finder: TypeAlias = Callable[[Pair], Iterable[Site]]


def finder(selector: Selector) -> Finder:
    """Without `changes`, it looks in the new side as it is written."""
    if selector.changes:
        return partial(_change_sites, selector)
    if selector.fact:
        return partial(_fact_sites, selector.fact)
    if selector.keyword:
        return partial(_marked_sites, selector.keyword)
    return partial(_matching_sites, [(p, _last_key(p)) for p in selector.patterns])


def _fact_sites(name: str, pair: Pair) -> Iterable[Site]:
    hits = pair.run.plugins.facts[name](pair)
    return [Site(pair, hit.path, hit=hit) for hit in hits] if hits else ()


def _marked_sites(keyword: str, pair: Pair) -> Iterable[Site]:
    root = pair.schema.root
    return _sites(root.marked(keyword, pair.resource.value), pair) if root.reaches(keyword) else ()


def _matching_sites(patterns: list[tuple[Pattern, int]], pair: Pair) -> Iterable[Site]:
    found: Found = []
    for pattern, last_key in patterns:
        if last_key:
            _collect_by_key(pair, pattern[last_key - 1 : 0 : -1], pattern[last_key:], found)
        else:
            collect(pair.resource.value, pattern, (), found)
    return _sites(found, pair) if found else ()


def _sites(found: Iterable[tuple[Path, Json]], pair: Pair) -> list[Site]:
    sites = []
    for path, value in found:
        sites.append(site := Site(pair, path))
        site["self"] = value
    return sites


def _last_key(pattern: Pattern) -> int:
    """The place of `b` in `**.a.*.b`; 0 for a pattern of another form."""
    if Wildcard.DEEP not in pattern[:1] or Wildcard.DEEP in pattern[1:]:
        return 0
    return max((place for place, step in enumerate(pattern) if type(step) is str), default=0)


def _collect_by_key(pair: Pair, upwards: Pattern, rest: Pattern, found: Found) -> None:
    """Start from the mappings that have a key, so that all deep patterns share one walk."""
    for path, holder in pair.holders.get(rest[0], ()):
        if len(path) >= len(upwards) and all(map(step_matches, upwards, reversed(path))):
            collect(holder, rest, path, found)


def _change_sites(selector: Selector, pair: Pair) -> Iterator[Site]:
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
