"""The bundled overlays: that they fit the exports, and what they add to them."""

import json
import re

import pytest
from ruamel.yaml import YAML

from changelint import bundled
from changelint.expressions.runtime import Runtime
from changelint.plugins.registry import registry
from changelint.schemas.catalog import bundled_exports, bundled_overlays
from changelint.schemas.overlays import lay_over
from tests.terraform.transitions import HERE

TYPES = {name: export for export in bundled_exports("terraform") for name in export.types}


def test_every_overlay_names_types_and_fields_that_exist():
    for overlay in bundled_overlays("terraform"):
        globs = overlay.match.types
        assert [name for name in globs if "*" not in name and name not in TYPES] == []
        matched = [name for name in TYPES if overlay.match.covers("terraform", "", name)]
        misses = [
            {path[-1] for _, path in lay_over(TYPES[name].types[name], [overlay]).misses}
            for name in matched
        ]
        assert set.intersection(*misses) == set(), globs
        # Only under a glob, or with a wildcard, may a path be missing from some of the types.
        if not any("*" in name for name in globs):
            assert {path for path in set.union(*misses) if "*" not in path} == set(), globs


def changed(project, type_name, old, new):
    """The severity and effect of each finding. `new` is None for a removal."""
    for side, arguments in (("old", old), ("new", None if new is None else old | new)):
        resources = {} if arguments is None else {type_name: {"a": arguments}}
        project.write({f"{side}/main.tf.json": json.dumps({"resource": resources})})
    findings = project.report("new", "--old", "old")["findings"]
    return {f"{finding['severity']} {finding['effect']}" for finding in findings}


@pytest.mark.parametrize(
    ("type_name", "old", "new", "answer"), YAML(typ="safe").load(HERE / "aws_changes.yaml")
)
def test_a_value_dependent_change_is_predicted(project, type_name, old, new, answer):
    effects = {finding.split()[1] for finding in changed(project, type_name, old, new)}
    assert effects == ({"replaced"} if answer == "replaced" else set())


VOLUME = {"availability_zone": "a", "size": 1}
GROUP = {"name": "a", "location": "westeurope"}
PLAN = GROUP | {"resource_group_name": "a", "os_type": "Linux", "sku_name": "B1"}
SUBNET = {"name": "a", "network": "a", "ip_cidr_range": "10.0.0.0/24"}
NAMESPACE = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}}


@pytest.mark.parametrize(
    ("type_name", "old", "new", "expected"),
    [
        ("aws_ebs_volume", VOLUME, {"encrypted": False}, set()),
        ("aws_ebs_volume", VOLUME, {"encrypted": True}, {"warning replaced"}),
        ("aws_ebs_volume", VOLUME | {"encrypted": False}, {"encrypted": True}, {"error replaced"}),
        ("aws_ebs_volume", VOLUME, None, {"error deleted"}),
        ("aws_cloudwatch_log_group", {"skip_destroy": True}, None, set()),
        ("aws_efs_file_system", {}, {"performance_mode": "generalPurpose"}, set()),
        ("aws_efs_file_system", {}, {"performance_mode": "maxIO"}, {"error replaced"}),
        ("aws_dynamodb_table", {"name": "a"}, {"ttl": {"enabled": True}}, set()),
        ("aws_dynamodb_table", {"name": "a"}, {"range_key": "b"}, {"error replaced"}),
        ("kubernetes_secret_v1", {"metadata": {}}, {"data": {"a": "b"}}, set()),
        (
            "kubernetes_secret_v1",
            {"metadata": {}, "immutable": True, "data": {"a": "a"}},
            {"data": {"a": "b"}},
            {"error replaced"},
        ),
        ("kubernetes_manifest", {"manifest": NAMESPACE}, None, {"error deleted"}),
        (
            "kubernetes_manifest",
            {"manifest": NAMESPACE},
            {"manifest": NAMESPACE | {"metadata": {"name": "b"}}},
            {"error replaced"},
        ),
        ("random_pet", {"keepers": {"a": "1"}}, {"keepers": {"a": "1", "b": None}}, set()),
        ("azurerm_resource_group", GROUP, {"location": "West Europe"}, set()),
        ("azurerm_service_plan", PLAN, {"sku_name": "B2", "tags": {"a": "b"}}, set()),
        ("azurerm_service_plan", PLAN, {"os_type": "Windows"}, {"error replaced"}),
        ("google_compute_subnetwork", SUBNET, {"network": "projects/p/global/networks/a"}, set()),
        ("google_compute_subnetwork", SUBNET, {"ip_cidr_range": "10.0.0.0/16"}, set()),
        ("google_compute_subnetwork", SUBNET, {"ip_cidr_range": "10.0.0.0/28"}, {"error replaced"}),
        ("random_pet", {"keepers": {"a": "1"}}, {"keepers": {}}, {"error replaced"}),
    ],
)
def test_what_the_overlays_add(project, type_name, old, new, expected):
    assert changed(project, type_name, old, new) == expected


def test_every_expression_in_the_exports_compiles():
    texts = {
        json.loads(text)
        for path in (bundled.SCHEMAS / "terraform/exported").iterdir()
        for text in re.findall(r'"(?:when|canonical)":("(?:[^"\\]|\\.)*")', path.read_text())
    }
    assert len(texts) > 100
    runtime = Runtime(("self", "oldSelf"), lambda: registry().listed("functions"))
    for text in texts:
        runtime.compile(text)
