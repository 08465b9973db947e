"""A Deployment that another manager has scaled and given a new image.

live-deployment.json is what kube-apiserver 1.34 returned for it. The last test makes it anew.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.differential.kubernetes.apiserver import api_server

RECORDED = json.loads(Path(__file__).with_name("live-deployment.json").read_text())
IMAGE = "spec.template.spec.containers[0].image"
PROGRAM = """\
name: shop
runtime: yaml
resources:
  web:
    type: kubernetes:apps/v1:Deployment
    properties:
      metadata: {name: web, namespace: default}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers:
              - {name: web, image: "web:%s"}
    options:
      ignoreChanges: %s
"""


def check(project, ignored, tag, live=RECORDED, more=""):
    text = PROGRAM % (tag, json.dumps(ignored)) + more
    project.write({"app/Pulumi.yaml": text, "live.json": live})
    findings = project.report("app", "--live", "live.json")["findings"]
    return {"{line}:{column} {severity} {rule}".format(**one): one["message"] for one in findings}


def test_ignoring_replicas_is_clean(project):
    assert check(project, ["spec.replicas"], 2) == {
        "17:23 info pulumi/ignored-field": (
            "spec.replicas is dropped from updates, and stays with rollout"
        )
    }


def test_not_ignoring_them_is_a_conflict(project):
    assert list(check(project, [], 2)) == ["9:19 error pulumi/field-conflict"]


def test_an_ignored_image_is_sent_stale(project):
    assert list(check(project, ["spec.replicas", IMAGE], 1)) == [
        "15:36 error pulumi/field-conflict",
        "17:23 info pulumi/ignored-field",
        "17:40 warning pulumi/stale-value-sent",
    ]


def test_a_shared_list_is_sent_live(project):
    found = check(project, ["spec.replicas", "spec.template.spec.containers"], 1)
    assert [key.split()[1] for key in found] == ["info", "info"]
    assert found["17:40 info pulumi/ignored-field"].endswith("is sent with its live value")


def test_client_side_apply_has_no_conflicts(project):
    setting = "config: {'kubernetes:enableServerSideApply': {value: false}}\n"
    assert check(project, [], 1, more=setting) == {}


def deployment(tag, **spec):
    labels = {"app": "web"}
    pod = {"containers": [{"name": "web", "image": f"web:{tag}"}]}
    spec |= {
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": pod},
    }
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": "web"},
        "spec": spec,
    }


@pytest.mark.skipif(
    not all(map(shutil.which, ("etcd", "kube-apiserver", "openssl"))),
    reason="needs etcd, kube-apiserver and openssl",
)
def test_a_real_server_agrees(project):
    url = "/apis/apps/v1/namespaces/default/deployments/web"
    edit = [
        {"op": "replace", "path": "/spec/replicas", "value": 5},
        {"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "web:2"},
    ]
    # What is ignored, the program's image, and the request that the provider makes of them.
    updates = [
        (["spec.replicas"], 2, deployment(2)),
        ([], 2, deployment(2, replicas=2)),
        (["spec.replicas", IMAGE], 1, deployment(1)),
    ]
    with api_server() as client:

        def apply(manifest, query=""):
            target = f"{url}?fieldManager=pulumi-kubernetes-0a1b2c3d{query}"
            return client.send("PATCH", target, manifest, "application/apply-patch+yaml")[0]

        assert apply(deployment(1, replicas=2)) == 201
        client.send("PATCH", f"{url}?fieldManager=rollout", edit, "application/json-patch+json")
        live = client.get(url)
        refused = [apply(request, "&dryRun=All") == 409 for _, _, request in updates]
    reports = [check(project, ignored, tag, live) for ignored, tag, _ in updates]
    assert [any("field-conflict" in key for key in found) for found in reports] == refused
    assert refused == [False, True, True]
