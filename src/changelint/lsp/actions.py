"""What can be done about a finding."""

import re
from collections.abc import Iterator, Sequence

from changelint.lsp.hover import old_path_of
from changelint.lsp.marks import ECHOED
from changelint.model.findings import Edit, Finding, Fix
from changelint.model.text import Source
from changelint.model.values import first_unknown, same, value_at
from changelint.pairs.pair import Pair

_RESTORE = "Restore the old value"


def fixes(finding: Finding, pairs: Sequence[Pair], source: Source) -> Iterator[Fix]:
    """`source` is the finding's file."""
    if not finding.resource or any(one.message == ECHOED for one in finding.related):
        return
    if finding.fix:
        yield finding.fix
    if finding.about_change and not (finding.fix and finding.fix.title == _RESTORE):
        yield from _restoring(finding, pairs)
    is_placed = finding.path or not any(one.location.revision for one in finding.related)
    if is_placed and _takes_comments(source):
        yield _allowing(finding, source)


def _takes_comments(source: Source) -> bool:
    """A chart's helper would render one, and a stack may be JSON under another suffix."""
    return not (source.path.endswith((".json", ".tpl")) or re.match(r'\s*\{\s*"', source.text))


def _restoring(finding: Finding, pairs: Sequence[Pair]) -> Iterator[Fix]:
    for pair in pairs:
        if pair.new and pair.old and pair.new.address == finding.resource and finding.path:
            old = value_at(pair.old.value, old_path_of(pair.change, finding.path))
            locator = pair.new.locator
            if first_unknown(old) or not same(pair.secrets.redact(old), old):
                return
            edits = (
                locator.remove(finding.path) if old is None else locator.replace(finding.path, old)
            )
            if edits:
                yield Fix(_RESTORE, tuple(edits), safe=False)


def _allowing(finding: Finding, source: Source) -> Fix:
    line = source.line(finding.location.line)
    indent = line[: len(line) - len(line.lstrip())]
    marker = "//" if source.path.endswith(".go") else "#"
    start = finding.location._replace(column=1, end_line=finding.location.line, end_column=1)
    comment = f"{indent}{marker} changelint: allow {finding.rule} -- TODO: say why\n"
    return Fix(f"Allow {finding.rule} here, with a reason", (Edit(start, comment),), safe=False)
