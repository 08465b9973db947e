"""One resource on the old and the new side."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from changelint.changes.normalize import normalize
from changelint.changes.tree import Change, Comparison, Kind
from changelint.model.matching import Found, index_keys
from changelint.model.paths import Path
from changelint.model.resources import Resource
from changelint.model.values import Json, leaves, same, value_at
from changelint.pairs.neighbours import Neighbours
from changelint.pairs.secrets import Secrets, field_names, free_keys, named_as_secrets
from changelint.plugins.run import Run
from changelint.schemas.messages import Violation
from changelint.schemas.shapes import Schema


class Pair:
    """`compared` is False where there is no old side to speak of, so `old` being None says nothing.

    An unchanged resource is its own old side.
    """

    def __init__(
        self,
        run: Run,
        new: Resource | None,
        old: Resource | None = None,
        neighbours: Neighbours | None = None,
        *,
        compared: bool = True,
    ) -> None:
        resource = new or old
        assert resource
        self.run = run
        self.new = new
        self.old = old
        self.compared = compared
        # The new side, unless the resource was removed.
        self.resource = resource
        self.neighbours = neighbours or Neighbours(())
        self.platform = run.plugins.platform(resource.platform)
        document = self.platform.schema(resource, self)
        self.has_schema = document is not None
        self.schema = run.catalog.schema(resource.platform, resource.group, resource.type, document)
        # How the written value changed. A modified one may still have no `change`.
        self.kind = _kind(old, new) if compared and old is not new else None

    @cached_property
    def old_schema(self) -> Schema:
        old = self.old
        if not (old and (document := self.platform.schema(old, self))):
            return self.schema
        return self.run.catalog.schema(old.platform, old.group, old.type, document)

    @cached_property
    def normal(self) -> Json:
        """The new value with its defaults and canonical forms."""
        return self.new and self.normalized(self.new.value, self.schema)

    @cached_property
    def old_normal(self) -> Json:
        return self.old and self.normalized(self.old.value, self.old_schema)

    def normalized(self, value: Json, schema: Schema) -> Json:
        absent = self.platform.null_is_absent
        return normalize(value, schema.root, self.run.language, null_is_absent=absent)

    @cached_property
    def change(self) -> Change | None:
        if self.kind is None:
            return None
        if self.old and self.new:
            comparison = Comparison(self.old.value, self.new.value)
            return comparison.compare(self.old_normal, self.normal, self.schema.root)
        return Change(self.old_normal, self.normal, self.schema.root)

    @cached_property
    def holders(self) -> Mapping[object, Sequence[tuple[Path, Json]]]:
        """For each key, the mappings in the written value that have it."""
        found: defaultdict[object, Found] = defaultdict(list)
        index_keys(self.resource.value, (), found)
        return found

    @cached_property
    def live_resource(self) -> Resource | None:
        return self.platform.live(self.resource, self) if self.run.options.live else None

    @property
    def live(self) -> Json:
        return self.live_resource and self.live_resource.value

    @cached_property
    def against_live(self) -> "Pair | None":
        """The change as the platform will see it: from the live resource to what becomes of it."""
        live = self.live_resource
        if not (live and self.new and live.version == self.new.version):
            return None
        return LivePair(self, self.platform.applied(self, live), live)

    @property
    def in_files(self) -> "Pair":
        """The pair that shows what was written on each side."""
        return self

    def violations(self) -> Sequence[Violation]:
        """What the schema, and then the platform, finds wrong with the new side."""
        if not (self.new and self.has_schema):
            return ()
        found = self.platform.validate(self.new, self.schema)
        return list(self.platform.review(found, self)) if found else found

    def is_malformed(self) -> bool:
        old = self.old if self.has_schema else None
        return bool(self.violations() or (old and self.platform.validate(old, self.old_schema)))

    def sensitive(self, resource: Resource, value: Json) -> Iterator[tuple[Path, Json]]:
        """The sensitive scalars in a form of one side's value."""
        schema = self.schema if resource is self.resource else self.old_schema
        marked = [path for path, _ in schema.root.marked("sensitive", value)]
        for path in (*marked, *resource.secrets, *named_as_secrets(value)):
            yield from leaves(value_at(value, path), path)

    @cached_property
    def secrets(self) -> Secrets:
        found: list[Json] = []
        keys: list[str] = []
        for resource in filter(None, dict.fromkeys((self.new, self.old))):
            for path in resource.secrets:
                shape = self.schema.root.at(resource.value, path)
                keys += free_keys(value_at(resource.value, path), shape)
            if written := list(self.sensitive(resource, resource.value)):
                normal = self.normal if resource is self.new else self.old_normal
                found += [value for _, value in (*written, *self.sensitive(resource, normal))]
        if self.live is not None:
            found += [value for _, value in self.sensitive(self.resource, self.live)]
        public = field_names(self.resource.value, self.schema.root) if keys else ()
        return Secrets(found, set(keys).difference(public))


def _kind(old: Resource | None, new: Resource | None) -> Kind | None:
    if old is None or new is None:
        return "added" if old is None else "removed"
    return None if same(old.value, new.value) else "modified"


class LivePair(Pair):
    """Its old side is the live resource."""

    def __init__(self, files: Pair, applied: Resource, live: Resource) -> None:
        super().__init__(files.run, applied, live, files.neighbours)
        self._files = files

    @property
    def in_files(self) -> Pair:
        return self._files if self._files.old else self
