"""The exporter, and the overlays against the bundle that it made."""

import json

import pytest

from changelint.schemas.catalog import Catalog, bundled_exports, bundled_overlays
from changelint.schemas.overlays import lay_over

KINDS = bundled_exports("kubernetes")[-1].types
GVK = {"group": "example.k8s.io", "version": "v1", "kind": "Gadget"}


def reference(name):
    return {"default": {}, "allOf": [{"$ref": f"#/components/schemas/io.k8s.api.example.{name}"}]}


OPENAPI = {
    "openapi": "3.0.0",
    "info": {"version": "v1.99.0"},
    "paths": {
        "/apis/example.k8s.io/v1/gadgets": {"post": {"x-kubernetes-group-version-kind": GVK}}
    },
    "components": {
        "schemas": {
            "io.k8s.api.example.Gadget": {
                "description": "Prose that is left out.",
                "type": "object",
                "x-kubernetes-group-version-kind": [GVK],
                "properties": {
                    "apiVersion": {"type": "string"},
                    "kind": {"type": "string"},
                    "metadata": {"type": "object"},
                    "size": {"type": "integer", "format": "int32"},
                    "status": reference("Status"),
                },
            },
            "io.k8s.api.example.Status": {
                "type": "object",
                "required": ["phase"],
                "properties": {"phase": {"type": "string"}},
            },
        }
    },
}
GADGET = """
    apiVersion: example.k8s.io/v1
    kind: Gadget
    metadata: {name: a}
    size: 3000000000
    status: {}
    colour: red
    """


@pytest.mark.parametrize("schema", ["export.json", "openapi", "openapi/example.json"])
def test_a_servers_openapi_describes_its_kinds(project, schema):
    project.write({"openapi/example.json": OPENAPI, "a.yaml": GADGET})
    assert (
        project.run("schema", "export", "kubernetes", "openapi", "-o", "export.json").exit_code == 0
    )
    text = (project.root / "export.json").read_text()
    assert json.loads(text)["version"] == "1.99.0"
    assert "Prose" not in text
    assert project.findings("a.yaml", "--schema", schema) == [
        "a.yaml:4:7 error core/invalid-value",
        "a.yaml:6:1 error core/invalid-value",
    ]


def test_another_file_is_refused(project):
    result = project.write({"a.json": {"a": 1}}).run("schema", "export", "kubernetes", "a.json")
    assert result.exit_code == 2
    assert "a.json is nothing that the kubernetes exporter reads" in result.stderr


def test_every_overlay_entry_matches_a_field():
    catalog, used, defined = Catalog(), set(), set()
    for key, schema in KINDS.items():
        api_version, _, kind = key.rpartition("/")
        overlays = catalog.overlays("kubernetes", api_version.rpartition("/")[0], kind)
        assert [(key, path) for _, path in lay_over(schema, overlays).misses] == []
        used.update(id(overlay.content) for overlay in overlays)
        defined.update(schema["$defs"])
    for overlay in bundled_overlays("kubernetes"):
        assert id(overlay.content) in used, overlay.match
        assert set(overlay.content.get("definitions", ())) <= defined
