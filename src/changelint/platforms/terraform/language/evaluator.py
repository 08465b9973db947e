"""Evaluates expressions. What names stand for is left to a subclass."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl import syntax
from changelint.platforms.terraform.hcl.references import interpolated
from changelint.platforms.terraform.hcl.syntax import Access, Expression
from changelint.platforms.terraform.language import functions, operators
from changelint.platforms.terraform.language.constraints import common_form
from changelint.platforms.terraform.language.unknowns import concatenate, derive, is_volatile
from changelint.platforms.terraform.language.values import (
    MAX_SIZE,
    EvaluationError,
    List,
    Set,
    TooLargeError,
    Value,
    boolean,
    bounded,
    entries,
    is_known,
    is_opaque,
    sequence,
    string,
    unknowns_in,
)

# What `count`, `each` and the iterators around an expression stand for.
Names: TypeAlias = Mapping[str, Value]

_CHARACTERS_AN_ITERATION = 256
_ELEMENTS_AN_ITERATION = 8
_SET_FUNCTIONS = ("toset", "setunion", "setintersection", "setsubtract", "fileset")


class Secret(NamedTuple):
    """In `Names`, a value that came from a sensitive one."""

    value: Value


class Outcome(NamedTuple):
    value: Value
    sensitive: bool = False


@dataclass(slots=True)
class Trace:
    """What the evaluation under way has touched."""

    sensitive: bool = False
    # An operation on an unknown was put off, and may fail once the value is known.
    fallible: bool = False
    # A function was called whose result is new in every plan.
    volatile: bool = False
    iterations: int = 0
    # The attributes that could not be evaluated, each with the reason.
    failures: dict[syntax.Attribute, str] = field(default_factory=dict)


class Evaluator:
    """Evaluates constant expressions, such as those of a variables file."""

    def __init__(self, workspace: functions.Workspace, trace: Trace) -> None:
        self.workspace = workspace
        self.trace = trace

    def resolve(self, root: str, steps: Sequence[Access], names: Names) -> Value:
        raise EvaluationError(f"{root} is not available here")

    def text_of(self, expression: syntax.JsonString, names: Names) -> Value:
        return expression.value

    def outcome(
        self,
        attribute: syntax.Attribute,
        names: Names,
        finish: Callable[[Value], Value] = bounded,
    ) -> Outcome:
        """An attribute's value. One that cannot be had is unknown, and noted as a failure."""
        trace = self.trace
        outer = trace.sensitive, trace.fallible
        trace.sensitive = False
        try:
            return Outcome(finish(self.evaluate(attribute.expression, names)), trace.sensitive)
        except (EvaluationError, TooLargeError, RecursionError) as error:
            reason = "it nests too deeply" if isinstance(error, RecursionError) else str(error)
            trace.failures[attribute] = reason
            written = attribute.place_of(attribute.expression).text.split()
            return Outcome(
                derive("failure", written, reason=f"{attribute.name}, which cannot be evaluated")
            )
        finally:
            trace.sensitive, trace.fallible = outer

    def spend(self, iterations: int) -> None:
        self.trace.iterations += iterations
        if self.trace.iterations > MAX_SIZE:
            raise TooLargeError(f"the module takes more than {MAX_SIZE:,} iterations")

    def _paid_for(self, result: Value) -> Value:
        """A function or a template can make much in one step."""
        if isinstance(result, str):
            self.spend(len(result) // _CHARACTERS_AN_ITERATION)
        elif isinstance(result, list | dict):
            self.spend(len(result) // _ELEMENTS_AN_ITERATION)
        return result

    def evaluate(self, expression: Expression, names: Names) -> Value:
        if type(expression) is syntax.Literal:
            return expression.value
        return _HANDLERS[type(expression)](self, expression, names)

    def access(self, value: Value, steps: Sequence[Access], names: Names) -> Value:
        for step in steps:
            if isinstance(step, syntax.Splat):
                value = self._splat(value, step, names)
                continue
            key = step if isinstance(step, str) else self.evaluate(step, names)
            if type(key) is Unknown or is_opaque(value):
                self.trace.fallible = True
            value = operators.index(value, key)
        return value

    def _splat(self, value: Value, splat: syntax.Splat, names: Names) -> Value:
        if type(value) is Unknown:
            each = self.access(derive("element", value), splat.each, names)
            return derive("for", value, [[True, None, each]], deciding=value)
        if not isinstance(value, list):
            value = [] if value is None else [value]
        results = [self.access(element, splat.each, names) for element in value]
        return List(results) if isinstance(value, List | Set) else results

    def _traversal(self, node: syntax.Traversal, names: Names) -> Value:
        if not isinstance(node.root, str):
            return self.access(self.evaluate(node.root, names), node.steps, names)
        if node.root not in names:
            return self.resolve(node.root, node.steps, names)
        value = names[node.root]
        if type(value) is Secret:
            self.trace.sensitive, value = True, value.value
        return self.access(value, node.steps, names)

    def _malformed(self, node: syntax.Malformed, names: Names) -> Value:
        raise EvaluationError(node.problem)

    def _template(self, node: syntax.Template, names: Names) -> Value:
        return self._paid_for(concatenate([self.evaluate(part, names) for part in node.parts]))

    def _tuple(self, node: syntax.Tuple, names: Names) -> Value:
        return [self.evaluate(item, names) for item in node.items]

    def _object(self, node: syntax.Object, names: Names) -> Value:
        pairs = [[self.evaluate(k, names), self.evaluate(v, names)] for k, v in node.items]
        if any(type(key) is Unknown for key, _ in pairs):
            return derive("object", pairs)
        return {string(key): value for key, value in pairs}

    def _operation(self, node: syntax.Operation, names: Names) -> Value:
        if node.operator in ("&&", "||"):
            return self._logic(node, names)
        operands = [self.evaluate(operand, names) for operand in node.operands]
        if len(operands) == 1:
            return operators.unary(node.operator, *operands)
        return operators.binary(node.operator, *operands)

    def _logic(self, node: syntax.Operation, names: Names) -> Value:
        decisive = node.operator == "||"
        unknowns: list[Unknown] = []
        for operand in node.operands:
            value = self._attempt(operand, names) if unknowns else self.evaluate(operand, names)
            if type(value) is Unknown:
                unknowns.append(value)
            elif boolean(value) == decisive:
                return decisive
        if len(unknowns) < 2:
            return unknowns[0] if unknowns else not decisive
        # An operand that the plan does know may settle the result alone.
        deciding = [unknown for unknown in unknowns if not unknown.fresh] or unknowns
        return derive(node.operator, *unknowns, deciding=deciding)

    def _attempt(self, expression: Expression, names: Names) -> Value:
        """Evaluate what Terraform may never reach, so that a failure is not yet one."""
        try:
            return self.evaluate(expression, names)
        except EvaluationError as error:
            self.trace.fallible = True
            return Unknown(f"failure: {error}", f"an expression that may fail ({error})")

    def _conditional(self, node: syntax.Conditional, names: Names) -> Value:
        condition = self.evaluate(node.condition, names)
        if type(condition) is Unknown:
            then, otherwise = self._attempt(node.then, names), self._attempt(node.otherwise, names)
            if not condition.fresh and operators.equals(then, otherwise) is True:
                return then
            return derive("?", condition, then, otherwise, deciding=condition)
        taken, other = node.then, node.otherwise
        if not boolean(condition):
            taken, other = other, taken
        value = self.evaluate(taken, names)
        if type(value) not in (list, int, float, bool):
            return value
        return common_form(value, self._sample(other, names))

    def _sample(self, expression: Expression, names: Names) -> Value:
        """A value of the type that the branch not taken has, as far as that can be told."""
        if isinstance(expression, syntax.Template):
            return ""
        if isinstance(expression, syntax.Call) and expression.name in _SET_FUNCTIONS:
            return Set()
        outer = self.trace.sensitive, self.trace.fallible
        sample = self._attempt(expression, names)
        self.trace.sensitive, self.trace.fallible = outer
        return sample

    def _for(self, node: syntax.For, names: Names) -> Value:
        collection = self.evaluate(node.collection, names)
        if not isinstance(node.collection, syntax.Traversal):
            # Its elements get a name here, and what has a name is within the limits.
            bounded(collection)
        if is_opaque(collection):
            self.trace.fallible = True
            sample = derive("key", collection), derive("element", collection)
            row = self._row(node, names, *sample, self._attempt)
            return derive("for", collection, [row], deciding=collection)
        pairs = entries(collection)
        self.spend(len(pairs))
        rows = [self._row(node, names, key, value, self.evaluate) for key, value in pairs]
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
        self,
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
            evaluate = self._attempt
        elif not (condition := boolean(condition)):
            return [False]
        result_key = evaluate(node.key, names) if node.key else None
        return [condition, result_key, evaluate(node.value, names)]

    def _call(self, node: syntax.Call, names: Names) -> Value:
        name = node.name.removeprefix("core::")
        if name == "try":
            return self._try(node.arguments, names)
        if name == "can" and node.arguments:
            return self._can(node.arguments[0], names)
        was_sensitive = self.trace.sensitive
        arguments = [self.evaluate(argument, names) for argument in node.arguments]
        if name in ("sensitive", "nonsensitive"):
            self.trace.sensitive = name == "sensitive" or was_sensitive
        if node.expands_last:
            if type(arguments[-1]) is Unknown:
                return derive(f"{name}...", *arguments)
            arguments[-1:] = sequence(arguments[-1])
        result = self._paid_for(functions.call(name, arguments, self))
        if type(result) is Unknown and not any(result is given for given in unknowns_in(arguments)):
            self.trace.fallible = True
            self.trace.volatile |= is_volatile(result)
        return result

    def _guarded(self, expression: Expression, names: Names) -> tuple[Value, bool]:
        """The value, and whether it may yet turn out to be a failure."""
        outer, self.trace.fallible = self.trace.fallible, False
        try:
            value = self.evaluate(expression, names)
            return value, self.trace.fallible and not is_known(value)
        finally:
            self.trace.fallible = outer

    def _try(self, choices: list[Expression], names: Names) -> Value:
        candidates = []
        for choice in choices:
            try:
                value, fallible = self._guarded(choice, names)
            except EvaluationError:
                continue
            candidates.append(value)
            if not fallible:
                break
        if not candidates:
            raise EvaluationError("no argument of try succeeds")
        first = candidates[0]
        # A plan makes the whole result unknown if it does not know some part.
        partly_fresh = type(first) is not Unknown and any(u.fresh for u in unknowns_in(first))
        if len(candidates) > 1 or partly_fresh:
            return derive("try", *candidates, deciding=first)
        return first

    def _can(self, expression: Expression, names: Names) -> Value:
        try:
            value, fallible = self._guarded(expression, names)
        except EvaluationError:
            return False
        undecided = fallible or any(unknown.fresh for unknown in unknowns_in(value))
        return derive("can", value) if undecided else True

    def render(self, template: Expression, variables: Names) -> Value:
        """A template sees its variables and the functions, and nothing of the module."""
        self.spend(1)
        return Evaluator(self.workspace, self.trace).evaluate(template, bounded(variables))


class ModuleEvaluator(Evaluator):
    """In a module's JSON files, unlike in a variables file, strings are templates."""

    def text_of(self, expression: syntax.JsonString, names: Names) -> Value:
        return self.evaluate(interpolated(expression), names)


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


_HANDLERS: dict[type, Callable[[Evaluator, Any, Names], Value]] = {
    syntax.JsonString: lambda evaluator, node, names: evaluator.text_of(node, names),
    syntax.Malformed: Evaluator._malformed,
    syntax.Traversal: Evaluator._traversal,
    syntax.Template: Evaluator._template,
    syntax.Tuple: Evaluator._tuple,
    syntax.Object: Evaluator._object,
    syntax.Operation: Evaluator._operation,
    syntax.Conditional: Evaluator._conditional,
    syntax.For: Evaluator._for,
    syntax.Call: Evaluator._call,
}
