"""What `helm template` prints."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from changelint.formats.documents import Document
from changelint.model.text import Source
from changelint.platforms.kubernetes.reader import objects_in

_HEADING = "\n---\n# Source: "


class Key(NamedTuple):
    """Names an object without its name, which may differ between two renders."""

    # As Helm calls it, without the chart's name, which may differ too: `/templates/service.yaml`.
    template: str
    kind: str
    ordinal: int


def sections(output: bytes) -> Iterator[tuple[str, str]]:
    """Each template's name with text that it rendered."""
    for section in f"\n{Source('', output).text}".split(_HEADING)[1:]:
        template, _, text = section.partition("\n")
        yield template, text


def keyed(documents: Iterable[tuple[str, Document]]) -> dict[Key, Document]:
    found = {}
    counts = Counter[tuple[str, str]]()
    for template, document in documents:
        for one in objects_in(document):
            sort = "/" + template.partition("/")[2], str(one.value.get("kind"))
            found[Key(*sort, counts[sort])] = one
            counts[sort] += 1
    return found


def parse(output: bytes, read: Callable[[Source], list[Document]]) -> dict[Key, Document]:
    """Raises `ReadError`, whose source's label is the template's name."""
    return keyed(
        (template, document)
        for template, text in sections(output)
        for document in read(as_source(template, f"{text}\n"))
    )


def as_source(template: str, text: str) -> Source:
    return Source("rendered.yaml", text.encode(errors="surrogateescape"), template)
