"""Which constraints an object certainly breaks, and where."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from jsonschema_rs import ValidationErrorKind

from changelint.model.paths import Path, overlap
from changelint.model.values import Json, Unknown, leaves, map_leaves, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.kubernetes.constraints.checks import Check, check_of_part, part
from changelint.platforms.kubernetes.constraints.relations import RELATIONS
from changelint.platforms.kubernetes.fragments import Role, role_of

# What an overlay, a patch or another manager may add to.
_LACKS = frozenset(("required", "minItems", "minProperties", "contains", "anyOf", "among"))


class Fault(NamedTuple):
    path: Path
    keyword: str
    # Follows the name of the field.
    says: str
    at_key: bool = False
    lacks: bool = False
    # `tolerated` if it stands where the old object has it too; `settled` if the server puts it
    # right where the value is as in a valid old object.
    on_update: str = ""
    # Completes "depends on ...".
    doubt: str = ""
    # The text of the keyword and of the conditions above it, which names the fields that they read.
    reads: str = ""


def hits(check: Check, pair: Pair) -> Iterator[Hit]:
    resource, faults = pair.resource, _certain(check, pair.normal)
    if not faults:
        return
    role = Role.WHOLE if resource.scope else role_of(resource.file, pair.run.sides.new, pair.run)
    if role is Role.PATCH:
        return
    invalid = [violation.path for violation in pair.violations()]
    before = {(fault.keyword, fault.says) for fault in _certain(check, pair.old_normal)}
    live = pair.against_live
    applied = {fault.says for fault in (_certain(check, live.normal) if live else faults)}
    for path, keyword, says, at_key, lacks, on_update, doubt, _ in faults:
        is_old = (keyword, says) in before
        # A zero that stands for an absent value is lacking too, and so may be a relation's half.
        lacks = lacks or value_at(resource.value, path) is None
        is_supplied = (lacks and role is not Role.WHOLE) or (
            (lacks or keyword in RELATIONS) and says not in applied
        )
        is_settled = on_update == "settled" and not is_old and _is_unchanged(pair, path)
        if not (is_settled or is_supplied or any(overlap(path, p) for p in invalid)):
            fact = {"keyword": keyword, "says": says, "onUpdate": on_update, "old": is_old}
            yield Hit(path, fact, at_key, doubt)


def _is_unchanged(pair: Pair, path: Path) -> bool:
    return bool(pair.old and value_at(pair.old_normal, path) == value_at(pair.normal, path))


def _certain(check: Check, value: Json) -> list[Fault]:
    """One fault for each place, of those that hold whatever the unknown values turn out to be."""
    unknown = [path for path, leaf in leaves(value) if type(leaf) is Unknown]
    names = {step for path in unknown for step in path[-2:] if type(step) is str}
    plain = map_leaves(value, lambda leaf: leaf.origin if type(leaf) is Unknown else leaf)
    found: dict[Path, Fault] = {}
    # The validator takes no lone surrogate.
    with suppress(ValueError):
        for fault in _faults(check, plain):
            is_near = any(overlap(fault.path, path) for path in unknown)
            if not is_near and not any(name in fault.reads for name in names):
                found.setdefault(fault.path, fault)
    return list(found.values())


def _faults(check: Check, value: Json) -> Iterator[Fault]:
    for error in check.validator.iter_errors(value):
        *steps, keyword = error.evaluation_path
        node, on_update, reads = _follow(check.schema, steps)
        for fault in _faults_of(error, node, keyword):
            yield fault._replace(
                path=(*error.instance_path, *fault.path),
                on_update=fault.on_update or on_update,
                reads=fault.reads + reads,
            )


def _follow(node: Json, steps: Sequence[Any]) -> tuple[Json, str, str]:
    """The node at the end, the nearest `onUpdate`, and the text of the conditions on the way."""
    on_update, reads = node.get("onUpdate", ""), ""
    for step in steps:
        reads += repr(node["if"]) if step in ("then", "else") else ""
        node = part(node[step]) if step == "$ref" else node[step]
        on_update = value_at(node, ("onUpdate",)) or on_update
    return node, on_update, reads


def _faults_of(error: Any, node: Json, keyword: str) -> Iterable[Fault]:
    if keyword == "see":
        return _faults(check_of_part(node[keyword]), error.instance)
    says, details = node.get("says", "must be set"), error.kind.as_dict()
    lacks = keyword in _LACKS or isinstance(error.kind, ValidationErrorKind.OneOfNotValid)
    if keyword == "required":
        return [Fault((details["property"],), keyword, says, lacks=True)]
    if error.kind.name == "propertyNames":
        return [Fault((details["error"].instance,), keyword, says, at_key=True)]
    fault = Fault(
        (), keyword, says, lacks=lacks, doubt=node.get("depends", ""), reads=repr(node[keyword])
    )
    if keyword not in RELATIONS:
        return [fault]
    try:
        return [fault._replace(path=at) for at in RELATIONS[keyword](node[keyword])(error.instance)]
    except (TypeError, AttributeError, KeyError):
        # The value is malformed, which validation reports.
        return ()
