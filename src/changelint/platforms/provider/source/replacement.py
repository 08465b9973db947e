"""Replacement that is decided in code: a `CustomizeDiff` or a `ModifyPlan`."""

import re
from collections.abc import Iterator

from changelint.platforms.provider.go.values import Function, Opaque, Value
from changelint.platforms.provider.model import Node, fields_of

_FORCES = re.compile(r'\.ForceNew\w*\((?:"(\w+))?|\.RequiresReplace\b')
_CALLED = re.compile(r"\b(\w++)\(")


def mark_hooked_replacements(resource: Node, hook: Value) -> None:
    """Mark the top-level fields whose change `hook` may turn into a replacement."""
    named = set(_forced(hook, set()))
    for name, field in fields_of(resource).items():
        if named & {name, None} and type(field) is dict and not field.get("ForceNew"):
            field["MayForceNew"] = True


def _forced(hook: Value, seen: set[object]) -> Iterator[str | None]:
    """The names of the fields, with None for any field at all."""
    if type(hook) is Opaque and hook not in seen:
        seen.add(hook)
        arguments = hook.arguments or ()
        if hook.symbol.startswith("sdk/customdiff.ForceNew") and arguments:
            yield arguments[0].partition(".")[0] if type(arguments[0]) is str else None
        elif not hook.symbol.startswith("sdk/customdiff."):
            yield None
        for argument in arguments:
            if type(argument) is Function or (type(argument) is Opaque and argument.arguments):
                yield from _forced(argument, seen)
    elif type(hook) is Function and hook.code not in seen:
        seen.add(hook.code)
        text, functions = hook.code.text.decode(), hook.code.file.package.members.functions
        yield from (found[1] for found in _FORCES.finditer(text))
        for name in set(_CALLED.findall(text)) & functions.keys():
            yield from _forced(Function(functions[name]), seen)
