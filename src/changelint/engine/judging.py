"""From the verdicts of one unit to what is reported."""

import re
from collections.abc import Sequence

from changelint.engine.allowances import Allowances
from changelint.engine.excerpts import Excerpts
from changelint.engine.locating import Located, locate, span_of
from changelint.engine.outcome import Outcome
from changelint.expressions.runtime import EvaluationError
from changelint.model.findings import SEVERITIES, Allowed, Finding, Unchecked
from changelint.model.paths import overlap
from changelint.model.problems import CannotCheck
from changelint.model.values import Unknown
from changelint.pairs.pair import Pair
from changelint.rules.evaluation import KeywordError, Verdict
from changelint.rules.rule import Rule
from changelint.rules.scope import RuleScope


def judge(verdicts: Sequence[Verdict], pairs: Sequence[Pair], allowances: Allowances) -> Outcome:
    broken: list[tuple[Rule, Located]] = []
    notes: list[Unchecked | CannotCheck] = []
    for scope, obstacle in verdicts:
        try:
            if obstacle:
                notes.append(_note(scope, obstacle))
            elif not _is_moot(scope):
                broken.append((scope.active.rule, locate(scope)))
        except EvaluationError as error:
            notes.append(_note(scope, error))
    findings: list[Finding] = []
    allowed: list[Allowed] = []
    distinct = _distinct(broken)
    excerpts = Excerpts(pairs, distinct)
    for located in distinct:
        if isinstance(judged := allowances.of(located), Allowed):
            allowed.append(judged)
        else:
            excerpt = excerpts.around(located.span, located.site)
            fix = judged.fix and judged.fix._replace(among_secrets=excerpts.has_secrets)
            findings.append(judged._replace(excerpt=excerpt, fix=fix))
    return Outcome(
        findings=tuple(findings),
        allowed=tuple(allowed),
        unchecked=tuple(note for note in notes if isinstance(note, Unchecked)),
        problems=tuple(note for note in notes if isinstance(note, CannotCheck)),
    )


def _is_moot(scope: RuleScope) -> bool:
    """No update is refused where the resource's tool recreates it."""
    effect, site = scope.active.rule.effect, scope.site
    if effect == "rejected" and site["lifecycle"]["recreated"] is True:
        return True
    return site.pair.platform.excuses(effect, site.pair, site.path)


def _note(scope: RuleScope, obstacle: Unknown | EvaluationError) -> Unchecked | CannotCheck:
    rule, pair, location = scope.active.rule, scope.site.pair, span_of(scope.site).location
    if isinstance(obstacle, Unknown):
        return Unchecked(location, f"{rule.id} depends on {obstacle.reason or 'an unknown value'}")
    reason = str(obstacle)
    if pair.secrets or any(scope.found.values()):
        # The rest may quote a part of a secret, which nothing would recognise.
        reason = pair.secrets.redact(re.split("[:\"']", reason)[0].strip())
    if pair.is_malformed() or pair.resource.partial:
        what = "an invalid or incomplete resource"
        return Unchecked(location, f"{rule.id} cannot run on {what}: {reason}")
    if isinstance(obstacle, KeywordError):
        address = pair.resource.address
        return CannotCheck(f"a keyword in the schema of {address} failed: {reason}", location)
    return CannotCheck(
        f"{rule.id} failed on {pair.resource.address} at {location}: {reason}",
        rule.locator.locate(("require" if "require" in rule.content else "when",)).location,
    )


def _distinct(broken: list[tuple[Rule, Located]]) -> list[Located]:
    """One finding for each rule and place, and none that a more exact rule supersedes."""
    superseding: dict[tuple[str, str], list[Finding]] = {}
    for rule, (finding, _, _) in broken:
        for general in rule.content.get("supersedes", ()):
            superseding.setdefault((general, finding.resource), []).append(finding)
    kept: dict[object, Located] = {}
    # Of two that coincide, the graver stays, and then the one for the smaller part.
    broken.sort(key=lambda b: (SEVERITIES.index(b[1].finding.severity), -len(b[1].site.path)))
    for rule, located in broken:
        finding = located.finding
        exact = superseding.get((finding.rule, finding.resource), ())
        if any(overlap(finding.path, other.path) for other in exact):
            continue
        what = finding.path if located.site.change else finding.message
        whose = finding.message if rule.content.get("perPlace") else (finding.resource, what)
        kept.setdefault((finding.rule, finding.location, whose), located)
    return list(kept.values())
