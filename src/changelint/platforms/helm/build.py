"""One chart in one environment, on one side of the change."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.helm import output as helm_output
from changelint.platforms.helm.charts import CHART, Chart, load
from changelint.platforms.helm.environments import (
    SETTING,
    Environment,
    as_it_was,
    environments,
    values_file,
)
from changelint.platforms.helm.failures import explain
from changelint.platforms.helm.locator import TemplateLocator
from changelint.platforms.helm.output import Key
from changelint.platforms.helm.source_map import SourceMap
from changelint.platforms.helm.volatility import VOLATILE, asking_the_cluster, next_time, steady
from changelint.platforms.kubernetes.manifests import kind_of, to_resource
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.rendering.builds import Build, Objects, Obstacle
from changelint.platforms.rendering.dialect import documents_of
from changelint.platforms.rendering.programs import Command, Output, find_program, run_all
from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Item, Side
from changelint.sources.earlier import GraftedTree
from changelint.sources.tree import Tree, is_within

_FOLDER = "chart"
_VALUES = "values"
# Helm neither updates nor deletes a definition in crds/. An object whose name is new every time
# is never updated either, and its predecessor is meant to go.
_NEVER_UPDATED = {"recreated": True, "retained": True}
# With --debug, Helm prints what templates wrote, unparsed, if any of it is not YAML.
_NOT_YAML = {f"{_FOLDER}/templates/0-changelint.yaml": b"["}


def prepare(path: str, target: Target, side: Side) -> "Release | None":
    chart = load(path, _tree_for(path, side), side.run.sides.disk.resolve)
    if chart is None or value_at(chart.metadata, ("type",)) == "library":
        return None
    environment: Environment = target.environment
    if side.is_old:
        environment = as_it_was(environment, path, side.run)
    values = []
    for index, name in enumerate(environment.values_files):
        if source := values_file(name, side):
            values.append(source)
        elif side.is_old:
            # The environment is new.
            return None
        else:
            assert environment.entry
            span = environment.entry.locate(("valuesFiles", index))
            raise Obstacle(span, f"there is no values file {name}")
    if not (helm := find_program("helm")):
        message = "helm is not on PATH. Install it, or list the chart under `exclude`"
        raise Obstacle(chart.files[CHART].span(), f"{message} in changelint.yaml")
    _require_dependencies(chart)
    return Release(helm, chart, environment, values, side)


def _tree_for(path: str, side: Side) -> Tree:
    """Where `--old` names only a part of a chart, the rest is as it is now."""
    sides = side.run.sides
    is_part = side.is_old and side.run.options.old and not is_within(path, sides.top)
    return GraftedTree(side.tree, sides.top, sides.new) if is_part else side.tree


def _require_dependencies(chart: Chart) -> None:
    present = {subchart.name for subchart in chart.subcharts}
    for dependency in chart.dependencies:
        if (name := str(dependency.value.get("name"))) not in present:
            message = f"the dependency {name} is not in charts/, and a check downloads nothing"
            raise Obstacle(dependency.locate(("name",)), f"{message}. Run `helm dependency build`")


class Release(Build):
    def __init__(
        self, helm: str, chart: Chart, environment: Environment, values: list[Source], side: Side
    ) -> None:
        files: dict[str, Source] = {}
        self._templates: dict[str, Source] = {}
        self._values = {f"{_VALUES}/{source.path}": source for source in values}
        self._data = dict(self._values)
        for folder, one in chart.nested(_FOLDER):
            for name, source in one.files.items():
                files[f"{folder}/{name}"] = source
                if name.startswith("templates/") and not name.endswith("NOTES.txt"):
                    self._templates[f"{folder}/{name}"] = source
                elif name in (CHART, "values.yaml"):
                    self._data[f"{folder}/{name}"] = source
        super().__init__(files | self._values, chart.files[CHART])
        self.environment = environment
        self._helm = helm
        self._chart = chart
        self._side = side
        self._source_maps: dict[bool, SourceMap] = {}

    def command(self, replaced: Mapping[str, bytes]) -> Command:
        environment = self.environment
        options = [f"--namespace={environment.namespace}", *environment.capabilities]
        # Helm reads the option as a line of CSV.
        options += ['--values="{}"'.format(name.replace('"', '""')) for name in self._values]
        arguments = [self._helm, "template", *options, "--", environment.release, f"./{_FOLDER}"]
        return Command(arguments, self.contents(replaced))

    def commands(self) -> Sequence[Command]:
        later = next_time(self._templates | self._data)
        return [self.command({}), *([self.command(later)] if later else [])]

    def holds_data(self, name: str) -> bool:
        return name in self._data

    def objects(self, output: Output) -> Objects:
        return {key: document.value for key, document in helm_output.parse(output.text).items()}

    def items(self, outputs: Sequence[Output]) -> Iterator[Item]:
        first, *later = outputs
        if first.complaint:
            raise explain(first.complaint, self)
        try:
            self.built = self.objects(first)
            again = self.objects(later[0]) if later and not later[0].complaint else {}
        except ReadError as error:
            said = f"YAML parse error on {error.span.source.label}: {error.message}"
            raise explain(said, self) from None
        for key, value in self.built.items():
            assert isinstance(key, Key)
            if resource := self._resource(key, value, again.get(key, value)):
                yield resource
        yield from self._definitions()
        yield from self._notes()

    def template(self, name: str) -> Source | None:
        """The file that Helm calls `name`."""
        chart: Chart | None = self._chart
        steps = name.split("/")[1:]
        while chart and len(steps) > 2 and steps[0] == "charts":
            chart, steps = chart.subchart(steps[1]), steps[2:]
        return chart.files.get("/".join(steps)) if chart else None

    def source_map(self, *, in_helpers: bool) -> SourceMap:
        if in_helpers not in self._source_maps:
            source_map = SourceMap(self._templates, in_helpers=in_helpers)
            (helm, verb, *options), files = self.command(source_map.marked | _NOT_YAML)
            [output] = run_all([Command([helm, verb, "--debug", *options], files)])
            source_map.read(output.text)
            self._source_maps[in_helpers] = source_map
        return self._source_maps[in_helpers]

    def _resource(self, key: Key, value: Json, again: Json) -> Resource | None:
        template, known = self.template(key.template) or self.anchor, steady(value, again)
        locator = TemplateLocator(self, key, template, known)
        if known is VOLATILE or not (resource := to_resource(value, locator, template.path)):
            return None
        resource.value, resource.has_unknowns = known, known is not value
        if kind_of(value["apiVersion"], resource.type).is_namespaced:
            resource.namespace = resource.namespace or self.environment.namespace
        if value_at(known, ("metadata", "name")) is VOLATILE:
            pattern = re.sub(r"[^-]*$", "*", resource.name, count=1)
            resource.address = resource.address.removesuffix(resource.name) + pattern
            resource.name, resource.facts = str(key), _NEVER_UPDATED
        if template in self._asking_the_cluster:
            resource.doubt = "what the template's `lookup` finds in the cluster"
        return resource

    @cached_property
    def _asking_the_cluster(self) -> set[Source]:
        return asking_the_cluster(self._templates.values())

    def _definitions(self) -> Iterator[Resource]:
        for _, chart in self._chart.nested(_FOLDER):
            for source in (one for name, one in chart.files.items() if name.startswith("crds/")):
                for document in documents_of(source):
                    for resource in resources_in(document):
                        resource.facts = _NEVER_UPDATED
                        yield resource

    def _notes(self) -> Iterator[Unchecked]:
        """Changes that this render does not show."""
        run = self._side.run
        used = {path for one in environments(run) for path in one.values_files}
        for name, source in self._chart.files.items():
            is_values = re.fullmatch(r"values[-._].+\.ya?ml|.+[-._]values\.ya?ml", name)
            if is_values and "/" not in name and source.path in run.sides.changed - used:
                reason = f"no environment uses these values; list them under {SETTING}"
                yield Unchecked(source.span().location, reason)
        if isinstance(self.earlier, Release):
            yield from _not_compared(self.earlier._chart, self._chart)


def _not_compared(old: Chart, new: Chart) -> Iterator[Unchecked]:
    """The old side has only today's copy of a dependency that git ignores."""
    wanted = {str(one.value.get("name")): one.value.get("version") for one in old.dependencies}
    for dependency in new.dependencies:
        name, version = str(dependency.value.get("name")), dependency.value.get("version")
        before, now = old.subchart(name), new.subchart(name)
        is_one_copy = before and now and before.metadata == now.metadata
        if is_one_copy and wanted.get(name, version) != version:
            reason = f"both sides have the same copy of {name}, so its upgrade was not compared"
            cure = "commit charts/, or pass --old a copy with its dependencies built"
            yield Unchecked(dependency.locate(("version",)).location, f"{reason}; {cure}")
