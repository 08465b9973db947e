"""The recorded outcomes of `kubernetes_manifest`, against the real provider and API server."""

import shutil

import pytest

from tests.differential.kubernetes.apiserver import api_server
from tests.differential.kubernetes.cluster import Cluster
from tests.terraform import opentofu
from tests.terraform.manifests import is_update, recorded_manifests

pytestmark = pytest.mark.skipif(
    not (
        "kubernetes" in opentofu.providers() and all(map(shutil.which, ("etcd", "kube-apiserver")))
    ),
    reason="needs tofu, etcd and kube-apiserver on PATH, and conda-forge's kubernetes provider",
)

PROVIDER = """provider "kubernetes" {{
  host     = "https://{client.connection.host}:{client.connection.port}"
  token    = "{client.token}"
  insecure = true
}}
"""


@pytest.fixture(scope="module")
def client():
    with api_server() as started:
        Cluster(started)
        yield started


@pytest.mark.parametrize("transition", recorded_manifests(), ids=lambda each: each.name)
def test_a_recorded_outcome_is_the_real_one(client, tmp_path, transition):
    folder = tmp_path / "work"
    transition.write("old", folder)
    (folder / "provider.tf").write_text(PROVIDER.format(client=client))
    if is_update(transition):
        opentofu.tofu(folder, "apply", "-auto-approve")
        transition.write("new", folder)
    commands = (("apply", "-auto-approve"), ("plan", "-detailed-exitcode"))
    fails = any(opentofu.tofu(folder, *command, check=False).returncode for command in commands)
    assert ("fails" if fails else "settles") == transition.plan
