import pytest_asyncio

from benchmarks.editor_client import Editor


@pytest_asyncio.fixture
async def open_editor():
    """Starts the server with the given workspace folders."""
    editors = []

    async def start(*folders, **options):
        editors.append(Editor())
        await editors[-1].start(folders, **options)
        return editors[-1]

    yield start
    for editor in editors:
        await editor.finish()
