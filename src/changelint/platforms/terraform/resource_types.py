"""What is known of a resource's type, and what a change of its arguments comes to."""

from functools import partial

from changelint.model.paths import format_path
from changelint.model.resources import FixedLocator, Resource
from changelint.model.text import Source
from changelint.model.values import same
from changelint.pairs.cascade import replacing_sites
from changelint.pairs.pair import Pair
from changelint.platforms.terraform.addresses import type_of
from changelint.platforms.terraform.configuration import Configuration, provider_source
from changelint.platforms.terraform.hcl.syntax import Block
from changelint.platforms.terraform.instances import Action, Instance, ResourceType, Verdict
from changelint.platforms.terraform.language.values import equal, fingerprint, is_known
from changelint.platforms.terraform.layout import PLATFORM
from changelint.platforms.terraform.modules import Module
from changelint.platforms.terraform.providers import provider_name
from changelint.platforms.terraform.shapes import member, sensitive_attributes
from changelint.platforms.terraform.versions import Fit, fit
from changelint.plugins.run import Run
from changelint.schemas.exports import Export

_NOWHERE = FixedLocator(Source("", b"").span())


class ResourceTypes:
    """For one configuration."""

    def __init__(self, run: Run, configuration: Configuration) -> None:
        self.run = run
        self._configuration = configuration
        self._known: dict[tuple[Module, str, str], ResourceType] = {}

    def of(self, module: Module, block: Block) -> ResourceType:
        if block.kind != "resource":
            return ResourceType({})
        provider = provider_name(block).partition(".")[0] or block.labels[0].partition("_")[0]
        key = module, block.labels[0], provider
        if key not in self._known:
            found = self._find(block.labels[0], provider_source(module, provider))
            properties = found.schema.get("properties", {})
            sensitive = partial(sensitive_attributes, found.schema)
            self._known[key] = found._replace(
                sensitive=self.run.once((PLATFORM, "sensitive", block.labels[0]), sensitive),
                inherited=[name for name, each in properties.items() if "fromProvider" in each],
            )
        return self._known[key]

    def _find(self, name: str, source: str) -> ResourceType:
        export = self.run.catalog.export_with(PLATFORM, name)
        if export is None:
            return ResourceType({})
        schema = self.run.catalog.schema(PLATFORM, "", name, export.types[name]).document
        if export.source.startswith("builtin/"):
            return ResourceType(schema)
        constraint, setter = self._configuration.version_wanted(source)
        known = f"{export.source} {export.version}".strip()
        wanted = (
            f"the provider's version: {setter} asks for {constraint}, and the schema is of {known}"
        )
        verdict = fit(constraint, export.version)
        if verdict is Fit.OTHER_MAJOR:
            return ResourceType(schema, doubt=wanted)
        if not _is_from(export, source):
            other = f"whether {source} behaves like {known}"
            is_beta = _is_from(export, source.removesuffix("-beta"))
            return (
                ResourceType(schema, newer=other, has_more=True)
                if is_beta
                else ResourceType(schema, other)
            )
        if verdict is Fit.OLDER_TOO:
            return ResourceType(schema, older=wanted)
        return ResourceType(schema, newer=wanted if verdict is Fit.NEWER else "")

    def verdict(self, prior: Instance, instance: Instance) -> Verdict:
        """By the comparison that reports the change, so that a cascade never contradicts it."""
        if instance.value is prior.value:
            return _with_remarked(prior, instance)
        verdict = Verdict()
        if not same(prior.value, instance.value):
            verdict = self._compare(prior, instance)
        if verdict.action is not Action.REPLACE or verdict.doubt:
            verdict = _with_retyped(verdict, prior, instance)
        if verdict.action is Action.KEEP:
            return _with_remarked(prior, instance)
        return verdict._replace(doubt=verdict.doubt or instance.type.doubt or prior.type.doubt)

    def _compare(self, prior: Instance, instance: Instance) -> Verdict:
        name = type_of(instance.address)
        new, old = (
            Resource(PLATFORM, name, "", "", "", side.value, _NOWHERE, has_unknowns=True)
            for side in (instance, prior)
        )
        pair = Pair(self.run, new, old)
        if pair.change is None:
            return Verdict()
        changed = frozenset(str(child.path[0]) for child in pair.change.children)
        if sites := replacing_sites(pair):
            return Verdict(Action.REPLACE, sites[0].doubt, changed, sites[0].path)
        leaf = pair.change.first_leaf() or pair.change
        return Verdict(Action.UPDATE, leaf.doubt, changed, leaf.path)


def _is_from(export: Export, source: str) -> bool:
    exported = "/".join(export.source.lower().split("/")[-2:])
    return "/" not in exported or exported == source.replace("opentofu/", "hashicorp/")


def _with_retyped(verdict: Verdict, prior: Instance, instance: Instance) -> Verdict:
    """An argument that takes any type also changes with its type, which JSON does not show."""
    for name, now in instance.planned.items():
        schema, before = member(instance.type.schema, name), prior.planned.get(name)
        is_dynamic = name in instance.type.schema.get("properties", ()) and "type" not in schema
        if not is_dynamic or name in verdict.changed or before is None or schema.get("ignore"):
            continue
        if equal(before, now) or not is_known([before, now]):
            continue
        # Some conversions, such as those between the results of a conditional, are not followed.
        doubt = f"the exact type of {name}" if fingerprint(before) == fingerprint(now) else ""
        changed = verdict.changed | {name}
        if schema.get("immutable") == {"effect": "replaced"}:
            return Verdict(Action.REPLACE, doubt, changed, (name,), is_retyped=True)
        if verdict.action is Action.KEEP:
            verdict = Verdict(Action.UPDATE, doubt, changed, (name,))
    return verdict


def _with_remarked(prior: Instance, instance: Instance) -> Verdict:
    """A value that only becomes sensitive, or stops being so, is an update of the state alone."""
    remarked = [] if prior.recorded else list({*prior.secrets} ^ {*instance.secrets})
    if not remarked:
        return Verdict()
    path = min(remarked, key=format_path)
    return Verdict(
        Action.UPDATE, f"whether {format_path(path)} is sensitive on one side only", path=path
    )
