"""`count`, `for_each` and `enabled`: which instances a block has."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from changelint.model.values import Unknown
from changelint.platforms.terraform.addresses import Key, Unseen
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Block,
    Tuple,
)
from changelint.platforms.terraform.hcl.syntax import Literal as Constant
from changelint.platforms.terraform.language.trace import Names, Secret
from changelint.platforms.terraform.language.unknowns import derive
from changelint.platforms.terraform.language.values import (
    EvaluationError,
    Set,
    Value,
    boolean,
    is_known,
    is_opaque,
    kind_of,
    whole,
)
from changelint.platforms.terraform.modules import lifecycle_of
from changelint.platforms.terraform.sensitivity import is_all_sensitive

if TYPE_CHECKING:
    from changelint.platforms.terraform.scope import Scope

MAX_INSTANCES = 50_000

Mode = Literal["single", "count", "for_each", "enabled"]


class Expansion(NamedTuple):
    mode: Mode
    # What `count` or `each` stands for in each instance.
    instances: dict[Key, Names]
    attribute: Attribute | None = None
    # Set if the keys are not known. The instances are then those that may exist.
    unknown: Unknown | None = None
    # Why Terraform refuses it.
    problem: str = ""

    @property
    def is_repeated(self) -> bool:
        return self.mode in ("count", "for_each")


_REPEATERS: tuple[Mode, ...] = ("for_each", "count")
_SINGLE = Expansion("single", {None: {}})


def expand(block: Block, scope: "Scope", earlier_keys: Callable[[], Sequence[Key]]) -> Expansion:
    written = block.body.attributes
    given: list[tuple[Mode, Attribute]] = [(m, written[m]) for m in _REPEATERS if m in written]
    if enabled := lifecycle_of(block).get("enabled"):
        given.append(("enabled", enabled))
    if not given:
        return _SINGLE
    mode, attribute = given[0]
    value, sensitive = scope.recalled(attribute)
    problem = ""
    try:
        if len(given) > 1:
            raise EvaluationError(f"it cannot be used together with {given[1][0]}")
        if sensitive and mode == "for_each" and is_all_sensitive(attribute.expression, scope):
            raise EvaluationError("it is sensitive, and its keys would show in addresses")
        if value == [] and mode == "for_each" and not isinstance(attribute.expression, Tuple):
            # A conditional converts [] to the type of its other result, which may not be known.
            value = Set()
        if value is None and not isinstance(attribute.expression, Constant):
            value = Unknown("null", f"what is given for {mode}, which is null here")
        if not is_opaque(value) and (is_known(value) or not isinstance(value, Set)):
            return Expansion(mode, _instances(mode, value, sensitive), attribute)
        unknown = derive(mode, value)
    except EvaluationError as error:
        problem = str(error)
        unknown = Unknown(f"{mode}: {problem}", f"a {mode} that is not valid")
    except OverflowError:
        unknown = derive(mode, value, reason=f"more than {MAX_INSTANCES:,} instances")
    keys = _possible_keys(mode, earlier_keys())
    instances = {key: _names_under(unknown, mode, key, value, sensitive) for key in keys}
    return Expansion(mode, instances, attribute, unknown, problem)


def _instances(mode: Mode, value: Value, sensitive: bool) -> dict[Key, Names]:
    if mode == "enabled":
        return {None: {}} if boolean(value) else {}
    if mode == "count":
        if whole(value) < 0:
            raise EvaluationError("it must not be negative")
        if whole(value) > MAX_INSTANCES:
            raise OverflowError
        return {index: {"count": {"index": index}} for index in range(whole(value))}
    if isinstance(value, Set):
        if not all(type(key) is str for key in value):
            raise EvaluationError("a set must hold only strings")
        value = {key: key for key in value}
    if not isinstance(value, dict):
        raise EvaluationError(f"a map or a set of strings is required, not {kind_of(value)}")
    if len(value) > MAX_INSTANCES:
        raise OverflowError
    return {key: _each(key, value[key], sensitive) for key in sorted(value)}


def _each(key: Value, value: Value, sensitive: bool) -> Names:
    each = {"key": key, "value": value}
    return {"each": Secret(each) if sensitive else each}


def _possible_keys(mode: Mode, earlier: Sequence[Key]) -> list[Key]:
    """The keys that there were before, or else one that stands for all."""
    if mode == "enabled":
        return [None]
    if mode == "count":
        return [key for key in earlier if type(key) is int] or [0]
    return [key for key in earlier if type(key) is str] or [Unseen.KEYS]


def _names_under(unknown: Unknown, mode: Mode, key: Key, value: Value, sensitive: bool) -> Names:
    if mode != "for_each":
        return {"count": {"index": key}} if mode == "count" else {}
    # An instance keeps its key for as long as it exists, whatever the collection becomes.
    name = Unknown("each.key", unknown.reason) if key is Unseen.KEYS else key
    element = derive("index", value, name, deciding=[], reason=unknown.reason)
    return _each(name, name if isinstance(value, Set) else element, sensitive)
