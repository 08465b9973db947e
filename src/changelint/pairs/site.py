"""A place in a pair at which a rule or a keyword is evaluated."""

from collections.abc import Sequence
from typing import NamedTuple

from changelint.changes.tree import Change
from changelint.expressions.inputs import Scope
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.text import Span
from changelint.model.values import Json
from changelint.pairs.pair import Pair


class Hit(NamedTuple):
    """One instance of a fact. A rule sees `data` as `fact`."""

    path: Path
    data: Json = None
    at_key: bool = False
    # Completes "depends on ...", and makes an error a warning.
    doubt: str = ""
    related: Sequence[tuple[Span, str]] = ()
    # In the place of the span of `path`.
    span: Span | None = None
    # For a rule with `fix: {fact: true}`.
    edits: Sequence[Edit] = ()
    # It comes of the change, although this resource's own value may be as it was.
    about_change: bool = False


class Site(Scope):
    """At a `change`, variables hold normalised values; elsewhere, values as they are written."""

    __slots__ = ("change", "doubt", "hit", "leaf", "pair", "path")

    def __init__(
        self, pair: Pair, path: Path, change: Change | None = None, hit: Hit | None = None
    ) -> None:
        self.pair = pair
        self.path = path
        self.change = change
        self.hit = hit
        self.doubt = hit.doubt if hit else ""
        # The changed value to point at, where that is not simply the first.
        self.leaf: Change | None = None

    def variable(self, name: str) -> Json:
        return self.pair.run.plugins.variables[name](self)

    def changed_leaf(self) -> Change | None:
        if self.leaf is None and self.change:
            is_whole = self.change.parent is None and self.change.kind != "modified"
            self.leaf = self.change if is_whole else self.change.first_leaf()
        return self.leaf

    def evaluate(self, text: str) -> Json:
        return self.pair.run.language.expression(text).evaluate(self)
