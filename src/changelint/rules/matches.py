"""What a user's rule or overlay matches. One that can match nothing would pass for ever."""

from collections.abc import Iterable

from changelint.model.problems import CannotCheck
from changelint.model.resources import OWN_PLATFORM, Locator, Match
from changelint.model.values import Json
from changelint.plugins.run import Run

# Platform, group, type and schema.
Described = tuple[str, str, str, Json]


def verify_match(match: Match, locator: Locator, run: Run) -> None:
    for name in _literals(match.platforms):
        if message := no_such_platform(name, run):
            raise CannotCheck(message, locator.locate(("match", "platform")).location)
    # With its group, a type is named too exactly to be taken for another.
    for name in _literals(match.types) if "*" in match.groups else ():
        types = run.once((__name__, match.platforms), lambda: _types(match, run))
        if name not in types and (meant := misspelt(name, types)):
            message = f"no type {name} is known; did you mean {meant}? If not, give its schema"
            raise CannotCheck(message, locator.locate(("match", "type")).location)


def no_such_platform(name: str, run: Run) -> str:
    """Empty if there is one, or may be: a plugin's reader need not register its platform."""
    known = _platforms(run)
    if name in (*known, OWN_PLATFORM) or run.plugins.manager.list_plugin_distinfo():
        return ""
    return f"there is no platform {name}; use one of {', '.join(sorted(known))}"


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """The known word from which `word` differs only by a slip, and so is hardly another name."""
    folded = word.lower()
    for name in sorted(name for name in known if 0 <= len(name) - len(word) <= 1):
        meant = name.lower()
        places = range(1, len(meant) - 1) if len(meant) > 6 else ()
        dropped = (meant[:i] + meant[i + 1 :] for i in places)
        swapped = (meant[:i] + meant[i + 1] + meant[i] + meant[i + 2 :] for i in places)
        if folded == meant or folded in dropped or folded in swapped:
            return name
    return None


def described(match: Match, run: Run) -> list[Described]:
    """Empty unless it names each of its types, and each has a schema."""
    every: list[Described] = []
    for name in match.types:
        found = [
            (platform, group, name, document)
            for platform in _matched(match, run)
            for group, document in run.plugins.platform(platform).schemas_named(name, run)
            if match.covers(platform, group, name)
        ]
        if not found:
            return []
        every += found
    return every


def _types(match: Match, run: Run) -> set[str]:
    return {
        run.plugins.platform(platform).type_of(key)[1]
        for platform in _matched(match, run)
        for export in run.catalog.exports(platform)
        for key in export.types
    }


def _matched(match: Match, run: Run) -> tuple[str, ...]:
    return _platforms(run) if "*" in match.platforms else match.platforms


def _platforms(run: Run) -> tuple[str, ...]:
    return tuple(platform.name for platform in run.plugins.listed("platforms"))


def _literals(globs: Iterable[str]) -> list[str]:
    return [glob for glob in globs if set("*?[").isdisjoint(glob)]
