"""A Nebari config, under the schema that the user exported or else the bundled one."""

from collections.abc import Iterable, Iterator

from changelint.model.text import Source
from changelint.model.values import value_at
from changelint.pairs.pair import Pair
from changelint.platforms.nebari.plugin import NAME, TYPE, is_config, schema_of
from changelint.platforms.plain.files import DescribedFile
from changelint.plugins.readers import Item, Side
from changelint.schemas.messages import Violation


def read_config(source: Source, side: Side) -> Iterator[Item]:
    file = DescribedFile(source, side, is_config)
    given, notes = file.schemas()
    fitting = [one for one in given if value_at(one.document, ("properties", "project_name"))]
    label = next((one.label for one in (*fitting, *given)), "")
    yield from (*notes, *file.unchecked())
    yield from file.resources(NAME, TYPE, schema_of(label, side.run), version=label, lax=True)


def under_bundled_schema(violations: Iterable[Violation], pair: Pair) -> Iterator[Violation]:
    """It knows one version of Nebari, and none of its plugins."""
    bundled = pair.schema.root.child("nebari_version").keywords["default"]
    version = value_at(pair.resource.value, ("nebari_version",)) or bundled
    doubt = "" if version == bundled else f"whether Nebari {version} differs from {bundled} here"
    for found in violations:
        if found.keyword != "additionalProperties" or len(found.path) > 1:
            yield found._replace(doubt=doubt)
        elif "did you mean" in found.message:
            yield found._replace(doubt="which plugins are installed")
