"""The rules of a run, and which of them are on for a resource, how severe, with what parameters."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from changelint.model.findings import SEVERITIES, Severity
from changelint.model.paths import Path
from changelint.model.problems import CannotCheck
from changelint.model.resources import Resource
from changelint.model.values import Json
from changelint.model.wording import did_you_mean
from changelint.plugins.platform import Link
from changelint.plugins.run import Run
from changelint.rules.groups import RuleGroup
from changelint.rules.packs import Pack
from changelint.rules.rule import Rule, Selector
from changelint.rules.scope import ActiveRule
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations


class Plan(NamedTuple):
    """The rules for one type, by selector."""

    standing: Sequence[RuleGroup]
    on_change: Sequence[RuleGroup]
    # The links by which others may look a resource of this type up.
    offers: Sequence[Link]


class RuleBook:
    def __init__(self, run: Run, packs: Sequence[Pack]) -> None:
        self._run = run
        self.packs = packs
        self._plans: dict[tuple[str, str, str, tuple[int, ...]], Plan] = {}
        self._active: dict[tuple[str, tuple[int, ...]], list[ActiveRule]] = {}
        self._links: dict[str, dict[str, Link]] = {}
        self._verify()

    def rules(self, platform: str | None = None) -> Iterator[Rule]:
        for pack in self.packs:
            if platform is None or not pack.platforms or platform in pack.platforms:
                yield from pack.rules

    def find(self, glob: str) -> list[Rule]:
        """The rules that an id, a pack's name or a glob names."""
        glob = glob if "/" in glob else f"{glob}/*"
        packs = (pack for pack in self.packs if fnmatchcase(pack.name, glob.partition("/")[0]))
        return [rule for pack in packs for rule in pack.rules if fnmatchcase(rule.id, glob)]

    def no_such_rule(self, name: str) -> str:
        return f"there is no rule {name}{did_you_mean(name, (rule.id for rule in self.rules()))}"

    def plan(self, resource: Resource) -> Plan:
        overrides = self._run.settings.overrides_for(resource.file)
        key = resource.platform, resource.group, resource.type, overrides
        if (plan := self._plans.get(key)) is None:
            groups: dict[Selector, list[ActiveRule]] = {}
            for active in self._active_for(resource.platform, overrides):
                if active.rule.match.covers(*key[:3]):
                    groups.setdefault(active.rule.selector, []).append(active)
            grouped = [RuleGroup(*group, self._run.language) for group in groups.items()]
            plan = self._plans[key] = Plan(
                [group for group in grouped if not group.selector.changes],
                [group for group in grouped if group.selector.changes],
                [link for link in self.links(key[0]).values() if resource.type in link.types],
            )
        return plan

    def links(self, platform: str) -> dict[str, Link]:
        if platform not in self._links:
            of_rules = (
                link
                for rule in self.rules(platform)
                if rule.relations
                for link in self.activate(rule).links.values()
            )
            of_platform = self._run.plugins.platform(platform).links
            self._links[platform] = {link.name: link for link in (*of_platform, *of_rules)}
        return self._links[platform]

    def _active_for(self, platform: str, overrides: tuple[int, ...]) -> list[ActiveRule]:
        if (platform, overrides) not in self._active:
            every = (self.activate(rule, overrides) for rule in self.rules(platform))
            self._active[platform, overrides] = [
                one for one in every if one.enabled and self._can_run(one.rule)
            ]
        return self._active[platform, overrides]

    def _can_run(self, rule: Rule) -> bool:
        needs_live = rule.content.get("againstLive") and "changes" not in rule.content
        return bool(self._run.options.live or not needs_live)

    def activate(self, rule: Rule, overrides: tuple[int, ...] = ()) -> ActiveRule:
        """The rule under the settings, then under the command line."""
        enabled, severity = rule.enabled, rule.severity
        params = {name: declared.get("default") for name, declared in rule.params.items()}
        for _, glob, setting in self._settings(overrides):
            if _names(glob, rule):
                level: Severity | str = setting.get("severity", "on")
                enabled = level != "off"
                severity = next((known for known in SEVERITIES if known == level), severity)
                params |= setting.get("params", {})
        options = self._run.options
        enabled = enabled or any(_names(glob, rule) for glob in options.enable)
        enabled = enabled and not any(_names(glob, rule) for glob in options.disable)
        return ActiveRule(rule, self._run, enabled, severity, params)

    def _settings(self, overrides: Iterable[int]) -> Iterator[tuple[Path, str, Json]]:
        values = self._run.settings.values
        tables: list[tuple[Path, Json]] = [((), values)]
        tables += [(("overrides", index), values["overrides"][index]) for index in overrides]
        for at, table in tables:
            for glob, setting in table.get("rules", {}).items():
                full = setting if type(setting) is dict else {"severity": setting}
                yield (*at, "rules", glob), glob, full

    def _verify(self) -> None:
        run, names = self._run, set()
        for pack in self.packs:
            if pack.name in names:
                where = pack.locator.locate(("name",)).location
                raise CannotCheck(f"another pack is called {pack.name}; rename or drop one", where)
            names.add(pack.name)
            if not pack.built_in:
                from changelint.rules.verification import verify_rule

                for rule in pack.rules:
                    verify_rule(rule, run)
        for glob in (*run.options.enable, *run.options.disable):
            if not self.find(glob):
                raise CannotCheck(self.no_such_rule(glob))
        for at, glob, setting in self._settings(
            range(len(run.settings.values.get("overrides", ())))
        ):
            if not (rules := self.find(glob)):
                raise run.settings.problem(self.no_such_rule(glob), at, key=True)
            for rule in rules if "params" in setting else ():
                schema = Schema({"properties": rule.params, "additionalProperties": False})
                for wrong in violations(schema, setting["params"]):
                    message = f"the parameters of {rule.id}: {wrong.message}"
                    raise run.settings.problem(
                        message, (*at, "params", *wrong.path), key=wrong.at_key
                    )


def _names(glob: str, rule: Rule) -> bool:
    return fnmatchcase(rule.id, glob if "/" in glob else f"{glob}/*")
