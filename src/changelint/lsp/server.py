"""The protocol. Checks run on one other thread, so a slow render never blocks a message."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from changelint.lsp.analysis import Analysis, Snapshot
from changelint.lsp.texts import Texts
from changelint.model.findings import Finding

T = TypeVar("T")

_POLL_SECONDS = 1.0
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


def file_of(uri: str) -> Path | None:
    path = to_fs_path(uri)
    return Path(os.path.realpath(path)) if path else None


class Server(LanguageServer):
    def __init__(self) -> None:
        release = "unreleased"
        with suppress(PackageNotFoundError):
            release = version("changelint")
        super().__init__("changelint", release, types.TextDocumentSyncKind.Full)
        self.analysis = Analysis()
        self._worker = ThreadPoolExecutor(1)
        self._touched = asyncio.Event()
        self._latest: Path | None = None
        self._reload = False
        self._published: dict[Path, object] = {}
        self._is_troubled = False

    def touch(self, uri: str | None = None, *, reload: bool = False) -> None:
        self._latest = file_of(uri) if uri else self._latest
        self._reload |= reload
        self._touched.set()

    def documents(self) -> dict[Path, Any]:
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
        return str(document.uri) if document else file.as_uri()

    async def work(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, function, *arguments)

    async def keep_checking(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._touched.wait(), _POLL_SECONDS)
            self._touched.clear()
            self._drop_handled_messages()
            try:
                await self._check()
            except Exception as error:
                self._show([f"changelint failed, and goes on: {error!r}"])

    def _drop_handled_messages(self) -> None:
        """pygls 3.0 keeps a future for every notification, and so for every keystroke."""
        futures = self.protocol._request_futures
        for message in [message for message, future in futures.items() if future.done()]:
            del futures[message]

    async def _check(self) -> None:
        snapshot = self.snapshot()._replace(reload=self._reload)
        self._reload = False
        due = await self.work(self.analysis.update, snapshot)
        for file in (*sorted(due, key=lambda file: file != self._latest), None):
            findings = await self.work(self.analysis.check, file)
            # Typing has gone on, and these results are stale.
            if self._touched.is_set():
                return
            self._publish(findings, snapshot, is_complete=file is None)
        self._show(await self.work(self.analysis.problems))

    def _publish(
        self, findings: dict[Path, list[Finding]], snapshot: Snapshot, *, is_complete: bool
    ) -> None:
        documents, texts = self.documents(), self.texts(snapshot)
        cleared = self._published.keys() - findings.keys() if is_complete else ()
        for file in (*findings, *cleared):
            found = findings.get(file, [])
            number = documents[file].version if file in documents else None
            if self._published.get(file) != (number, found):
                self._published[file] = number, found
                diagnostics = [self.diagnostic(finding, texts) for finding in found]
                self.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(self.uri_of(file), diagnostics, number)
                )
            if file not in findings:
                del self._published[file]

    def diagnostic(self, finding: Finding, texts: Texts) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self.uri_of(Path(where.file)), texts.range(Path(where.file), where)),
                f"{message} (at {where.revision[:8]})" if where.revision else message,
            )
            for where, message in finding.related
        ]
        return types.Diagnostic(
            range=texts.range(Path(finding.location.file), finding.location),
            message=f"{finding.message}\n{finding.help}".strip(),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            source="changelint",
            related_information=related or None,
        )

    def _show(self, problems: list[str]) -> None:
        # One message for a stretch of trouble: a rule being typed is broken at most keystrokes.
        for problem in () if self._is_troubled else problems:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, problem))
        self._is_troubled = bool(problems)
