"""What the server refuses on creation. The differential test confirms the verdicts on mistakes."""

import pytest

from changelint.model.paths import overlap
from changelint.platforms.kubernetes.constraints.checks import FOLDER, load_parts
from changelint.schemas.catalog import bundled_exports
from changelint.schemas.structure import walk
from tests.differential.kubernetes.mutations import mistakes, starting_objects

POD = """
    apiVersion: v1
    kind: Pod
    metadata: {{name: api}}
    spec:
      containers:
        - name: app
          image: {image}
          ports: [{{name: {port}, containerPort: 80}}]
          volumeMounts: [{{name: data, mountPath: /data}}]
      volumes: {volumes}
    """
SERVICE = """
    apiVersion: v1
    kind: Service
    metadata: {{name: api}}
    spec:
      type: {}
      ports: [{{port: 80, nodePort: {}}}]
    """
CRON_JOB = """
    apiVersion: batch/v1
    kind: CronJob
    metadata: {{name: nightly}}
    spec:
      schedule: {}
      jobTemplate:
        spec: {{template: {{spec: {{restartPolicy: Never, containers: [{{name: a, image: a}}]}}}}}}
    """


def pod(image="api", port="http", volumes="[]"):
    return POD.format(image=image, port=port, volumes=volumes)


def refusals(project, manifests):
    """The errors in each. It is an environment of its own, so that none meet."""
    project.write({f"envs/{number}/a.json": one for number, one in enumerate(manifests)})
    found = [[] for _ in manifests]
    for finding in project.report("envs", "--no-base")["findings"]:
        if finding["severity"] == "error":
            found[int(finding["file"].split("/")[1])].append(finding)
    return found


def test_each_mistake_is_found_at_its_place_and_nothing_else(project):
    cases = list(mistakes())
    found = refusals(project, [manifest for _, _, manifest, _ in cases])
    for (edit, path, _, is_refused), findings in zip(cases, found, strict=True):
        assert bool(findings) == is_refused, edit
        # A field that is missing or in the way may be beside the edited one.
        assert all(overlap(tuple(one["path"]), path[:-1]) for one in findings), edit


def test_the_starting_objects_are_valid(project):
    assert not any(refusals(project, list(starting_objects())))


def test_a_finding_names_the_field_and_the_cure(project):
    [finding] = project.write({"a.yaml": pod()}).report("a.yaml")["findings"]
    assert (finding["line"], finding["column"], finding["message"]) == (
        9,
        29,
        "spec.containers[0].volumeMounts[0].name names no volume of the pod; "
        "add one under volumes, or correct the name",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (pod(image="${IMAGE}"), ["a.yaml:9:29 error kubernetes/constraint-broken"]),
        (pod(volumes="${VOLUMES}"), []),
        (pod(volumes="[{name: '${NAME}'}]"), []),
        (pod(port="'${PORT}'", volumes="[{name: data}]"), []),
        (SERVICE.format("${TYPE}", 30080), []),
    ],
)
def test_an_unknown_value_hides_what_depends_on_it(project, text, expected):
    assert project.write({"a.yaml": text}).findings("a.yaml") == expected


def test_what_only_server_side_apply_refuses_is_a_warning(project):
    text = pod(volumes="[{name: data}]").replace("80}]", "80}, {containerPort: 80}]")
    assert project.write({"a.yaml": text}).findings("a.yaml") == [
        "a.yaml:8:64 warning kubernetes/constraint-broken"
    ]


def test_a_malformed_value_is_reported_once(project):
    findings = project.write({"a.yaml": pod(volumes="[{name: [data]}]")}).findings("a.yaml")
    assert "a.yaml:10:14 error core/invalid-value" in findings
    assert len([one for one in findings if one.startswith("a.yaml:10:")]) == 1


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("resources: [a.yaml]", ["a.yaml:8:22 warning kubernetes/constraint-broken"]),
        ("patchesStrategicMerge: [a.yaml]", []),
    ],
)
def test_kustomize_may_complete_a_file(project, monkeypatch, listed, expected):
    monkeypatch.setenv("PATH", "")
    project.write({"a.yaml": pod(port="HTTP"), "kustomization.yaml": listed})
    assert project.findings("a.yaml", "--no-base") == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (SERVICE.format("NodePort", 30080), SERVICE.format("ClusterIP", 30080), []),
        (SERVICE.format("NodePort", 30080), SERVICE.format("ClusterIP", 30081), ["6:32 warning"]),
        (SERVICE.format("ClusterIP", 30080), SERVICE.format("ClusterIP", 30080), ["6:32 error"]),
        (CRON_JOB.format("0 3 * * *"), CRON_JOB.format("TZ=UTC 0 4 * * *"), ["5:13 error"]),
        (CRON_JOB.format("TZ=UTC @daily"), CRON_JOB.format("TZ=UTC 0 4 * * *"), ["5:13 warning"]),
    ],
)
def test_an_update_may_do_what_a_creation_may_not(project, old, new, expected):
    findings = project.write({"old/a.yaml": old, "new/a.yaml": new}).findings("new", "--old", "old")
    assert findings == [f"new/a.yaml:{one} kubernetes/constraint-broken" for one in expected]


def test_every_constraint_is_on_a_field_and_says_what_is_wrong():
    kinds = bundled_exports("kubernetes")[-1].types.values()
    fields = {
        name for kind in kinds for _, node in walk(kind) for name in node.get("properties", ())
    }
    silent = {"$ref", "see", "onUpdate", "required", "if", "then", "else", "allOf", "items"}
    silent |= {"properties", "patternProperties", "additionalProperties", "propertyNames"}
    for file in FOLDER.rglob("*.yaml"):
        for name, part in load_parts(str(file.relative_to(FOLDER).with_suffix(""))).items():
            for path, node in walk(part):
                assert set(node.get("properties", ())) <= fields, (file, name, path)
                is_test = name == "zero" or {"if", "not", "anyOf", "oneOf", "contains"} & set(path)
                asserts = node.keys() - silent - {"dependentSchemas"}
                assert is_test or not asserts or "says" in node, (file, name, path)
