"""Where the provider's plan for a manifest will not match what the server gives back.

Terraform fails an apply whose result differs from a value that the plan knew.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, islice
from types import NoneType

from changelint.changes.tree import Change
from changelint.expressions.runtime import EvaluationError
from changelint.model.paths import Path, Step, format_path
from changelint.model.values import Json, Unknown, entries, fingerprint, same, value_at
from changelint.pairs.pair import Pair
from changelint.pairs.site import Hit, Site
from changelint.platforms.kubernetes.manifests import kind_of
from changelint.platforms.kubernetes.rewrites import rewrites
from changelint.platforms.terraform.locator import InstanceLocator
from changelint.platforms.terraform.manifests.computed_fields import (
    DEFAULTS,
    ComputedFields,
    is_map,
)
from changelint.platforms.terraform.manifests.objects import ARGUMENT, ManifestLocator, pair_of
from changelint.rules.rule import relative_path
from changelint.schemas.shapes import Shape

_LIST = "computed_fields"
_KEYS = "x-kubernetes-list-map-keys"


def faults(block: Pair) -> list[Hit]:
    """Each has a `kind`. Every rule asks for them, so the answer for the last block is kept."""
    last: dict[Pair, list[Hit]] = block.run.once("manifest faults", dict)
    if block not in last:
        last.clear()
        pair = pair_of(block)
        last[block] = list(_Review(block, pair).faults()) if pair else []
    return last[block]


class _Review:
    def __init__(self, block: Pair, pair: Pair) -> None:
        assert isinstance(block.resource.locator, InstanceLocator)
        assert isinstance(pair.resource.locator, ManifestLocator)
        self._written = block.resource.locator.instance.planned[ARGUMENT]
        self._locator = pair.resource.locator
        self._pair = pair
        self._manifest = pair.resource.value
        self._listed = ComputedFields(block.resource.value.get(_LIST), pair)

    def faults(self) -> Iterator[Hit]:
        yield from self._entries()
        yield from self._refusals()
        yield from self._rewrites()
        yield from self._nulls(self._manifest, self._pair.schema.root, ())
        yield from self._additions()
        pair = self._pair
        if pair.kind == "modified" and pair.change:
            yield from self._side_effects(pair.change)
            yield from self._shifting_defaults(pair.old_normal, pair.normal, pair.schema.root, ())

    def _hit(self, kind: str, path: Path, doubt: str = "", **data: Json) -> Hit:
        # A key of a map cannot be listed safely.
        is_key = is_map(self._pair.schema.root.at(self._manifest, path[:-1]))
        secrets = self._pair.secrets
        shown = secrets.without_keys(path)
        names = {"field": format_path(shown), "cure": format_path(shown[:-1] if is_key else shown)}
        data = {name: secrets.without_keys(secrets.redact(value)) for name, value in data.items()}
        return Hit(
            (ARGUMENT, *shown),
            {"kind": kind, **names, **data},
            doubt=doubt,
            span=self._locator.origin(path),
        )

    def _entries(self) -> Iterator[Hit]:
        listed = self._listed
        if not listed.is_written:
            return
        for index, entry in listed.entries.items():
            place = (_LIST, index)
            if entry is None:
                yield Hit(place, {"kind": "unparsable"})
            elif reason := listed.mismatch(entry):
                yield Hit(place, {"kind": "dead", "reason": reason})
            elif listed.drops(entry, self._written):
                # An update sends the value that the object has already.
                doubt = "whether the object is ever created anew" if self._pair.old else ""
                data = {"kind": "dropped", "cure": format_path(entry.path[:-1])}
                yield Hit(place, data, doubt=doubt or listed.doubt)
        lost = [text for text in DEFAULTS if not listed.covering(tuple(text.split(".")))]
        if lost and not listed.doubt:
            yield Hit((_LIST,), {"kind": "defaultsLost", "lost": lost})

    def _refusals(self) -> Iterator[Hit]:
        if "status" in self._manifest:
            yield self._hit("status", ("status",))
        kind = kind_of(self._manifest["apiVersion"], self._pair.resource.type)
        namespace = value_at(self._manifest, ("metadata", "namespace"))
        if kind.bundled:
            yield from self._duplicates()
        if kind.bundled and type(namespace) is not Unknown:
            if kind.is_namespaced and not namespace:
                yield self._hit("namespace", ("metadata",), wanted=True)
            elif not kind.is_namespaced and namespace is not None:
                yield self._hit("namespace", ("metadata", "namespace"), wanted=False)

    def _duplicates(self) -> Iterator[Hit]:
        """The provider applies on the server's side, which tells items apart by their keys."""
        root = self._pair.schema.root
        for path, _ in root.marked(_KEYS, self._manifest):
            names = root.at(self._manifest, path).keywords[_KEYS]
            seen = set()
            for index, item in entries(value_at(self._pair.normal, path)):
                key = [value_at(item, (name,)) for name in names]
                if fingerprint(key) in seen and None not in key:
                    yield self._hit("duplicate", (*path, index), keys=list(names))
                seen.add(fingerprint(key))

    def _rewrites(self) -> Iterator[Hit]:
        for path, data, *_ in rewrites(self._pair):
            written = value_at(self._manifest, path)
            # An object with no field set is not told from one that is absent.
            is_hollow = written == {} and self._pair.schema.root.at(self._manifest, path).properties
            is_refused = path in (("status",), ("metadata", "namespace"))
            if written is None or is_hollow or is_refused or self._listed.covering(path):
                continue
            stored = data["stored"]
            hit = self._hit("rewritten", path, self._listed.doubt, written=written, stored=stored)
            if stored is None:
                yield hit._replace(edits=() if written else self._locator.remove(path))
            else:
                is_secret = hit.data["stored"] != stored
                yield hit._replace(edits=() if is_secret else self._locator.replace(path, stored))

    def _nulls(self, value: Json, shape: Shape, path: Path) -> Iterator[Hit]:
        """The provider takes a null for a value that was just removed, on every plan."""
        for step, child in entries(value):
            inner, place = shape.child(step), (*path, step)
            if not inner.nodes or place == ("status",):
                continue
            if child is not None:
                yield from self._nulls(child, inner, place)
            elif not inner.properties and not self._listed.covers_from_above(place):
                hit = self._hit("null", place, self._listed.doubt)
                yield hit._replace(edits=self._locator.remove(place))

    def _additions(self) -> Iterator[Hit]:
        for path, _ in self._pair.schema.root.marked("serverAdds", self._manifest):
            site = Site(self._pair, path)
            with suppress(EvaluationError):
                added = site.evaluate(site["schema"]["serverAdds"])
                if added and type(added) is list and not self._listed.covering(path):
                    yield self._hit("added", path, self._listed.doubt, added=added)

    def _side_effects(self, change: Change) -> Iterator[Hit]:
        for cause in change.marked("serverUpdates"):
            path = relative_path(cause.path, cause.shape.keywords["serverUpdates"])
            is_given = type(value_at(self._manifest, path)) is str
            if cause.kind == "removed" or is_given:
                continue
            if not self._listed.is_reopened(path):
                leaf = cause.first_leaf() or cause
                doubt = leaf.doubt or self._listed.doubt
                yield self._hit("sideEffect", leaf.place, doubt, follower=format_path(path))

    def _shifting_defaults(self, old: Json, new: Json, shape: Shape, path: Path) -> Iterator[Hit]:
        """An unwritten field is planned as it was, so its default must neither come nor go.

        `old` and `new` have their defaults. The provider pairs items by index alone.
        """
        if type(old) is list and type(new) is list:
            steps: Iterable[Step] = range(min(len(old), len(new)))
        elif {type(old), type(new)} <= {dict, NoneType}:
            steps = [
                name for name in shape.properties if name in (old or ()) or name in (new or ())
            ]
        else:
            return
        for step in steps:
            before, now, place = value_at(old, (step,)), value_at(new, (step,)), (*path, step)
            if same(before, now):
                continue
            if {type(before), type(now)} & {dict, list}:
                found = self._shifting_defaults(before, now, shape.child(step), place)
                # Those of a block that comes or goes are one fault.
                yield from islice(found, 1) if None in (before, now) else found
            elif self._is_unwritten(place) and not self._listed.is_reopened(place):
                if before is None and now:
                    yield self._hit("lateDefault", place, self._listed.doubt, stored=now)
                elif now is None and self._refuses_leftovers(place):
                    yield self._hit("leftover", place, self._listed.doubt)

    def _is_unwritten(self, path: Path) -> bool:
        sides = filter(None, (self._pair.old, self._pair.new))
        return all(value_at(side.value, path) is None for side in sides)

    def _refuses_leftovers(self, path: Path) -> bool:
        shapes = accumulate(path, Shape.child, initial=self._pair.schema.root)
        return any(shape.keywords.get("refusesLeftovers") for shape in shapes)
