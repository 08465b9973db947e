"""The bundled overlays: that they fit the exports, and what they add to them."""

import json

import pytest
from ruamel.yaml import YAML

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
        # Under a glob, a field need only be in some of the types.
        combine = set.intersection if any("*" in name for name in globs) else set.union
        assert combine(*misses) == set(), globs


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
        ("random_pet", {"keepers": {"a": "1"}}, {"keepers": {}}, {"error replaced"}),
    ],
)
def test_what_the_overlays_add(project, type_name, old, new, expected):
    assert changed(project, type_name, old, new) == expected
