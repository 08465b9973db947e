"""One model of a provider, whatever it was read from. docs/providers.md describes it for rules.

A member's value is plain JSON whose keys are the SDK's own setting names. A setting is there when
it is set, missing when it is not, and `Unknown` when the input does not show which.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from changelint.model.paths import Path
from changelint.model.resources import Locator
from changelint.model.text import Span
from changelint.model.values import Json

Node: TypeAlias = dict[str, Json]

SDK = "sdk"
FRAMEWORK = "framework"
# The input does not say which library made it, so only Terraform's own demands apply.
PROTOCOL = "protocol"
PULUMI = "pulumi"
# In the place of a shim: the fields already have the shape in which the bridge sees them.
BRIDGED = "bridged"

COLLECTIONS = ("list", "set", "map")
SEQUENCES = ("list", "set")
NO_FLAGS = {"Optional": False, "Required": False, "Computed": False}


class Origin(ABC):
    """Where one node of the model is written."""

    __slots__ = ()

    @property
    @abstractmethod
    def file(self) -> str:
        """Its path in its tree."""

    @property
    def node(self) -> object:
        """The same object for two fields that the input shares between them."""
        return self

    @abstractmethod
    def entry(self) -> Span:
        """Its name."""

    @abstractmethod
    def setting(self, name: str) -> Span:
        """One of its settings or, if that is not written, where it would go."""

    @abstractmethod
    def order(self, name: str) -> int | None:
        """0 for a setting written from the start, more for a later one, None if it is not."""


class Member:
    """A provider's config, or one of its resources, data sources, functions and so on."""

    __slots__ = ("dialect", "kind", "name", "shim", "value")

    def __init__(
        self, kind: str, name: str, dialect: str, value: Node, shim: str | None = None
    ) -> None:
        self.kind = kind
        self.name = name
        self.dialect = dialect
        self.value = value
        # The dialect of the shim through which a bridge sees it, when `dialect` does not tell.
        self.shim = shim

    @property
    def is_named(self) -> bool:
        """Where the source does not show a name, that of the Go code stands in parentheses."""
        return not self.name.startswith("(")


class Provider:
    def __init__(self) -> None:
        self.members: list[Member] = []
        # By the `id` of a node. Few are ever asked for, so a span is only worked out then.
        self.origins: dict[int, Origin] = {}
        # The kinds of member of which there may be more than were read.
        self.open_kinds: set[str] = set()
        self.unchecked: dict[Span, str] = {}

    def placed(self, node: Node, origin: Origin) -> Node:
        self.origins[id(node)] = origin
        return node


class MemberLocator(Locator):
    def __init__(self, root: Node, origins: dict[int, Origin]) -> None:
        self._root = root
        self._origins = origins

    def _nearest(self, path: Path) -> tuple[Origin, str | None]:
        """The last node on `path` that has an origin, and the setting that the path enters."""
        value: Json = self._root
        origin, rest = self._origins[id(value)], path
        for depth, step in enumerate(path, 1):
            try:
                value = value[step]
            except (LookupError, TypeError):
                break
            if id(value) in self._origins:
                origin, rest = self._origins[id(value)], path[depth:]
        return origin, str(rest[0]) if rest else None

    def locate(self, path: Path, *, key: bool = False) -> Span:
        origin, setting = self._nearest(path)
        return origin.entry() if setting is None else origin.setting(setting)

    def blame(self, paths: Sequence[Path]) -> Sequence[tuple[Span, str]]:
        """The setting that was assigned last is the one to edit."""
        written = [
            (order, origin.setting(setting), f"{setting.removeprefix('Has')} is set here")
            for origin, setting in map(self._nearest, paths)
            if setting and (order := origin.order(setting)) is not None
        ]
        written.sort(key=lambda each: -each[0])
        return [(span, words) for _, span, words in written] or [(self.locate(paths[0]), "")]

    def is_same_node(self, left: Path, right: Path) -> bool:
        return self._nearest(left)[0].node is self._nearest(right)[0].node


def fields_of(node: Json) -> dict[str, Json]:
    """The named parts of a field or of an object type."""
    found = node.get("Fields") or node.get("Members") if type(node) is dict else None
    return found if type(found) is dict else {}


def walk(node: Node, path: Path = (), above: Sequence[Node] = ()) -> Iterator["Visit"]:
    """Every known field below `node`, with its path and the fields that hold it."""
    fields = node.get("Fields")
    for name, child in fields.items() if type(fields) is dict else ():
        if type(child) is dict:
            yield (*path, "Fields", name), child, above
            if "Fields" in child:
                yield from walk(child, (*path, "Fields", name), (*above, child))


Visit: TypeAlias = tuple[Path, Node, Sequence[Node]]


def signature(node: Json) -> str | None:
    """The type in Terraform's notation, or None if any of it is unknown or a custom type."""
    if type(node) is not dict or type(node["Type"]) is not str:
        return None
    if "CustomType" in node or "MoreFields" in node:
        return None
    kind: str = node["Type"]
    inner: str | None = kind
    if "Fields" in node or "Members" in node:
        parts = [(name, signature(part)) for name, part in sorted(fields_of(node).items())]
        inner = _wrapped("object", [part and f"{name}={part}" for name, part in parts])
    elif "Elem" in node:
        inner = signature(node["Elem"])
    has_element = kind in COLLECTIONS and inner is not kind
    return _wrapped(kind, [inner]) if has_element else inner


def _wrapped(kind: str, parts: Iterable[str | None]) -> str | None:
    parts = list(parts)
    return None if None in parts else f"{kind}({', '.join(map(str, parts))})"
