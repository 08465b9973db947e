"""Rendering both sides of a unit at once, and saying why when that cannot be done."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from changelint.model.findings import Unchecked
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Resource
from changelint.platforms.kubernetes.reader import may_hold_placeholders
from changelint.platforms.rendering.builds import Build, NeedsValues, Obstacle
from changelint.platforms.rendering.programs import Output, run_all
from changelint.platforms.rendering.renderer import Renderer, Target
from changelint.plugins.readers import Item, Side, Unit
from changelint.plugins.run import Run
from changelint.sources.tree import name_of

# None is a project that does not exist on that side.
_Prepared: TypeAlias = Build | Obstacle | ReadError | None
_Rendered: TypeAlias = list[Item] | Obstacle | ReadError | None


def read_side(renderer: Renderer, unit: Unit, side: Side) -> Iterable[Item]:
    run = side.run
    waiting: dict[int, list[Item]] = run.once(read_side, dict)
    if not side.is_old and id(unit) in waiting:
        return waiting.pop(id(unit))
    if not side.is_old:
        return _new_items(_render([_prepare(renderer, unit, side)], unit)[0], unit)
    before, after = (_prepare(renderer, unit, one) for one in (side, Side(run.sides.new, run)))
    if isinstance(before, Build) and isinstance(after, Build):
        after.earlier = before
    old, new = _render([before, after], unit)
    waiting[id(unit)] = _new_items(new, unit)
    if old is None or isinstance(new, Obstacle | ReadError):
        return []
    if not isinstance(old, list):
        # Nobody can mend the past, so this does not fail the run.
        return [ReadError(old.span, old.message)] if new is not None else []
    _doubt_move(old, new, unit, run)
    kept = {resource.identity for resource in _resources(new)}
    if gone := [resource for resource in _resources(old) if resource.identity not in kept]:
        from changelint.platforms.rendering import removals

        if new is None:
            return removals.of_deleted_project(gone, unit, run)
        assert isinstance(before, Build) and isinstance(after, Build)
        before.later = after
        removals.doubt_those_taken_over(gone, run)
    return old


def _prepare(renderer: Renderer, unit: Unit, side: Side) -> _Prepared:
    target: Target = unit.detail
    try:
        return renderer.build(target.earlier_path if side.is_old else unit.path, target, side)
    except (Obstacle, ReadError) as stop:
        return stop


def _render(prepared: Sequence[_Prepared], unit: Unit) -> list[_Rendered]:
    commands = {build: build.commands() for build in prepared if isinstance(build, Build)}
    every = [command for each in commands.values() for command in each]
    outputs = iter(run_all(every, meanwhile=[build.meanwhile for build in commands]))
    return [
        _items(build, list(islice(outputs, len(commands[build]))), unit)
        if isinstance(build, Build)
        else build
        for build in prepared
    ]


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


def _resources(items: list[Item] | None) -> list[Resource]:
    return [item for item in items or () if isinstance(item, Resource)]


def _doubt_move(old: list[Item], new: list[Item] | None, unit: Unit, run: Run) -> None:
    """A folder that is taken for a deleted one may be deployed somewhere else."""
    earlier: str = unit.detail.earlier_path
    if earlier != unit.path:
        doubt = f"whether {run.sides.disk.label(earlier)} only moved, and is deployed as before"
        is_renamed = name_of(earlier) != name_of(unit.path)
        for resource in (*_resources(old), *_resources(new if is_renamed else None)):
            resource.pairing_doubt = doubt


def _new_items(new: _Rendered, unit: Unit) -> list[Item]:
    if isinstance(new, Obstacle):
        if unit.changed and not isinstance(new, NeedsValues):
            return [CannotCheck(new.message, new.span.location)]
        return [Unchecked(new.span.location, new.message)]
    return [new] if isinstance(new, ReadError) else new or []
