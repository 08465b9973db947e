"""Changes to a Nebari config, under the bundled schema."""

import pytest

AWS = "amazon_web_services: {region: us-west-2, kubernetes_version: '1.30'}\n"
GCP = "google_cloud_platform: {region: us-east1, project: lab, kubernetes_version: 1.31}\n"


@pytest.fixture
def change(project):
    def findings(old, new, *arguments):
        for side, text in (("old", old), ("new", new)):
            project.write({f"{side}/nebari-config.yaml": f"project_name: orchard\n{text}"})
        found = project.findings("new", "--old", "old", *arguments)
        return [finding.removeprefix("new/nebari-config.yaml:") for finding in found]

    return findings


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", "provider: local\nnamespace: dev\nstorage: {type: nfs}"),
        (AWS, AWS + "provider: aws\nstorage: {type: efs}"),
        ("existing:", "provider: existing"),
        (GCP, GCP.replace("1.31", "'1.31'")),
        (AWS, AWS.replace("}", ", node_groups: {a: {instance: b, taints: [a=b:NoSchedule]}}}")),
        ("", "prevent_deploy: yes\njupyterlab: {idle_culler: {kernel_cull_interval: '5'}}"),
        ("", "security: {authentication: null}"),
        ("", "security: {authentication: {type: password, config: {}}}"),
        ("jupyterhub: {overrides: {items: {a: 1}}}", "jupyterhub: {overrides: {items: [2]}}"),
        (AWS, AWS.replace("'1.30'", "null")),
        (
            "",
            "profiles: {jupyterlab: [{display_name: a, description: b, access: yaml, users: []}]}",
        ),
        ("", "self_registration: {values: {a: 1}}"),
        ("provider: local\n" + AWS, "provider: local\n" + AWS.replace("west", "east")),
    ],
)
def test_harmless(change, old, new):
    assert change(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (AWS, GCP, "1:1 error core/immutable-changed"),
        (AWS, AWS + "storage: {type: nfs}", "3:17 error core/immutable-changed"),
        ("", "namespace: prod", "2:12 error core/replaced"),
        (AWS, AWS.replace("west", "east"), "2:31 error core/replaced"),
        (AWS, AWS.replace("{", "{vpc_cidr_block: 10.0.0.0/16, "), "2:39 error core/replaced"),
        (GCP, GCP.replace("{", "{network: shared, "), "2:34 error core/replaced"),
        ("", "terraform_state: {type: local}", "2:25 warning core/replaced"),
        ("", "monitoring: {enabled: perhaps}", "2:23 error core/invalid-value"),
        ("", "nebari_version: 2024.1.1\nmonitoring: {a: 1}", "3:14 warning core/invalid-value"),
        ("", "theme:", "2:1 error core/invalid-value"),
        ("", "security: {authentication: {}}", "2:28 error core/invalid-value"),
        (
            "",
            "security: {keycloak: {themes: {enabled: yes, branch: a}}}",
            "2:23 error core/invalid-value",
        ),
        (
            "",
            "profiles: {jupyterlab: [{display_name: a, description: b, users: [c]}]}",
            "2:59 error core/invalid-value",
        ),
        ("", "namespce: dev", "2:1 warning core/invalid-value"),
    ],
)
def test_reported(change, old, new, expected):
    assert change(old, new) == [expected]


def test_an_exported_schema_lies_under_the_overlay(project, change):
    fields = {"project_name": {}, "namespace": {}, "coupon": {"immutable": True}}
    project.write({"schema.json": {"properties": fields, "additionalProperties": False}})
    assert change("coupon: a", "coupon: b\nnamespace: b\nother: 1", "--schema", "schema.json") == [
        "2:9 error core/immutable-changed",
        "3:12 error core/replaced",
        "4:1 error core/invalid-value",
    ]


def test_secrets_stay_out_of_the_report(project):
    text = "security: {keycloak: {initial_root_password: hunter22}}\nproject_name: x"
    result = project.write({"nebari-config.yaml": text}).run("check")
    assert (result.exit_code, "hunter22" in result.output) == (1, False)
