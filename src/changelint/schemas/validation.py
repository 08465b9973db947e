"""Validation. The native validator answers "valid"; jsonschema says what is wrong."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from changelint.model.values import Json, Unknown, first_unknown, map_leaves, value_at
from changelint.model.values import without_nulls as drop_nulls
from changelint.schemas.messages import Violation, explain
from changelint.schemas.shapes import Schema, matches_pattern
from changelint.schemas.structure import referent

# What these say of a container holds whatever its unknown parts turn out to be.
_SETTLED = frozenset(("type", "required", "additionalProperties", "minItems", "minProperties"))
_OF_THE_WHOLE = frozenset(("required", "dependentRequired", "minItems", "minProperties"))
_CONDITIONAL = frozenset(("then", "else", "dependentSchemas", "dependencies"))


def violations(
    schema: Schema,
    value: Json,
    *,
    has_unknowns: bool = False,
    null_is_absent: bool = False,
    partial: bool = False,
    root: str = "the document",
) -> list[Violation]:
    """What is certainly wrong with `value`, which messages call `root`.

    Of a `partial` value, nothing is required.
    """
    if not has_unknowns and _is_valid(schema, value):
        return []
    value = drop_nulls(value) if null_is_absent else value
    plain = map_leaves(value, _stand_in) if has_unknowns else value

    def is_certain(keyword: str, path: Sequence[Any], schema_path: Sequence[Any]) -> bool:
        if partial and keyword in _OF_THE_WHOLE:
            return False
        if not has_unknowns:
            return True
        judged = value_at(value, tuple(path))
        if type(judged) is Unknown or not _CONDITIONAL.isdisjoint(schema_path):
            return False
        return keyword in _SETTLED or not first_unknown(judged)

    try:
        suspects = [
            (str(error.schema_path[-1]) if error.schema_path else "", error)
            for error in schema.validator.iter_errors(plain)
        ]
        if not any(is_certain(word, e.instance_path, e.evaluation_path) for word, e in suspects):
            return []
    except ValueError:
        pass
    errors = _explainer(schema).iter_errors(plain)
    return explain(
        errors,
        lambda e: is_certain(e.validator or "", e.absolute_path, e.absolute_schema_path),
        root,
    )


def _is_valid(schema: Schema, value: Json) -> bool:
    try:
        return bool(schema.validator.is_valid(value))
    except ValueError:
        # It takes no lone surrogate.
        return False


def _stand_in(leaf: Json) -> Json:
    return "" if type(leaf) is Unknown else leaf


def _keys(value: Json, patterns: Collection[str]) -> list[str]:
    keys = value if type(value) is dict else ()
    return [key for key in keys if any(matches_pattern(text, key) for text in patterns)]


@lru_cache(maxsize=128)
def _explainer(schema: Schema) -> Any:
    from jsonschema import Draft202012Validator, ValidationError, validators

    base = validators.validator_for(schema.document, default=Draft202012Validator)

    def pattern(validator: Any, expected: str, value: Json, _: Json) -> Iterator[ValidationError]:
        if type(value) is str and not matches_pattern(expected, value):
            yield ValidationError("does not match")

    def reference(validator: Any, target: str, value: Json, node: Json) -> Iterator[Any]:
        # Most of an invalid document is valid, and need not be walked in Python.
        if not schema.accepts(referent(schema.document, target), value):
            yield from base.VALIDATORS["$ref"](validator, target, value, node)

    def properties(validator: Any, declared: Json, value: Json, node: Json) -> Any:
        # jsonschema gives no path for what a schema of `false` refuses.
        placed: Json = {key: {"not": {}} if sub is False else sub for key, sub in declared.items()}
        return base.VALIDATORS["properties"](validator, placed, value, node)

    # Python's regular expressions are another dialect, so keys are matched here too.
    def patterned(validator: Any, patterns: Json, value: Json, node: Json) -> Iterator[Any]:
        for text, sub in patterns.items():
            yield from properties(validator, dict.fromkeys(_keys(value, [text]), sub), value, node)

    def additional(validator: Any, allowed: Json, value: Json, node: Json) -> Any:
        known = (*node.get("properties", ()), *_keys(value, node.get("patternProperties", ())))
        return base.VALIDATORS["additionalProperties"](
            validator, allowed, value, {"properties": dict.fromkeys(known)}
        )

    ours = {"pattern": pattern, "$ref": reference, "properties": properties}
    ours |= {"patternProperties": patterned, "additionalProperties": additional}
    extended = validators.extend(base, ours)  # type: ignore[no-untyped-call]
    return extended(schema.document)
