"""Different values for each argument, of a kind that the provider's validators accept."""

import re
from collections.abc import Callable, Sequence

from changelint.model.values import Json
from changelint.platforms.terraform.probe.configs import (
    Member,
    Names,
    Schema,
    body_of,
    collected,
    element_of,
)
from changelint.platforms.terraform.probe.provider import Problem

# Kinds of string, and the names that suggest each. `#` is a sample's own three octal digits.
_KINDS = {
    "arn:aws:iam::123456789012:role/name#": r"(^|_)arns?$",
    '{"Version":"2012-10-17","Id":"name#","Statement":[]}': r"policy$|json$|document$",
    "fd00:#::/56": r"ipv6.*cidr|cidr.*ipv6",
    "10.#.0.0/16": r"cidr",
    "-----BEGIN CERTIFICATE-----\nname#=\n-----END CERTIFICATE-----": r"_pem$",
    "name#": "",
    "2#-01-01T00:00:00Z": "",
    "#s": "",
    "PT#S": "",
    "#": "",
    "7.#": "",
    "1.6.#": "",
    "123456789#": "",
    '[{"name":"name#"}]': "",
}
_CHOICES = re.compile(r"(?i)(?:one of|valid values)[^\[\n]{0,20}\[([^\]]+)\]")
_ABOUT_OTHERS = re.compile(r"(?i)conflict|combination|specified|missing|required")
# The Framework names a set's element by printing it, with the values of all its members.
_SET_ELEMENT = re.compile(r"\[Value\(.*\)\]")
_NUMBERS = (64, 128)


class Samples:
    """Tries kinds of string on all arguments at once, and reads enumerations from the errors."""

    def __init__(
        self, members: Sequence[Member], validate: Callable[[dict[Names, Json]], list[Problem]]
    ) -> None:
        self._validate = validate
        arguments = [member for member in members if not member.is_nested]
        self._numbers = {member: index for index, member in enumerate(arguments)}
        self._texts = {member: self._kinds(member)[0] for member in arguments}
        self.enumerated: set[Member] = set()
        for member in self._settle([member for member in arguments if _holds_text(member.schema)]):
            self._settle([member])

    def values(self, member: Member) -> list[Json]:
        """At least one value, and two or more unless the argument admits no other."""
        if member.is_nested:
            return [{}]
        return self._shaped(member, self._texts[member])

    def alternatives(self, member: Member) -> list[list[Json]]:
        if member in self.enumerated or not _holds_text(member.schema):
            return []
        return [self._shaped(member, texts) for texts in self._kinds(member)]

    def _shaped(self, member: Member, texts: list[str]) -> list[Json]:
        return [_shaped(member.schema, text, side) for side, text in enumerate(texts)]

    def _kinds(self, member: Member) -> list[list[str]]:
        return [_numbered(kind, self._numbers[member]) for kind in _kinds_for(member.path[-1])]

    def _settle(self, members: list[Member]) -> list[Member]:
        """Returns those that were not judged, because they conflict with the others."""
        untried = {member: self._kinds(member)[1:] for member in members}
        while True:
            problems = self._validate({member.path: self.values(member)[0] for member in untried})
            refusals = {
                m: _refusal(m, self._texts[m][0], problems)
                for m in untried
                if m not in self.enumerated
            }
            if not any(refusals.values()):
                disputed = {problem.path for problem in problems}
                return [member for member in refusals if member.path in disputed]
            for member, refusal in refusals.items():
                if listed := _CHOICES.search(refusal):
                    words = (
                        re.findall(r'"([^"]+)"', listed[1]) or listed[1].replace(",", " ").split()
                    )
                    self._texts[member] = list(dict.fromkeys(words)) or self._texts[member]
                    self.enumerated.add(member)
                elif refusal and untried[member]:
                    self._texts[member] = untried[member].pop(0)
                elif refusal:
                    self._texts[member] = self._kinds(member)[0]
                    del untried[member]


def guesses(name: str) -> list[str]:
    return [_numbered(kind, 0)[0] for kind in _kinds_for(name)]


def _kinds_for(name: str) -> list[str]:
    return sorted(_KINDS, key=lambda kind: not re.search(_KINDS[kind], name))


def _numbered(kind: str, index: int) -> list[str]:
    last = 0o255 if kind.endswith("/16") else 0o777
    first = 0o100 + 2 * index % (last - 0o77)
    return [kind.replace("#", f"{number:o}") for number in (first, first + 1)]


def _refusal(member: Member, text: str, problems: list[Problem]) -> str:
    for problem in problems:
        if problem.path != member.path[: len(problem.path)]:
            continue
        is_exact = problem.path == member.path and not _ABOUT_OTHERS.search(problem.text)
        if is_exact or text in _SET_ELEMENT.sub("", problem.text):
            return problem.text
    return ""


def _holds_text(schema: Schema) -> bool:
    element = element_of(schema)
    return _holds_text(element) if element else schema.get("type") == "string"


def _shaped(schema: Schema, text: str, side: int) -> Json:
    if (element := element_of(schema)) is not None:
        return collected(schema, _shaped(element, text, side))
    if body := body_of(schema):
        return {name: _shaped(child, text, side) for name, child in body["properties"].items()}
    match schema.get("type"):
        case "string":
            return text
        case "number":
            return _NUMBERS[side]
        case "boolean":
            return side == 1
        case "array":
            return [_shaped(item, text, side) for item in schema["prefixItems"]]
    # A value of dynamic type travels with its type.
    return [b'"string"', text]
