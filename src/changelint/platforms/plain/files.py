"""A described file as a resource, which is known by the file's name."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from posixpath import basename

from changelint.formats.dialects import YAML_1_2
from changelint.formats.documents import SUFFIXES, Document, read_documents
from changelint.model.findings import Edit, Unchecked
from changelint.model.paths import Path
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Locator, Resource
from changelint.model.text import Source, Span
from changelint.model.values import Json, Unknown, first_unknown, leaves, value_at
from changelint.platforms.plain.described import schemas_for
from changelint.platforms.plain.plugin import NAME
from changelint.plugins.readers import Item, Side
from changelint.plugins.run import GivenSchema, Run
from changelint.sources.tree import folder_of


def _unknown(tag: str, value: Json) -> Json:
    return value if tag == "!" else Unknown(f"{tag} {value}", "what its YAML tag stands for")


_DIALECT = YAML_1_2._replace(tagged=_unknown)


class _Emptied(Document):
    __slots__ = ()

    def __init__(self, source: Source) -> None:
        super().__init__(source, {}, _DIALECT, (0, 0))

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self.source.span()

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        return ()


def read_plain(source: Source, side: Side) -> list[Item] | None:
    file = DescribedFile(source, side, _labels)
    schemas, notes = file.schemas()
    if not schemas:
        return [*notes] or None
    resources = (
        resource for label, schema, _ in schemas for resource in file.resources(NAME, label, schema)
    )
    return [*notes, *file.unchecked(), *resources]


def _labels(source: Source, run: Run) -> Hashable:
    with suppress(CannotCheck):
        return frozenset(given.label for given in schemas_for(source, run)[0])
    return None


# Equal for two files of one kind, and false for a file that is not the reader's.
Kind = Callable[[Source, Run], Hashable]


class DescribedFile:
    def __init__(self, source: Source, side: Side, kind: Kind) -> None:
        self._source = source
        self._side = side
        self._kind = kind
        self._run = side.run

    @cached_property
    def _renames(self) -> dict[str, str]:
        """They are looked for only when a file is on one side alone."""
        run, path = self._run, self._source.path
        other = run.sides.new if self._side.is_old else run.sides.old
        if other is None or path not in run.sides.changed or other.exists(path):
            return {}
        return run.once((__name__, self._kind), lambda: _renames(run, self._kind))

    @cached_property
    def _current(self) -> Source:
        """The file as it is now, under whichever name."""
        path = self._renames.get(self._source.path, self._source.path)
        return (self._side.is_old and self._run.sides.new.source(path)) or self._source

    def schemas(self) -> tuple[list[GivenSchema], list[Unchecked]]:
        """Both sides are read under the schemas that the new side has."""
        try:
            return schemas_for(self._current, self._run)
        except CannotCheck:
            if self._side.is_old:
                return [], []
            raise

    @cached_property
    def _documents(self) -> list[Document]:
        documents = read_documents(self._source, _DIALECT)
        # An emptied file has lost its values, where one that was always empty says nothing.
        return documents or ([_Emptied(self._source)] if self._side.earlier else [])

    def unchecked(self) -> list[Unchecked]:
        """What no schema can judge. Only the file's consumer knows `!include`."""
        if not self._documents:
            return [
                Unchecked(self._source.span().location, "it is empty, so no schema was applied")
            ]
        return [
            Unchecked(document.locate(path).location, f"the value depends on {leaf.reason}")
            for document in (self._documents if "!" in self._source.text else ())
            for path, leaf in leaves(document.value)
            if type(leaf) is Unknown
        ]

    def resources(
        self, platform: str, type_name: str, schema: Json, version: str = "", *, lax: bool = False
    ) -> Iterator[Resource]:
        """`lax` if its consumer converts scalars and accepts aliases, whatever the schema says."""
        source = self._source
        shape = self._run.catalog.schema(platform, "", type_name, schema).root
        for document in self._documents:
            value = document.value
            locator: Locator = document
            if value_at(value, ("$schema",)) and "$schema" not in shape.widest.properties:
                value = {key: held for key, held in value.items() if key != "$schema"}
            if lax or value_at(schema, ("coerced",)) is True:
                from changelint.platforms.plain.coercion import AliasLocator, coerced

                value, locator = coerced(value, shape), AliasLocator(document, shape)
            yield Resource(
                platform=platform,
                type=type_name,
                version=version,
                # Without its folder, so that a moved file is the same resource.
                name=basename(self._current.path),
                address=source.label,
                file=source.path,
                value=value,
                locator=locator,
                has_unknowns="!" in source.text and first_unknown(value) is not None,
                # Deleting a file of settings destroys nothing that we know of.
                facts={"retained": True},
                pairing_doubt=self._pairing_doubt(),
            )

    def _pairing_doubt(self) -> str:
        """Among several files of a kind, one may be dropped while another is added."""
        path, run = self._source.path, self._run
        was = next((was for was, now in self._renames.items() if now == path), None)
        if was is None or was.rpartition(".")[0] == path.rpartition(".")[0]:
            return ""
        kind, new = self._kind(self._source, run), run.sides.new
        beside = (p for p in new.entries(folder_of(path)) if p != path and p.endswith(SUFFIXES))
        is_only = folder_of(was) == folder_of(path) and all(
            self._kind(other, run) != kind for other in filter(None, map(new.source, beside))
        )
        return "" if is_only else f"whether this is {run.sides.disk.label(was)} under a new name"


def _renames(run: Run, kind: Kind) -> dict[str, str]:
    """Files that keep their names need none: the engine follows those by nearness."""
    from changelint.pairs.renames import renames

    old, new = run.sides.old, run.sides.new
    assert old
    paths = [path for path in run.sides.changed if path.endswith(SUFFIXES)]
    gone, come = (
        {basename(path) for path in paths if not side.exists(path)} for side in (new, old)
    )

    def before(source: Source) -> set[Hashable]:
        return set() if basename(source.path) in come else _contents(source)

    def after(source: Source) -> set[Hashable]:
        return (
            _contents(source) if basename(source.path) not in gone and kind(source, run) else set()
        )

    return renames(run.sides, SUFFIXES, before, after)


def _contents(source: Source) -> set[Hashable]:
    """Its paths and its values, so that a file with the same keys is half alike."""
    try:
        found = [leaf for one in read_documents(source, _DIALECT) for leaf in leaves(one.value)]
    except ReadError:
        return set()
    return {*found, *(path for path, _ in found)}
