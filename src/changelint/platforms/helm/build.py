"""One chart in one environment, on one side of the change."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.helm import output as helm_output
from changelint.platforms.helm import volatility
from changelint.platforms.helm.charts import CHART, Chart, Loader
from changelint.platforms.helm.dependencies import missed_in, not_compared, stand_in_for_missing
from changelint.platforms.helm.environments import Environment, as_it_was, values_file
from changelint.platforms.helm.layout import FOLDER, Layout
from changelint.platforms.helm.locator import TemplateLocator
from changelint.platforms.helm.notes import idle_templates, unused_values
from changelint.platforms.helm.output import Key
from changelint.platforms.helm.volatility import VOLATILE
from changelint.platforms.kubernetes.manifests import kind_of, to_resource
from changelint.platforms.kubernetes.reader import resources_in
from changelint.platforms.rendering.builds import Build, Objects, Obstacle
from changelint.platforms.rendering.programs import Command, Output, find_program, run_all
from changelint.platforms.rendering.renderer import Target
from changelint.plugins.readers import Item, Side
from changelint.sources.earlier import GraftedTree
from changelint.sources.tree import Tree, is_within

if TYPE_CHECKING:
    from changelint.platforms.helm.source_map import SourceMap

_RENDERED_PART = re.compile(r"(?:^|/)(?:(?:templates|crds)(?:/|$)|(?:charts/[^/]*|values\.yaml)$)")
_INSTALL_OR_UPGRADE = re.compile(r"\.Release\.Is(?:Install|Upgrade)")
# Helm neither updates nor deletes a definition in crds/. An object whose name is new every time
# is never updated either, and its predecessor is meant to go.
_NEVER_UPDATED = {"recreated": True, "retained": True}
# With --debug, Helm prints what templates wrote, unparsed, if any of it is not YAML.
_NOT_YAML = {f"{FOLDER}/templates/0-changelint.yaml": b"["}


def prepare(path: str, target: Target, side: Side) -> "Release | None":
    loader = Loader(_tree_for(path, side), side.run.sides.disk.resolve)
    chart = loader.load(path)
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
    for link in () if side.is_old else filter(_RENDERED_PART.search, loader.unread):
        if os.path.islink(side.run.sides.root / link):
            message = f"{link} is a link to no file inside the repository. Copy the file in"
            raise Obstacle(chart.files[CHART].span(), message)
    stand_in_for_missing(chart)
    return Release(helm, chart, environment, values, side)


def _tree_for(path: str, side: Side) -> Tree:
    """Where `--old` names only a part of a chart, the rest is as it is now."""
    sides = side.run.sides
    is_part = side.is_old and side.run.options.old and not is_within(path, sides.top)
    return GraftedTree(side.tree, sides.top, sides.new) if is_part else side.tree


class Release(Build):
    def __init__(
        self, helm: str, chart: Chart, environment: Environment, values: list[Source], side: Side
    ) -> None:
        self._layout = layout = Layout(chart, values)
        super().__init__(layout.files, chart.files[CHART])
        self._volatile = volatility.volatile(layout.templates | layout.data | layout.scripts)
        self.environment = environment
        self._helm = helm
        self._chart = chart
        self._side = side
        self._source_maps: dict[bool, SourceMap] = {}
        self._definitions: list[Resource] = []

    def command(self, replaced: Mapping[str, bytes]) -> Command:
        environment = self.environment
        options = [f"--namespace={environment.namespace}", *environment.capabilities]
        # Helm reads the option as a line of CSV.
        options += ['--values="{}"'.format(name.replace('"', '""')) for name in self._layout.values]
        arguments = [self._helm, "template", *options, "--", environment.release, f"./{FOLDER}"]
        return Command(arguments, self.contents(replaced))

    def commands(self) -> Sequence[Command]:
        if self._may_be_steady:
            return [self.command(volatility.refusing(self._volatile))]
        return self._now_and_later()

    @cached_property
    def _may_be_steady(self) -> bool:
        """Many charts draw on chance only under other values, and one render shows that."""
        return bool(self._volatile) and all(
            name in self._layout.templates and volatility.may_go_uncalled(text)
            for name, text in self._volatile.items()
        )

    def _now_and_later(self) -> list[Command]:
        later = volatility.next_time(self._volatile)
        return [self.command({}), *([self.command(later)] if later else [])]

    def meanwhile(self) -> None:
        for source in self._layout.definitions:
            with suppress(ReadError):
                for document in self.documents(source):
                    self._definitions += resources_in(document)
        for definition in self._definitions:
            definition.facts = _NEVER_UPDATED

    def holds_data(self, name: str) -> bool:
        return name in self._layout.data

    def objects(self, output: Output) -> Objects:
        parsed = helm_output.parse(output.text, self.documents)
        return {key: document.value for key, document in parsed.items()}

    def items(self, outputs: Sequence[Output]) -> Iterator[Item]:
        if self._may_be_steady and "Error: " in outputs[0].complaint:
            outputs = run_all(self._now_and_later())
        first, *later = outputs
        if first.complaint:
            raise self._failure(first.complaint)
        try:
            self.built = self.objects(first)
            again = self.objects(later[0]) if later and not later[0].complaint else {}
        except ReadError as error:
            said = f"YAML parse error on {error.span.source.label}: {error.message}"
            raise self._failure(said) from None
        for key, value in self.built.items():
            assert isinstance(key, Key)
            if resource := self._resource(key, value, again.get(key, value)):
                yield resource
            elif fault := self._untyped(key, value):
                yield fault
        yield from self._definitions
        yield from self._notes()

    def _failure(self, complaint: str) -> Obstacle | ReadError:
        from changelint.platforms.helm.failures import explain

        return missed_in(complaint, self._chart) or explain(complaint, self)

    def template(self, name: str) -> Source | None:
        """The file that Helm calls `name`."""
        chart: Chart | None = self._chart
        steps = name.split("/")[1:]
        while chart and len(steps) > 2 and steps[0] == "charts":
            chart, steps = chart.subchart(steps[1]), steps[2:]
        return chart.files.get("/".join(steps)) if chart else None

    def _template_of(self, key: Key) -> Source:
        return self.template(key.template) or self.anchor

    def source_map(self, *, in_helpers: bool) -> "SourceMap":
        from changelint.platforms.helm.source_map import SourceMap

        if in_helpers not in self._source_maps:
            source_map = SourceMap(self._layout.templates, in_helpers=in_helpers)
            (helm, verb, *options), files = self.command(source_map.marked | _NOT_YAML)
            [output] = run_all([Command([helm, verb, "--debug", *options], files)])
            source_map.read(output.text)
            self._source_maps[in_helpers] = source_map
        return self._source_maps[in_helpers]

    def _resource(self, key: Key, value: Json, again: Json) -> Resource | None:
        template, known = self._template_of(key), volatility.steady(value, again)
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
        if _INSTALL_OR_UPGRADE.search(template.text):
            resource.pairing_doubt = "what the template renders for an upgrade"
        return resource

    def _untyped(self, key: Key, value: Json) -> ReadError | None:
        """A `-}}` or `{{-` too many often joins the first line of an object to a comment."""
        lacking = [field for field in ("apiVersion", "kind") if value.get(field) is None]
        if len(lacking) != 1 or "metadata" not in value:
            return None
        locator = TemplateLocator(self, key, self._template_of(key), value)
        message = f"this renders an object without {lacking[0]}, which Helm cannot install"
        return ReadError(locator.locate(()), message)

    @cached_property
    def _asking_the_cluster(self) -> set[Source]:
        return volatility.asking_the_cluster(self._layout.templates.values())

    def _notes(self) -> Iterator[Unchecked]:
        yield from unused_values(self._chart, self._side.run)
        if isinstance(earlier := self.earlier, Release):
            yield from not_compared(earlier._chart, self._chart)
            if not self.environment.entry:
                keys = (key for key in (*self.built, *earlier.built) if isinstance(key, Key))
                rendered = set(map(self._template_of, keys))
                yield from idle_templates(earlier._chart, self._chart, rendered)
