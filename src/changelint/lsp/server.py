"""The protocol. Checks run on one other thread, so a slow render never blocks a message."""

import asyncio
import gc
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from changelint.lsp.analysis import Analysis, Snapshot
from changelint.lsp.marks import UNCHECKED_RULE
from changelint.lsp.texts import Texts
from changelint.model.findings import Finding
from changelint.model.problems import as_problem

T = TypeVar("T")

_POLL_SECONDS = 1.0
# The other open files wait for this long a pause, so that they never hold up the next keystroke.
_PAUSE_SECONDS = 0.25
# The share of the time that collecting garbage may take.
_COLLECTING = 0.05
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


def file_of(uri: str) -> Path | None:
    path = to_fs_path(uri)
    # pygls loses the bytes of a name that is not UTF-8.
    if path and "\N{REPLACEMENT CHARACTER}" in path:
        path = unquote(urlsplit(uri).path, errors="surrogateescape")
    return Path(os.path.realpath(path)) if path else None


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("changelint", version("changelint"), types.TextDocumentSyncKind.Full)
        self.analysis = Analysis()
        self._worker = ThreadPoolExecutor(1)
        self._touched = asyncio.Event()
        self._latest: Path | None = None
        self._reload = False
        self._published: dict[Path, tuple[str, int | None, list[Finding]]] = {}
        self._is_troubled = False
        self._next_collection = 0.0

    def touch(self, uri: str | None = None, *, reload: bool = False) -> None:
        self._latest = file_of(uri) if uri else self._latest
        self._reload |= reload
        self._touched.set()

    def documents(self) -> dict[Path, TextDocument]:
        found = ((file_of(one.uri), one) for one in self.workspace.text_documents.values())
        return {file: document for file, document in found if file}

    def snapshot(self) -> Snapshot:
        uris = (*self.workspace.folders, *filter(None, [self.workspace.root_uri]))
        return Snapshot(
            {file: one.source.encode(errors="replace") for file, one in self.documents().items()},
            list(filter(None, map(file_of, uris))),
        )

    def texts(self, snapshot: Snapshot) -> Texts:
        return Texts(snapshot.buffers, self.workspace.position_codec.client_num_units)

    def uri_of(self, file: Path) -> str:
        document = self.documents().get(file)
        return document.uri if document else file.as_uri()

    async def work(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, function, *arguments)

    async def keep_checking(self) -> None:
        while True:
            await self._is_touched_within(_POLL_SECONDS)
            self._touched.clear()
            try:
                await self._check()
            except Exception as error:
                self._show([str(as_problem(error, "in the language server"))])
            self._tidy()

    async def _is_touched_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._touched.wait(), seconds)
        return self._touched.is_set()

    async def _check(self) -> None:
        snapshot = self.snapshot()._replace(reload=self._reload)
        self._reload = False
        await self.work(self.analysis.update, snapshot)
        pause = _PAUSE_SECONDS
        file = self._latest if self._latest in snapshot.buffers else None
        while True:
            findings, due, problems = await self.work(self._advance, file)
            # Typing has gone on, and these results are stale.
            if self._touched.is_set():
                return
            self._publish(findings, snapshot, is_complete=not due)
            self._show(problems)
            if not due or await self._is_touched_within(pause):
                return
            file, pause = due[0], 0

    def _advance(
        self, file: Path | None
    ) -> tuple[dict[Path, list[Finding]], list[Path], list[str]]:
        if file:
            self.analysis.check(file)
        return self.analysis.findings(), self.analysis.due(), [*self.analysis.problems()]

    def _tidy(self) -> None:
        """Between checks, since the collector would double the time that a large one takes."""
        # pygls 3.0 keeps a future for every notification, and so for every keystroke.
        futures = self.protocol._request_futures
        for message in [message for message, future in futures.items() if future.done()]:
            del futures[message]
        if (start := time.process_time()) > self._next_collection:
            gc.collect()
            self._next_collection = start + (time.process_time() - start) / _COLLECTING

    def _publish(
        self, findings: dict[Path, list[Finding]], snapshot: Snapshot, *, is_complete: bool
    ) -> None:
        documents, texts = self.documents(), self.texts(snapshot)
        cleared = self._published.keys() - findings.keys() if is_complete else ()
        for file in (*findings, *cleared):
            found, document = findings.get(file, []), documents.get(file)
            uri, number = (document.uri, document.version) if document else (file.as_uri(), None)
            earlier = self._published.get(file)
            if earlier != (uri, number, found):
                # A file that is opened through a link has another name while it is open.
                if earlier and earlier[0] != uri:
                    self._send(earlier[0], [], None)
                self._published[file] = uri, number, found
                self._send(uri, [self.diagnostic(finding, texts) for finding in found], number)
            if file not in findings:
                del self._published[file]

    def _send(self, uri: str, diagnostics: list[types.Diagnostic], number: int | None) -> None:
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, diagnostics, number)
        )

    def diagnostic(self, finding: Finding, texts: Texts) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self.uri_of(Path(where.file)), texts.range(Path(where.file), where)),
                f"{message} (at {where.revision[:8]})" if where.revision else message,
            )
            for where, message in finding.related
        ]
        is_hint = finding.rule == UNCHECKED_RULE
        return types.Diagnostic(
            range=texts.range(Path(finding.location.file), finding.location),
            message=f"{finding.message}\n{finding.help}".strip(),
            severity=types.DiagnosticSeverity.Hint if is_hint else _SEVERITIES[finding.severity],
            code=finding.rule,
            source="changelint",
            related_information=related or None,
        )

    def _show(self, problems: list[str]) -> None:
        # One message for a stretch of trouble: a rule being typed is broken at most keystrokes.
        for problem in () if self._is_troubled else problems:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, problem))
        self._is_troubled = bool(problems)
