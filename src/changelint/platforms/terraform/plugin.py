"""Registers Terraform and OpenTofu."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from changelint.model.resources import Resource
from changelint.platforms.terraform.layout import PLATFORM, is_input, local_source
from changelint.plugins.hooks import deferred, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import Claim, Item, ProjectReader, Side, Unit
from changelint.schemas.messages import Violation

if TYPE_CHECKING:
    from changelint.expressions.runtime import Function
    from changelint.pairs.pair import Pair
    from changelint.pairs.site import Hit
    from changelint.plugins.run import Run

_HERE = "changelint.platforms.terraform"
_NOT_FOLLOWED = "calls itself, or a folder for which the repository has no configuration"


class ModuleReader(ProjectReader):
    def claim(self, paths: Sequence[str], run: "Run") -> Claim:
        # A change to any file counts if a module reads it.
        candidates = run.sides.surroundings() if paths and run.options.changed else ()
        if not any(map(is_input, chain(paths, candidates))):
            return Claim()
        from changelint.platforms.terraform.roots import claim

        return claim(paths, run)

    def read(self, unit: Unit, side: Side) -> Iterable[Item]:
        from changelint.platforms.terraform.reader import read

        return read(unit, side)


class Terraform(Platform):
    def without_schema(self, resource: Resource) -> str:
        if resource.type == "module":
            source = resource.value.get("source")
            is_local = type(source) is str and local_source("", source) is not None
            cause = _NOT_FOLLOWED if is_local else "is not a local module"
            return f"{resource.address} {cause}, so what it holds is not checked"
        if resource.group:
            return ""
        return (
            f"no schema for {resource.type} is known, so nothing says what replaces it; "
            "make one with `changelint schema export terraform`"
        )

    def review(self, violations: Sequence[Violation], pair: "Pair") -> Iterable[Violation]:
        if pair.resource.facts.get("betaProvider"):
            violations = [one for one in violations if one.keyword != "additionalProperties"]
        return [one._replace(doubt=_version_doubt(one, pair)) for one in violations]


def _version_doubt(violation: Violation, pair: "Pair") -> str:
    """A newer provider may have more arguments and require fewer. An older one had others."""
    facts = pair.resource.facts
    if violation.keyword == "additionalProperties" and facts.get("olderProvider"):
        return str(facts["olderProvider"])
    return "" if violation.keyword == "type" else str(facts.get("newerProvider", ""))


@hookimpl
def changelint_readers() -> Iterable[ProjectReader]:
    return [ModuleReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [Terraform(PLATFORM)]


@hookimpl
def changelint_facts() -> Mapping[str, Callable[["Pair"], Iterable["Hit"]]]:
    return {
        "terraformNotice": deferred(f"{_HERE}.review.notices:hits"),
        "manifestFault": deferred(f"{_HERE}.manifests.faults:faults"),
    }


@hookimpl
def changelint_functions() -> "Iterable[Function]":
    from changelint.expressions.runtime import Function
    from changelint.platforms.terraform.json_arguments import canonical_json, minimal_json

    return [
        Function("canonicalJson", ["string"], canonical_json),
        Function("minimalJson", ["string", "map", "list"], minimal_json),
    ]
