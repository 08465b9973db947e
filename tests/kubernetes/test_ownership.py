"""`--live`, `--manager`, and what Argo CD ignores."""

import json

import pytest

CONFLICT = "error kubernetes/field-conflict"
DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: api}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: {app}}}}}
  template:
    metadata: {{labels: {{app: {app}}}}}
    spec:
      containers:
        - name: app
          image: api:1
          {more}
"""
AUTOSCALER = """
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: api}
    spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
"""
REPLICAS = {"f:spec": {"f:replicas": {}}}


def deployment(replicas=5, app="api", more=""):
    return DEPLOYMENT.format(replicas=replicas, app=app, more=more)


def live(fields, app="api", container=None, **entry):
    containers = [{"name": "proxy", "image": "proxy:1"}, {"name": "app", "image": "api:1"}]
    containers[1] |= container or {}
    owner = {"manager": "other", "operation": "Update", "fieldsV1": fields} | entry
    template = {"metadata": {"labels": {"app": app}}, "spec": {"containers": containers}}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": "api", "namespace": "shop", "managedFields": [owner]},
        "spec": {"replicas": 5, "selector": {"matchLabels": {"app": app}}, "template": template},
    }


def in_container(fields):
    containers = {"f:containers": {'k:{"name":"app"}': fields}}
    return {"f:spec": {"f:template": {"f:spec": containers}}}


def check(project, manifest, state, *options, manager="gitops"):
    project.write({"new/a.yaml": manifest, "live.json": state})
    found = project.findings("new", "--live", "live.json", "--manager", manager, *options)
    return [finding.removeprefix("new/a.yaml:") for finding in found]


@pytest.mark.parametrize(
    ("entry", "conflicts"),
    [
        ({}, True),
        ({"manager": "gitops"}, True),
        ({"manager": "gitops", "operation": "Apply"}, False),
        ({"manager": "gitops", "operation": "Apply", "subresource": "scale"}, True),
    ],
)
def test_only_the_appliers_own_apply_is_no_conflict(project, entry, conflicts):
    found = check(project, deployment(replicas=2), live(REPLICAS, **entry))
    assert found == [f"5:13 {CONFLICT}"] * conflicts


MEMORY = {"f:resources": {"f:limits": {"f:memory": {}}}}
PORT = {"f:ports": {'k:{"containerPort":80,"protocol":"TCP"}': {"f:name": {}}}}
LIMITED = {"resources": {"limits": {"memory": "2Gi"}}}
EXPOSED = {"ports": [{"containerPort": 80, "protocol": "TCP", "name": "a"}]}


@pytest.mark.parametrize(
    ("owned", "held", "written", "column"),
    [
        (MEMORY, LIMITED, "resources: {limits: {memory: 2Gi}}", None),
        (MEMORY, LIMITED, "resources: {limits: {memory: 2048Mi}}", 40),
        (MEMORY, LIMITED, "resources: {limits: null}", None),
        ({"f:resources": {}}, {"resources": {}}, "resources: {limits: {cpu: 1}}", None),
        ({"f:args": {}}, {"args": ["a", "b"]}, "args: [a]", 11),
        ({"f:args": {}}, {"args": ["a", "b"]}, "", None),
        ({"f:resources": {}}, {"resources": None}, "resources: {limits: {cpu: 1}}", None),
        ({"f:args": {}}, {"args": None}, "args: [a]", 11),
        ({"f:tty": {}}, {}, "tty: false", 16),
        (PORT, EXPOSED, "ports: [{containerPort: 80, name: b}]", 45),
        (PORT, EXPOSED, "ports: [{containerPort: 80, name: b, protocol: UDP}]", None),
    ],
)
def test_what_conflicts(project, owned, held, written, column):
    found = check(project, deployment(more=written), live(in_container(owned), container=held))
    assert found == [f"13:{column} {CONFLICT}"] * bool(column)


def test_a_conflict_names_the_owner_and_the_live_value_but_no_secret(project):
    owner = {"manager": "rotator", "operation": "Update", "fieldsV1": {"f:data": {"f:key": {}}}}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}}
    state = secret | {"data": {"key": "bGl2ZXZhbHVl"}}
    state["metadata"] = {"name": "db", "managedFields": [owner]}
    listed = {"apiVersion": "v1", "kind": "List", "items": [state, live(REPLICAS)]}
    project.write({"live.json": listed, "new/a.yaml": deployment(replicas=2)})
    project.write({"new/b.json": secret | {"data": {"key": "d3JpdHRlbg=="}}})
    output = project.run("check", "new", "--live", "live.json", "--manager", "gitops").stdout
    words = " ".join(output.split())
    assert "spec.replicas belongs to other, and its live value is 5" in words
    assert "data.key belongs to rotator" in words
    assert "bGl2ZXZhbHVl" not in output
    assert "d3JpdHRlbg" not in output


def test_data_that_unchanged_string_data_hides_is_no_change_to_a_live_secret(project):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}, "immutable": True}
    state = secret | {"data": {"key": "YQ=="}}
    project.write({"old/a.yaml": state | {"stringData": {"key": "a"}}})
    manifest = secret | {"data": {"key": "Yg=="}, "stringData": {"key": "a"}}
    found = check(project, manifest, state, "--old", "old")
    assert [finding for finding in found if "error" in finding] == []


@pytest.mark.parametrize(
    ("mark", "is_applied"),
    [("ssa: IfNotPresent", False), ("reconcile: disabled", False), ("ssa: Merge", True)],
)
def test_what_flux_leaves_alone_is_not_refused(project, mark, is_applied):
    marked = f"{{name: api, annotations: {{kustomize.toolkit.fluxcd.io/{mark}}}}}"
    manifest = deployment(2, app="web").replace("{name: api}", marked)
    assert check(project, manifest, live(REPLICAS)) == is_applied * [
        f"5:13 {CONFLICT}",
        "6:33 error core/immutable-changed",
    ]


def test_without_its_crd_a_mapping_may_be_atomic(project):
    thing = {"apiVersion": "example.com/v1", "kind": "Thing", "metadata": {"name": "main"}}
    owner = {"manager": "other", "operation": "Apply", "fieldsV1": {"f:spec": {"f:tags": {}}}}
    state = thing | {"metadata": {"name": "main", "managedFields": [owner]}}
    manifest = json.dumps(thing | {"spec": {"tags": {"b": "2"}}})
    found = check(project, manifest, state | {"spec": {"tags": {"a": "1"}}})
    assert found == ["1:90 warning kubernetes/field-conflict"]


def test_kubectl_takes_over_what_its_client_side_apply_left(project):
    state = live(REPLICAS, manager="kubectl-client-side-apply")
    last = json.dumps({"spec": {"replicas": 5}})
    state["metadata"]["annotations"] = {"kubectl.kubernetes.io/last-applied-configuration": last}
    assert check(project, deployment(replicas=2), state, manager="kubectl") == []
    assert check(project, deployment(replicas=2), state) == [f"5:13 {CONFLICT}"]


def test_a_live_object_without_managed_fields_is_unchecked(project):
    state = live(REPLICAS)
    del state["metadata"]["managedFields"]
    project.write({"a.yaml": deployment(replicas=2), "live.json": state})
    report = project.report("a.yaml", "--live", "live.json", "--manager", "gitops")
    assert ["--show-managed-fields" in note["reason"] for note in report["unchecked"]] == [True]


def test_an_immutable_field_is_compared_with_its_live_value(project):
    assert check(project, deployment(app="web"), live(REPLICAS)) == [
        "6:33 error core/immutable-changed"
    ]
    project.write({"old/a.yaml": deployment()})
    assert check(project, deployment(app="web"), live(REPLICAS, app="web"), "--old", "old") == []


def test_a_rule_sees_the_owners_and_the_live_value_of_the_same_item(project):
    rule = {
        "summary": "Owners",
        "severity": "info",
        "at": "spec.template.spec.containers[*].image",
        "message": "${owners} ${live}",
    }
    project.write({"pack/pack.yaml": "{name: acme, version: 1}", "pack/owners.yaml": rule})
    project.write({"a.yaml": deployment(), "live.json": live(in_container({"f:image": {}}))})
    (finding,) = project.report("a.yaml", "--live", "live.json", "--pack", "pack")["findings"]
    assert finding["message"] == '["other"] api:1'


def application(entry, options="[]", path="deploy"):
    return f"""
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {{name: shop}}
        spec:
          source: {{path: {path}}}
          syncPolicy: {{syncOptions: {options}}}
          ignoreDifferences:
            - {{{entry}}}
    """


def pointer(text):
    return f"group: apps, kind: Deployment, jsonPointers: [{json.dumps(text)}]"


def jq(text):
    return f"group: apps, kind: Deployment, jqPathExpressions: [{json.dumps(text)}]"


PODS = "/spec/template/spec"
CONTAINERS = ".spec.template.spec.containers"


@pytest.mark.parametrize(
    ("entry", "reason", "advice"),
    [
        ("group: core, kind: Secret, jsonPointers: [/data]", "the empty name", 'Write "".'),
        ("group: apps/v1, kind: Deployment, jsonPointers: [/spec]", "group apps", "Write apps."),
        ("kind: Deployment, jsonPointers: [/spec]", "the group apps", "Add group: apps."),
        ("group: apps, kind: deployments, jsonPointers: [/spec]", "no kind", "Write Deployment."),
        ("kind: Certificate, jsonPointers: [/spec]", "is not in", "Give the group of its"),
        ("kind: Secret, jsonPointer: [/data]", "has no jsonPointers", ""),
        (pointer(f"{PODS}/containers[0]/image"), "no brackets", f"{PODS}/containers/0/image."),
        (pointer("/metadata/labels['a.b/c']"), "no brackets", "/metadata/labels/a.b~1c."),
        (pointer("/metadata/labels/a.b/c"), "written ~1", "/metadata/labels/a.b~1c."),
        (pointer('/metadata/labels/["app"]'), "no brackets", "/metadata/labels/app."),
        (pointer("spec.replicas"), "starts with /", "/spec/replicas."),
        (pointer("spec/replicas"), "starts with /", "/spec/replicas."),
        (pointer("/spec/replica"), "/spec has no field replica", "/spec/replicas."),
        (pointer("/spec/containers/0/image"), "no field", f"{PODS}/containers/0/image."),
        (pointer("/spec/replicas/"), "single value", "/spec/replicas."),
        (pointer("/spec/unheardOf"), "no field", ""),
        (pointer(f"{PODS}/containers/*/image"), "no wildcards", f"{CONTAINERS}[]?.image under"),
        (pointer(f"{PODS}/containers/app/image"), "no index", 'select(.name == "app") | .image'),
        (jq(f"{CONTAINERS}.image"), "is a list", f"{CONTAINERS}[]?.image."),
        (pointer("/metadata/labels/a.io\\/b"), "no key in", "Write /metadata/labels/a.io~1b."),
        (pointer("/metadata/labels/a.io%2Fb"), "no key in", "Write /metadata/labels/a.io~1b."),
        (pointer("metadata.labels.a.io/b"), "starts with /", "Write /metadata/labels/a.io~1b."),
        (jq('.metadata.labels["a.io~1b"]'), "no key in", 'Write .metadata.labels["a.io/b"].'),
        (jq(".metadata.labels.a.b"), "single value", 'Write .metadata.labels["a.b"].'),
        (jq(".metadata.labels.a.io/b"), "jq does not", 'Write .metadata.labels["a.io/b"].'),
        (jq("spec.replicas"), "jq does not", "Write .spec.replicas."),
        (jq(".metadata.finalizers[*]"), "jq does not", "Write .metadata.finalizers[]?."),
        (jq("/spec/replicas"), "no jq expression", "Move it to jsonPointers."),
        (
            "group: example.com, kind: Thing, jsonPointers: ['/spec/list[0]']",
            "no brackets",
            "/spec/list/0.",
        ),
    ],
)
def test_an_entry_that_ignores_nothing(project, entry, reason, advice):
    (finding,) = project.write({"app.yaml": application(entry)}).report()["findings"]
    assert (finding["line"], finding["effect"]) == (8, "ineffective")
    assert reason in finding["message"]
    assert advice in finding["help"] if advice else not finding["help"]


@pytest.mark.parametrize(
    "entry",
    [
        pointer(f"{PODS}/containers/0/resources/limits/example.com~1gpu"),
        pointer("/status/replicas"),
        jq(f'{CONTAINERS}[] | select(.name == "app") | .env[]?.value'),
        jq('.metadata.annotations."a.b/c"'),
        "group: '*', kind: '*', managedFieldsManagers: [other]",
        "group: '*', kind: Deployment, jsonPointers: [/spec/replicas]",
        "group: serving.knative.dev, kind: Service, jsonPointers: [/spec/template]",
        "group: autoscaling, kind: HorizontalPodAutoscaler, jsonPointers: [/spec/metrics]",
    ],
)
def test_an_entry_that_may_be_right(project, entry):
    assert project.write({"app.yaml": application(entry)}).findings() == []


@pytest.mark.parametrize(
    ("entry", "path", "is_ignored"),
    [
        (pointer("/spec/replicas"), "deploy", True),
        (jq(".spec.replicas"), "deploy", True),
        (pointer("/spec/replicas") + ", name: web", "deploy", False),
        (pointer("/spec/replicas"), ".", True),
        (pointer("/spec/paused"), "deploy", False),
        (pointer("/spec/replicas"), "apps", False),
    ],
)
def test_an_entry_excuses_drift(project, entry, path, is_ignored):
    project.write({"deploy/a.yaml": deployment(), "deploy/b.yaml": AUTOSCALER})
    found = project.write({"apps/app.yaml": application(entry, path=path)}).findings()
    assert found == ["deploy/a.yaml:5:13 warning kubernetes/autoscaled-replicas"] * (not is_ignored)


@pytest.mark.parametrize(
    "entry", [pointer("/spec"), "group: apps, kind: Deployment, managedFieldsManagers: [other]"]
)
@pytest.mark.parametrize("is_respected", [False, True])
def test_an_entry_cures_a_conflict_only_if_respected_and_never_a_refusal(
    project, entry, is_respected
):
    options = f"[RespectIgnoreDifferences={json.dumps(is_respected)}]"
    project.write({"new/app.yaml": application(entry, options), "old/a.yaml": deployment(2)})
    found = check(project, deployment(2, app="web"), live(REPLICAS), "--old", "old")
    assert found == [f"5:13 {CONFLICT}"] * (not is_respected) + [
        "6:33 error core/immutable-changed"
    ]


@pytest.mark.parametrize(
    ("options", "cause"), [([], "needs --live"), (["--live", "live.txt"], "holds no Kubernetes")]
)
def test_a_manager_without_live_objects_is_exit_2(project, options, cause):
    project.write({"a.yaml": deployment(), "live.txt": ""})
    result = project.run("check", "--manager", "gitops", *options)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_number_that_cel_cannot_take_does_not_quote_its_surroundings(project):
    rule = {"summary": "Reads all", "severity": "info", "when": "size(liveObject) > 0"}
    project.write({"pack/pack.yaml": "{name: acme, version: 1}", "pack/all.yaml": rule})
    state = live(REPLICAS, container={"note": "private", "huge": 10**30})
    project.write({"a.yaml": deployment(), "live.json": state})
    result = project.run("check", "a.yaml", "--live", "live.json", "--pack", "pack")
    assert (result.exit_code, "out of range" in result.stderr) == (2, True)
    assert "private" not in result.output


@pytest.mark.parametrize(
    ("owner", "operation", "is_kept"),
    [("other", "Apply", True), ("gitops", "Update", True), ("gitops", "Apply", False)],
)
def test_a_manifest_may_drop_what_another_manager_keeps(project, owner, operation, is_kept):
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "api"}
    head = {"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler"}
    new = head | {"metadata": {"name": "api"}, "spec": {"scaleTargetRef": target}}
    old = new | {"spec": new["spec"] | {"maxReplicas": 9}}
    fields = {"f:spec": {"f:maxReplicas": {}}}
    entry = {"manager": owner, "operation": operation, "fieldsV1": fields}
    state = old | {"metadata": {"name": "api", "managedFields": [entry]}}
    found = check(project.write({"old/a.yaml": old}), new, state, "--old", "old")
    assert (found == []) is is_kept
