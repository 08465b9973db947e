"""What bears on the gate itself, as resources, so that rules like any others report it."""

from collections.abc import Iterator
from dataclasses import replace

from changelint.engine.allowances import comments_in, trailers_since
from changelint.engine.baseline import Baseline
from changelint.engine.reading import own_resource
from changelint.engine.setup import prepare
from changelint.model.problems import CannotCheck
from changelint.model.resources import Resource
from changelint.model.text import Source, Span
from changelint.model.wording import closest
from changelint.plugins.run import Run
from changelint.rules.book import RuleBook
from changelint.sources.earlier import EarlierTree
from changelint.sources.tree import is_within


def comments(source: Source, book: RuleBook) -> Iterator[Resource]:
    for comment in comments_in(source.text):
        span = source.span(comment.start, comment.end)
        yield _allowance(span, "comment", comment.rules, comment.reason, book)


def trailers(old: EarlierTree, book: RuleBook) -> Iterator[Resource]:
    """One without a reason is mended by writing it again, since a pushed commit stays as it is."""
    found = list(trailers_since(old))
    reasoned = {(*trailer.rules, trailer.resource) for _, trailer in found if trailer.reason}
    for span, trailer in found:
        if trailer.reason or (*trailer.rules, trailer.resource) not in reasoned:
            yield _allowance(span, "trailer", trailer.rules, trailer.reason, book)


def _allowance(span: Span, form: str, rules: list[str], reason: str, book: RuleBook) -> Resource:
    unknown = [
        {"name": name, "closest": closest(name, (rule.id for rule in book.rules())) or ""}
        for name in rules or [""]
        if all(rule.id != name for rule in book.find(name))
    ]
    return own_resource("allowance", span, {"form": form, "reason": reason, "unknown": unknown})


def changed_controls(run: Run) -> Iterator[Resource]:
    """The changed files among those that govern a run under `--trust-base`."""
    sides = run.sides
    controls, fault = run.settings.controls, None
    if not any(is_within(path, control) for path in sides.changed for control in controls):
        return
    # Once merged, they govern every later run, so a fault in them must stop this one.
    try:
        proposed, _ = prepare(replace(run.options, trust_base=False, no_base=True, old=None))
        controls = proposed.settings.controls | controls
        Baseline(proposed, proposed.settings.baseline())
    except CannotCheck as problem:
        fault = str(problem)
    for path in sorted(sides.changed):
        applied = [is_new for control, is_new in controls.items() if is_within(path, control)]
        if applied and (source := sides.new.source(path) or run.settings.tree.source(path)):
            # Only the name counts. Without the text, no frame shows a line that is not at fault.
            span = Source(path, b"", source.label, source.revision).span()
            yield own_resource("control", span, {"fault": fault, "applied": any(applied)})
            fault = None
