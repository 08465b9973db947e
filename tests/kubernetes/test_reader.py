"""Which files are manifests, and which resources they hold."""

import json

import pytest

CLAIM = """\
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: slow
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
"""
BARE_DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  template:
    spec:
      containers:
        - name: app
"""
CHANGE = ("new", "--old", "old")


def test_documents_and_lists_are_located(project):
    project.write(
        {
            "all.yaml": """
                ---
                # Nothing here.
                ---
                apiVersion: v1
                kind: List
                items:
                  - apiVersion: v1
                    kind: ConfigMap
                    metadata: {name: first}
                  - apiVersion: v1
                    kind: ConfigMap
                    metadata: {name: second, namespace: shop}
                    data: {country: NO}
                """
        }
    )
    report = project.report()
    [finding] = report["findings"]
    assert (finding["line"], finding["column"]) == (13, 21)
    assert finding["resource"] == "ConfigMap shop/second"
    assert report["summary"]["resources"] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_alike(project, encoding):
    new = CLAIM.replace("slow", "fast").replace("\n", "\r\n").encode(encoding)
    project.write({"old/a.yaml": CLAIM, "new/a.yaml": new})
    assert project.findings(*CHANGE) == ["new/a.yaml:6:21 error core/immutable-changed"]


@pytest.mark.parametrize(
    "text",
    [
        "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Component\nmetadata: {name: a}\n",
        "apiVersion: v1\nkind: Config\nclusters: []\n",
        "tasks:\n  - definition: {apiVersion: v1, kind: Pod}\n  bad: [\n",
        "apiVersion: [v1]\nkind: Pod\n",
    ],
)
def test_other_files_are_passed_over(project, text):
    report = project.write({"other.yaml": text}).report()
    assert (report["findings"], report["summary"]["resources"]) == ([], 0)


def test_a_malformed_manifest_is_a_finding(project):
    project.write({"a.yaml": CLAIM + "  bad: [\n"})
    assert project.findings() == ["a.yaml:10:1 error core/syntax-error"]


@pytest.mark.parametrize(
    "line", ["{{- if .Values.on }}", "{% if on %}", "#@ if on:", "  x: {{ .A }}"]
)
def test_a_template_is_unchecked_and_removes_nothing_for_certain(project, line):
    project.write({"old/a.yaml": CLAIM, "new/a.yaml": f"{CLAIM}{line}\n"})
    report = project.report(*CHANGE)
    assert [finding["severity"] for finding in report["findings"]] == ["warning"]
    assert "template" in report["unchecked"][0]["reason"]


@pytest.mark.parametrize("placeholder", ["${SIZE}", "$SIZE", '"{{ size }}"', "<size>", "__SIZE__"])
def test_a_placeholder_is_unknown(project, placeholder):
    size = f"\n    requests:\n      storage: {placeholder}"
    project.write({"a.yaml": CLAIM.replace(" {requests: {storage: 1Gi}}", size)})
    assert project.findings() == []


def test_a_variable_in_a_command_is_just_text(project):
    pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n"
    pod += "    - {name: a, image: a, args: ['$HOME']}\n"
    project.write({"old/a.yaml": pod, "new/a.yaml": pod.replace("HOME", "USER")})
    assert project.findings(*CHANGE) == ["new/a.yaml:6:34 error core/immutable-changed"]


def test_an_encrypted_secret_is_valid(project):
    secret = {
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": "db"},
        "data": {"key": "ENC[AES256_GCM,data:YQ==,type:str]"},
        "sops": {"version": "3.9.0"},
    }
    assert project.write({"secret.json": secret}).findings() == []


def test_nothing_is_required_of_a_patch_or_a_base(project, monkeypatch):
    # Without Kustomize on the path, its files are read one by one.
    monkeypatch.setenv("PATH", "")
    project.write(
        {
            "app/kustomization.yaml": "resources: [base.yaml]\npatches: [{path: more/size.yaml}]\n",
            "app/base.yaml": BARE_DEPLOYMENT,
            "app/more/size.yaml": BARE_DEPLOYMENT + "          $patch: delete\n",
            "alone.yaml": BARE_DEPLOYMENT,
        }
    )
    assert {finding.partition(":")[0] for finding in project.findings()} == {"alone.yaml"}


def test_a_newer_api_version_is_the_same_resource(project):
    def deployment(version, selector):
        pods = {"containers": [{"name": "app", "image": "app"}]}
        template = {"metadata": {"labels": {"app": "api", "tier": "web"}}, "spec": pods}
        spec = {"selector": selector and {"matchLabels": selector}, "template": template}
        head = {"apiVersion": version, "kind": "Deployment", "metadata": {"name": "api"}}
        return json.dumps(head | {"spec": spec})

    project.write({"old/a.json": deployment("extensions/v1beta1", None)})
    project.write({"new/a.json": deployment("apps/v1", {"app": "api", "tier": "web"})})
    assert project.findings(*CHANGE) == []
    project.write({"new/a.json": deployment("apps/v1", {"app": "api"})})
    [finding] = project.report(*CHANGE)["findings"]
    assert finding["severity"] == "error"
    assert finding["path"] == ["spec", "selector", "matchLabels", "tier"]


def test_a_version_that_is_not_served_is_a_warning(project):
    project.write({"a.yaml": BARE_DEPLOYMENT.replace("apps/v1", "apps/v1beta2")})
    assert project.findings() == ["a.yaml:1:13 warning core/invalid-value"]


def test_writing_the_namespace_out_removes_nothing(project):
    new = CLAIM.replace("name: data", "name: data\n  namespace: shop")
    project.write({"old/a.yaml": CLAIM, "new/a.yaml": new})
    assert project.findings(*CHANGE) == []
    project.write({"old/a.yaml": new.replace("shop", "store")})
    assert project.findings(*CHANGE) == ["old/a.yaml:1:1 error core/data-removed"]


def test_the_namespace_of_a_cluster_scoped_object_is_no_part_of_its_identity(project):
    old = "apiVersion: node.k8s.io/v1\nkind: RuntimeClass\nmetadata: {name: a, namespace: x}\n"
    new = old.replace("namespace: x", "namespace: z")
    project.write({"old/a.yaml": old + "handler: runc\n", "new/b.yaml": new + "handler: kata\n"})
    assert project.findings(*CHANGE) == ["new/b.yaml:4:10 error core/immutable-changed"]


@pytest.mark.parametrize("format_name", ["text", "json", "concise", "sarif"])
def test_secret_data_is_never_printed(project, format_name):
    secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nimmutable: true\n"
    project.write(
        {
            "old/a.yaml": secret + "data: {a: aHVudGVyMg==}\nstringData: {b: swordfish}\n",
            "new/a.yaml": secret + "data: {a: open sesame, b: c2VjcmV0}\nstringData: {b: marlin}\n",
        }
    )
    options = ("--enable", "kubernetes/stored-differently", "--format", format_name)
    result = project.run("check", *CHANGE, *options)
    assert result.exit_code == 1
    for value in ("aHVudGVyMg", "swordfish", "sesame", "c2VjcmV0", "marlin", "bWFybGlu"):
        assert value not in result.output


@pytest.mark.parametrize(
    ("api_version", "kind", "place", "served"),
    [
        ("v1", "Deployment", (1, 13), "apps/v1, not v1"),
        ("Apps/v1", "Deployment", (1, 13), "apps/v1, not Apps/v1"),
        ("networking/v1", "Ingress", (1, 13), "networking.k8s.io/v1, not networking/v1"),
    ],
)
def test_a_slip_in_the_type_names_what_is_served(project, api_version, kind, place, served):
    text = f"apiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: a}}"
    (finding,) = project.write({"a.yaml": text}).report()["findings"]
    assert (finding["line"], finding["column"], finding["severity"]) == (*place, "warning")
    assert f"is served as {served}" in finding["message"]


def test_a_custom_kind_may_have_the_name_of_a_built_in_one(project):
    text = "apiVersion: serving.knative.dev/v1\nkind: Service\nmetadata: {name: a}"
    report = project.write({"a.yaml": text}).report()
    assert (report["findings"], len(report["unchecked"])) == ([], 1)
