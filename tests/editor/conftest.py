from contextlib import AsyncExitStack

import pytest_asyncio

from benchmarks.editor_client import Editor


@pytest_asyncio.fixture
async def open_editor():
    """Starts the server with the given workspace folders."""
    async with AsyncExitStack() as stack:
        yield lambda *folders, **how: stack.enter_async_context(Editor.started(folders, **how))
