"""The output of `pulumi stack export`, which shows the options of a program in any language."""

import json
from collections.abc import Iterator
from contextlib import suppress

from changelint.formats.documents import read_documents
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Json, Unknown, entries, leaves, value_at
from changelint.platforms.pulumi.declarations import Declaration, switches
from changelint.plugins.readers import Side

# The key that marks a secret, an asset or a reference.
_SIGNATURE = "4dabf18193072939515e22adb298388d"
# In an export, and in a file of a self-managed backend.
_LISTS = (("deployment", "resources"), ("checkpoint", "latest", "resources"))


def read_state(source: Source, side: Side) -> Iterator[Resource] | None:
    [document] = read_documents(source)
    place = next((path for path in _LISTS if type(value_at(document.value, path)) is list), None)
    if place is None:
        return None
    declarations = [
        Declaration(document.inside((*place, index)), ("inputs",), ())
        for index, entry in entries(value_at(document.value, place))
        if all(type(value_at(entry, (key,))) is str for key in ("urn", "type"))
    ]
    # A state records what has happened, so a change to the file deploys nothing.
    return _resources([] if side.is_old else declarations)


def _resources(declarations: list[Declaration]) -> Iterator[Resource]:
    by_urn = {declared.option("urn"): declared for declared in declarations}
    for urn, declared in by_urn.items():
        if not declared.option("custom") or declared.option("external"):
            continue
        provider = by_urn.get(str(declared.option("provider")).rpartition("::")[0])
        manager = value_at(declared.option("outputs"), ("__fieldManager",))
        facts = switches(provider and provider.inputs) | {
            "deployed": True,
            "fieldManager": manager if type(manager) is str else "",
        }
        secrets: list[str] = []
        value = declared.whole(_decoded(declared.inputs or {}, secrets))
        yield declared.resource(declared.document.source.path, urn, value, facts, secrets)


def _decoded(value: Json, secrets: list[str]) -> Json:
    if type(value) is list:
        return [_decoded(item, secrets) for item in value]
    if type(value) is not dict:
        return value
    if _SIGNATURE not in value:
        return {key: _decoded(child, secrets) for key, child in value.items() if key[:2] != "__"}
    with suppress(KeyError, TypeError, ValueError, RecursionError):
        shown = json.loads(value["plaintext"])
        secrets += [str(leaf) for _, leaf in leaves(shown)]
        return shown
    return Unknown(str(value), "a secret or an asset")
