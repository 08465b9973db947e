"""Charts, rendered by the real helm."""

import pytest

from tests.render.charts import (
    BUMPED,
    CHART,
    DEPLOYMENT,
    ENVIRONMENTS,
    JOB,
    STATEFUL_SET,
    VALUES,
    chart,
    packed,
)
from tests.render.overlays import CLAIM

pytestmark = pytest.mark.usefixtures("helm")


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


def test_a_random_name_stays_unknown_beside_what_looks_like_a_placeholder(project):
    job = JOB.replace("name: migrate", "name: a-{{ randAlpha 5 | lower }}", 1)
    assert project.write(chart(job=job + "          args: [$HOME]\n")).findings() == []


def test_a_template_that_asks_the_cluster_gives_only_warnings(project):
    asking = '{{- $found := lookup "apps/v1" "Deployment" "" "web" }}\n' + DEPLOYMENT
    project.commit(chart(deployment=asking)).write({"web/Chart.yaml": BUMPED})
    findings = project.report()["findings"]
    assert {finding["severity"] for finding in findings} == {"warning"}
    assert "lookup" in findings[0]["message"]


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


@pytest.mark.parametrize(
    ("switch", "values", "is_needed"),
    [
        ("condition: shop.enabled", "shop: {enabled: false}", False),
        ("condition: shop.enabled", "shop: {enabled: true}", True),
        ("condition: shop.enabled", "", True),
        ("tags: [front]", "tags: {front: false}", False),
        # The chart that is missing may switch itself on.
        ("condition: 'shop.enabled,global.shop'", "global: {shop: false}", True),
    ],
)
def test_a_dependency_that_is_switched_off_is_not_needed(project, switch, values, is_needed):
    files = umbrella("https://charts.example.invalid")
    files["app/Chart.yaml"] = files["app/Chart.yaml"].replace("'*'", f"~2.1, {switch}")
    project.write(files | {"app/values.yaml": values, "app/templates/claim.yaml": CLAIM})
    report = project.report()
    places = [(note["line"], "dependency build" in note["reason"]) for note in report["unchecked"]]
    assert (places, report["summary"]["resources"]) == (([(5, True)], 0) if is_needed else ([], 1))


def test_changed_values_that_no_environment_uses_are_listed(project):
    project.commit(chart(job=JOB)).write({"web/values-prod.yaml": "image: web:2\n"})
    assert [note["file"] for note in project.report()["unchecked"]] == ["web/values-prod.yaml"]


def test_a_changed_template_that_renders_nothing_is_listed(project):
    optional = "{{- if .Values.enabled }}\n" + JOB + "{{- end }}\n"
    project.commit(chart(job=optional, other=optional, db=STATEFUL_SET))
    project.write({"web/templates/job.yaml": optional.replace("Never", "Sometimes")})
    [note] = project.report()["unchecked"]
    assert (note["file"], "renders nothing" in note["reason"]) == ("web/templates/job.yaml", True)


@pytest.mark.parametrize(
    ("image", "is_changed"),
    [
        ("{{ if false }}{{ randAlpha 5 }}{{ end }}{{ .Values.image }}", True),
        ("{{ if true }}{{ randAlpha 5 }}{{ end }}{{ .Values.image }}", False),
        ("{{ with . }}{{ .Values.image }}{{ now.Year }}{{ end }}", False),
        ("{{ with . }}{{ .Values.image | bcrypt | sha1sum }}{{ end }}", False),
        ('{{ .Values.image }}{{ tpl (.Files.Get "tag.txt") . }}', False),
        ('{{ .Values.image }}{{ .Files.Get "tag.txt" | len }}', True),
    ],
)
def test_a_value_is_unknown_only_if_chance_reaches_it(project, image, is_changed):
    job = JOB.replace("{{ .Values.image }}", image)
    project.commit(chart(job=job) | {"web/tag.txt": "{{ randAlpha 9 }}"})
    project.write({"web/values.yaml": VALUES.replace("web:1", "web:2")})
    assert len(project.findings()) == is_changed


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
    ("files", "exit_code", "words"),
    [
        ({"web/values.schema.json": {"required": ["host"]}}, 0, "give it `valuesFiles`"),
        ({"web/values.schema.json": {"properties": {"image": {"pattern": "x"}}}}, 2, "image"),
        ({"web/templates/a.yaml": "{{ range .Values.image }}{{ end }}"}, 2, "can't iterate"),
        ({"web/Chart.yaml": "apiVersion: v2\nname: web\n"}, 2, "version is required"),
    ],
)
def test_a_chart_that_is_broken_does_not_pass_for_one_that_needs_values(
    project, files, exit_code, words
):
    result = project.commit(chart(job=JOB)).write(files).run("check", "--verbose")
    assert (result.exit_code, words in result.output) == (exit_code, True)
    assert "web:1" not in result.output


def test_what_only_an_install_renders_may_never_be_updated(project):
    project.commit(chart(job="{{- if .Release.IsInstall }}\n" + JOB + "{{- end }}\n"))
    project.write({"web/values.yaml": VALUES.replace("web:1", "web:2")})
    assert project.findings() == ["web/templates/job.yaml:12:18 warning core/immutable-changed"]


def test_a_change_behind_a_link_reaches_the_chart(project):
    project.write({"web/Chart.yaml": CHART, "web/values.yaml": VALUES, "shared/job.yaml": JOB})
    (project.root / "web/templates").symlink_to("../shared")
    project.commit().write({"shared/job.yaml": JOB.replace("{{ .Values.image }}", "web:2")})
    assert "shared/job.yaml:11:18 error" in project.findings("--changed")[-1]


def test_older_values_alone_are_compared_in_the_same_chart(project):
    project.write(chart(job=JOB) | {"before.yaml": VALUES.replace("web:1", "web:0")})
    found = project.findings("web/values.yaml", "--old", "before.yaml")
    assert [one.split()[0] for one in found] == ["web/templates/job.yaml:11:18"]


def test_a_link_that_leaves_the_repository_is_not_followed(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "db.yaml"
    outside.write_text(STATEFUL_SET)
    (project.write(chart(job=JOB)).root / "web/templates/db.yaml").symlink_to(outside)
    report = project.report()
    assert report["summary"]["resources"] == 0
    assert "web/templates/db.yaml is a link to no file" in report["unchecked"][0]["reason"]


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


def test_without_helm_an_equal_older_copy_does_not_fail(project, only_programs):
    only_programs()
    project.write(chart("old", job=JOB) | chart("new", job=JOB))
    assert len(project.report("new", "--old", "old")["unchecked"]) == 1
