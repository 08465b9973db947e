"""CloudFormation's hooks."""

import re
from collections.abc import Iterable

from changelint.formats.documents import SUFFIXES
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.plugins.hooks import Exporter, deferred, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.messages import Violation
from changelint.sources.tree import TreePath

NAME = "cloudformation"
# A platform of their own keeps exports from rules that are meant for resources.
EXPORTS = "cloudformation-exports"
TEMPLATE_SUFFIXES = (*SUFFIXES, ".template", ".cfn")

_RESOURCES = r"""(?m)^["']?Resources["']?\s*:|"Resources"\s*:|\A\s*\{.*Resources\s*:"""
_TYPE = r"""Type["']?\s*:\s*["']?\w+::\w"""


def looks_like_template(source: Source) -> bool:
    text = source.text
    if "Resources" not in text or not re.search(_RESOURCES, text):
        return False
    return "AWSTemplateFormatVersion" in text or bool(re.search(_TYPE, text))


class TemplateReader(FileReader):
    suffixes = TEMPLATE_SUFFIXES
    priority = 10

    def recognises(self, source: Source, run: Run) -> bool:
        return looks_like_template(source)

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        from changelint.platforms.cloudformation.stacks import read_stack

        return read_stack(source, side)


def schema_of(type_name: str, run: Run) -> Json:
    is_custom = type_name.startswith("Custom::")
    known_as = "AWS::CloudFormation::CustomResource" if is_custom else type_name
    return run.catalog.document(NAME, known_as)


class CloudFormation(Platform):
    def schema(self, resource: Resource, pair: Pair) -> Json:
        return schema_of(resource.type, pair.run)

    def without_schema(self, resource: Resource) -> str:
        if resource.type.startswith("AWS::Serverless::"):
            return "what the SAM transform makes of it is not seen; check the processed template"
        return super().without_schema(resource)

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        doubt = "whether the type has gained it since its schema was exported"
        for found in violations:
            is_unknown_key = found.keyword == "additionalProperties"
            # A macro may take properties of its own.
            if not (is_unknown_key and pair.resource.facts.get("macro")):
                yield found._replace(doubt=doubt if is_unknown_key else "")


class Exports(Platform):
    def without_schema(self, resource: Resource) -> str:
        return ""


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [TemplateReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [CloudFormation(NAME), Exports(EXPORTS)]


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [Exporter(NAME, deferred(f"{__package__}.exporter:export"))]


@hookimpl
def changelint_take_schema(given: TreePath, run: Run) -> bool:
    source = given.tree.source(given.path)
    if source is None or not ('"typeName"' in source.text and '"primaryIdentifier"' in source.text):
        return False
    from changelint.platforms.cloudformation.exporter import export_file

    if export := export_file(source):
        run.catalog.add_export(NAME, lambda: export)
    return export is not None
