"""The requests and notifications that the server answers."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from lsprotocol import types

from changelint.lsp.actions import fixes
from changelint.lsp.hover import describe
from changelint.lsp.marks import absolute_fix
from changelint.lsp.server import Server, file_of
from changelint.lsp.session import Session
from changelint.lsp.texts import Texts
from changelint.model.text import Source
from changelint.sources.disk import label_of

T = TypeVar("T")

server = Server()
# The event loop holds its tasks only weakly.
_tasks: list[asyncio.Task[None]] = []


@server.feature(types.INITIALIZED)
def initialized(_: types.InitializedParams) -> None:
    _tasks.append(asyncio.create_task(server.keep_checking()))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.forget_published(params.text_document.uri)
    server.touch(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: types.DidChangeTextDocumentParams) -> None:
    server.touch(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(_: types.DidCloseTextDocumentParams) -> None:
    server.touch()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(_: types.DidSaveTextDocumentParams) -> None:
    server.touch(reload=True)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(_: types.DidChangeWatchedFilesParams) -> None:
    server.touch(reload=True)


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    def look(file: Path, session: Session, texts: Texts) -> types.Hover | None:
        source = Source(label_of(file, session.folder), texts.buffers[file])
        found = describe(session.pairs_in(file), source, texts.place(file, params.position))
        return found and types.Hover(
            types.MarkupContent(types.MarkupKind.Markdown, found[0]),
            texts.range(found[1].location._replace(file=str(file))),
        )

    return await _about(params.text_document, look)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction] | None:
    first, last = params.range.start.line + 1, params.range.end.line + 1

    def look(file: Path, session: Session, texts: Texts) -> list[types.CodeAction]:
        found = server.analysis.findings()[file]
        chosen = [f for f in found if f.location.line <= last and first <= f.location.end_line]
        pairs = session.pairs_in(file) if chosen else []
        offered = {
            absolute_fix(fix, session.folder): finding
            for finding in chosen
            for fix in fixes(finding, pairs, texts.source(file))
        }
        return [texts.action(finding, fix) for fix, finding in offered.items()]

    return await _about(params.text_document, look)


async def _about(
    document: types.TextDocumentIdentifier, look: Callable[[Path, Session, Texts], T]
) -> T | None:
    """Answer a request about an open file, once its present text is checked."""
    file, texts = file_of(document.uri), server.texts()
    if file is None or file not in texts.buffers:
        return None
    snapshot = server.snapshot(texts)

    def answer() -> T:
        server.analysis.update(snapshot)
        return look(file, server.analysis.check(file), texts)

    return await server.work(answer)
