"""An object that a project no longer renders may be deployed by other means."""

from collections.abc import Iterable, Iterator
from functools import cache

from changelint.formats.documents import SUFFIXES
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.rendering.dialect import documents_of
from changelint.plugins.readers import Unit
from changelint.plugins.run import Run
from changelint.sources.tree import is_within


def of_deleted_project(gone: Iterable[Resource], unit: Unit, run: Run) -> Iterator[Resource]:
    """Leaves out what the project's folder still holds as a manifest."""

    @cache
    def still_in(path: str) -> set[tuple[str, str, str]]:
        source = run.sides.new.source(path) if is_within(path, unit.path) else None
        return {(one.type, one.namespace, one.name) for one in _declared(source)}

    for one in gone:
        if (one.type, one.namespace, one.name) not in still_in(one.file):
            one.doubt = "whether what was deployed from the deleted folder is removed with it"
            yield one


def doubt_those_taken_over(gone: Iterable[Resource], run: Run) -> None:
    arrivals = run.once(_arrivals, lambda: _arrivals(run))
    for one in gone:
        if home := arrivals.get((one.type, one.name)):
            one.doubt = f"whether {home}, which now declares it, takes it over first"


def _arrivals(run: Run) -> dict[tuple[str, str], str]:
    """The objects that a changed file declares and did not before, each with that file."""

    def names(source: Source | None) -> set[tuple[str, str]]:
        return {(one.type, one.name) for one in _declared(source)}

    sides = run.sides
    assert sides.old
    return {
        name: sides.disk.label(path)
        for path in sorted(sides.changed)
        if path.endswith(SUFFIXES)
        for name in names(sides.new.source(path)) - names(sides.old.source(path))
    }


def _declared(source: Source | None) -> Iterator[Resource]:
    for document in documents_of(source) if source and "kind" in source.text else ():
        yield from resources_in(document)
