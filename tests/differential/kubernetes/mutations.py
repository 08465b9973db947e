"""Small edits of a valid object, guided by the server's OpenAPI and not by our overlays."""

import copy
import json
from collections import defaultdict
from pathlib import Path

from ruamel.yaml import YAML

from changelint.model.paths import format_path, parse_pattern

HERE = Path(__file__).parent
REMOVED = object()
# An edit here gives another object, or is bookkeeping.
UNTOUCHED = {("apiVersion",), ("kind",), ("status",), ("metadata", "name")}
METADATA = {"name", "labels", "annotations"}
EMPTY = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}
QUANTITIES = ["0.5", "1000m", "2048Mi", "1073741824", "3Gi", "1.5Gi", "1e3", "0.0001", 2]
TIMES = ["2030-01-01T02:00:00.000000+02:00", "2031-01-01T00:00:00.000000Z"]


def starting_objects():
    for file in sorted(HERE.glob("objects/*.yaml")):
        # Through JSON, so that no two places share a value.
        yield from json.loads(json.dumps(YAML(typ="safe").load(file)))


def mistakes():
    """The written edits, as (description, first path, mutant, whether the server refuses it)."""
    objects = {f"{one['kind']} {one['metadata']['name']}": one for one in starting_objects()}
    for name, verdicts in YAML(typ="safe").load(HERE / "mistakes.yaml").items():
        for verdict, edits in verdicts.items():
            for edit in edits:
                mutant, paths = objects[name], list(map(parse_pattern, edit))
                for path, value in zip(paths, edit.values(), strict=True):
                    mutant = edited(mutant, path, value)
                yield f"{name}: {edit}", paths[0], mutant, verdict == "refused"


class Mutator:
    def __init__(self, definitions):
        self.definitions = definitions
        # Values seen in each field, which are likely to be valid in another object too.
        self.donors = defaultdict(list)

    def root(self, manifest):
        group, _, version = manifest["apiVersion"].rpartition("/")
        kind = {"group": group, "version": version, "kind": manifest["kind"]}
        return next(
            {"$ref": name}
            for name, definition in self.definitions.items()
            if kind in definition.get("x-kubernetes-group-version-kind", ())
        )

    def resolve(self, schema):
        name = schema.get("allOf", [schema])[0].get("$ref", "").rpartition("/")[2]
        return name, self.definitions.get(name, schema)

    def sites(self, value, schema, path=(), field=None):
        """Each written value, and each unwritten field next to one."""
        if path in UNTOUCHED:
            return
        if path not in ((), ("metadata",)):
            yield path, value, schema, field
        name, node = self.resolve(schema)
        if type(value) is list:
            for index, item in enumerate(value):
                yield from self.sites(item, node.get("items", {}), (*path, index), (field, "*"))
        elif type(value) is dict and "properties" in node:
            for key, child in node["properties"].items():
                if not name.endswith(".ObjectMeta") or key in METADATA:
                    yield from self.sites(value.get(key, REMOVED), child, (*path, key), (name, key))
        elif type(value) is dict:
            for key, item in value.items():
                child = node.get("additionalProperties", {})
                yield from self.sites(item, child, (*path, key), (field, "*"))

    def learn(self, manifest):
        for _, value, _, field in self.sites(manifest, self.root(manifest)):
            if value is not REMOVED and value not in self.donors[field]:
                self.donors[field].append(value)

    def mutate(self, manifest, random):
        """Every mutant of `manifest`, as (path, description, mutant)."""
        for path, value, schema, field in self.sites(manifest, self.root(manifest)):
            donors = random.sample(self.donors[field], min(3, len(self.donors[field])))
            seen = [value]
            for other in [REMOVED, *self.variants(value, schema, random), *donors]:
                if other not in seen:
                    seen.append(other)
                    edit = "removed" if other is REMOVED else f"= {other!r}"
                    yield path, f"{format_path(path)} {edit}", edited(manifest, path, other)

    def variants(self, value, schema, random):
        name, node = self.resolve(schema)
        kind, written = node.get("type"), value not in (REMOVED, None)
        if name.endswith(".Quantity"):
            spelt = [random_quantity(random) for _ in range(12 if written else 1)]
            return (QUANTITIES if written else random.sample(QUANTITIES, 2)) + spelt
        if name.endswith("Time"):
            return TIMES
        if name.endswith(".IntOrString"):
            return [0, 2, "50%", "web"]
        found = [EMPTY[kind]] if kind else []
        if "enum" in node:
            found += node["enum"][:4]
        elif node.get("format") == "byte":
            found += ["eg==", "Yg\n==\n"]
        elif kind == "string":
            found += [f"{value}x" if written else "x"]
        elif kind == "boolean":
            found += [True]
        elif kind == "integer":
            found += [value + 1, value - 1] if written else [1]
        elif kind == "array":
            items = self.variants(REMOVED, node["items"], random)[1:3]
            found += [[*value, item] if written else [item] for item in items]
            found += [value[::-1]] if written else []
        elif "additionalProperties" in node:
            items = self.variants(REMOVED, node["additionalProperties"], random)[:2]
            found += [(value if written else {}) | {"added": item} for item in items]
        elif "properties" in node and not written:
            for key, child in node["properties"].items():
                found += [{key: item} for item in self.resolve(child)[1].get("enum", [])[:2]][:2]
        return found + [None] * written


def random_quantity(random):
    whole = random.choice(["", "0", "1", "01", "+2", "8", "1000", "1024", "1536", "123456789"])
    fraction = random.choice(["", "", ".", ".0", ".5", ".250", ".001", ".0000000001"])
    suffix = random.choice(["", "n", "u", "m", "k", "M", "G", "Ki", "Mi", "Gi", "e3", "E2", "e-4"])
    return whole + fraction + suffix


def edited(manifest, path, value):
    result = parent = copy.deepcopy(manifest)
    for step in path[:-1]:
        parent = parent[step]
    if value is REMOVED:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return result
