"""What a schema says of one place in a value, worked out as it is asked for and then kept."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any
from urllib.parse import quote

import jsonschema_rs

from changelint.model.paths import Path, Step
from changelint.model.problems import CannotCheck
from changelint.model.resources import as_tuple
from changelint.model.values import Json, Unknown, entries, exact_key, first_unknown, same, value_at
from changelint.schemas.structure import APPLICATORS, BRANCHES, admits, referent, subschemas, walk

_CONDITIONALS = frozenset(("anyOf", "oneOf", "if", "dependentSchemas", "dependencies"))
_MEMBERS = frozenset(("properties", "patternProperties", "additionalProperties", "items"))
_TYPE_NAMES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}
_SENSITIVE = ("sensitive", "writeOnly", "password")
_URI = "urn:changelint:schema"

Node = dict[str, Json]


class Schema:
    """A self-contained JSON Schema: every `$ref` in it is a `#/pointer`."""

    def __init__(self, document: Json) -> None:
        self.document = document
        self._shapes: dict[tuple[int, ...], Shape] = {}
        self._branch_tests: dict[int, Callable[[Json], bool]] = {}
        self._leading: dict[str, set[int]] = {}

    @cached_property
    def root(self) -> "Shape":
        return self.shape([self.document])

    def release(self) -> None:
        """Free what was worked out. Shapes refer back to it, so dropping it would not."""
        self._shapes.clear()
        self._branch_tests.clear()
        for name in ("root", "validator", "_paths", "_registry"):
            vars(self).pop(name, None)

    @cached_property
    def validator(self) -> Any:
        try:
            return jsonschema_rs.validator_for(self.document, validate_formats=False, offline=True)
        except ValueError as error:
            reason = str(error).partition("\n")[0]
            raise CannotCheck(f"a schema is not valid JSON Schema: {reason}") from None

    def shape(self, nodes: Iterable[Json]) -> "Shape":
        """The shape of a value to which all of `nodes` apply."""
        flat: dict[int, Node] = {}
        pending = list(nodes)[::-1]
        while pending:
            node = pending.pop()
            if type(node) is dict and id(node) not in flat:
                flat[id(node)] = node
                pending += node.get("allOf", ())[::-1]
                if "$ref" in node:
                    pending.append(referent(self.document, node["$ref"]))
        if (key := tuple(flat)) not in self._shapes:
            self._shapes[key] = Shape(self, tuple(flat.values()))
        return self._shapes[key]

    def accepts(self, branch: Json, value: Json) -> bool:
        if type(branch) is not dict:
            return bool(branch)
        if id(branch) not in self._branch_tests:
            steps = (str(s).replace("~", "~0").replace("/", "~1") for s in self._paths[id(branch)])
            reference = {"$ref": f"{_URI}#{quote(''.join(f'/{step}' for step in steps))}"}
            validator = jsonschema_rs.validator_for(
                reference, registry=self._registry, validate_formats=False, offline=True
            )
            self._branch_tests[id(branch)] = validator.is_valid
        try:
            return self._branch_tests[id(branch)](value)
        except ValueError:
            return False

    @cached_property
    def _paths(self) -> dict[int, Path]:
        return {id(node): path for path, node in walk(self.document)}

    @cached_property
    def _registry(self) -> Any:
        return jsonschema_rs.Registry([(_URI, self.document)])

    def leading_to(self, keyword: str) -> set[int]:
        """The ids of the nodes at or below which `keyword` is found."""
        if keyword not in self._leading:
            self._leading[keyword] = self._find_leading(keyword)
        return self._leading[keyword]

    def _find_leading(self, keyword: str) -> set[int]:
        words = [word.encode() for word in (_SENSITIVE if keyword == "sensitive" else [keyword])]
        if not _mentions(self.document, words):
            return set()
        words.append(b"$ref")
        users: dict[int, list[int]] = {}
        pending, unseen = [], [self.document]
        while unseen:
            node = unseen.pop()
            used = [sub for _, sub in subschemas(node) if _mentions(sub, words)]
            unseen += used
            if "$ref" in node:
                used.append(referent(self.document, node["$ref"]))
            for sub in used:
                users.setdefault(id(sub), []).append(id(node))
            if _keywords(node).get(keyword):
                pending.append(id(node))
        found: set[int] = set()
        while pending:
            if (marked := pending.pop()) not in found:
                found.add(marked)
                pending += users.get(marked, ())
        return found


def _mentions(node: Json, words: list[bytes]) -> bool:
    """Far quicker than a walk, and never wrongly false."""
    written = exact_key(node)
    return written is None or max(map(written.find, words)) >= 0


def _keywords(node: Node) -> Node:
    if node.get("writeOnly") is True or node.get("format") == "password":
        return {"sensitive": True, **node}
    return node


class Shape:
    """The schema nodes that apply at one place. With none, the value is free."""

    def __init__(self, schema: Schema, nodes: tuple[Node, ...]) -> None:
        self.schema = schema
        self.nodes = nodes
        # An outer node wins over what it refers to.
        self.keywords: Node = {
            keyword: value
            for node in reversed(nodes)
            for keyword, value in _keywords(node).items()
            if keyword not in APPLICATORS
        }
        self._conditionals = [node for node in nodes if not _CONDITIONALS.isdisjoint(node)]
        self.may_rewrite = bool(self._conditionals) or "canonical" in self.keywords
        # Kept here for the normaliser, by the `exact_key` of the written value.
        self.normal_forms: dict[bytes, Json] = {}
        self._children: dict[Step, Shape] = {}
        self._wider: dict[tuple[int, ...], Shape] = {}
        self._reaches: dict[str, bool] = {}
        self._properties_with: dict[str, Node] = {}

    @cached_property
    def properties(self) -> dict[str, None]:
        """The names of the declared properties, in order."""
        return {name: None for node in self.nodes for name in node.get("properties", ())}

    def properties_with(self, keyword: str) -> Node:
        """The declared properties that have `keyword`, with its value."""
        if keyword not in self._properties_with:
            self._properties_with[keyword] = {
                name: keywords[keyword]
                for name, keywords in self._property_keywords.items()
                if keyword in keywords and keywords[keyword] is not None
            }
        return self._properties_with[keyword]

    @cached_property
    def _property_keywords(self) -> dict[str, Node]:
        """Most properties are never written, and a plain one needs no shape to be looked at."""
        if len(self.nodes) != 1 or "patternProperties" in self.nodes[0]:
            return {name: self.child(name).keywords for name in self.properties}
        return {
            name: node
            if type(node) is dict and "$ref" not in node and "allOf" not in node
            else self.child(name).keywords
            for name, node in self.nodes[0].get("properties", {}).items()
        }

    @cached_property
    def holders(self) -> set[int]:
        """The ids of the nodes that declare what it holds. Fields of one type share them."""
        return {id(node) for node in self.widest.nodes if not _MEMBERS.isdisjoint(node)}

    @cached_property
    def defaulted(self) -> tuple[list[str], list[str]]:
        """The properties with a plain default, and those with one that depends on context."""
        keywords = {name: self.child(name).keywords for name in self.properties}
        derived = [name for name, found in keywords.items() if "defaultFrom" in found]
        plain = [name for name in keywords if self.child(name).default is not None]
        return [name for name in plain if name not in derived], derived

    @cached_property
    def default(self) -> Json:
        """Its own, or else the one on which its alternatives agree."""
        if "default" in self.keywords or not self._conditionals:
            return self.keywords.get("default")
        branches = (
            b for node in self.nodes for key in ("anyOf", "oneOf") for b in node.get(key, ())
        )
        given = (self.schema.shape([branch]).keywords.get("default") for branch in branches)
        first, *others = [default for default in given if default is not None] or [None]
        return first if all(same(first, other) for other in others) else None

    def child(self, step: Step) -> "Shape":
        if (found := self._children.get(step)) is None:
            select = _item_schemas if type(step) is int else _property_schemas
            found = self.schema.shape(sub for node in self.nodes for sub in select(node, step))
            # The keys of a map are the users' own, and endless.
            if len(self._children) < len(self.properties) + 256:
                self._children[step] = found
        return found

    def of(self, value: Json) -> "Shape":
        """This shape with the branches that `value` takes."""
        if not self._conditionals or value is None or type(value) is Unknown:
            return self
        shape, decided = self, 0
        # A wider shape has the same nodes first.
        while undecided := shape._conditionals[decided:]:
            decided += len(undecided)
            taken = [branch for node in undecided for branch in self._branches(node, value)]
            shape = shape._with(taken)
        return shape

    def _with(self, branches: list[Json]) -> "Shape":
        if (key := tuple(map(id, branches))) not in self._wider:
            self._wider[key] = self.schema.shape((*self.nodes, *branches))
        return self._wider[key]

    @cached_property
    def widest(self) -> "Shape":
        """This shape with every branch that some value takes."""
        branches = [
            sub for node in self.nodes for key in BRANCHES for sub in as_tuple(node.get(key))
        ]
        wider = self.schema.shape((*self.nodes, *branches))
        return self if len(wider.nodes) == len(self.nodes) else wider.widest

    def _branches(self, node: Node, value: Json) -> Iterator[Json]:
        for branches in filter(None, (node.get("anyOf"), node.get("oneOf"))):
            type_name = _TYPE_NAMES.get(type(value))
            possible = [
                branch
                for branch in branches
                if not type_name or admits(self.schema.shape([branch]).keywords, type_name)
            ]
            # An invalid or unknown value matches none, and must still keep its keywords.
            if len(possible) > 1 and not first_unknown(value):
                possible = [b for b in possible if self.schema.accepts(b, value)] or possible
            yield from possible or branches
        if "if" in node:
            yield node.get("then" if self.schema.accepts(node["if"], value) else "else")
        if type(value) is dict:
            dependent = node.get("dependentSchemas") or node.get("dependencies") or {}
            yield from (sub for key, sub in dependent.items() if key in value)

    def at(self, value: Json, path: Path) -> "Shape":
        """The shape at `path` in `value`, which this shape describes."""
        shape = self.of(value)
        for step in path:
            value = value_at(value, (step,))
            shape = shape.child(step).of(value)
        return shape

    def __or__(self, other: "Shape") -> "Shape":
        if other is self or other.schema is not self.schema:
            return self
        return self.schema.shape((*self.nodes, *other.nodes))

    def reaches(self, keyword: str) -> bool:
        if (found := self._reaches.get(keyword)) is None:
            found = not self.schema.leading_to(keyword).isdisjoint(map(id, self.nodes))
            self._reaches[keyword] = found
        return found

    def marked(self, keyword: str, value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
        """Each value in `value` whose shape has `keyword`, with its path."""
        if value is None or not self.reaches(keyword):
            return
        shape = self.of(value)
        if shape.keywords.get(keyword):
            yield path, value
        for step, child in entries(value):
            if (child_shape := shape.child(step)).reaches(keyword):
                yield from child_shape.marked(keyword, child, (*path, step))


def _item_schemas(node: Node, index: Any) -> Iterator[Json]:
    items = node.get("items")
    # Before 2020-12, a list under `items` held the leading items.
    leading, rest = (items, "additionalItems") if type(items) is list else (None, "items")
    leading = leading or node.get("prefixItems", ())
    yield leading[index] if index < len(leading) else node.get(rest)


def _property_schemas(node: Node, name: Any) -> list[Json]:
    patterns = node.get("patternProperties", {})
    found = [sub for pattern, sub in patterns.items() if matches_pattern(pattern, name)]
    if name in node.get("properties", ()):
        found.insert(0, node["properties"][name])
    return found or [node.get("additionalProperties")]


def matches_pattern(pattern: str, text: str) -> bool:
    """Whether a regular expression in JSON Schema's dialect, which is not Python's, matches."""
    return _pattern_validator(pattern).is_valid(text)


@cache
def _pattern_validator(pattern: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for({"pattern": pattern})
