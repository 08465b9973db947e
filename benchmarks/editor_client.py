"""A protocol client that behaves as an editor does, for the tests and the benchmark."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

_PATIENCE_SECONDS = 60


class Editor(LanguageClient):
    def __init__(self) -> None:
        super().__init__("editor", "1")
        self.texts: dict[Path, str] = {}
        self.versions: dict[Path, int] = {}
        self.published: dict[str, types.PublishDiagnosticsParams] = {}
        self.messages: list[str] = []
        self._news = asyncio.Event()

        @self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def receive(params):
            self.published[params.uri] = params
            self._news.set()

        @self.feature(types.WINDOW_SHOW_MESSAGE)
        def show(params):
            self.messages.append(params.message)
            self._news.set()

    @classmethod
    @asynccontextmanager
    async def started(cls, folders: Sequence[Path], encoding: str = "utf-16"):
        editor = cls()
        await editor.start_io(sys.executable, "-m", "changelint", "lsp")
        general = types.GeneralClientCapabilities(position_encodings=[encoding])
        await editor.initialize_async(
            types.InitializeParams(
                capabilities=types.ClientCapabilities(general=general),
                workspace_folders=[types.WorkspaceFolder(f.as_uri(), f.name) for f in folders],
            )
        )
        editor.initialized(types.InitializedParams())
        try:
            yield editor
        finally:
            await editor.shutdown_async(None)
            editor.exit(None)
            await editor.stop()

    @property
    def process_id(self) -> int:
        return self._server.pid

    def type(self, file: Path, text: str) -> None:
        """Open the file with this text, or give it this text if it is open."""
        number = self.versions[file] = self.versions.get(file, 0) + 1
        self.texts[file] = text
        if number == 1:
            item = types.TextDocumentItem(file.as_uri(), "yaml", number, text)
            self.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            document = types.VersionedTextDocumentIdentifier(number, file.as_uri())
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, file: Path) -> None:
        del self.versions[file]
        document = types.TextDocumentIdentifier(file.as_uri())
        self.text_document_did_close(types.DidCloseTextDocumentParams(document))

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def diagnostics(self, file: Path, wanted: Callable[[list], object] = lambda _: True):
        """The diagnostics for the file's current text, once they are as wanted."""

        def are_current():
            params = self.published.get(file.as_uri())
            is_current = params and params.version == self.versions.get(file)
            return is_current and wanted(list(params.diagnostics))

        await self.until(are_current)
        return list(self.published[file.as_uri()].diagnostics)
