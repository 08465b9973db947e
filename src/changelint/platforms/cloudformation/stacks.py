"""A template is a stack: its resources pair only with those of its own earlier self."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from changelint.changes.terms import Text, published
from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, Unknown, fingerprint, first_unknown, value_at
from changelint.pairs.renames import renames
from changelint.platforms.cloudformation.exports import exports_in_use
from changelint.platforms.cloudformation.locator import Note, PropertyLocator
from changelint.platforms.cloudformation.plugin import NAME, TEMPLATE_SUFFIXES
from changelint.platforms.cloudformation.template import Template
from changelint.platforms.cloudformation.update import Fate, Side, Update
from changelint.plugins import readers
from changelint.plugins.run import Run

_JINJA = r"\{%|\{\{(?!resolve:)"
_RETAINING = ("Retain", "RetainExceptOnCreate")


def read_stack(source: Source, side: readers.Side) -> list[readers.Item] | None:
    run = side.run
    stacks = run.once(_Stacks, lambda: _Stacks(run))
    stack = stacks.around(source.path, side.is_old) if source.path in run.sides.changed else None
    known = stack and (stack.old if side.is_old else stack.new)
    # Reading it again raises its syntax error.
    try:
        template = known or Template.read(source)
    except ReadError as error:
        if side.earlier or not re.search(_JINJA, source.line(error.span.line)):
            raise
        return [Unchecked(error.span.location, "it is a template; check what it renders")]
    if not template:
        return None
    if not (stack and known):
        stack = _Stack(None, template, source.path, run)
    return [*stack.resources(template), *template.gaps]


class _Stacks:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._between: Callable[[str, str], _Stack] = lru_cache(1)(self._read)

    def around(self, path: str, is_old: bool) -> "_Stack":
        old, new = self._run.sides.old, self._run.sides.new
        if old is None or (new if is_old else old).exists(path):
            return self._between(path, path)
        if is_old:
            return self._between(path, self._moves.get(path, path))
        return self._between(next((o for o, n in self._moves.items() if n == path), path), path)

    def _read(self, old_path: str, new_path: str) -> "_Stack":
        sides = self._run.sides
        old, new = sides.old.source(old_path) if sides.old else None, sides.new.source(new_path)
        return _Stack(Template.sound(old), Template.sound(new), old_path, self._run)

    @cached_property
    def _moves(self) -> dict[str, str]:
        """Where each deleted template went: to the new file that has most of its logical ids."""
        return renames(self._run.sides, TEMPLATE_SUFFIXES, _logical_ids, _logical_ids)


def _logical_ids(source: Source) -> set[str]:
    return set(template.resources) if (template := Template.sound(source)) else set()


class _Stack:
    def __init__(self, old: Template | None, new: Template | None, name: str, run: Run) -> None:
        self.old = old
        self.new = new
        self._name = name
        self._run = run
        self._update = Update(old, new, run) if old and new else None
        self._fates = self._update.fates if self._update else {}

    def resources(self, template: Template) -> Iterator[Resource | Unchecked]:
        side, is_old = Side(template, self._run), template is self.old
        for name, declared in template.resources.items():
            fate = self._fates.get(name)
            value = (fate.old if is_old else fate.new) if fate else published(side.properties(name))
            if value is None:
                continue
            if type(value) is Unknown:
                where = template.document.locate(declared.path, key=True).location
                yield Unchecked(where, f"the properties of {name} depend on {value.reason}")
            facts = self._policies(side, name) | side.facts(name)
            doubt, notes = fate.doubt if fate else "", dict[str, Note]()
            if not is_old:
                facts |= self._history(side, name, value)
            elif not self._stays(name, fate):
                doubt, notes = self._removal(side, name, fate, facts)
            yield Resource(
                platform=NAME,
                type=declared.type,
                namespace=self._name,
                name=name,
                address=name,
                file=template.document.source.path,
                value=value,
                locator=PropertyLocator(template, name, value, notes),
                facts=facts,
                doubt=doubt or (template.macro and f"what the transform {template.macro} does"),
                has_unknowns=first_unknown(value) is not None,
            )
        if self._update:
            yield from exports_in_use(self._update, self._name, is_old, self._run)

    def _stays(self, name: str, fate: Fate | None) -> bool:
        assert self.old
        successor = self.new and self.new.resources.get(name)
        is_declared = bool(successor and successor.type == self.old.resources[name].type)
        return is_declared and not (fate and fate.new is None)

    @staticmethod
    def _policies(side: Side, name: str) -> dict[str, Json]:
        declared = side.template.resources[name]
        deletion, replacement = (
            side.evaluator().value(declared.body.get(policy))
            for policy in ("DeletionPolicy", "UpdateReplacePolicy")
        )
        unless = side.shape(name).keywords.get("snapshotUnless")
        if deletion is None and unless is not None:
            is_member = any(value_at(declared.body, ("Properties", key)) for key in unless)
            deletion = None if is_member else "Snapshot"
        return {
            "deletionPolicy": deletion if type(deletion) is str else "Delete",
            "updateReplacePolicy": replacement if type(replacement) is str else "Delete",
            "retained": deletion in _RETAINING,
        }

    def _history(self, side: Side, name: str, value: Json) -> dict[str, Json]:
        """What the old template says about a resource that the new one declares."""
        declared, fate = side.template.resources[name], self._fates.get(name)
        before = self.old and self.old.resources.get(name)
        keywords = side.shape(name).keywords
        by_ref = (key for key in keywords.get("ref", ()) if key.endswith(("Name", "Identifier")))
        key = keywords.get("customName") or next(by_ref, "")
        is_named = type(value) is dict and key in value and not keywords.get("deletesFirst")
        keeps_name = (
            fate and fate.is_replaced and value_at(fate.old, (key,)) == value_at(value, (key,))
        )
        return {
            "formerType": before.type if before and before.type != declared.type else "",
            "replaced": bool(fate and fate.is_replaced and not fate.doubt),
            "formerName": self._renames.get(name, ""),
            "keptName": key if is_named and (keeps_name or name in self._renames) else "",
        }

    @cached_property
    def _renames(self) -> dict[str, str]:
        """The old logical id of each new resource that equals one which is gone."""
        if not (self.old and self.new):
            return {}

        def contents(ours: Template, theirs: Template) -> dict[object, str]:
            return {
                (declared.type, fingerprint(declared.body.get("Properties"))): name
                for name, declared in ours.resources.items()
                if name not in theirs.resources
            }

        gone = contents(self.old, self.new)
        return {now: gone[key] for key, now in contents(self.new, self.old).items() if key in gone}

    def _removal(
        self, side: Side, name: str, fate: Fate | None, facts: dict[str, Json]
    ) -> tuple[str, dict[str, Note]]:
        """What the removal of a resource depends on, and the places that explain it."""
        body = side.template.resources[name].body
        if self.new is None:
            return "whether its stack is deleted with the template", {}
        if fate:
            declared = self.new.resources[name]
            facts["absence"] = f"no longer meets its condition {declared.body.get('Condition')}"
            return fate.doubt, {"its condition is here": (self.new, (*declared.path, "Condition"))}
        if name in self.new.resources:
            # CloudFormation refuses another type under one logical id, and deletes nothing.
            facts["retained"] = True
        notes: dict[str, Note] = {
            f"{now} has the same properties, but a new logical id is a new resource": (
                self.new,
                self.new.resources[now].path,
            )
            for now, was in self._renames.items()
            if was == name
        }
        exists = side.exists(name, side.evaluator(unassumed=side.template.parameters))
        if exists is False:
            facts["retained"] = True
        if type(exists) is Text:
            return f"whether it exists, which its condition {body['Condition']} decides", notes
        if type(body.get("DeletionPolicy")) is dict:
            return "what its DeletionPolicy comes to", notes
        return "what the new template's transform declares" if self.new.gaps else "", notes
