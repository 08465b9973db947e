"""Between our findings and the protocol's, whose columns count the client's code units."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path

from lsprotocol import types
from pygls.workspace import TextDocument

from changelint.lsp.marks import UNCHECKED_RULE
from changelint.lsp.session import saved_text
from changelint.model.findings import Finding, Fix
from changelint.model.text import Location, Source

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


class Texts:
    """Files as the editor shows them at one moment. `units` measures text as the client does."""

    def __init__(self, documents: Mapping[Path, TextDocument], units: Callable[[str], int]) -> None:
        self.buffers = {f: one.source.encode(errors="replace") for f, one in documents.items()}
        self.versions = {file: one.version for file, one in documents.items()}
        self._uris = {file: one.uri for file, one in documents.items()}
        self._sources: dict[Path, Source] = {}
        self._units = units

    def source(self, file: Path) -> Source:
        if file not in self._sources:
            data = self.buffers[file] if file in self.buffers else saved_text(file)
            self._sources[file] = Source(file.name, data or b"")
        return self._sources[file]

    def uri(self, file: Path) -> str:
        return self._uris.get(file) or file.as_uri()

    def place(self, file: Path, position: types.Position) -> tuple[int, int]:
        """The line and column of a position."""
        ends = accumulate(map(self._units, self.source(file).line(position.line + 1)))
        return position.line + 1, 1 + sum(end <= position.character for end in ends)

    def range(self, where: Location) -> types.Range:
        """Here and below, paths are absolute."""

        def position(line: int, column: int) -> types.Position:
            before = self.source(Path(where.file)).line(line)[: column - 1]
            # A line of the old side may be longer than today's.
            return types.Position(line - 1, self._units(before.ljust(column - 1)))

        return types.Range(position(where.line, where.column), position(*where[3:5]))

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self.uri(Path(where.file)), self.range(where)),
                f"{message} (at {where.revision[:8]})" if where.revision else message,
            )
            for where, message in finding.related
        ]
        is_hint = finding.rule == UNCHECKED_RULE
        return types.Diagnostic(
            range=self.range(finding.location),
            message=f"{finding.message}\n{finding.help}".strip(),
            severity=types.DiagnosticSeverity.Hint if is_hint else _SEVERITIES[finding.severity],
            code=finding.rule,
            source="changelint",
            related_information=related or None,
        )

    def action(self, finding: Finding, fix: Fix) -> types.CodeAction:
        changes: dict[str, list[types.TextEdit]] = {}
        for where, text in fix.edits:
            line_end = "\r\n" if b"\r\n" in self.source(file := Path(where.file)).data else "\n"
            edit = types.TextEdit(self.range(where), text.replace("\n", line_end))
            changes.setdefault(self.uri(file), []).append(edit)
        return types.CodeAction(
            title=fix.title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[self.diagnostic(finding)],
            is_preferred=fix.safe,
            edit=types.WorkspaceEdit(changes=changes),
        )
