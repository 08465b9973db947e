"""Kubernetes manifests, checked as an API server would check them."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from changelint.model.values import Json
from changelint.platforms.kubernetes.flux import is_forced
from changelint.platforms.kubernetes.manifests import CUSTOM, PLATFORM
from changelint.platforms.kubernetes.platform import Kubernetes
from changelint.platforms.kubernetes.reader import ManifestReader
from changelint.plugins.hooks import Exporter, deferred, hookimpl
from changelint.plugins.platform import Platform
from changelint.plugins.readers import FileReader
from changelint.plugins.run import Run
from changelint.sources.tree import TreePath

if TYPE_CHECKING:
    from changelint.expressions.runtime import Function
    from changelint.pairs.pair import Pair
    from changelint.pairs.site import Hit, Site

_HERE = "changelint.platforms.kubernetes"


@hookimpl
def changelint_readers() -> Iterable[FileReader]:
    return [ManifestReader()]


@hookimpl
def changelint_platforms() -> Iterable[Platform]:
    return [Kubernetes(PLATFORM)]


@hookimpl
def changelint_functions() -> "Iterable[Function]":
    from changelint.platforms.kubernetes.cel.library import functions
    from changelint.platforms.kubernetes.stored_forms import FUNCTIONS

    return (*FUNCTIONS, *functions())


@hookimpl
def changelint_facts() -> "Mapping[str, Callable[[Pair], Iterable[Hit]]]":
    return {
        "constraint": deferred(f"{_HERE}.constraints.checks:broken_constraints"),
        "rewrite": deferred(f"{_HERE}.rewrites:rewrites"),
        "crdRule": _of_custom(deferred(f"{_HERE}.custom.validations:broken_rules")),
        "crdTransition": _of_custom(deferred(f"{_HERE}.custom.validations:broken_transitions")),
        "fieldConflict": deferred(f"{_HERE}.ownership.facts:field_conflicts"),
        "ignoreFault": deferred(f"{_HERE}.argo.review:ineffective_entries"),
    }


def _of_custom(fact: "Callable[[Pair], Iterable[Hit]]") -> "Callable[[Pair], Iterable[Hit]]":
    return lambda pair: fact(pair) if CUSTOM in pair.schema.root.keywords else ()


@hookimpl
def changelint_variables() -> "Mapping[str, Callable[[Site], Json]]":
    return {
        "kustomized": deferred(f"{_HERE}.fragments:is_kustomized"),
        "fluxForced": is_forced,
        "owners": deferred(f"{_HERE}.ownership.facts:owner_names"),
    }


@hookimpl
def changelint_exporters() -> Iterable[Exporter]:
    return [
        Exporter(PLATFORM, deferred(f"{_HERE}.openapi:export")),
        Exporter(PLATFORM, deferred(f"{_HERE}.custom.definitions:export")),
    ]


@hookimpl
def changelint_take_schema(given: TreePath, run: Run) -> bool:
    from changelint.platforms.kubernetes.custom.definitions import take_definitions
    from changelint.platforms.kubernetes.openapi import take_schema

    return take_schema(given, run) or take_definitions(given, run)
