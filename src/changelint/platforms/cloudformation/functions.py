"""The intrinsic functions, worked out as far as one template allows."""

import re
from base64 import b64encode
from collections.abc import Callable, Container, Mapping
from hashlib import sha256
from typing import TypeAlias

from changelint.changes.terms import (
    Text,
    certainly_differ,
    hole,
    is_equal,
    joined,
    opaque,
    published,
    spelt,
)
from changelint.model.problems import ReadError
from changelint.model.values import Json, first_unknown, map_leaves, value_at
from changelint.model.wording import show
from changelint.platforms.cloudformation.template import Template

# Whether a text with holes equals something.
Question: TypeAlias = tuple[Text, str | Text]
Answers: TypeAlias = Mapping[Question, bool]

_LONGEST_TEXT = 1024 * 1024
_MOST_NAMED = 3


class Impossible(Exception):
    """No stack gives these answers: CloudFormation would refuse the template."""


def assumption(answers: Answers) -> str:
    """The answers in words that follow "whether"."""
    denied: dict[Text, list[str]] = {}
    affirmed: dict[Text, str] = {}
    for (left, right), answer in answers.items():
        words = _subject(right) if isinstance(right, Text) else show(right) if right else "empty"
        if answer:
            affirmed[left] = words
        else:
            denied.setdefault(left, []).append(words)
    claims = {left: _none_of(others) for left, others in denied.items()} | affirmed
    return " and ".join(f"{_subject(left)} is {claim}" for left, claim in claims.items())


def _subject(text: Text) -> str:
    return text.symbols[0].reason if len(text.parts) == 1 else str(text)


def _none_of(values: list[str]) -> str:
    more = ", …" if len(values) > _MOST_NAMED else ""
    return f"{'none of' if values[1:] else 'not'} {', '.join(values[:_MOST_NAMED])}{more}"


class Evaluator:
    """Where a choice rests on something unknown, it notes a `question` and leaves a hole."""

    def __init__(
        self,
        template: Template,
        attribute: Callable[[str, str], Json],
        answers: Answers | None = None,
        unassumed: Container[str] = (),
    ) -> None:
        self._template = template
        # Gives an attribute of a resource, or its Ref for the attribute "".
        self._attribute = attribute
        self._answers = answers or {}
        self._known = {left: right for (left, right), answer in self._answers.items() if answer}
        # Parameters whose default is not to be taken.
        self._unassumed = unassumed
        self._conditions: dict[str, Json] = {}
        self.question: Question | None = None
        # What the answers leave as a parameter's only allowed value.
        self.deduced: dict[Question, bool] = {}
        self.defaults_taken: dict[str, Json] = {}

    def resolved(self, written: Json) -> Json:
        """A property's value. Dynamic references are looked up after the functions have run."""
        return map_leaves(self.value(written), _with_dynamic_references)

    def value(self, written: Json) -> Json:
        """None stands for `AWS::NoValue`."""
        if type(written) is list:
            return [item for item in map(self.value, written) if item is not None]
        if type(written) is not dict:
            return written
        if "Fn::Transform" in written or any(key.startswith("Fn::ForEach") for key in written):
            return opaque("the transform", written)
        if len(written) == 1:
            ((name, argument),) = written.items()
            if name == "Ref" or name.startswith("Fn::"):
                return self._call(name, argument)
        values = {key: self.value(child) for key, child in written.items()}
        return {key: child for key, child in values.items() if child is not None}

    def _call(self, name: str, written: Json) -> Json:
        match name, written:
            case "Fn::If", [str() as condition, chosen, otherwise]:
                if type(holds := self.condition(condition)) is bool:
                    return self.value(chosen if holds else otherwise)
                return opaque(name, [holds, self.value(chosen), self.value(otherwise)])
            case "Fn::Sub", str():
                return self._substitute(written, {})
            case "Fn::Sub", [str() as text, dict() as variables]:
                return self._substitute(text, variables)
            case "Fn::FindInMap", [mapping, row, column, *options]:
                fallback = value_at(options, (0, "DefaultValue"))
                return self._find(self.value([mapping, row, column]), fallback)
        return self._apply(name, self.value(written))

    def _apply(self, name: str, argument: Json) -> Json:
        match name, argument:
            case "Ref", str():
                return self._reference(argument)
            case "Fn::GetAtt", str() if "." in argument:
                return self._reference(argument)
            case "Fn::GetAtt", [str(), str(), *_] if all(type(step) is str for step in argument):
                return self._reference(".".join(argument))
            case "Fn::Join", [str() as glue, list() as items] if _are_scalars(items):
                return self._joined([piece for item in items for piece in (glue, item)][1:])
            case "Fn::Split", [str() as glue, str() as text] if glue:
                return text.split(glue)
            case "Fn::Select", [index, list() as items] if str(index) in map(
                str, range(len(items))
            ):
                return items[int(index)]
            case "Fn::Select", [index, items]:
                return opaque(name, [index, items])
            case "Fn::Length", list():
                return len(argument)
            case "Fn::Base64", str():
                return b64encode(argument.encode(errors="replace")).decode()
            case "Fn::Base64", Text():
                return joined(["base64:", argument])
            case "Fn::GetAZs", _:
                region = argument or self._reference("AWS::Region")
                return opaque(name, region, "the zones of the region")
            case "Fn::ImportValue", str() | Text():
                return opaque(name, argument, f"the export {argument}")
        return opaque(name, argument)

    def _joined(self, pieces: list[Json]) -> Json:
        text = joined(pieces)
        if len(str(text)) > _LONGEST_TEXT:
            message = f"a function makes a text of more than {_LONGEST_TEXT:,} characters"
            raise ReadError(self._template.document.locate(("Resources",)), message)
        return text

    def _substitute(self, text: str, variables: dict[str, Json]) -> Json:
        values = {name: self.value(written) for name, written in variables.items()}
        pieces: list[Json] = re.split(r"\$\{([^!${}][^${}]*)\}", text)
        pieces[::2] = [literal.replace("${!", "${") for literal in pieces[::2]]
        names = map(str.strip, pieces[1::2])
        pieces[1::2] = [values[n] if n in values else self._reference(n) for n in names]
        if not _are_scalars(pieces):
            return opaque("Fn::Sub", pieces)
        return self._joined(pieces)

    def _reference(self, name: str) -> Json:
        resource, _, attribute = name.partition(".")
        if name == "AWS::NoValue":
            return None
        if name in self._template.parameters:
            value = self._parameter(name)
        elif resource in self._template.resources:
            value = self._attribute(resource, attribute)
        else:
            is_pseudo = name.startswith("AWS::")
            value = hole(
                name, name if is_pseudo else f"{name}, which the template does not declare"
            )
        return self._known.get(value, value) if type(value) is Text else value

    def _parameter(self, name: str) -> Json:
        declared = self._template.parameters[name]
        kind, default = str(value_at(declared, ("Type",))), self._template.default(name)
        if kind.startswith("AWS::SSM::Parameter::Value") and default is not None:
            return opaque("SSM", default, f"the value of {default} in Parameter Store")
        is_secret = spelt(value_at(declared, ("NoEcho",))).lower() == "true"
        if is_secret or name in self._unassumed or not _are_scalars([default]):
            return hole(name, f"the parameter {name}")
        self.defaults_taken[name] = default
        if kind == "CommaDelimitedList" or kind.startswith("List<"):
            return [item.strip() for item in spelt(default).split(",")]
        return default if kind == "Number" else spelt(default)

    def _find(self, keys: list[Json], fallback: Json) -> Json:
        table = self._template.mappings
        for depth, key in enumerate(keys):
            rows = table if type(table) is dict else {}
            verdicts = ((row, self._equals(key, row)) for row in rows)
            row, holds = next((v for v in verdicts if v[1] is not False), (None, False))
            if type(holds) is Text:
                return opaque("Fn::FindInMap", [keys[depth:], rows, self.value(fallback)])
            if row is None and fallback is None and self._answers and self.question is None:
                raise Impossible
            if row is None:
                return opaque("Fn::FindInMap", keys) if fallback is None else self.value(fallback)
            table = rows[row]
        return table

    def condition(self, name: str) -> Json:
        """True, false, or a text with holes."""
        if name not in self._conditions:
            # This stands if the condition is not declared, or refers to itself.
            self._conditions[name] = hole(name, f"the condition {name}")
            if name in self._template.conditions:
                self._conditions[name] = self._holds(self._template.conditions[name])
        return self._conditions[name]

    def _holds(self, written: Json) -> Json:
        match written:
            case {"Condition": str() as name}:
                return self.condition(name)
            case {"Fn::Equals": [left, right]}:
                return self._equals(self.value(left), self.value(right))
            case {"Fn::Not": [inner]}:
                holds = self._holds(inner)
                return not holds if type(holds) is bool else opaque("Fn::Not", holds)
            case {"Fn::And": list() as parts} | {"Fn::Or": list() as parts}:
                deciding = "Fn::Or" in written
                undecided = []
                for holds in map(self._holds, parts):
                    if holds is deciding:
                        return deciding
                    undecided += [holds] if type(holds) is Text else []
                return opaque(next(iter(written)), undecided) if undecided else not deciding
        return self._equals(self.value(written), "true")

    def _equals(self, left: Json, right: Json) -> Json:
        if not _are_scalars([left, right]):
            is_decided = is_equal(left, right) or not first_unknown(published([left, right]))
            return is_equal(left, right) if is_decided else opaque("Fn::Equals", [left, right])
        if Text not in (type(left), type(right)):
            return spelt(left) == spelt(right)
        if left == right:
            return True
        if type(left) is not Text:
            left, right = right, left
        question = left, right if type(right) is Text else spelt(right)
        if (answer := self._answer(question)) is not None:
            return answer
        if certainly_differ(left, right):
            return False
        self.question = self.question or question
        return opaque("Fn::Equals", list(question))

    def _answer(self, question: Question) -> bool | None:
        left, right = question
        if question in self._answers or type(right) is Text:
            return self._answers.get(question)
        if type(self._known.get(left)) is str:
            return False
        name = left.symbols[0].name if len(left.parts) == 1 else ""
        allowed = value_at(self._template.parameters, (name, "AllowedValues"))
        if type(allowed) is not list:
            return None
        possible = {v for v in map(spelt, allowed) if self._answers.get((left, v)) is not False}
        if possible == {right} and len(allowed) > 1:
            self.deduced[question] = True
        return None if right in possible and len(possible) > 1 else right in possible


def _are_scalars(values: list[Json]) -> bool:
    return not any(value is None or type(value) in (dict, list) for value in values)


def _with_dynamic_references(leaf: Json) -> Json:
    if "{{resolve:" not in (text := str(leaf)):
        return leaf
    digest = sha256(text.encode(errors="replace")).hexdigest()[:12]
    return hole(f"resolve:{digest}", "what its dynamic reference resolves to")
