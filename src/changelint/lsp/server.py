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

from changelint.lsp.analysis import Analysis, Snapshot
from changelint.lsp.texts import Texts
from changelint.model.findings import Finding
from changelint.model.problems import as_problem

T = TypeVar("T")

_POLL_SECONDS = 1.0
# The other open files wait for this long a pause, so that they never hold up the next keystroke.
_PAUSE_SECONDS = 0.25
# The work after which garbage is collected.
_COLLECTING_SECONDS = 0.1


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
        self._collected_at = 0.0

    def touch(self, uri: str | None = None, *, reload: bool = False) -> None:
        self._latest = file_of(uri) if uri else self._latest
        self._reload |= reload
        self._touched.set()

    def forget_published(self, uri: str) -> None:
        """Editors drop the diagnostics of a file that they close, even to open it again at once."""
        if (file := file_of(uri)) in self._published:
            self._published[file] = self._published[file][0], -1, []

    def texts(self) -> Texts:
        found = ((file_of(one.uri), one) for one in self.workspace.text_documents.values())
        documents = {file: document for file, document in found if file}
        return Texts(documents, self.workspace.position_codec.client_num_units)

    def snapshot(self, texts: Texts) -> Snapshot:
        uris = (*self.workspace.folders, *filter(None, [self.workspace.root_uri]))
        return Snapshot(texts.buffers, list(filter(None, map(file_of, uris))))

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
        snapshot = self.snapshot(texts := self.texts())._replace(reload=self._reload)
        self._reload = False
        await self.work(self.analysis.update, snapshot)
        file, pause = self._latest, _PAUSE_SECONDS
        while True:
            findings, due, problems = await self.work(self._advance, file)
            # Typing has gone on, and these results are stale.
            if self._touched.is_set():
                return
            self._publish(findings, texts, is_complete=not due)
            self._show(problems)
            if not due or await self._is_touched_within(pause):
                return
            file, pause = due[0], 0

    def _advance(
        self, file: Path | None
    ) -> tuple[dict[Path, list[Finding]], list[Path], list[str]]:
        if file and file in self.analysis.due():
            self.analysis.check(file)
        return self.analysis.findings(), self.analysis.due(), [*self.analysis.problems()]

    def _tidy(self) -> None:
        """Between checks, since the collector would double the time that a large one takes."""
        # pygls 3.0 keeps a future for every notification, and so for every keystroke.
        futures = self.protocol._request_futures
        for message in [message for message, future in futures.items() if future.done()]:
            del futures[message]
        if time.process_time() > self._collected_at + _COLLECTING_SECONDS:
            gc.collect()
            self._collected_at = time.process_time()

    def _publish(
        self, findings: dict[Path, list[Finding]], texts: Texts, *, is_complete: bool
    ) -> None:
        cleared = self._published.keys() - findings.keys() if is_complete else ()
        for file in (*findings, *cleared):
            uri, number, found = texts.uri(file), texts.versions.get(file), findings.get(file, [])
            earlier = self._published.get(file)
            if earlier != (uri, number, found):
                # A file that is opened through a link has another name while it is open.
                if earlier and earlier[0] != uri:
                    self._send(earlier[0], [], None)
                self._published[file] = uri, number, found
                self._send(uri, list(map(texts.diagnostic, found)), number)
            if file not in findings:
                del self._published[file]

    def _send(self, uri: str, diagnostics: list[types.Diagnostic], number: int | None) -> None:
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, diagnostics, number)
        )

    def _show(self, problems: list[str]) -> None:
        # One message for a stretch of trouble: a rule being typed is broken at most keystrokes.
        for problem in () if self._is_troubled else problems:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, problem))
        self._is_troubled = bool(problems)
