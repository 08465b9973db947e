"""What the core asks a platform about its resources."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from changelint.model.paths import Path
from changelint.model.resources import Resource
from changelint.model.values import Json
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema
from changelint.schemas.validation import violations

if TYPE_CHECKING:
    from changelint.pairs.pair import Pair
    from changelint.plugins.run import Run


class Link(NamedTuple):
    """A way to look resources up from others, such as a CRD by the kind that it defines."""

    # Unique in a run.
    name: str
    # Of the resources that are looked up. A file without one of these words is not searched.
    types: tuple[str, ...]
    # Under which key a resource is found; None for none.
    key: Callable[[Resource], str | None]
    # Whether it reaches into and out of charts and overlays, as a cluster's own resources do.
    is_shared: bool = False
    # Often in the path of a file that is looked up, in lower case. Only speed depends on them.
    path_words: tuple[str, ...] = ()


class Platform:
    # Whether a written null is the same as leaving the field out.
    null_is_absent = True
    # What a message calls a resource's value as a whole, if not by its type.
    root_name = ""
    # Every link that this platform's own code looks up.
    links: Sequence[Link] = ()

    def __init__(self, name: str) -> None:
        self.name = name

    def schema(self, resource: Resource, pair: "Pair") -> Json:
        """The type's JSON Schema before overlays, or None. Return one object for one schema."""
        return pair.run.catalog.document(self.name, resource.type)

    def schemas_named(self, type_name: str, run: "Run") -> Iterable[tuple[str, Json]]:
        """The group and schema of each type of this name, to hold a rule's paths to."""
        for export in run.catalog.exports(self.name):
            for key in export.types:
                group, name = self.type_of(key)
                if name == type_name:
                    yield group, export.types[key]

    def type_of(self, key: str) -> tuple[str, str]:
        """The group and type that an export lists under `key`: a name, or `GROUP/VERSION/NAME`."""
        api_version, _, name = key.rpartition("/")
        return api_version.rpartition("/")[0], name

    def other_names(self, key: str) -> Iterable[str]:
        """What else `schema show` takes for the type under `key`."""
        return self.type_of(key)[1:]

    def without_schema(self, resource: Resource) -> str:
        """Why a resource is listed as unchecked when it has no schema; empty if it is not."""
        return f"no schema for {resource.type} is known; give one with --schema"

    def validate(self, resource: Resource, schema: Schema) -> list[Violation]:
        return violations(
            schema,
            resource.value,
            has_unknowns=resource.has_unknowns,
            null_is_absent=self.null_is_absent,
            partial=resource.partial,
            root=self.root_name or resource.type,
        )

    def review(self, violations: Sequence[Violation], pair: "Pair") -> Iterable[Violation]:
        """Drop or doubt the violations that the platform lets pass."""
        return violations

    def live(self, resource: Resource, pair: "Pair") -> Resource | None:
        """The resource as `--live` shows it."""
        return None

    def applied(self, pair: "Pair", live: Resource) -> Resource:
        """What deploying the pair's change would make of the live resource."""
        return pair.resource

    def excuses(self, effect: str, pair: "Pair", path: Path) -> bool:
        """Whether the tool that deploys the resource prevents this effect at `path`."""
        return False
