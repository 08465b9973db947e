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
from changelint.platforms.helm.environments import (
    SETTING,
    Environment,
    as_it_was,
    environments,
    values_file,
)
from changelint.platforms.helm.locator import TemplateLocator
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

_FOLDER = "chart"
_VALUES = "values"
# Beside the templates, all that Helm needs unless one of those asks for `.Files`.
_READ_BY_HELM = (CHART, "values.yaml", "values.schema.json", "requirements.yaml", ".helmignore")
_RENDERED_PART = re.compile(r"(?:^|/)(?:(?:templates|crds)(?:/|$)|(?:charts/[^/]*|values\.yaml)$)")
_FIRST_OR_NOT = re.compile(r"\.Release\.Is(?:Install|Upgrade)")
_MANIFEST_TEMPLATE = r"templates/(.*/)?[^_/][^/]*\.ya?ml"
# Helm neither updates nor deletes a definition in crds/. An object whose name is new every time
# is never updated either, and its predecessor is meant to go.
_NEVER_UPDATED = {"recreated": True, "retained": True}
# With --debug, Helm prints what templates wrote, unparsed, if any of it is not YAML.
_NOT_YAML = {f"{_FOLDER}/templates/0-changelint.yaml": b"["}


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
        needed: dict[str, Source] = {}
        others: dict[str, Source] = {}
        self._templates: dict[str, Source] = {}
        self._values = {f"{_VALUES}/{source.path}": source for source in values}
        self._data = dict(self._values)
        for folder, one in chart.nested(_FOLDER):
            for name, source in one.files.items():
                path, is_template = f"{folder}/{name}", name.startswith("templates/")
                (needed if is_template or name in _READ_BY_HELM else others)[path] = source
                if is_template and not name.endswith("NOTES.txt"):
                    self._templates[path] = source
                elif name in (CHART, "values.yaml"):
                    self._data[path] = source
        needed |= self._values
        if not any(b"Files" in source.data for source in needed.values()):
            others = {}
        super().__init__(needed | others, chart.files[CHART])
        # `tpl` makes a template of any file.
        scripts = {n: one for n, one in others.items() if "/crds/" not in n and b"{{" in one.data}
        self._volatile = volatility.volatile(self._templates | self._data | scripts)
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
        options += ['--values="{}"'.format(name.replace('"', '""')) for name in self._values]
        arguments = [self._helm, "template", *options, "--", environment.release, f"./{_FOLDER}"]
        return Command(arguments, self.contents(replaced))

    def commands(self) -> Sequence[Command]:
        if self._may_be_steady:
            return [self.command(volatility.refusing(self._volatile))]
        return self._now_and_later()

    @cached_property
    def _may_be_steady(self) -> bool:
        """Many charts draw on chance only under other values, and one render shows that."""
        return bool(self._volatile) and all(
            name in self._templates and volatility.may_go_uncalled(text)
            for name, text in self._volatile.items()
        )

    def _now_and_later(self) -> list[Command]:
        later = volatility.next_time(self._volatile)
        return [self.command({}), *([self.command(later)] if later else [])]

    def meanwhile(self) -> None:
        for _, chart in self._chart.nested(_FOLDER):
            for source in (one for name, one in chart.files.items() if name.startswith("crds/")):
                with suppress(ReadError):
                    for document in self.documents(source):
                        self._definitions += resources_in(document)
        for definition in self._definitions:
            definition.facts = _NEVER_UPDATED

    def holds_data(self, name: str) -> bool:
        return name in self._data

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

    def source_map(self, *, in_helpers: bool) -> "SourceMap":
        from changelint.platforms.helm.source_map import SourceMap

        if in_helpers not in self._source_maps:
            source_map = SourceMap(self._templates, in_helpers=in_helpers)
            (helm, verb, *options), files = self.command(source_map.marked | _NOT_YAML)
            [output] = run_all([Command([helm, verb, "--debug", *options], files)])
            source_map.read(output.text)
            self._source_maps[in_helpers] = source_map
        return self._source_maps[in_helpers]

    def _resource(self, key: Key, value: Json, again: Json) -> Resource | None:
        template, known = (
            self.template(key.template) or self.anchor,
            volatility.steady(value, again),
        )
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
        if _FIRST_OR_NOT.search(template.text):
            resource.pairing_doubt = "what the template renders for an upgrade"
        return resource

    def _untyped(self, key: Key, value: Json) -> ReadError | None:
        """A `-}}` or `{{-` too many often joins the first line of an object to a comment."""
        lacking = [field for field in ("apiVersion", "kind") if value.get(field) is None]
        if len(lacking) != 1 or "metadata" not in value:
            return None
        locator = TemplateLocator(self, key, self.template(key.template) or self.anchor, value)
        message = f"this renders an object without {lacking[0]}, which Helm cannot install"
        return ReadError(locator.locate(()), message)

    @cached_property
    def _asking_the_cluster(self) -> set[Source]:
        return volatility.asking_the_cluster(self._templates.values())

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
            yield from not_compared(self.earlier._chart, self._chart)
            yield from () if self.environment.entry else self._unrendered_edits(self.earlier)

    def _unrendered_edits(self, earlier: "Release") -> Iterator[Unchecked]:
        names = {key.template for key in (*self.built, *earlier.built) if isinstance(key, Key)}
        rendered = set(map(self.template, names))
        for name, source in self._chart.files.items():
            before = earlier._chart.files.get(name)
            is_edited = not before or before.data != source.data
            if is_edited and source not in rendered and re.fullmatch(_MANIFEST_TEMPLATE, name):
                reason = "this changed template renders nothing with the chart's own values"
                cure = f"give values that switch it on under {SETTING}"
                yield Unchecked(source.span().location, f"{reason}; {cure}")
