"""The charts that a run reaches, each in each of its environments."""

from collections.abc import Iterator, Sequence

from changelint.platforms.helm.charts import CHART, SCHEMA, VALUES, folders_read
from changelint.platforms.helm.environments import Environment, as_it_was, environments
from changelint.platforms.rendering.reach import Reach, moves
from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Claim, Unit
from changelint.plugins.run import Run
from changelint.settings import FILE_NAME
from changelint.sources.tree import ARCHIVE, below, folder_of, folders_above, join

_SUBCHARTS = "charts"


def claim(paths: Sequence[str], marker_files: list[str], run: Run) -> Claim:
    sides, paths = run.sides, sorted(paths)
    folders = {folder_of(path) for path in marker_files}
    charts = [
        folder_of(path)
        for path in run.settings.included(marker_files)
        if not _is_subchart(folder_of(path), folders)
    ]
    charts += [path for path in sorted(sides.named) if path.endswith(ARCHIVE)]
    charts += _configured(charts, run)
    moved = _moved(charts, run)
    changed, reach = sorted(sides.changed), Reach(paths, run)
    units = [
        unit
        for chart in charts
        if chart not in moved.values()
        for unit in _units(chart, moved.get(chart, chart), changed, reach, run)
    ]
    claimed = {path for chart in (*charts, *folders) for path in _own_files(chart, paths)}
    claimed.update(path for environment in environments(run) for path in environment.values_files)
    return Claim(units, claimed)


def _is_subchart(folder: str, charts: set[str]) -> bool:
    parents = folders_above(folder)[1:2]
    return any(p in charts and folder_of(folder) == join(p, _SUBCHARTS) for p in parents)


def _configured(found: Sequence[str], run: Run) -> Iterator[str]:
    """What the settings name beyond the charts found: archives, and folders out of sight."""
    known, tree = set(found), run.sides.new
    for index, environment in enumerate(environments(run)):
        archives = (p for p in tree.entries(folder_of(environment.chart)) if p.endswith(ARCHIVE))
        charts = [chart for chart in (*known, *archives) if environment.installs(chart)]
        if tree.exists(join(environment.chart, CHART)):
            charts.append(environment.chart)
        if not charts and "*" not in environment.chart:
            message = f"there is no chart at {environment.chart}; name its folder or .tgz file"
            raise run.settings.problem(message, ("helm", "environments", index, "chart"))
        for chart in sorted(set(charts) - known):
            known.add(chart)
            if run.settings.included([join(chart, CHART)]):
                yield chart


def _moved(charts: Sequence[str], run: Run) -> dict[str, str]:
    sides = run.sides
    edited = [chart for chart in charts if join(chart, CHART) in sides.changed]
    arrived = [chart for chart in edited if sides.old and not sides.old.exists(join(chart, CHART))]
    left = [chart for chart in edited if not sides.new.exists(join(chart, CHART))]
    return moves(arrived, left, lambda chart, tree: tree.files(chart), run)


def _units(
    chart: str, earlier: str, changed: Sequence[str], reach: Reach, run: Run
) -> Iterator[Unit]:
    tree = run.sides.new
    inputs = {chart, join(earlier, CHART)}
    for folder in () if chart.endswith(ARCHIVE) else folders_read(chart, tree):
        inputs.update(tree.files(folder), below(changed, folder))
    configured = [one for one in environments(run) if one.installs(chart)]
    # Another environment's values do not reach this one, although they may lie in the chart.
    inputs -= {path for one in configured for path in one.values_files} - {join(chart, VALUES)}
    for environment in configured or [Environment()]:
        own = {*environment.values_files}
        if not environment.is_like(as_it_was(environment, earlier, run)):
            own.add(join(run.settings.folder, FILE_NAME))
        if unit := reach.unit(chart, Target(earlier, environment), inputs | own):
            yield unit


def _own_files(chart: str, paths: Sequence[str]) -> Iterator[str]:
    """A chart at the top of a repository has other things beside it, which are not its own."""
    if chart.endswith(ARCHIVE):
        yield chart
    for folder in ("templates", "crds", _SUBCHARTS):
        yield from below(paths, join(chart, folder))
    yield from (join(chart, name) for name in (CHART, VALUES, SCHEMA))
