"""From a path in an instance's value back to the text that gives it."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.resources import Locator
from changelint.model.text import Span
from changelint.model.values import Json
from changelint.platforms.terraform.arguments import item_schema, nested_blocks, resolved
from changelint.platforms.terraform.hcl.references import descend
from changelint.platforms.terraform.hcl.syntax import (
    Attribute,
    Expression,
    JsonString,
    Literal,
    Object,
    Place,
    Tuple,
)
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.trace import Names
from changelint.platforms.terraform.modules import block_name
from changelint.platforms.terraform.provenance import Use, causes
from changelint.platforms.terraform.providers import provider_setting
from changelint.platforms.terraform.review.notices import Notice
from changelint.platforms.terraform.shapes import member


class Written(NamedTuple):
    """The deepest thing on a path that is written in the block."""

    key: Place
    names: Names
    attribute: Attribute | None = None
    expression: Expression | None = None
    # The steps that lead on from `expression`.
    rest: Path = ()
    # The `for_each` of each dynamic block on the way.
    generators: tuple[Attribute, ...] = ()


def find_written(instance: Instance, path: Path) -> Written:
    body, schema, steps = instance.block.body, instance.type.schema, list(path)
    found = Written(instance.block.header, names=instance.names)
    while steps:
        body, name = resolved(body, schema), str(steps.pop(0))
        if attribute := body.attributes.get(name):
            key, expression, rest = descend(attribute, tuple(steps))
            return found._replace(key=key, attribute=attribute, expression=expression, rest=rest)
        dynamic = (b for b in body.blocks if b.kind == "dynamic" and block_name(b) == name)
        generators = filter(None, (block.body.attributes.get("for_each") for block in dynamic))
        found = found._replace(generators=(*found.generators, *generators))
        blocks = list(nested_blocks(body, name, found.names, instance.scope))
        index = int(steps.pop(0)) if steps and type(steps[0]) is int else 0
        if index >= len(blocks):
            break
        body, schema = blocks[index].body, item_schema(member(schema, name))
        found = found._replace(key=blocks[index].header, names=blocks[index].names)
    return found


class InstanceLocator(Locator):
    def __init__(self, instance: Instance, notices: Sequence[Notice] = ()) -> None:
        self.instance = instance
        self.notices = notices
        self._span = instance.scope.plan.configuration.span

    def locate(self, path: Path, *, key: bool = False) -> Span:
        written = find_written(self.instance, path)
        attribute, expression = written.attribute, written.expression
        if key or not (attribute and expression) or isinstance(expression, Object | Tuple):
            return self._span(written.key)
        return self._span(attribute.place_of(expression))

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterable[tuple[Span, str]]:
        instance = self.instance
        earlier = old.instance.scope if isinstance(old, InstanceLocator) else None
        written = find_written(instance, path)
        uses = [Use(each.expression, ()) for each in written.generators]
        if written.expression:
            uses.append(Use(written.expression, written.rest))
        elif setting := path and member(instance.type.schema, path[0]).get("fromProvider"):
            _, attribute, name = provider_setting(instance.scope, instance.block, setting)
            return (
                [(self._span(attribute.place), f"it comes from the provider {name}")]
                if attribute
                else []
            )
        return causes(uses, instance.block, instance.scope, earlier)

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        written = find_written(self.instance, path)
        is_constant = isinstance(written.expression, Literal | JsonString) and not written.rest
        is_scalar = not isinstance(value, dict | list)
        if not (is_constant and is_scalar and written.attribute and written.expression):
            return ()
        text = json.dumps(value, ensure_ascii=False).replace("${", "$${").replace("%{", "%%{")
        if not written.attribute.file.is_json and re.search(r"\\[bf]", text):
            return ()
        return [Edit(self._span(written.attribute.place_of(written.expression)).location, text)]

    def remove(self, path: Path) -> Sequence[Edit]:
        """Only an argument that has its lines to itself."""
        written = find_written(self.instance, path)
        attribute = written.attribute
        if not attribute or written.expression is not attribute.expression or written.rest:
            return ()
        source, line, column, end_line, end_column = self._span(attribute.place)
        beside = source.line(line)[: column - 1] + source.line(end_line)[end_column - 1 :]
        if beside.strip() or source.path.endswith(".json"):
            return ()
        return [Edit(Span(source, line, 1, end_line + 1, 1).location, "")]
