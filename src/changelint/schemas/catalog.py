"""Every schema and overlay that a run knows: the user's first, then the bundled ones."""

from collections.abc import Callable
from functools import cache

from changelint import bundled
from changelint.formats.yaml_quick import load_bundled
from changelint.model.resources import Match, as_tuple
from changelint.model.values import Json
from changelint.schemas.exports import Export, open_bundled
from changelint.schemas.overlays import Overlay, lay_over, refuse_misses
from changelint.schemas.shapes import Schema

# For a type without a schema. Overlays still apply to it.
_FREE: Json = {}
_KEPT_SCHEMAS = 512
# Of those that are in no export, such as a CRD's. They are large, and needed for a short while.
_KEPT_MADE_SCHEMAS = 64

_Key = tuple[str, str, str, int]
_Kept = dict[_Key, tuple[Json, Schema]]


class Catalog:
    def __init__(self) -> None:
        self._given: dict[str, list[Callable[[], Export]]] = {}
        self._overlays: list[Overlay] = []
        self._exports: dict[str, list[Export]] = {}
        self._found: dict[tuple[str, str], Export | None] = {}
        self._documents: dict[tuple[str, str], Json] = {}
        self._exported_ids = {id(None)}
        # Unlike a schema with its validator, these take little beyond the exported documents.
        self._laid: dict[_Key, Json] = {}
        self._schemas: _Kept = {}
        self._made_schemas: _Kept = {}

    def add_export(self, platform: str, load: Callable[[], Export]) -> None:
        """`load` is called when the platform's schemas are first needed."""
        self._given.setdefault(platform, []).append(load)

    def add_overlay(self, overlay: Overlay) -> None:
        self._overlays.append(overlay)

    def platforms(self) -> list[str]:
        """Those that have an export."""
        folders = bundled.SCHEMAS.glob("*/exported")
        return sorted({*self._given, *(folder.parent.name for folder in folders)})

    def exports(self, platform: str) -> list[Export]:
        if platform not in self._exports:
            given = [load() for load in self._given.get(platform, ())]
            self._exports[platform] = given + bundled_exports(platform)
        return self._exports[platform]

    def export_with(self, platform: str, type_key: str) -> Export | None:
        key = platform, type_key
        if key not in self._found:
            self._found[key] = next(
                (e for e in self.exports(platform) if type_key in e.types), None
            )
        return self._found[key]

    def document(self, platform: str, type_key: str) -> Json:
        """A type's schema as it was exported, or None."""
        key = platform, type_key
        if key not in self._documents:
            export = self.export_with(platform, type_key)
            self._documents[key] = export and export.types[type_key]
            self._exported_ids.add(id(self._documents[key]))
        return self._documents[key]

    def overlays(self, platform: str, group: str, type_name: str) -> list[Overlay]:
        known = (*bundled_overlays(platform), *self._overlays)
        return [overlay for overlay in known if overlay.match.covers(platform, group, type_name)]

    def schema(self, platform: str, group: str, type_name: str, document: Json) -> Schema:
        """`document` under the overlays for a type. Pass one object each time: it is the key."""
        key = platform, group, type_name, id(document)
        if (known := self._schemas.get(key) or self._made_schemas.get(key)) is None:
            is_exported = id(document) in self._exported_ids
            if (laid := self._laid.get(key)) is None:
                overlays = self.overlays(platform, group, type_name)
                laid, misses = lay_over(_FREE if document is None else document, overlays)
                refuse_misses(misses, type_name)
                if is_exported:
                    self._laid[key] = laid
            kept = self._schemas if is_exported else self._made_schemas
            if len(kept) >= (_KEPT_SCHEMAS if is_exported else _KEPT_MADE_SCHEMAS):
                kept.pop(next(iter(kept)))[1].release()
            # Holding the document keeps its id from being reused.
            known = kept[key] = document, Schema(laid)
        return known[1]


@cache
def bundled_exports(platform: str) -> list[Export]:
    return list(map(open_bundled, sorted((bundled.SCHEMAS / platform).glob("exported/*.json"))))


@cache
def bundled_overlays(platform: str) -> list[Overlay]:
    return [
        Overlay(Match.parse(content["match"]), content)
        for path in sorted((bundled.SCHEMAS / platform).glob("overlays/*.yaml"))
        for content in as_tuple(load_bundled(path.read_bytes()))
        if content
    ]
