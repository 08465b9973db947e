"""The interpolations and built-in functions of Pulumi YAML."""

import re
from collections.abc import Callable
from functools import cached_property

from changelint.changes.terms import Text, hole, joined, opaque, spelt
from changelint.formats.documents import Document, read_documents
from changelint.model.paths import Path, PathSyntaxError
from changelint.model.problems import CannotCheck
from changelint.model.values import Json, entries, leaves, value_at
from changelint.platforms.pulumi.declarations import Declaration
from changelint.platforms.pulumi.paths import parse, reset, spell
from changelint.sources.tree import Tree

_STACK_FILE = re.compile(r"(?:^|/)Pulumi\.[^/]+\.ya?ml$")
_IDENTIFYING = re.compile(r"(?i)(?<!vpc)(?<!zone)(id|arn|name|url|result|hex|pem)$")
# Past this, a value is left unknown.
_LONGEST_CHAIN = 64
# Characters that a program's references and functions may bring in, and what each value adds.
_MAX_EXPANSION = 32_000_000
_PER_VALUE = 200


class Program:
    """`project` is Pulumi.yaml. It is `main` too, unless there is a Main.yaml."""

    def __init__(self, main: Document, project: Document, folder: str, tree: Tree) -> None:
        self.name = str(value_at(project.value, ("name",)))
        self.source = main.source
        self._folder = folder
        self._tree = tree
        self.variables = dict(entries(main.value.get("variables")))
        self._config = {
            key: declared
            for document in (project, main)
            for section in ("configuration", "config")
            for key, declared in entries(value_at(document.value, (section,)))
        }
        self.resources = {
            str(key): Declaration(main.inside(("resources", key)), ("properties",), ("options",))
            for key, body in entries(main.value["resources"])
            if type(value_at(body, ("type",))) is str
        }

    @cached_property
    def _stacks(self) -> list[Json]:
        paths = filter(_STACK_FILE.search, self._tree.entries(self._folder))
        sources = filter(None, map(self._tree.source, paths))
        return [value_at(one.value, ("config",)) for s in sources for one in read_documents(s)]

    def setting(self, name: str) -> Json:
        """A value of the configuration, if every stack beside the program agrees on it."""
        declared = self._config.get(name)
        default = declared
        if type(declared) is dict and declared.keys() & {"type", "default", "value", "secret"}:
            default = declared.get("value", declared.get("default"))
        key = name if ":" in name else f"{self.name}:{name}"
        given = [value_at(stack, (key,)) for stack in self._stacks] or [None]
        values = [default if value is None else value for value in given]
        is_secret = value_at(declared, ("secret",)) or value_at(values[0], ("secure",))
        if is_secret or len(set(map(spelt, values))) > 1:
            return hole(name, f"the setting {name}")
        return values[0]


class Evaluator:
    """`fate` gives None for a resource that stays, and else what its replacement depends on.

    `earlier` gives a resource's inputs before the change, or None.
    """

    def __init__(
        self, program: Program, fate: Callable[[str], str | None], earlier: Callable[[str], Json]
    ) -> None:
        self._earlier = earlier
        self._program = program
        self._fate = fate
        self._known: dict[str, Json] = {}
        self._depth = 0
        self._expansion = 0
        self.secrets: set[str] = set()

    def inputs(self, name: str) -> Json:
        """With the earlier value wherever a change is ignored."""
        declared = self._program.resources[name]
        inputs = declared.whole(self._named(name, declared.inputs) or {})
        for _, pattern in declared.patterns("ignoreChanges"):
            if (earlier := self._earlier(name)) is not None:
                inputs = reset(inputs, earlier, pattern)
        return inputs

    def _named(self, name: str, written: Json) -> Json:
        if self._depth >= _LONGEST_CHAIN:
            return hole(name, f"a chain of more than {_LONGEST_CHAIN} references")
        if name not in self._known:
            # This stands in a cycle.
            self._known[name] = hole(name, name)
            self._depth += 1
            self._known[name] = self.value(written)
            self._depth -= 1
        return self._known[name]

    def _expand(self, size: int) -> None:
        self._expansion += size
        if self._expansion > _MAX_EXPANSION:
            raise CannotCheck(
                f"this program's references expand past the limit of {_MAX_EXPANSION:,} "
                "characters; split it, or exclude it in the settings",
                self._program.source.span().location,
            )

    def value(self, written: Json) -> Json:
        if type(written) is str:
            return self._interpolated(written) if "$" in written else written
        if type(written) is list:
            return list(map(self.value, written))
        if type(written) is not dict:
            return written
        values = {key: self.value(child) for key, child in written.items()}
        name = next(iter(values), "")
        if len(values) != 1 or not name.lower().startswith("fn::"):
            return values
        match name.lower(), values[name]:
            case "fn::secret", secret:
                self.secrets.update(str(leaf) for _, leaf in leaves(secret))
                return secret
            case "fn::join", [str() as glue, list() as items] if all(map(_is_scalar, items)):
                self._expand(len(glue) * len(items))
                return joined([piece for item in items for piece in (glue, item)][1:])
            case "fn::split", [str() as glue, str() as text] if glue:
                self._expand(_PER_VALUE * text.count(glue))
                return text.split(glue)
            case "fn::select", [int() as index, list() as items] if 0 <= index < len(items):
                return items[index]
        return opaque(name, values[name])

    def _interpolated(self, text: str) -> Json:
        parts = re.split(r"(\$\$|\$\{[^{}]*\})", text)
        parts[1::2] = ["$" if part == "$$" else self._reference(part[2:-1]) for part in parts[1::2]]
        pieces = [part for part in parts if part != ""] or [""]
        if len(pieces) == 1:
            return pieces[0]
        return joined(pieces) if all(map(_is_scalar, pieces)) else opaque("the text", pieces)

    def _reference(self, text: str) -> Json:
        value = self._resolved(text)
        self._expand(_size(value))
        return value

    def _resolved(self, text: str) -> Json:
        try:
            root, *steps = parse(text)
        except PathSyntaxError:
            return hole(text, text)
        name, path, program = str(root), tuple(steps), self._program
        if name in program.resources:
            return self._output(name, path)
        is_variable = name in program.variables
        whole = self._named(name, program.variables[name]) if is_variable else program.setting(name)
        if type(whole) is Text:
            return opaque(spell(path), whole) if path else whole
        found = value_at(whole, path)
        return hole(text, text) if found is None else found

    def _output(self, name: str, path: Path) -> Json:
        """An output that is an input too has that value."""
        label = spell((name, *path))
        if path and value_at(self._program.resources[name].inputs, path) is not None:
            inputs = self.inputs(name)
            echoed = value_at(inputs, path)
            return opaque(label, inputs) if echoed is None else echoed
        identifies = not path or bool(_IDENTIFYING.search(str(path[-1])))
        if (doubt := self._fate(name)) is None:
            return hole(label, label, identifies=identifies)
        if doubt or not identifies:
            return hole(f"{label}?", f"whether {name} is replaced" if doubt else f"the new {label}")
        return hole(f"{label}'", f"{name}, which is replaced", fresh=True)


def _is_scalar(value: Json) -> bool:
    return value is not None and type(value) not in (dict, list)


def _size(value: Json) -> int:
    parts = [value]
    for part in parts:
        if type(part) is dict:
            parts += (*part, *part.values())
        elif type(part) in (list, Text):
            parts += part.parts if type(part) is Text else part
    return _PER_VALUE * len(parts) + sum(len(part) for part in parts if type(part) is str)
