"""Replacement that spreads from a resource to those that refer to it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping

from changelint.expressions.runtime import EvaluationError
from changelint.model.values import Json, leaves
from changelint.pairs.immutability import immutable_sites
from changelint.pairs.pair import Pair
from changelint.pairs.site import Site


def replacing_sites(pair: Pair) -> list[Site]:
    """The changed values that replace the resource, the certain ones first."""
    try:
        sites = list(immutable_sites(pair))
    except EvaluationError:
        # The rules meet the same fault, and report it with its place.
        return []
    replacing = (site for site in sites if site["schema"]["immutable"]["effect"] == "replaced")
    return sorted(replacing, key=lambda site: bool(site.doubt))


def words_in(value: Json) -> set[str]:
    """Every word in a value's strings: more than the names that it uses, and quick to find."""
    text = " ".join(leaf for _, leaf in leaves(value) if type(leaf) is str)
    return {*re.findall(r"\w+", text), *re.findall(r"[\w-]+", text)}


def spread(
    changed: Iterable[str], uses: Mapping[str, Iterable[str]], judge: Callable[[str], bool]
) -> None:
    """Judge each changed resource, and again its users whenever `judge` says that its fate grew.

    A fate only grows, from kept to perhaps replaced to replaced, so a cycle ends too.
    """
    users: dict[str, list[str]] = {}
    for user, used in uses.items():
        for name in used:
            users.setdefault(name, []).append(user)
    queue = deque(changed)
    waiting = set(queue)
    while queue:
        waiting.remove(name := queue.popleft())
        if judge(name):
            queue += [user for user in users.get(name, ()) if user not in waiting]
            waiting.update(users.get(name, ()))
