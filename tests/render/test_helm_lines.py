"""Where findings in a chart point."""

import random

import pytest

from tests.render.charts import (
    BUMPED,
    DEPLOYMENT,
    JOB,
    STATEFUL_SET,
    VALUES,
    chart,
)
from tests.render.overlays import CLAIM

pytestmark = pytest.mark.usefixtures("helm")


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


def test_a_new_name_for_the_chart_is_no_cause_of_what_does_not_use_it(project, places):
    project.commit(chart(deployment=DEPLOYMENT))
    project.write({"web/Chart.yaml": BUMPED.replace("web", "shop")})
    [finding] = places()
    assert [one for one in finding if "caused" in one] == [
        "web/Chart.yaml:4 caused by this change to appVersion"
    ]


def test_an_edited_include_comes_before_the_helper_that_it_names(project, places):
    narrow = DEPLOYMENT.replace("web.labels", "web.selector", 1)
    project.commit(chart(deployment=narrow)).write(chart(deployment=DEPLOYMENT))
    assert places() == [
        [
            "error web/templates/deployment.yaml:9:7",
            "web/templates/_helpers.tpl:11 written by this helper",
        ]
    ]


@pytest.mark.parametrize(
    ("template", "place"),
    [
        ("spec:\n  replicas: many\n", "6:13"),
        ("spec:\r\n  replicas: many\r\n", "6:13"),
        ("spec:\n  {{- /* }} \n */}}\n  {{- if true }}\n  replicas: many\n  {{- end }}\n", "9:13"),
        ('spec:\n  {{- dict "replicas" "many" | toYaml | nindent 2 }}\n', "6:3"),
        ('spec: {{- block "s" . }}\n  replicas: many\n{{- end }}\n', "6:13"),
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


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"web/templates/job.yaml": JOB + "{{ end }}\n"}, "web/templates/job.yaml:12:1"),
        (
            {
                "web/templates/job.yaml": "{{/*\n*/}}\n"
                + JOB.replace("  containers", "   containers")
            },
            "web/templates/job.yaml:11:18",
        ),
        (
            {"web/templates/job.yaml": "# A job.\n{{- /**/ -}}\n" + JOB},
            "web/templates/job.yaml:3:1",
        ),
        ({"web/values.yaml": "a: 1\n b: 2\n"}, "web/values.yaml:2:3"),
    ],
)
def test_a_malformed_file_is_a_finding(project, files, place):
    project.commit(chart(job=JOB)).write(files)
    assert project.findings() == [f"{place} error core/syntax-error"]


def test_a_removal_names_the_value_that_switched_the_object_off(project, places):
    optional = "{{- if .Values.data }}\n" + CLAIM + "{{- end }}\n"
    project.commit(chart(claim=optional) | {"web/values.yaml": VALUES + "data: true\n"})
    project.write({"web/values.yaml": VALUES.replace("1Gi", "2Gi") + "data: false\n"})
    assert places() == [
        ["error web/templates/claim.yaml:2:1", "web/values.yaml:5 caused by this change to data"]
    ]


def test_values_saved_on_windows_read_alike(project, places):
    saved = VALUES.replace("web:1", "web:2").replace("\n", "\r\n").encode("utf-8-sig")
    project.commit(chart(job=JOB)).write({"web/values.yaml": saved})
    assert places()[0][1] == "web/values.yaml:2 caused by this change to image"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("image: a\n", "", "removal of"), ("# none\n", "image: a\n", "change to")],
)
def test_a_values_file_may_be_empty_on_one_side(project, places, old, new, cause):
    job = JOB.replace(".Values.image", '.Values.image | default "b"')
    project.commit(chart(job=job) | {"web/values.yaml": old}).write({"web/values.yaml": new})
    assert places()[0][1] == f"web/values.yaml:1 caused by this {cause} image"


def test_seeded_templates_lead_back_to_the_line_that_holds_the_value(project):
    chance = random.Random(8)
    noise = [
        "",
        "# a: b",
        "{{- /* a: }}\n */}}",
        '{{- $unused := "}}" }}',
        "{{- if false }}\n  nothing: 1\n{{- else }}\n{{- end }}",
        "{{- range until 0 }}\n  nothing: 1\n{{- end }}",
    ]
    templates, helpers = {}, ""
    for index in range(40):
        before, inside = ("\n".join(chance.choices(noise, k=3)) for _ in range(2))
        field = f"{inside}\n  wrong{index}: {chance.choice(['1', '{{ 1 }}', '[{{- 1 -}}]'])}\n"
        if chance.random() < 0.5:
            helpers += f'{{{{ define "h{index}" }}}}\n{field}{{{{ end }}}}\n'
            field = f'{{{{ include "h{index}" . }}}}\n'
        head = f"apiVersion: v1\nkind: ConfigMap\n{before}\nmetadata:\n  name: a{index}\n"
        templates[f"t{index}"] = head + field
    files = chart(**templates) | {"web/templates/_more.tpl": helpers}
    findings = project.write(files).report()["findings"]
    assert len(findings) == len(templates)
    for one in findings:
        line = files[one["file"]].split("\n")[one["line"] - 1]
        assert line[one["column"] - 1 : one["end_column"] - 1] == one["path"][-1]
