"""The requests and notifications that the server answers."""

import asyncio
import os
from pathlib import Path

from lsprotocol import types

from changelint.lsp.actions import fixes
from changelint.lsp.analysis import Snapshot
from changelint.lsp.hover import describe
from changelint.lsp.server import Server, file_of
from changelint.model.findings import Finding, Fix
from changelint.model.text import Source
from changelint.sources.disk import label_of

server = Server()
# The event loop holds its tasks only weakly.
_tasks: list[asyncio.Task[None]] = []


@server.feature(types.INITIALIZED)
def initialized(_: types.InitializedParams) -> None:
    _tasks.append(asyncio.create_task(server.keep_checking()))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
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
    file, snapshot = file_of(params.text_document.uri), server.snapshot()
    if file is None or file not in snapshot.buffers:
        return None
    texts = server.texts(snapshot)

    def look() -> types.Hover | None:
        server.analysis.update(snapshot)
        session = server.analysis.check(file)
        source = Source(label_of(file, session.folder), snapshot.buffers[file])
        place = texts.place(file, params.position)
        if not (found := describe(session.pairs_in(file), source, place)):
            return None
        content = types.MarkupContent(types.MarkupKind.Markdown, found[0])
        return types.Hover(content, texts.range(file, found[1].location))

    return await server.work(look)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    file, snapshot = file_of(params.text_document.uri), server.snapshot()
    if file is None or file not in snapshot.buffers:
        return []
    first, last = params.range.start.line + 1, params.range.end.line + 1

    def look() -> list[tuple[Finding, Fix, Path]]:
        server.analysis.update(snapshot)
        session = server.analysis.check(file)
        found = server.analysis.findings().get(file, [])
        chosen = [f for f in found if f.location.line <= last and first <= f.location.end_line]
        pairs = session.pairs_in(file) if chosen else []
        source = server.texts(snapshot).source(file)
        offered = {fix: f for f in chosen for fix in fixes(f, pairs, source)}
        return [(finding, fix, session.folder) for fix, finding in offered.items()]

    return [_action(*found, snapshot) for found in await server.work(look)]


def _action(finding: Finding, fix: Fix, folder: Path, snapshot: Snapshot) -> types.CodeAction:
    texts = server.texts(snapshot)
    changes: dict[str, list[types.TextEdit]] = {}
    for where, text in fix.edits:
        file = Path(os.path.normpath(folder / where.file))
        changes.setdefault(server.uri_of(file), []).append(texts.edit(file, where, text))
    return types.CodeAction(
        title=fix.title,
        kind=types.CodeActionKind.QuickFix,
        diagnostics=[server.diagnostic(finding, texts)],
        is_preferred=fix.safe,
        edit=types.WorkspaceEdit(changes=changes),
    )
