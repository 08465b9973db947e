"""Canonical forms of the arguments that hold JSON text, for the schemas' `canonical` keyword."""

import json
from collections.abc import Mapping, Sequence

from changelint.model.values import Json, same


def canonical_json(text: str) -> str:
    return _spelled(json.loads(text))


def minimal_json(text: str, defaults: Mapping[str, Json], unordered: Sequence[str]) -> str:
    """Without the members that are null, empty lists or at their defaults, at any depth.

    The lists under the `unordered` keys are sorted. The key of the whole is the empty string.
    """

    def minimal(value: Json, key: str) -> Json:
        if type(value) is list:
            items = [minimal(item, "[]") for item in value]
            return sorted(items, key=_spelled) if key in unordered else items
        if type(value) is not dict:
            return value
        return {
            name: minimal(member, name)
            for name, member in value.items()
            if member not in (None, []) and not same(member, defaults.get(name))
        }

    return _spelled(minimal(json.loads(text), ""))


def _spelled(value: Json) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
