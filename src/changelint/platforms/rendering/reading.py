"""Rendering both sides of a unit at once, and saying why when that cannot be done."""

from collections.abc import Iterable, Sequence
from itertools import islice
from posixpath import basename
from typing import TypeAlias

from changelint.formats.documents import SUFFIXES
from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.platforms.kubernetes.reader import may_hold_placeholders, resources_in
from changelint.platforms.rendering.builds import Build, NeedsValues, Obstacle
from changelint.platforms.rendering.dialect import documents_of
from changelint.platforms.rendering.programs import Output, run_all
from changelint.platforms.rendering.renderer import Renderer, Target
from changelint.plugins.readers import Item, Side, Unit
from changelint.plugins.run import Run

# None is a project that does not exist on that side.
_Rendered: TypeAlias = list[Item] | Obstacle | ReadError | None


def read_side(renderer: Renderer, unit: Unit, side: Side) -> Iterable[Item]:
    waiting: dict[int, list[Item]] = side.run.once(read_side, dict)
    if not side.is_old and id(unit) in waiting:
        return waiting.pop(id(unit))
    new_side = Side(side.run.sides.new, side.run)
    if not side.is_old:
        return _new_items(_render(renderer, unit, [new_side])[0], unit)
    old, new = _render(renderer, unit, [side, new_side])
    waiting[id(unit)] = _new_items(new, unit)
    earlier_path = unit.detail.earlier_path
    if earlier_path != unit.path:
        _doubt_move(old, new, side.run.sides.disk.label(earlier_path), unit)
    return _old_items(old, new, side.run)


def _render(renderer: Renderer, unit: Unit, sides: Sequence[Side]) -> list[_Rendered]:
    prepared = [_prepare(renderer, unit, side) for side in sides]
    builds = [build for build in prepared if isinstance(build, Build)]
    if len(builds) == 2:
        builds[1].earlier = builds[0]
    commands = {build: build.commands() for build in builds}
    every = [command for each in commands.values() for command in each]
    outputs = iter(run_all(every, meanwhile=[build.meanwhile for build in builds]))
    return [
        _items(build, list(islice(outputs, len(commands[build]))), unit)
        if isinstance(build, Build)
        else build
        for build in prepared
    ]


def _prepare(renderer: Renderer, unit: Unit, side: Side) -> Build | Obstacle | ReadError | None:
    target: Target = unit.detail
    try:
        return renderer.build(target.earlier_path if side.is_old else unit.path, target, side)
    except (Obstacle, ReadError) as stop:
        return stop


def _items(build: Build, outputs: Sequence[Output], unit: Unit) -> _Rendered:
    try:
        items = list(build.items(outputs))
    except (Obstacle, ReadError) as stop:
        return stop
    for resource in _resources(items):
        resource.scope = f"{unit.path}/"
        if may_hold_placeholders(repr(resource.value)):
            from changelint.platforms.kubernetes.placeholders import mark_placeholders

            mark_placeholders([resource])
    return items


def _resources(rendered: _Rendered) -> list[Resource]:
    items = rendered if isinstance(rendered, list) else ()
    return [item for item in items if isinstance(item, Resource)]


def _doubt_move(old: _Rendered, new: _Rendered, earlier: str, unit: Unit) -> None:
    """A folder that is taken for a deleted one may be deployed somewhere else."""
    doubt = f"whether {earlier} only moved, and is deployed as before"
    is_renamed = basename(unit.detail.earlier_path) != basename(unit.path)
    for resource in (*_resources(old), *(_resources(new) if is_renamed else ())):
        resource.pairing_doubt = doubt


def _new_items(new: _Rendered, unit: Unit) -> list[Item]:
    if isinstance(new, Obstacle):
        if unit.changed and not isinstance(new, NeedsValues):
            return [CannotCheck(new.message, new.span.location)]
        return [Unchecked(new.span.location, new.message)]
    return [new] if isinstance(new, ReadError) else new or []


def _old_items(old: _Rendered, new: _Rendered, run: Run) -> list[Item]:
    if old is None or isinstance(new, Obstacle | ReadError):
        return []
    if not isinstance(old, list):
        # Nobody can mend the past, so this does not fail the run.
        return [ReadError(old.span, old.message)] if new is not None else []
    kept = {resource.identity for resource in _resources(new)}
    for gone in (resource for resource in _resources(old) if resource.identity not in kept):
        if new is None:
            gone.doubt = "whether what was deployed from the deleted folder is removed with it"
        elif home := run.once(_arrivals, lambda: _arrivals(run)).get((gone.type, gone.name)):
            gone.doubt = f"whether {home}, which now declares it, takes it over first"
    return old


def _arrivals(run: Run) -> dict[tuple[str, str], str]:
    """The objects that a changed file declares and did not before, each with that file."""

    def declared(source: Source | None) -> set[tuple[str, str]]:
        documents = documents_of(source) if source and "kind" in source.text else ()
        return {(one.type, one.name) for document in documents for one in resources_in(document)}

    sides = run.sides
    assert sides.old
    return {
        name: sides.disk.label(path)
        for path in sorted(sides.changed)
        if path.endswith(SUFFIXES)
        for name in declared(sides.new.source(path)) - declared(sides.old.source(path))
    }
