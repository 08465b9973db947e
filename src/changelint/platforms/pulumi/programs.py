"""A Pulumi YAML program, and what an update from its old self replaces."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from changelint.changes.terms import compared, published
from changelint.formats.documents import read_documents
from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, entries, value_at
from changelint.pairs.cascade import replacing_sites, spread, words_in
from changelint.pairs.pair import Pair
from changelint.platforms.pulumi.declarations import SWITCHES, Declaration, switches
from changelint.platforms.pulumi.expressions import Evaluator, Program
from changelint.platforms.pulumi.options import requested_replacements
from changelint.platforms.pulumi.tokens import PROGRAM_FILES, kubernetes_kind, short_token
from changelint.plugins.readers import Side
from changelint.plugins.run import Run
from changelint.sources.tree import Tree, folder_of, folders_above, join


def read_program(source: Source, side: Side) -> list[Resource] | None:
    run, sides = side.run, side.run.sides
    if not (program := _program(source, side.tree)):
        return None
    other_tree = sides.new if side.is_old else sides.old
    other_source = other_tree and source.path in sides.changed and other_tree.source(source.path)
    other = None
    # The other side reports its own faults.
    with suppress(ReadError):
        other = _program(other_source, other_tree) if other_source and other_tree else None
    if other is None:
        return list(_Side(program, {}).resources())
    old, new = (program, other) if side.is_old else (other, program)
    update = run.once((__name__, source.path), lambda: _Update(old, new, run))
    return list((update.old if side.is_old else update.new).resources())


def read_stack_file(source: Source, side: Side) -> list[Unchecked] | None:
    """Its settings count in a program that changes too. Alone, they are not followed."""
    beside = (side.tree.source(join(folder_of(source.path), name)) for name in PROGRAM_FILES)
    programs = [one for one in beside if one and re.search(r"(?m)^resources:", one.text)]
    if side.is_old or not programs or programs[0].path in side.run.sides.changed:
        return None
    reason = "what a change to a stack's settings alone replaces is not worked out"
    return [Unchecked(source.span().location, reason)]


def _program(source: Source, tree: Tree) -> Program | None:
    for folder in folders_above(source.path):
        found = tree.source(join(folder, "Pulumi.yaml")) or tree.source(join(folder, "Pulumi.yml"))
        if found is None:
            continue
        main = read_documents(source)
        project = main if found.path == source.path else read_documents(found)
        if main and project and type(value_at(main[0].value, ("resources",))) is dict:
            return Program(main[0], project[0], folder, tree)
        break
    return None


class _Side:
    def __init__(
        self,
        program: Program,
        fates: dict[str, str],
        earlier: Callable[[str], Json] = lambda _: None,
    ) -> None:
        self.program = program
        self._earlier = earlier
        self._fates = fates
        self.forget()
        # The resources that have a partner on the other side, as rules are to see them.
        self.paired: dict[str, Resource] = {}

    def forget(self) -> None:
        self._evaluator = Evaluator(self.program, self._fates.get, self._earlier)

    def inputs(self, key: str) -> Json:
        return self._evaluator.inputs(key)

    def resources(self) -> Iterator[Resource]:
        for key, declared in self.program.resources.items():
            if "get" not in declared.document.value:
                yield self.paired.get(key) or self.resource(key, published(self.inputs(key)))

    def resource(self, key: str, value: Json) -> Resource:
        declared = self.program.resources[key]
        facts = self._switches(declared) if kubernetes_kind(declared.type) else {}
        name = _logical_name(key, declared)
        return declared.resource(self.program.name, name, value, facts, self._evaluator.secrets)

    def _switches(self, declared: Declaration) -> dict[str, Json]:
        program = self.program
        named = str(declared.option("provider")).removeprefix("${").removesuffix("}")
        defaults = (
            key
            for key, other in program.resources.items()
            if other.type == "pulumi:providers:kubernetes"
            and other.document.value.get("defaultProvider")
        )
        if provider := named if named in program.resources else next(defaults, None):
            return switches(published(self.inputs(provider)))
        return switches({n: published(program.setting(f"kubernetes:{n}")) for n in SWITCHES})


def _logical_name(key: str, declared: Declaration) -> str:
    return str(declared.document.value.get("name") or key)


class _Update:
    def __init__(self, old: Program, new: Program, run: Run) -> None:
        self._run = run
        # For each replaced resource, what that depends on.
        self._fates: dict[str, str] = {}
        self.old, self.new = _Side(old, {}), _Side(new, self._fates, self._earlier)
        known = {_identity(one.type, _logical_name(k, one)): k for k, one in old.resources.items()}
        self._partners = {
            key: partner
            for key, declared in new.resources.items()
            if (partner := next(filter(None, map(known.get, _identities(key, declared))), None))
        }
        uses = {key: words_in(new.resources[key].inputs) for key in self._partners}
        through_variables = words_in(new.variables)
        for used in uses.values():
            used |= through_variables if used & new.variables.keys() else set()
        spread(self._partners, uses, self._judge)

    def _earlier(self, key: str) -> Json:
        return self.old.inputs(self._partners[key]) if key in self._partners else None

    def _judge(self, key: str) -> bool:
        was = self._partners[key]
        old, new = compared(self.old.inputs(was), self.new.inputs(key))
        before = self.old.paired[was] = self.old.resource(was, old)
        after = self.new.paired[key] = self.new.resource(key, new)
        after.previously = before.identity if before.identity != after.identity else None
        pair = Pair(self._run, after, before)
        doubts = [site.doubt for site in replacing_sites(pair)]
        doubts += [hit.doubt for hit in requested_replacements(pair)]
        if not doubts:
            return False
        is_protected = before.facts["protect"] and after.facts["protect"]
        after.facts = {**after.facts, "recreated": not (min(doubts) or is_protected)}
        if self._fates.get(key) in ("", min(doubts)):
            return False
        self._fates[key] = min(doubts)
        self.new.forget()
        return True


def _identity(token: str, name: str) -> tuple[str, str]:
    """The Kubernetes provider aliases the versions of a kind to each other."""
    found = kubernetes_kind(token)
    return token.rpartition(":")[2] if found else token, name


def _identities(key: str, declared: Declaration) -> Iterator[tuple[str, str]]:
    name = _logical_name(key, declared)
    yield _identity(declared.type, name)
    for _, alias in entries(declared.option("aliases")):
        urn = alias if type(alias) is str else value_at(alias, ("urn",))
        if type(urn) is str:
            *front, former = urn.split("::")
            token = front[-1].rpartition("$")[2] if front else declared.type
        else:
            former = str(value_at(alias, ("name",)) or name)
            token = str(value_at(alias, ("type",)) or declared.type)
        yield _identity(short_token(token), former)
