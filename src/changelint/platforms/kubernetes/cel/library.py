"""Every function by its name in CEL. Most runs call none, so each is imported when it is called."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise, product
from operator import itemgetter

from changelint.expressions.runtime import Function
from changelint.model.values import Json, same
from changelint.plugins.hooks import deferred

_FORMATS = (
    *("dns1123Label", "dns1123Subdomain", "dns1035Label", "qualifiedName", "labelValue"),
    *("dns1123LabelPrefix", "dns1123SubdomainPrefix", "dns1035LabelPrefix"),
    *("uri", "uuid", "byte", "date", "datetime"),
)
_ITEMS = ("bool", "int", "double", "string", "list", "map")
_LARGEST_TRANSFORM = 1000
# A Python function cannot return an optional, so a map with this key or without it acts as one.
PRESENT = "optional"


def _lazy(target: str) -> Callable[..., Json]:
    return deferred(f"{__package__}.{target}")


def _parses(parse: Callable[..., Json], *arguments: Json) -> bool:
    try:
        parse(*arguments)
    except ValueError:
        return False
    return True


def _index_of(items: list[Json], wanted: Json) -> int:
    return next((index for index, item in enumerate(items) if same(item, wanted)), -1)


def _last_index_of(items: list[Json], wanted: Json) -> int:
    return max((index for index, item in enumerate(items) if same(item, wanted)), default=-1)


def _extreme(pick: Callable[[list[Json]], Json], items: list[Json]) -> Json:
    if not items:
        raise ValueError("the list is not allowed to be empty")
    return pick(items)


def _find_all(text: str, pattern: str, limit: int = -1) -> list[str]:
    import re2  # type: ignore[import-untyped,unused-ignore]

    options = re2.Options()
    options.log_errors = False
    found = (match[0] for match in re2.finditer(pattern, text, options))
    return list(found if limit < 0 else islice(found, limit))


def _with_entry(entries: Json, key: Json, value: Json) -> Json:
    # Each entry costs a copy of all the others.
    if len(entries) >= _LARGEST_TRANSFORM:
        raise ValueError(f"transformMap takes at most {_LARGEST_TRANSFORM} entries")
    return entries | {key: value}


def _validate(named: Json, text: str) -> Json:
    complaints = _lazy("formats:complaints")(named["format"], text)
    return {PRESENT: complaints} if complaints else {}


def _named_format(name: str) -> Json:
    return {PRESENT: {"format": name}} if name in _FORMATS else {}


# By name: the parameters of each overload, and the function that reads the text.
_PARSERS = {
    ("ip", "isIP"): (["string"], _lazy("network:ip")),
    ("cidr", "isCIDR"): (["string"], _lazy("network:cidr")),
    ("url", "isURL"): (["string"], _lazy("network:url")),
    ("quantity", "isQuantity"): (["string"], _lazy("ordered:quantity")),
    ("semver", "isSemver"): (["string", "string bool"], _lazy("ordered:semver")),
}
# The name, the receiver and the other parameters, and the function.
_MEMBERS: list[tuple[str, str, Callable[..., Json]]] = [
    ("family", "string", _lazy("network:family")),
    ("isUnspecified", "string", _lazy("network:is_unspecified")),
    ("isLoopback", "string", _lazy("network:is_loopback")),
    ("isLinkLocalUnicast", "string", _lazy("network:is_link_local_unicast")),
    ("isLinkLocalMulticast", "string", _lazy("network:is_link_local_multicast")),
    ("isGlobalUnicast", "string", _lazy("network:is_global_unicast")),
    ("containsIP", "string string", _lazy("network:contains_ip")),
    ("containsCIDR", "string string", _lazy("network:contains_cidr")),
    ("ip", "string", _lazy("network:cidr_ip")),
    ("masked", "string", _lazy("network:masked")),
    ("prefixLength", "string", _lazy("network:prefix_length")),
    ("getScheme", "string", _lazy("network:scheme")),
    ("getHost", "string", _lazy("network:host")),
    ("getHostname", "string", _lazy("network:hostname")),
    ("getPort", "string", _lazy("network:port")),
    ("getEscapedPath", "string", _lazy("network:escaped_path")),
    ("getQuery", "string", _lazy("network:query")),
    ("add", "map map", _lazy("ordered:add")),
    ("add", "map int", _lazy("ordered:add")),
    ("sub", "map map", _lazy("ordered:sub")),
    ("sub", "map int", _lazy("ordered:sub")),
    ("sign", "map", _lazy("ordered:sign")),
    ("isInteger", "map", _lazy("ordered:is_integer")),
    ("asInteger", "map", _lazy("ordered:as_integer")),
    ("asApproximateFloat", "map", _lazy("ordered:as_float")),
    ("compareTo", "map map", _lazy("ordered:compare")),
    ("isLessThan", "map map", _lazy("ordered:is_less")),
    ("isGreaterThan", "map map", _lazy("ordered:is_greater")),
    ("major", "map", _lazy("ordered:major")),
    ("minor", "map", _lazy("ordered:minor")),
    ("patch", "map", _lazy("ordered:patch")),
    ("isSorted", "list", lambda items: all(a <= b for a, b in pairwise(items))),
    ("sum", "list", sum),
    ("min", "list", partial(_extreme, min)),
    ("max", "list", partial(_extreme, max)),
    *(("indexOf", f"list {item}", _index_of) for item in _ITEMS),
    *(("lastIndexOf", f"list {item}", _last_index_of) for item in _ITEMS),
    ("find", "string string", lambda text, pattern: "".join(_find_all(text, pattern, 1))),
    ("findAll", "string string", _find_all),
    ("findAll", "string string int", _find_all),
    ("validate", "map string", _validate),
    ("hasValue", "map", lambda optional: PRESENT in optional),
    ("value", "map", itemgetter(PRESENT)),
]


def functions() -> Iterator[Function]:
    for (name, test), (overloads, parse) in _PARSERS.items():
        for parameters in map(str.split, overloads):
            yield Function(name, parameters, parse)
            yield Function(test, parameters, partial(_parses, parse))
    for name, spelled, call in _MEMBERS:
        yield Function(name, spelled.split(), call, member=True)
    for name in _FORMATS:
        yield Function(f"format.{name}", [], partial(dict, format=name))
    yield Function("format.named", ["string"], _named_format)
    yield Function("ip.isCanonical", ["string"], _lazy("network:is_canonical"))
    yield Function("sign", ["map"], _lazy("ordered:sign"))
    # The runtime has the macro transformMap, but not the function that it expands to.
    for key, value in product(("bool", "int", "string"), _ITEMS):
        yield Function("cel.@mapInsert", ["map", key, value], _with_entry)
