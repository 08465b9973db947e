"""From a broken rule to a finding: its words, its places and its fix."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from changelint.engine.signatures import signature
from changelint.expressions.inputs import Scope
from changelint.expressions.runtime import EvaluationError
from changelint.model.findings import Edit, Finding, Fix, Related
from changelint.model.paths import Path
from changelint.model.text import Span
from changelint.model.values import Json, Unknown, first_unknown, same
from changelint.pairs.site import Site
from changelint.rules.rule import relative_path
from changelint.rules.scope import RedactedScope, RuleScope

_ON_A_SECRET = "a sensitive value"


class Located(NamedTuple):
    finding: Finding
    span: Span
    site: Site


def span_of(site: Site) -> Span:
    if site.hit and site.hit.span:
        return site.hit.span
    leaf, locator = site.changed_leaf(), site.pair.resource.locator
    if leaf:
        return locator.locate(leaf.place, key=leaf.kind == "removed")
    return locator.locate(site.path, key=bool(site.hit and site.hit.at_key))


def locate(scope: RuleScope) -> Located:
    """Raises `EvaluationError`."""
    active, site = scope.active, scope.site
    rule, resource, leaf = active.rule, site.pair.resource, site.changed_leaf()
    safe = RedactedScope(scope)
    span, blamed = span_of(site), list[tuple[Span, str]]()
    if "blame" in rule.content:
        paths = [relative_path(site.path, text) for text in rule.content["blame"]]
        (span, _), *blamed = resource.locator.blame(paths)
    message = active.render(rule.content.get("message", rule.summary), safe).strip()
    severity = active.severity
    if doubt := _doubt(scope, safe):
        message = f"{message}{'' if message[-1:] in '.?' else '.'} That depends on {doubt}."
    if doubt or ("lenient" in rule.content and scope.evaluate(rule.content["lenient"])):
        severity = "warning" if severity == "error" else severity
    related = (*blamed, *_related(scope, safe))
    path, hide = leaf.path if leaf else site.path, site.pair.secrets.without_keys
    message = hide(message)
    finding = Finding(
        rule=rule.id,
        severity=severity,
        effect=rule.effect,
        message=message,
        help=hide(active.render(rule.content.get("help", ""), safe).strip()),
        location=span.location,
        resource=resource.address,
        path=hide(path),
        related=tuple(dict.fromkeys(Related(s.location, m) for s, m in related if s != span)),
        fix=_fix(scope, safe, span) if "fix" in rule.content else None,
        about_change=bool(rule.selector.changes or (site.hit and site.hit.about_change)),
        summary=rule.summary,
        signature=signature(site.pair, hide(path), message, span),
    )
    return Located(finding, span, site)


def _doubt(scope: RuleScope, safe: Scope) -> str:
    rule, site = scope.active.rule, scope.site
    stated = _stated_doubt(scope, safe) if "doubt" in rule.content else ""
    leaf = site.changed_leaf()
    # A team's own rule does not rest on what we know of the platform.
    of_resource = site.pair.resource.doubt if rule.effect != "policy" else ""
    doubt = stated or site.doubt or (leaf and leaf.doubt) or of_resource
    doubt = doubt or (site.change and site.pair.resource.pairing_doubt)
    return site.pair.secrets.redact(str(doubt)) if doubt else ""


def _stated_doubt(scope: RuleScope, safe: Scope) -> Json:
    doubt = scope.active.expression(scope.active.rule.content["doubt"])
    stated = doubt.evaluate(scope)
    if type(stated) is Unknown:
        return stated.reason or "a value that the files do not show"
    # The true values decide whether there is one, but its words may hold no secret.
    with suppress(EvaluationError):
        return stated and (doubt.evaluate(safe) or _ON_A_SECRET)
    return _ON_A_SECRET


def _related(scope: RuleScope, safe: Scope) -> Iterator[tuple[Span, str]]:
    site = scope.site
    pair, leaf = site.pair, site.changed_leaf()
    if site.hit:
        yield from site.hit.related
    if pair.new:
        old = pair.old.locator if pair.old and pair.old is not pair.new else None
        paths = (leaf.path, leaf.old_path) if leaf else (site.path, site.path)
        yield from pair.new.locator.causes(paths[0], old, paths[1])
        if old and leaf and leaf.kind != "added":
            yield old.locate(leaf.old_path), "before this change"
    else:
        yield from pair.resource.locator.causes((), None, ())
    for related in scope.active.rule.content.get("related", ()):
        message, text = scope.active.render(related["message"], safe), related.get("at", ".")
        if "with" in related:
            # Reading the variable finds the resources.
            scope[related["with"]]
            for other in scope.found[related["with"]]:
                yield other.locator.locate(relative_path((), text)), message
        else:
            yield pair.resource.locator.locate(relative_path(site.path, text)), message


def _fix(scope: RuleScope, safe: Scope, span: Span) -> Fix | None:
    written, site = scope.active.rule.content["fix"], scope.site
    edits = _edits(scope, safe, span) if site.pair.new else ()
    if not edits:
        return None
    title = scope.active.render(written["title"], safe)
    return Fix(title, tuple(edits), written.get("safe", False))


def _edits(scope: RuleScope, safe: Scope, span: Span) -> Sequence[Edit]:
    written, site = scope.active.rule.content["fix"], scope.site
    leaf, locator = site.changed_leaf(), site.pair.resource.locator
    if written.get("fact"):
        return site.hit.edits if site.hit else ()
    if "append" in written:
        source = span.source
        gap = "" if source.text.endswith("\n") else "\n"
        text = gap + scope.active.render(written["append"], safe)
        return [Edit(source.span(len(source.text)).location, text)]
    # A removed item's index now names another item.
    if leaf and (leaf.moved is not None or (leaf.kind == "removed" and type(leaf.path[-1]) is int)):
        return ()
    path: Path = relative_path(site.path, written["at"]) if "at" in written else (leaf or site).path
    value = scope.evaluate(written["set"]) if "set" in written else None
    if value is None:
        return locator.remove(path)
    # An edit is printed in reports.
    if first_unknown(value) or not same(site.pair.secrets.redact(value), value):
        return ()
    # So is one made from a secret, which the same expression without the secrets does not give.
    with suppress(EvaluationError):
        if same(scope.active.expression(written["set"]).evaluate(safe), value):
            return locator.replace(path, value)
    return ()
