"""A dump as a file to check."""

from collections.abc import Iterable

from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.platforms.provider.dumps import formats
from changelint.platforms.provider.dumps.reading import Part
from changelint.platforms.provider.model import PULUMI
from changelint.platforms.provider.plugin import NAME
from changelint.platforms.provider.resources import FACTS, items_of
from changelint.plugins.readers import Item, Side


def read_dump(source: Source, side: Side) -> Iterable[Item] | None:
    root = formats.root_of(source)
    if formats.is_bridge_metadata(root):
        return [_metadata_resource(source, root)]
    providers = formats.providers(root).items()
    return items_of(list(providers), source.path, side.earlier or ()) if providers else None


def _metadata_resource(source: Source, root: Part) -> Resource:
    return Resource(
        platform=NAME,
        group=PULUMI,
        type="bridge-metadata",
        name="",
        address=source.label,
        file=source.path,
        value=root.value,
        locator=root.document,
        scope=source.path,
        facts=FACTS,
    )
