"""YAML as the renderers read and write it."""

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import Document, read_documents
from changelint.model.problems import ReadError
from changelint.model.text import Source

# Templates often write a label twice, and the later one is what the cluster gets.
RENDERED = GO_YAML._replace(later_key_wins=True)


def documents_of(source: Source) -> list[Document]:
    """None of them if the file is malformed, which is for the renderer to say."""
    try:
        return read_documents(source, RENDERED)
    except ReadError:
        return []
