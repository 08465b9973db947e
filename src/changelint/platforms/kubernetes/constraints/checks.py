"""The constraints of a kind as a native validator, which nearly every object passes."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

import jsonschema_rs

from changelint import bundled
from changelint.formats.yaml_quick import load_bundled
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.kubernetes.constraints.relations import RELATIONS
from changelint.platforms.kubernetes.manifests import kind_of

FOLDER = bundled.SCHEMAS / "kubernetes" / "constraints"


def broken_constraints(pair: Pair) -> Iterable[Hit]:
    """The written value is only a screen. It takes the normal form to prove a fault."""
    value = pair.resource.value
    if (check := _check_of_kind(value["apiVersion"], value["kind"])) is None:
        return ()
    try:
        if check.validator.is_valid(value):
            return ()
    except ValueError:
        # It has met an unknown value.
        pass
    from changelint.platforms.kubernetes.constraints.faults import hits

    return list(hits(check, pair))


class Check:
    def __init__(self, schema: Json) -> None:
        self.schema = schema
        self.validator: Any = jsonschema_rs.Draft202012Validator(
            schema, retriever=part, keywords=_KEYWORDS
        )


class _Keyword:
    """One of ours, as the native validator calls it."""

    def __init__(self, make: Any, _parent: Json, argument: Json, _path: Json) -> None:
        self._finds_fault = make(argument)

    def validate(self, value: Json) -> None:
        if self._finds_fault(value):
            raise ValueError


def _see(address: str) -> Callable[[Json], bool]:
    """A `$ref` that is read and compiled only when a value gets there."""
    return lambda value: not check_of_part(address).validator.is_valid(value)


_KEYWORDS: Any = {
    name: partial(_Keyword, make) for name, make in {"see": _see, **RELATIONS}.items()
}


@cache
def _check_of_kind(api_version: str, type_name: str) -> Check | None:
    """None for a kind without constraints, and for a version that is not served."""
    kind = kind_of(api_version, type_name)
    is_served = kind.bundled and not kind.doubt
    own = load_parts(f"kinds/{kind.group or 'core'}").get(type_name) if is_served else None
    if own is None:
        return None
    common = part("/forms/namespaced" if kind.is_namespaced else "/forms/object")
    return Check({"allOf": [common, own]})


@cache
def check_of_part(address: str) -> Check:
    return Check(part(address))


def part(address: str) -> Json:
    """The schema that `/FILE/NAME` names."""
    file, _, name = address.removeprefix("json-schema://").rpartition("/")
    return load_parts(file.removeprefix("/"))[name]


@cache
def load_parts(file: str) -> Json:
    path = FOLDER / f"{file}.yaml"
    return load_bundled(path.read_bytes()) if path.exists() else {}
