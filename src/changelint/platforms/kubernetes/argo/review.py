"""The entries of `ignoreDifferences` that ignore nothing."""

from collections.abc import Iterator
from functools import cache

from changelint.model.paths import Path
from changelint.model.values import Unknown, entries, value_at
from changelint.model.wording import closest
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.kubernetes.argo.applications import Entry, entries_of
from changelint.platforms.kubernetes.argo.paths import (
    Fault,
    jq_fault,
    jq_syntax_fault,
    pointer_fault,
    spelled,
)
from changelint.platforms.kubernetes.argo.selectors import parse_jq
from changelint.platforms.kubernetes.custom.conversion import convert
from changelint.platforms.kubernetes.custom.definitions import version_schema
from changelint.platforms.kubernetes.links import DEFINITIONS_BY_KIND, nearest_definition
from changelint.platforms.kubernetes.manifests import PLATFORM
from changelint.schemas.catalog import bundled_exports
from changelint.schemas.shapes import Schema, Shape

_SELECTORS = ("jsonPointers", "jqPathExpressions", "managedFieldsManagers")
_CORE_MISSPELT = ("core", "v1", "core/v1", "/v1")


def ineffective_entries(pair: Pair) -> Iterator[Hit]:
    """`holds` is unknown where we cannot tell."""
    for hit in _faults(pair):
        meant = hit.data.get("meant")
        yield hit._replace(
            edits=() if meant is None else pair.resource.locator.replace(hit.path, meant)
        )


def _faults(pair: Pair) -> Iterator[Hit]:
    for entry in entries_of(pair.resource):
        group, kind = entry.text("group"), entry.text("kind")
        if not any(entry.written.get(key) for key in _SELECTORS):
            yield _hit(
                entry.path, f"this entry ignores nothing: it has no {' or '.join(_SELECTORS)}"
            )
        if kind == "":
            yield _hit(entry.path, "this entry matches nothing: it names no kind")
        roots: list[Shape] = []
        if group is not None and kind and not _is_glob(kind):
            target = _Target(pair, entry, group, kind)
            yield from target.faults()
            roots = target.roots()
        yield from _path_faults(pair, entry, roots)


def _hit(path: Path, message: str, meant: str | None = None, written: str = "") -> Hit:
    """`meant` can take the place of the value; `written` says what to write if it cannot."""
    advice = written if meant is None else "Write {}.".format(meant or '""')
    return Hit(path, {"holds": False, "message": message, "advice": advice, "meant": meant})


def _is_glob(text: str) -> bool:
    return not set("*?[{").isdisjoint(text)


class _Target:
    """The kind that an entry names, or else the one that it must have meant."""

    def __init__(self, pair: Pair, entry: Entry, group: str, kind: str) -> None:
        self._pair = pair
        self._entry = entry
        self._written = group, kind
        self._kind = self._meant_kind(group, kind)
        self._group = self._meant_group(group)

    def _keys(self) -> dict[str, dict[str, list[str]]]:
        """The keys of the known schemas, by kind and group."""

        def index() -> dict[str, dict[str, list[str]]]:
            keys: dict[str, dict[str, list[str]]] = {}
            for key in (
                k for export in self._pair.run.catalog.exports(PLATFORM) for k in export.types
            ):
                *group, _, kind = key.split("/")
                keys.setdefault(kind, {}).setdefault("".join(group), []).append(key)
            return keys

        return self._pair.run.once(__name__, index)

    def _groups(self, kind: str) -> list[str]:
        definitions = self._pair.neighbours.all(DEFINITIONS_BY_KIND, kind, self._pair.resource)
        defined = (str(value_at(one.value, ("spec", "group"))) for one in definitions)
        return list(dict.fromkeys([*self._keys().get(kind, ()), *defined]))

    def _meant_kind(self, group: str, kind: str) -> str:
        if self._groups(kind) or not _is_built_in(group):
            return kind
        alike = (known for known in self._keys() if kind.lower() in _spellings(known))
        in_group = [known for known, groups in self._keys().items() if group in groups]
        return next(alike, None) or closest(kind, in_group) or kind

    def _meant_group(self, group: str) -> str:
        groups, bare = self._groups(self._kind), _bare(group)
        if group in groups or _is_glob(group):
            return group
        if bare in groups or not groups:
            return bare
        if _is_built_in(group) or (self._kind not in self._keys() and closest(bare, groups)):
            return closest(bare, groups) or groups[0]
        # Another project may well have a kind of this name, but hardly so similar a group.
        return next((known for known in groups if known.startswith(f"{bare}.")), bare)

    def faults(self) -> Iterator[Hit]:
        (group, kind), path = self._written, self._entry.path
        if self._kind != kind:
            yield _hit(
                (*path, "kind"), f"this entry matches nothing: no kind is {kind}", self._kind
            )
        if self._group != group:
            home = f"the group {self._group}" if self._group else "the group with the empty name"
            message = f"this entry matches nothing: {self._kind} is in {home}"
            if "group" in self._entry.written:
                yield _hit((*path, "group"), message, self._group)
            else:
                yield _hit((*path, "kind"), message, written=f"Add group: {self._group}.")
        elif not group and not self._groups(self._kind):
            message = f"this entry matches nothing: {kind} is not in the group with the empty name"
            yield _hit((*path, "kind"), message, written="Give the group of its apiVersion.")

    def roots(self) -> list[Shape]:
        """The schema of each version."""
        pair, catalog = self._pair, self._pair.run.catalog
        by_group = self._keys().get(self._kind, {})
        groups = by_group if _is_glob(self._group) else [self._group]
        keys = (key for group in groups for key in by_group.get(group, ()))
        documents = [catalog.document(PLATFORM, key) for key in keys]
        if not documents and (crd := nearest_definition(pair, self._group, self._kind)):
            versions = value_at(crd.value, ("spec", "versions"))
            names = (value_at(one, ("name",)) for _, one in entries(versions))
            documents = [version_schema(crd, str(name)) for name in names]
        schemas = (catalog.schema(PLATFORM, self._group, self._kind, d) for d in documents if d)
        return [schema.root for schema in schemas]


def _spellings(kind: str) -> tuple[str, ...]:
    lower = kind.lower()
    return lower, f"{lower}s", f"{lower}es", f"{lower[:-1]}ies"


def _bare(group: str) -> str:
    return "" if group in _CORE_MISSPELT else group.partition("/")[0]


def _is_built_in(group: str) -> bool:
    """The group of a custom kind has a dot."""
    bare, keys = _bare(group), bundled_exports(PLATFORM)[-1].types
    return not _is_glob(group) and ("." not in bare or any(k.startswith(f"{bare}/") for k in keys))


@cache
def _any_resource() -> Shape:
    return Schema(convert({}, {})).root


def _path_faults(pair: Pair, entry: Entry, roots: list[Shape]) -> Iterator[Hit]:
    """A path that is right for one version is right."""
    known = roots or [_any_resource()]
    for path, text in entry.texts("jsonPointers"):
        yield from _path_fault(path, text, [pointer_fault(text, root) for root in known], True)
    for path, text in entry.texts("jqPathExpressions"):
        if text.startswith("/"):
            fault = pointer_fault(text, known[0])
            advice = (
                "Move it to jsonPointers." if not fault else "Write a path such as .spec.replicas."
            )
            yield _hit(path, f"{text} ignores nothing: it is no jq expression", written=advice)
        elif selector := parse_jq(text):
            yield from _path_fault(path, text, [jq_fault(selector, root) for root in known], False)
        elif fault := jq_syntax_fault(text, known[0]):
            yield from _path_fault(path, text, [fault], False)
        else:
            yield Hit(path, {"holds": Unknown(text, "a jq expression that is more than a path")})
    if not roots and not _is_glob(entry.text("kind") or "*"):
        reason = f"the schema of {entry.text('kind')}; give its CRD with --schema"
        yield Hit(entry.path, {"holds": Unknown(reason, reason)})


def _path_fault(
    path: Path, text: str, faults: list[Fault | None], is_pointer: bool
) -> Iterator[Hit]:
    if not all(faults) or not (fault := faults[0]):
        return
    message = f"{text} ignores nothing: {fault.reason}"
    if fault.meant is None:
        yield _hit(path, message)
        return
    meant, is_same_syntax = spelled(fault.meant, as_pointer=is_pointer)
    if is_same_syntax == is_pointer:
        yield _hit(path, message, meant)
    else:
        yield _hit(path, message, written=f"Write {meant} under jqPathExpressions.")
