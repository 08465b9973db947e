"""A state or a plan, as `show -json` prints it, and the unknowns that it settles."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.values import Json, Unknown, leaves
from changelint.platforms.terraform.language.values import Value

_KEY = re.compile(r'(?:0|[1-9]\d{0,9}|"(?:[^"\\\0-\x1f]|\\["\\nrt])*")(?=\])')


class Recorded(NamedTuple):
    values: dict[str, Json]
    # The attributes that are sensitive, in whole or in part.
    secrets: frozenset[str]


def is_snapshot(document: Json) -> bool:
    return type(document) is dict and "format_version" in document and "kind" not in document


def _part(holder: Json, name: str, kind: type[Json] = dict) -> Json:
    """A member of the kind that the format promises, or else an empty one."""
    found = holder.get(name) if type(holder) is dict else None
    return found if type(found) is kind else kind()


def _resources(module: Json) -> Iterator[tuple[str, Recorded]]:
    for resource in _part(module, "resources", list):
        marks = _part(resource, "sensitive_values")
        secrets = frozenset(str(path[0]) for path, mark in leaves(marks) if mark is True)
        if not _part(resource, "deposed_key", str):
            yield _part(resource, "address", str), Recorded(_part(resource, "values"), secrets)
    for child in _part(module, "child_modules", list):
        yield from _resources(child)


class Snapshot:
    def __init__(self, document: Json) -> None:
        state = _part(document, "prior_state") or document
        self.state = dict(_resources(_part(_part(state, "values"), "root_module")))
        self.planned = dict(_resources(_part(_part(document, "planned_values"), "root_module")))
        self.variables = {
            name: given["value"]
            for name, given in _part(document, "variables").items()
            if type(given) is dict and "value" in given
        }
        # What an unknown turned out to be, by its origin, and whether that is sensitive.
        self._learned: dict[str, tuple[Json, bool]] = {}

    def keys_of(self, block: str) -> list[int | str]:
        """The keys that the state has for a resource or a module call."""
        rests = (label[len(block) + 1 :] for label in self.state if label.startswith(f"{block}["))
        keys = (_KEY.match(rest) for rest in rests)
        return list(dict.fromkeys(json.loads(key[0]) for key in keys if key))

    def settle(self, arguments: dict[str, Value], recorded: Recorded | None) -> Recorded:
        """The arguments with the values that were recorded for their unknown parts."""
        values, marked = recorded or ({}, frozenset())
        secrets: set[str] = set()

        def settled(value: Value, known: Json, name: str) -> Value:
            if type(value) is Unknown and not value.fresh:
                if known is not None:
                    self._learned.setdefault(value.origin, (known, name in marked))
                value, is_secret = self._learned.get(value.origin, (value, False))
                secrets.update([name] if is_secret else [])
            elif isinstance(value, dict):
                parts = known if type(known) is dict else {}
                return type(value)({k: settled(v, parts.get(k), name) for k, v in value.items()})
            elif isinstance(value, list):
                # A set is recorded in an order of its own, so only a lone item is sure to match.
                lone = known[0] if type(known) is list and len(known) == len(value) == 1 else None
                return type(value)(settled(item, lone, name) for item in value)
            return value

        result = {name: settled(value, values.get(name), name) for name, value in arguments.items()}
        return Recorded(result, frozenset(secrets))
