"""Pulumi's hooks."""

from collections.abc import Callable, Iterable, Mapping

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit
from changelint.platforms.pulumi.tokens import (
    NAME,
    PROGRAM_FILES,
    kubernetes_kind,
    schema_of,
    short_token,
)
from changelint.plugins.hooks import deferred, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run
from changelint.schemas.messages import Violation
from changelint.sources.tree import name_of


class ProgramReader(FileReader):
    priority = 10

    def recognises(self, source: Source, run: Run) -> bool:
        name = name_of(source.path)
        if name in PROGRAM_FILES:
            return "resources" in source.text
        return name.startswith("Pulumi.") and source.path in run.sides.changed

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        from changelint.platforms.pulumi.programs import read_program, read_stack_file

        is_program = name_of(source.path) in PROGRAM_FILES
        return (read_program if is_program else read_stack_file)(source, side)


class StateReader(FileReader):
    suffixes = (".json",)
    priority = 10

    def recognises(self, source: Source, run: Run) -> bool:
        return '"urn:pulumi:' in source.text and '"manifest"' in source.text

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        from changelint.platforms.pulumi.states import read_state

        return read_state(source, side)


class Pulumi(Platform):
    def schema(self, resource: Resource, pair: Pair) -> Json:
        return schema_of(resource.type, pair.run)

    def type_of(self, key: str) -> tuple[str, str]:
        return "", short_token(key)

    def other_names(self, key: str) -> Iterable[str]:
        return short_token(key), short_token(key).replace(":index:", ":")

    def without_schema(self, resource: Resource) -> str:
        package = resource.type.partition(":")[0]
        cure = f"give the output of `pulumi package get-schema {package}` with --schema"
        return "" if package == "pulumi" else f"no schema for {resource.type} is known; {cure}"

    def review(self, violations: Iterable[Violation], pair: Pair) -> Iterable[Violation]:
        """Pulumi converts between scalars and fills in names, so only stray keys tell."""
        return [
            found._replace(doubt="the version of the package")
            for found in violations
            if found.keyword == "additionalProperties" and not pair.resource.facts["deployed"]
        ]

    def live(self, resource: Resource, pair: Pair) -> Resource | None:
        from changelint.platforms.pulumi.applying import live_object

        return live_object(resource, pair.run) if kubernetes_kind(resource.type) else None


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [ProgramReader(), StateReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [Pulumi(NAME)]


@hookimpl
def changelint_facts() -> Mapping[str, Callable[[Pair], Iterable[Hit]]]:
    return {
        "optionPath": deferred(f"{__package__}.options:path_faults"),
        "unreadOption": deferred(f"{__package__}.options:unread_options"),
        "replacingOption": deferred(f"{__package__}.options:requested_replacements"),
        "ignoredField": deferred(f"{__package__}.applying:ignored_fields"),
        "providerConflict": deferred(f"{__package__}.applying:provider_conflicts"),
    }
