"""Charts, rendered by the real helm."""

import io
import tarfile

import pytest

pytestmark = pytest.mark.usefixtures("helm")

CHART = "apiVersion: v2\nname: web\nversion: 1.0.0\nappVersion: '1.0'\n"
VALUES = "replicas: 1\nimage: web:1\nstorage:\n  size: 1Gi\n"
HELPERS = """\
{{- define "web.name" -}}
{{ .Release.Name | trunc 20 }}
{{- end }}

{{- define "web.selector" -}}
app: {{ include "web.name" . }}
{{- end }}

{{- define "web.labels" -}}
{{ include "web.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}
"""
DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "web.name" . }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "web.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "web.labels" . | nindent 8 }}
    spec:
      containers:
        - name: web
          image: {{ .Values.image }}
"""
STATEFUL_SET = """\
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - {name: db, image: "db:1"}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: {{ .Values.storage.size }}
"""
JOB = """\
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: {{ .Values.image }}
"""
ENVIRONMENTS = """
    helm:
      environments:
        - {name: staging, chart: web, valuesFiles: [staging.yaml]}
        - {name: production, chart: web, release: shop, valuesFiles: [production.yaml]}
    """
BUMPED = CHART.replace("1.0.0", "1.1.0").replace("'1.0'", "'2.0'")


def chart(folder="web", **templates):
    files = {"Chart.yaml": CHART, "values.yaml": VALUES, "templates/_helpers.tpl": HELPERS}
    files |= {f"templates/{name}.yaml": text for name, text in templates.items()}
    return {f"{folder}/{name}": text for name, text in files.items()}


def packed(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def test_a_version_bump_reaches_a_selector_through_a_helper(project, places):
    project.commit(chart(deployment=DEPLOYMENT)).write({"web/Chart.yaml": BUMPED})
    assert places() == [
        [
            "error web/templates/_helpers.tpl:11:28",
            "web/templates/deployment.yaml:9 included here",
            "web/Chart.yaml:4 caused by this change to appVersion",
            "web/templates/_helpers.tpl:11 before this change",
        ]
    ]
    assert project.git("status", "--short", "--ignored") == "M web/Chart.yaml"


def test_an_edited_include_comes_before_the_helper_that_it_names(project, places):
    narrow = DEPLOYMENT.replace("web.labels", "web.selector", 1)
    project.commit(chart(deployment=narrow)).write(chart(deployment=DEPLOYMENT))
    assert places() == [
        [
            "error web/templates/deployment.yaml:9:7",
            "web/templates/_helpers.tpl:11 written by this helper",
        ]
    ]


def test_values_reach_a_claim_template_in_one_environment_only(project, places):
    values = {"staging.yaml": "storage: {size: 2Gi}\n", "production.yaml": "replicas: 3\n"}
    project.commit(chart(db=STATEFUL_SET) | values | {"changelint.yaml": ENVIRONMENTS})
    project.write({"web/values.yaml": VALUES.replace("1Gi", "5Gi").replace("web:1", "web:2")})
    assert places() == [
        [
            "error web/templates/db.yaml:22:22",
            "web/values.yaml:4 caused by this change to storage.size",
            "changelint.yaml:4 in the environment production",
            "web/templates/db.yaml:22 before this change",
        ]
    ]


def test_changed_renders_only_the_environment_that_is_reached(project):
    values = {"staging.yaml": "replicas: 2\n", "production.yaml": "replicas: 3\n"}
    project.commit(chart(db=STATEFUL_SET) | chart("other", job=JOB) | values)
    project.commit({"changelint.yaml": ENVIRONMENTS})
    project.write({"staging.yaml": "replicas: 2\nstorage:\n  size: 9Gi\n"})
    report = project.report("--changed")
    assert report["summary"]["resources"] == 1
    assert [(one["file"], one["line"]) for one in report["findings"][0]["related"][:1]] == [
        ("staging.yaml", 3)
    ]


def test_a_new_environment_is_not_compared_with_the_defaults(project):
    project.commit(chart(db=STATEFUL_SET))
    values = dict.fromkeys(("staging.yaml", "production.yaml"), "storage: {size: 9Gi}\n")
    assert project.write(values | {"changelint.yaml": ENVIRONMENTS}).findings() == []


def test_an_environment_is_compared_with_its_own_earlier_settings(project):
    values = {"staging.yaml": "", "production.yaml": "", "large.yaml": "storage: {size: 9Gi}\n"}
    project.commit(chart(db=STATEFUL_SET) | values | {"changelint.yaml": ENVIRONMENTS})
    project.write({"changelint.yaml": ENVIRONMENTS.replace("staging.yaml", "large.yaml")})
    assert [one.split()[:2] for one in project.findings("--changed")] == [
        ["web/templates/db.yaml:22:22", "error"]
    ]


@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        ("name: migrate", ["web/templates/job.yaml:11:18"]),
        ("name: migrate\n  annotations: {helm.sh/hook: pre-upgrade}", []),
        ("name: migrate-{{ .Release.Revision }}", []),
        ("name: migrate-{{ randAlphaNum 8 | lower }}", []),
        ('name: migrate-{{ now | date "20060102" }}', []),
    ],
)
def test_only_a_job_that_is_updated_in_place_is_refused(project, metadata, expected):
    project.commit(chart(job=JOB.replace("name: migrate", metadata, 1)))
    project.write({"web/values.yaml": VALUES.replace("web:1", "web:2")})
    assert [finding.split()[0] for finding in project.findings()] == expected


def test_what_differs_on_every_render_is_no_change(project):
    keys = """\
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: keys}
        immutable: true
        data:
          password: {{ randAlphaNum 16 | b64enc }}
          made: {{ now | unixEpoch | b64enc }}
          image: {{ .Values.image | b64enc }}
        """
    project.commit(chart(keys=keys)).write({"web/Chart.yaml": BUMPED})
    assert project.findings() == []
    project.write({"web/values.yaml": VALUES.replace("web:1", "web:2")})
    assert [one.split()[:2] for one in project.findings()] == [
        ["web/templates/keys.yaml:8:10", "error"]
    ]


def test_a_template_that_asks_the_cluster_gives_only_warnings(project):
    asking = '{{- $found := lookup "apps/v1" "Deployment" "" "web" }}\n' + DEPLOYMENT
    project.commit(chart(deployment=asking)).write({"web/Chart.yaml": BUMPED})
    findings = project.report()["findings"]
    assert {finding["severity"] for finding in findings} == {"warning"}
    assert "lookup" in findings[0]["message"]


@pytest.mark.parametrize(
    ("template", "place"),
    [
        ("spec:\n  replicas: many\n", "6:13"),
        ("spec:\r\n  replicas: many\r\n", "6:13"),
        ("spec:\n  {{- /* }} \n */}}\n  {{- if true }}\n  replicas: many\n  {{- end }}\n", "9:13"),
        ('spec:\n  {{- dict "replicas" "many" | toYaml | nindent 2 }}\n', "6:3"),
        ("spec:\n  replicas: 1\n  replicas: many\n", "7:13"),
        ('spec:\n  {{ if false -}} x {{- else -}}\n\n replicas: "a{{ "}}" }}"\n{{ end }}', "8:12"),
        ('{{- define "s" }}\n  replicas: many\n{{- end }}\nspec: {{- template "s" }}\n', "6:13"),
    ],
)
def test_a_value_is_found_in_the_template_however_that_is_written(project, template, place):
    head = "apiVersion: v1\nkind: ReplicationController\nmetadata:\n  name: web\n"
    findings = project.write(chart(it=head + template)).report()["findings"]
    assert [
        "{file}:{line}:{column}".format(**one) for one in findings if one["path"][-1] == "replicas"
    ] == [f"web/templates/it.yaml:{place}"]


def test_a_helper_whose_output_is_parsed_falls_back_to_the_include(project, places):
    picked = 'pick (include "web.labels" . | fromYaml) "app.kubernetes.io/version" | toYaml'
    project.commit(chart(deployment=DEPLOYMENT.replace('include "web.labels" .', picked, 1)))
    project.write({"web/Chart.yaml": BUMPED})
    [finding] = places()
    assert finding[:2] == [
        "error web/templates/deployment.yaml:9:7",
        "web/Chart.yaml:4 caused by this change to appVersion",
    ]


def test_a_checksum_of_another_template_is_found_in_its_line(project, places):
    summed = JOB.replace(".Values.image", 'include "web/templates/db.yaml" . | sha256sum')
    project.commit(chart(job=summed, db=STATEFUL_SET))
    project.write({"web/templates/db.yaml": STATEFUL_SET.replace("db:1", "db:2")})
    assert [one[0] for one in places()] == ["error web/templates/job.yaml:11:18"]


def test_where_marks_change_the_value_only_the_file_is_named(project, places):
    summed = JOB.replace(".Values.image", 'include "web/templates/db.yaml" . | b64enc')
    project.commit(chart(job=summed, db=STATEFUL_SET))
    project.write({"web/templates/db.yaml": STATEFUL_SET.replace("db:1", "db:2")})
    assert places()[0][:2] == [
        "error web/templates/job.yaml:1:1",
        "web/templates/job.yaml:1 only the file is certain, not the line",
    ]


@pytest.mark.parametrize("new", ["web", "web-1.1.0.tgz"])
@pytest.mark.parametrize("old", ["old/web", "old/web-1.0.0.tgz"])
def test_two_versions_of_a_chart_are_compared_with_ones_own_values(project, places, old, new):
    optional = "{{- if .Values.enabled }}\n" + DEPLOYMENT + "{{- end }}\n"
    before = chart(deployment=optional)
    after = before | {"web/Chart.yaml": BUMPED}
    settings = "helm: {environments: [{chart: web*, valuesFiles: [mine.yaml]}]}"
    project.write({f"old/{name}": text for name, text in before.items()} | after)
    project.write({"old/web-1.0.0.tgz": packed(before), "web-1.1.0.tgz": packed(after)})
    project.write({"mine.yaml": "enabled: true\n", "changelint.yaml": settings})
    [finding] = places(new, "--old", old)
    assert finding[0] == f"error {new}/templates/_helpers.tpl:11:28"
    assert f"{new}/Chart.yaml:4 caused by this change to appVersion" in finding
    assert finding[-1] == f"{old}/templates/_helpers.tpl:11 before this change"


def umbrella(repository):
    dependency = f"- {{name: web, alias: shop, version: '*', repository: '{repository}'}}\n"
    return {
        "app/Chart.yaml": f"apiVersion: v2\nname: app\nversion: 1.0.0\ndependencies:\n{dependency}"
    }


def test_a_local_dependency_is_taken_from_its_folder(project):
    values = {"app/values.yaml": "shop: {storage: {size: 1Gi}}\n"}
    project.commit(chart(db=STATEFUL_SET) | umbrella("file://../web") | values)
    project.write({"app/values.yaml": "shop: {storage: {size: 2Gi}}\n"})
    assert [one.split()[0] for one in project.findings()] == ["web/templates/db.yaml:22:22"]


def test_a_missing_dependency_is_not_downloaded(project):
    project.commit(umbrella("https://charts.example.invalid"))
    assert "helm dependency build" in project.report()["unchecked"][0]["reason"]
    result = project.write({"app/values.yaml": "a: 1\n"}).run("check")
    assert result.exit_code == 2
    assert "app/Chart.yaml:5:10" in result.output


def test_an_upgrade_of_an_ignored_dependency_is_listed_as_not_compared(project):
    files = umbrella("https://charts.example.invalid")
    archive = {"app/charts/web-1.0.0.tgz": packed(chart(job=JOB)), ".gitignore": "*.tgz\n"}
    project.commit(files | archive)
    project.write({"app/Chart.yaml": files["app/Chart.yaml"].replace("'*'", "1.0.0")})
    report = project.report()
    assert report["summary"]["resources"] == 1
    assert "its upgrade was not compared" in report["unchecked"][0]["reason"]


def test_a_values_schema_that_refers_elsewhere_is_not_given_to_helm(project):
    schema = {"$ref": "https://schemas.example.invalid/values.json"}
    project.write(chart(job=JOB) | {"web/values.schema.json": schema})
    assert project.report()["summary"]["resources"] == 1


def test_a_chart_that_needs_values_is_unchecked_and_loses_nothing(project):
    project.commit(chart(db=STATEFUL_SET))
    project.write({"web/templates/needs.yaml": '\n\n{{ required "host is needed" .Values.host }}'})
    report = project.report()
    assert report["findings"] == []
    [note] = report["unchecked"]
    assert (note["file"], note["line"]) == ("web/templates/needs.yaml", 2)
    assert "host is needed" in note["reason"]
    assert "helm.environments" in note["reason"]


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"web/templates/job.yaml": JOB + "{{ end }}\n"}, "web/templates/job.yaml:12:1"),
        ({"web/values.yaml": "a: 1\n b: 2\n"}, "web/values.yaml:2:3"),
    ],
)
def test_a_malformed_file_is_a_finding(project, files, place):
    project.commit(chart(job=JOB)).write(files)
    assert project.findings() == [f"{place} error core/syntax-error"]


def test_a_moved_chart_is_compared_with_itself(project):
    project.commit(chart(db=STATEFUL_SET) | {"charts/README": ""})
    project.git("mv", "web", "charts/web")
    report = project.report()
    assert (report["findings"], report["summary"]["compared"]) == ([], 1)


def test_writing_out_the_release_namespace_moves_nothing(project):
    placed = STATEFUL_SET.replace(
        "name: db\n", "name: db\n  namespace: {{ .Release.Namespace }}\n", 1
    )
    assert project.commit(chart(db=STATEFUL_SET)).write(chart(db=placed)).findings() == []


def test_without_helm_only_a_change_to_a_chart_fails(project, only_programs):
    project.commit(chart(job=JOB))
    only_programs()
    assert "helm is not on PATH" in project.report()["unchecked"][0]["reason"]
    result = project.write({"web/Chart.yaml": BUMPED}).run("check")
    assert (result.exit_code, "Install it" in result.output) == (2, True)
