"""Exports that an update drops or changes while another template imports them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from changelint.changes.terms import Text, compared, is_equal, spelt
from changelint.model.paths import Path
from changelint.model.resources import FixedLocator, Resource
from changelint.model.text import Span
from changelint.model.values import Json, entries, value_at
from changelint.pairs.nearness import Places
from changelint.platforms.cloudformation.plugin import EXPORTS, TEMPLATE_SUFFIXES
from changelint.platforms.cloudformation.template import Template
from changelint.platforms.cloudformation.update import Side, Update
from changelint.plugins.run import Run

_MOST_RELATED = 5


class _Export(NamedTuple):
    output: str
    value: Json
    is_certain: bool


class _Import(NamedTuple):
    name: str | Text
    span: Span
    is_certain: bool


def exports_in_use(update: Update, stack: str, is_old: bool, run: Run) -> Iterator[Resource]:
    """They are resources only in such an update, so that no other run looks for importers."""
    before, after = _exports(update.old), _exports(update.new)
    document = (update.old if is_old else update.new).template.document
    for name, was in before.items():
        now = after.get(name)
        if (now and is_equal(was.value, now.value)) or not (own := was if is_old else now):
            continue
        if not (users := _users(name, update.new.template.document.source.path, run)):
            continue
        is_certain = was.is_certain and (now or was).is_certain and users[0].is_certain
        importer = users[0].span.source.label
        place = ("Outputs", own.output, *(("Value",) if now else ()))
        related = [(user.span, "it is imported here") for user in users[:_MOST_RELATED]]
        yield Resource(
            platform=EXPORTS,
            type="Export",
            namespace=stack,
            name=str(name),
            address=f"Outputs.{own.output}",
            file=document.source.path,
            value={"Value": compared(was.value, now and now.value)[not is_old]},
            locator=FixedLocator(document.locate(place), related),
            facts={"retained": True, "importer": importer, "isCertain": is_certain},
            doubt="" if is_certain else "whether a deployed stack does import it",
            has_unknowns=True,
        )


def _exports(side: Side) -> dict[str | Text, _Export]:
    found = {}
    for output, body in side.template.outputs.items():
        evaluator = side.evaluator()
        if (name := _name(evaluator.value(value_at(body, ("Export", "Name"))))) is None:
            continue
        condition = body.get("Condition")
        holds = evaluator.condition(condition) if type(condition) is str else True
        if holds is not False:
            value = evaluator.resolved(body.get("Value"))
            is_certain = holds is True and type(name) is str and not evaluator.defaults_taken
            found[name] = _Export(output, value, is_certain)
    return found


def _name(value: Json) -> str | Text | None:
    if value is None or type(value) in (dict, list):
        return None
    return value if type(value) is Text else spelt(value)


def _users(name: str | Text, origin: str, run: Run) -> list[_Import]:
    """The certain ones first. None is, where another template exports the name too."""
    imports, exporters = run.once(__name__, lambda: _survey(run))
    near = (path for tier in Places(imports).around(origin) for path in tier)
    is_only = exporters.get(name, set()) <= {origin}
    users = (
        one._replace(is_certain=one.is_certain and is_only)
        for path in near
        for one in imports[path]
        if _may_match(one.name, name)
    )
    return sorted(users, key=lambda one: not one.is_certain)


def _may_match(left: str | Text, right: str | Text) -> bool:
    """A name that is all holes might be any, and so is taken for none."""
    ours, theirs = _pattern(left), _pattern(right)
    if ".*" in (ours, theirs):
        return False
    return ours == theirs or any(
        type(text) is str and re.fullmatch(pattern, text)
        for pattern, text in ((ours, right), (theirs, left))
    )


def _pattern(name: str | Text) -> str:
    parts = name.parts if isinstance(name, Text) else (name,)
    return re.sub(
        r"(\.\*)+", ".*", "".join(re.escape(p) if type(p) is str else ".*" for p in parts)
    )


def _survey(run: Run) -> tuple[dict[str, Sequence[_Import]], dict[str | Text, set[str]]]:
    """What each template imports now, and which templates export each name."""
    sides = run.sides
    paths = sides.surroundings()
    imports: dict[str, Sequence[_Import]] = {}
    exporters: dict[str | Text, set[str]] = {}
    for path in run.settings.included(p for p in paths if p.endswith(TEMPLATE_SUFFIXES)):
        source = sides.new.source(path)
        is_linked = source and ("ImportValue" in source.text or "Export" in source.text)
        if not (is_linked and (template := Template.sound(source))):
            continue
        side = Side(template, run)
        imports[path] = list(_imports(side, is_deployed=path not in sides.changed))
        for name in _exports(side):
            exporters.setdefault(name, set()).add(path)
    return imports, exporters


def _imports(side: Side, is_deployed: bool) -> Iterator[_Import]:
    document = side.template.document
    for section in ("Resources", "Outputs"):
        for path, written in _calls(document.value.get(section), (section,)):
            evaluator = side.evaluator()
            if (name := _name(evaluator.value(written))) is not None:
                is_chosen = "Fn::If" in path or value_at(document.value, (*path[:2], "Condition"))
                is_plain = type(name) is str and not (is_chosen or evaluator.defaults_taken)
                yield _Import(name, document.locate(path), is_plain and is_deployed)


def _calls(value: Json, path: Path) -> Iterator[tuple[Path, Json]]:
    for step, child in entries(value):
        if step == "Fn::ImportValue":
            yield path, child
        else:
            yield from _calls(child, (*path, step))
