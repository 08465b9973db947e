"""`kubernetes_manifest`, against outcomes that were recorded from the real provider."""

import pytest

from tests.terraform.manifests import prediction, recorded_manifests


@pytest.mark.parametrize("transition", recorded_manifests(), ids=lambda each: each.name)
def test_the_apply_is_predicted(project, transition):
    assert prediction(project, transition) == transition.plan


SECRET = """
    resource "kubernetes_manifest" "a" {
      manifest = {
        apiVersion = "v1"
        kind       = "Secret"
        metadata   = { name = "a", namespace = "shop" }
        stringData = { password = "correct horse" }
        data       = { token = "c2VjcmV0LXRva2VuIR==" }
      }
    }
    """
QUOTA = """
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: a, namespace: shop}
    spec:
      hard:
        cpu: 2000m
    """
DECODING = 'resource "kubernetes_manifest" "a" {\n  manifest = yamldecode(file("object.yaml"))\n%s}'


def test_a_value_from_a_file_is_reported_and_fixed_there(project):
    project.write({"main.tf": DECODING % "", "object.yaml": QUOTA})
    rewritten = "object.yaml:6:10 error kubernetes-manifest/value-rewritten"
    assert project.findings("--no-base") == [rewritten]
    project.run("check", "--no-base", "--fix")
    assert project.findings("--no-base") == []


def test_an_unseen_list_of_computed_fields_leaves_a_warning(project):
    listed = "  computed_fields = var.listed\n"
    project.write({"main.tf": DECODING % listed + '\nvariable "listed" {}', "object.yaml": QUOTA})
    rewritten = "object.yaml:6:10 warning kubernetes-manifest/value-rewritten"
    assert project.findings("--no-base") == [rewritten]


def test_unknown_parts_cause_no_finding(project):
    manifest = """
        variable "x" {}
        resource "kubernetes_manifest" "a" {
          manifest = {
            apiVersion = "apps/v1"
            kind       = "DaemonSet"
            metadata   = { name = var.x, namespace = var.x, labels = merge(var.x, { a = "b" }) }
            spec       = var.x
          }
          computed_fields = ["metadata", "spec.template.spec.containers[3]"]
        }
        resource "kubernetes_manifest" "b" {
          manifest = var.x
        }
        """
    project.write({"old/main.tf": manifest, "new/main.tf": manifest.replace('"b" }', '"c" }')})
    assert project.findings("new", "--old", "old") == []


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_secret_is_printed(project, form):
    result = project.write({"main.tf": SECRET}).run("check", "--no-base", "--format", form)
    assert result.stdout.count("value-rewritten") == 2
    assert "correct horse" not in result.stdout
    assert "c2VjcmV0" not in result.stdout


def test_a_decoded_file_is_checked_once_and_as_the_provider_reads_it(project):
    secret = """
        apiVersion: v1
        kind: Secret
        metadata: {name: a, namespace: shop, labels: {version: 1}}
        type: example.com/%s
        """
    for side in ("old", "new"):
        project.write({f"{side}/main.tf": DECODING % "", f"{side}/object.yaml": secret % side})
    refused = "new/object.yaml:4:7 error core/immutable-changed"
    assert project.findings("new", "--old", "old") == [refused]
