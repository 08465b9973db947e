"""`for` expressions and directives."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl import syntax
from changelint.platforms.terraform.hcl.references import part_count
from changelint.platforms.terraform.hcl.syntax import Expression
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.language.unknowns import concatenate, derive
from changelint.platforms.terraform.language.values import (
    EvaluationError,
    Value,
    boolean,
    bounded,
    entries,
    is_opaque,
    string,
)

if TYPE_CHECKING:
    from changelint.platforms.terraform.language.evaluator import Evaluator

# So few rounds are not worth weighing.
_FEW = 8


def loop(evaluator: "Evaluator", node: syntax.For, names: Names) -> Value:
    collection = evaluator.evaluate(node.collection, names)
    if not isinstance(node.collection, syntax.Traversal):
        # Its elements get a name here, and what has a name is within the limits.
        bounded(collection)
    if is_opaque(collection):
        evaluator.trace.fallible = True
        sample = derive("key", collection), derive("element", collection)
        row = _row(evaluator, node, names, *sample, evaluator.attempt)
        return derive("for", collection, [row], deciding=collection)
    pairs = entries(collection)
    weight = part_count(node) if len(pairs) > _FEW else 1
    evaluator.spend(len(pairs) * weight)
    rows = [_row(evaluator, node, names, key, value, evaluator.evaluate) for key, value in pairs]
    rows = [row for row in rows if row[0] is not False]
    bounded([value for _, _, value in rows])
    undecided = [part for row in rows for part in row[:2] if type(part) is Unknown]
    if undecided:
        return derive("for", rows, deciding=undecided)
    if node.key is not None:
        return _keyed(rows, node.grouped)
    results = [value for _, _, value in rows]
    return concatenate(results) if node.joined else results


def _row(
    evaluator: "Evaluator",
    node: syntax.For,
    names: Names,
    key: Value,
    value: Value,
    evaluate: Callable[[Expression, Names], Value],
) -> list[Value]:
    """The condition, key and value of one iteration."""
    names = {**names, node.value_name: value}
    if node.key_name:
        names[node.key_name] = key
    condition = evaluate(node.condition, names) if node.condition else True
    if type(condition) is Unknown:
        evaluate = evaluator.attempt
    elif not (condition := boolean(condition)):
        return [False]
    result_key = evaluate(node.key, names) if node.key else None
    return [condition, result_key, evaluate(node.value, names)]


def _keyed(rows: list[list[Value]], grouped: bool) -> dict[str, Value]:
    result: dict[str, Value] = {}
    for _, key, value in rows:
        name = string(key)
        if grouped:
            result.setdefault(name, []).append(value)
        elif name in result:
            raise EvaluationError("two items of a for expression have the same key")
        else:
            result[name] = value
    return result
