"""Validation errors as sentences that a person can act on. None of them quotes the value."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from changelint.model.paths import Path, format_path
from changelint.model.resources import as_tuple
from changelint.model.values import Json
from changelint.model.wording import closest, counted, did_you_mean, show
from changelint.schemas.shapes import matches_pattern

_TYPES = {
    "object": "a mapping",
    "array": "a list",
    "string": "a string",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "null": "null",
}
_FOUND = {
    dict: "a mapping",
    list: "a list",
    str: "a string",
    bool: "a boolean",
    int: "a number",
    float: "a number",
    type(None): "empty",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "multipleOf": "must be a multiple of {}",
    "const": "must be {}",
    "pattern": "must match the pattern {}",
    "uniqueItems": "must not hold the same item twice",
    "contains": "lacks an item of the kind that the schema asks for",
    "oneOf": "matches more than one of the allowed forms",
    "anyOf": "matches none of the allowed forms",
    "not": "has a form that the schema forbids",
    "false": "is not allowed here",
}
_SIZES = {"Length": "character", "Items": "item", "Properties": "key"}
_LISTED_CHOICES = 12


class Violation(NamedTuple):
    path: Path
    keyword: str
    message: str
    at_key: bool = False
    # Completes "depends on ...", for a platform that may let it pass.
    doubt: str = ""


def explain(errors: Iterable[Any], is_certain: Callable[[Any], bool], root: str) -> list[Violation]:
    found: list[Violation] = []
    for error in errors:
        for cause in _causes(error):
            if is_certain(cause):
                found += _describe(cause, root)
    # A value of the wrong type fails its other keywords too.
    mistyped = {violation.path for violation in found if violation.keyword == "type"}
    found = [v for v in dict.fromkeys(found) if v.keyword == "type" or v.path not in mistyped]
    # A subschema that fails evaluates none of its fields, not even the right ones.
    failed = {
        v.path[:depth]
        for v in found
        if v.keyword != "unevaluatedProperties"
        for depth in range(len(v.path) + 1)
    }
    return [v for v in found if v.keyword != "unevaluatedProperties" or v.path[:-1] not in failed]


def _causes(error: Any) -> Iterator[Any]:
    """The errors of the branch that the author must have meant, if one stands out."""
    if len(meant := _of_its_type(error)) > 1:
        meant = [errors for errors in meant if not any(map(_is_other_kind, errors))]
    if len(meant) != 1:
        yield error
        return
    for inner in meant[0]:
        yield from _causes(inner)


def _of_its_type(error: Any) -> list[list[Any]]:
    """The errors of each branch that takes a value of this type."""
    branches: dict[int, list[Any]] = {}
    for inner in error.context:
        branches.setdefault((*inner.relative_schema_path, -1)[0], []).append(inner)
    return [errors for errors in branches.values() if not any(map(_is_other_type, errors))]


def _is_other_type(error: Any) -> bool:
    return error.validator == "type" and not error.relative_path


def _is_other_kind(error: Any) -> bool:
    return error.validator in ("const", "enum") and len(error.relative_path) <= 1


def _describe(error: Any, root: str) -> Iterator[Violation]:
    path, keyword = tuple(error.absolute_path), error.validator or "false"
    name = format_path(path) or root
    if keyword == "additionalProperties":
        unused = [key for key in error.schema.get("properties", ()) if key not in error.instance]
        for key in _undeclared(error):
            message = f"{name} has no field {key}{did_you_mean(key, unused)}"
            yield Violation((*path, key), keyword, message, at_key=True)
    elif keyword == "required":
        is_closed = error.schema.get("additionalProperties") is False
        for key in error.validator_value:
            if key not in error.instance and not (is_closed and closest(key, _undeclared(error))):
                yield Violation(path, keyword, f"{name} lacks the required field {key}")
    elif "propertyNames" in error.relative_schema_path:
        message = f"the key {show(error.instance)} of {name} {_requirement(error, keyword)}"
        yield Violation((*path, error.instance), keyword, message, at_key=True)
    elif keyword == "unevaluatedProperties":
        for key in (key for key in error.instance if repr(key) in error.message):
            yield Violation((*path, key), keyword, f"{name} has no field {key}", at_key=True)
    elif error.context:
        yield _union_violation(error, path, root)
    else:
        yield Violation(path, keyword, f"{name} {_requirement(error, keyword)}")


def _undeclared(error: Any) -> list[str]:
    declared, patterns = (
        error.schema.get("properties", ()),
        error.schema.get("patternProperties", ()),
    )
    return [
        key
        for key in error.instance
        if key not in declared and not any(matches_pattern(pattern, key) for pattern in patterns)
    ]


def _requirement(error: Any, keyword: str) -> str:
    expected = error.validator_value
    if keyword == "type":
        return _type_requirement(as_tuple(expected), error.instance)
    if keyword == "false":
        return _BOUNDS[keyword]
    if keyword == "enum":
        return _choice_requirement(expected, error.instance)
    if keyword in ("pattern", "not") and "expects" in error.schema:
        return f"must be {error.schema['expects']}"
    if keyword == "not" and expected == {}:
        return _BOUNDS["false"]
    # In draft 4, a switch makes a bound exclusive.
    if keyword in _BOUNDS and error.schema.get(f"exclusive{keyword.title()}") is True:
        keyword = f"exclusive{keyword.title()}"
    if keyword[3:] in _SIZES:
        bound = "least" if keyword.startswith("min") else "most"
        return f"must have at {bound} {counted(expected, _SIZES[keyword[3:]])}"
    if keyword == "not" and type(expected) is dict and expected.keys() == {"required"}:
        return f"must not have {' together with '.join(expected['required'])}"
    if keyword in _BOUNDS:
        return _BOUNDS[keyword].format(expected if keyword == "pattern" else show(expected))
    if keyword in ("dependentRequired", "dependencies"):
        return f"is wrong: {error.message}"
    return f"does not meet the schema's {keyword}"


def _type_requirement(types: Iterable[str], value: Json) -> str:
    wanted = [name for name in dict.fromkeys(types) if name != "null"] or ["null"]
    text = f"must be {' or '.join(map(_TYPES.__getitem__, wanted))}, but is {_FOUND[type(value)]}"
    if "string" in wanted and type(value) in (bool, int, float):
        return f"{text}; quote this value"
    if type(value) is str and _is_quoted(value, wanted):
        return f"{text}; remove the quotes"
    return text


def _is_quoted(value: str, wanted: list[str]) -> bool:
    if value.lstrip("-").replace(".", "", 1).isdigit():
        return "integer" in wanted or "number" in wanted
    return value in ("true", "false") and "boolean" in wanted


def _choice_requirement(choices: list[Json], value: Json) -> str:
    choices = [choice for choice in choices if choice is not None] or choices
    listed = ", ".join(map(show, choices[:_LISTED_CHOICES]))
    more = ", …" if len(choices) > _LISTED_CHOICES else ""
    words = [choice for choice in choices if type(choice) is str]
    return (
        f"must be one of {listed}{more}{did_you_mean(value, words) if type(value) is str else ''}"
    )


def _union_violation(error: Any, path: Path, root: str) -> Violation:
    """For a value that fits no branch, when none stands out."""
    branches = _of_its_type(error)
    errors = [inner for branch in branches for inner in branch]
    tags = [inner for inner in errors if _is_other_kind(inner)]
    choices = [inner for inner in error.context if inner.validator == "enum" and not inner.path]
    if not branches and choices and type(error.instance) not in (dict, list):
        requirement = _choice_requirement(_allowed(choices), error.instance)
    elif not branches:
        types = _allowed(filter(_is_other_type, error.context))
        requirement = _type_requirement(types, error.instance)
    elif all(inner.validator == "required" and not inner.relative_path for inner in errors):
        requirement = f"needs one of {', '.join(dict.fromkeys(_allowed(errors)))}"
    elif len(tags) == len(branches) and len({tuple(tag.relative_path) for tag in tags}) == 1:
        path = tuple(tags[0].absolute_path)
        requirement = _choice_requirement(_allowed(tags), tags[0].instance)
    else:
        faults = min((explain(branch, lambda _: True, root) for branch in branches), key=len)
        nearest = "".join(f". For the nearest, {fault.message}" for fault in faults[:1])
        requirement = _BOUNDS["anyOf"] + nearest
    return Violation(path, error.validator, f"{format_path(path) or root} {requirement}")


def _allowed(errors: Iterable[Any]) -> list[Json]:
    return [one for error in errors for one in as_tuple(error.validator_value)]
