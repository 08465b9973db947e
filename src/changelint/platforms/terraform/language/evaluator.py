"""Evaluates expressions. What names stand for is left to a subclass."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl import syntax
from changelint.platforms.terraform.hcl.references import interpolated
from changelint.platforms.terraform.hcl.syntax import Access, Expression
from changelint.platforms.terraform.language import branches, loops, operators
from changelint.platforms.terraform.language.functions.registry import Workspace, call
from changelint.platforms.terraform.language.trace import (
    ELSEWHERE,
    Failure,
    Names,
    Outcome,
    Secret,
    Trace,
)
from changelint.platforms.terraform.language.unknowns import concatenate, derive, is_volatile
from changelint.platforms.terraform.language.values import (
    MAX_SIZE,
    ApproximateError,
    EvaluationError,
    List,
    Set,
    TooLargeError,
    Value,
    bounded,
    is_opaque,
    limit_text,
    sequence,
    size_of,
    string,
    unknowns_in,
)

_CHARACTERS_AN_ITERATION = 256
_ELEMENTS_AN_ITERATION = 4


class Evaluator:
    """Evaluates constant expressions, such as those of a variables file."""

    def __init__(self, workspace: Workspace, trace: Trace) -> None:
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
            trace.failures[attribute] = Failure(error.with_traceback(None), self, names)
            trace.reads[ELSEWHERE] = None
            written = attribute.place_of(attribute.expression).text.split()
            return Outcome(
                derive("failure", written, reason=f"{attribute.name}, which cannot be evaluated")
            )
        finally:
            trace.sensitive, trace.fallible = outer

    def spend(self, iterations: int) -> None:
        self.trace.iterations += iterations
        if self.trace.iterations > MAX_SIZE:
            raise TooLargeError(f"it takes more than {MAX_SIZE:,} iterations")

    def walked(self, value: Value) -> Value:
        """Pay for going through all of a value."""
        if isinstance(value, (dict, list)):
            # Once the iterations are used up, not even the counting is done.
            self.spend(0)
            self.spend(size_of(value) // _ELEMENTS_AN_ITERATION)
        return value

    def _paid_for(self, result: Value) -> Value:
        """A function or a template can make much in one step. Terraform normalises all text."""
        if isinstance(result, str):
            limit_text(len(result))
            self.spend(len(result) // _CHARACTERS_AN_ITERATION)
            return unicodedata.normalize("NFC", result)
        if isinstance(result, (dict, list)):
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
                self.walked(value if type(key) is Unknown else None)
            value = operators.index(value, key)
        return value

    def _splat(self, value: Value, splat: syntax.Splat, names: Names) -> Value:
        if type(value) is Unknown:
            each = self.access(derive("element", value), splat.each, names)
            return derive("for", value, [[True, None, each]], deciding=value)
        if not isinstance(value, list):
            value = [] if value is None else [value]
        self.spend(len(value))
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
        raise ApproximateError(node.problem)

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
            return branches.logic(self, node, names)
        operands = [self.walked(self.evaluate(operand, names)) for operand in node.operands]
        if len(operands) == 1:
            return operators.unary(node.operator, *operands)
        return operators.binary(node.operator, *operands)

    def attempt(self, expression: Expression, names: Names) -> Value:
        """Evaluate what Terraform may never reach, so that a failure is not yet one."""
        try:
            return self.evaluate(expression, names)
        except EvaluationError as error:
            self.trace.fallible = True
            return Unknown(f"failure: {error}", f"an expression that may fail ({error})")

    def _call(self, node: syntax.Call, names: Names) -> Value:
        name = node.name.removeprefix("core::")
        if name == "try":
            return branches.first_success(self, node.arguments, names)
        if name == "can" and node.arguments:
            return branches.succeeds(self, node.arguments[0], names)
        was_sensitive = self.trace.sensitive
        arguments = [self.evaluate(argument, names) for argument in node.arguments]
        if name in ("sensitive", "nonsensitive"):
            self.trace.sensitive = name == "sensitive" or was_sensitive
        if node.expands_last:
            if type(arguments[-1]) is Unknown:
                return derive(f"{name}...", *arguments)
            arguments[-1:] = sequence(arguments[-1])
        if name == "contains" and arguments:
            # The one function that goes through a list and gives nothing as large.
            self._paid_for(arguments[0])
        result = self._paid_for(call(name, arguments, self))
        if type(result) is Unknown and not any(result is given for given in unknowns_in(arguments)):
            self.trace.fallible = True
            self.trace.volatile |= is_volatile(result)
        return result

    def render(self, template: Expression, variables: Names) -> Value:
        """A template sees its variables and the functions, and nothing of the module."""
        self.spend(1)
        return Evaluator(self.workspace, self.trace).evaluate(template, bounded(variables))


class ModuleEvaluator(Evaluator):
    """In a module's JSON files, unlike in a variables file, strings are templates."""

    def text_of(self, expression: syntax.JsonString, names: Names) -> Value:
        return self.evaluate(interpolated(expression), names)


_HANDLERS: dict[type, Callable[[Evaluator, Any, Names], Value]] = {
    syntax.JsonString: lambda evaluator, node, names: evaluator.text_of(node, names),
    syntax.Malformed: Evaluator._malformed,
    syntax.Traversal: Evaluator._traversal,
    syntax.Template: Evaluator._template,
    syntax.Tuple: Evaluator._tuple,
    syntax.Object: Evaluator._object,
    syntax.Operation: Evaluator._operation,
    syntax.Conditional: branches.conditional,
    syntax.For: loops.loop,
    syntax.Call: Evaluator._call,
}
