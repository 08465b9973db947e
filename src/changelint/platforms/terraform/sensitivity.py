"""An evaluation tells only that some part of a value is sensitive. This tells if all of it is."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from changelint.platforms.terraform.hcl.syntax import (
    Call,
    Conditional,
    Expression,
    For,
    Object,
    Operation,
    Template,
    Traversal,
    Tuple,
    parts_of,
)
from changelint.platforms.terraform.language.values import EvaluationError
from changelint.platforms.terraform.modules import is_marked_sensitive

if TYPE_CHECKING:
    from changelint.platforms.terraform.scope import Scope


def is_all_sensitive(expression: Expression, scope: "Scope") -> bool:
    pending, followed = [(expression, scope)], set()
    while pending:
        expression, scope = pending.pop()
        if isinstance(expression, Call) and expression.name == "sensitive":
            return True
        pending += [(part, scope) for part in _marking_parts(expression, scope)]
        for holder, name in scope.sources_of(expression) if type(expression) is Traversal else ():
            if is_marked_sensitive(holder.module.blocks.get(name)):
                return True
            if (holder, name) not in followed and (found := holder.written_as(name)):
                followed.add((holder, name))
                pending.append(found)
    return False


def _marking_parts(expression: Expression, scope: "Scope") -> Iterator[Expression]:
    """Those that make the whole result sensitive if they are."""
    match expression:
        case Call(name="toset", arguments=[Tuple(items=items)]):
            yield from items
        case Call(name="lookup" | "zipmap", arguments=[first, *_]):
            yield first
        case Call(name="try", arguments=choices):
            for choice in choices:
                with suppress(EvaluationError):
                    scope.evaluate(choice, {})
                    yield choice
                    return
        case Call(name="nonsensitive" | "issensitive" | "can"):
            return
        case Call() | Conditional() | Operation() | Template():
            yield from parts_of(expression)
        case For(collection=collection, key=key):
            yield from filter(None, (collection, key))
        case Object(items=entries):
            yield from (key for key, _ in entries)
