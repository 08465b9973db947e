"""One rule file, checked against schemas/rule.json before it gets here."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from changelint.expressions.language import holes
from changelint.model.findings import Severity
from changelint.model.paths import Path, Pattern, parse_pattern
from changelint.model.resources import Locator, Match, as_tuple
from changelint.model.values import Json


class Selector(NamedTuple):
    """Where a rule looks. Rules with one selector share their sites."""

    patterns: tuple[Pattern, ...]
    keyword: str
    fact: str
    changes: frozenset[str]
    against_live: bool


class Rule:
    def __init__(self, rule_id: str, content: dict[str, Json], locator: Locator) -> None:
        self.id = rule_id
        self.content = content
        self.locator = locator
        self.summary: str = content["summary"]
        self.severity: Severity = content["severity"]
        self.effect: str = content.get("effect", "policy")
        self.enabled: bool = content.get("enabled", True)
        self.match = Match.parse(content.get("match", {}))
        self.params: dict[str, Json] = content.get("params", {})
        self.lets: dict[str, str] = content.get("let", {})
        self.relations: dict[str, Json] = content.get("with", {})
        # The variables that it has beyond those of every rule.
        self.names = ("params", *self.lets, *self.relations)

    @cached_property
    def selector(self) -> Selector:
        return Selector(
            tuple(map(parse_pattern, as_tuple(self.content.get("at", ".")))),
            self.content.get("keyword", ""),
            self.content.get("each", ""),
            frozenset(self.content.get("changes", ())),
            self.content.get("againstLive", False),
        )

    def expressions(self) -> Iterator[tuple[Path, str, tuple[str, ...]]]:
        """Each CEL expression with its path in the file and the names that it may use."""
        content = self.content
        for key in filter(content.__contains__, ("when", "require", "doubt", "lenient")):
            yield (key,), content[key], self.names
        for place, (name, text) in enumerate(self.lets.items()):
            yield ("let", name), text, ("params", *self.relations, *list(self.lets)[:place])
        for name, relation in self.relations.items():
            usable = {"key": (), "equals": self.names, "where": (*self.names, *OTHER)}
            for key in filter(relation.__contains__, usable):
                yield ("with", name, key), relation[key], usable[key]
        if "set" in content.get("fix", ()):
            yield ("fix", "set"), content["fix"]["set"], self.names
        for path, template in self._templates():
            yield from ((path, hole, self.names) for hole in holes(template))

    def _templates(self) -> Iterator[tuple[Path, str]]:
        for key in ("message", "help"):
            yield (key,), self.content.get(key, "")
        for key in ("title", "append"):
            yield ("fix", key), self.content.get("fix", {}).get(key, "")
        for index, related in enumerate(self.content.get("related", ())):
            yield ("related", index, "message"), related["message"]


# What a relation's `where` calls the candidate.
OTHER = ("other", "otherResource")


def relative_path(origin: Path, text: str) -> Path:
    """The path that `text` names from `origin`. Each leading `^` is one step up."""
    below = text.lstrip("^")
    start = origin[: max(0, len(origin) - (len(text) - len(below)))]
    steps = parse_pattern(below.removeprefix("."))
    return (*start, *(step for step in steps if isinstance(step, str | int)))
