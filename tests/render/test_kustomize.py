"""Overlays, built by the real kustomize."""

import pytest

from tests.render.overlays import CLAIM, CLASS_PATCH, FILES, JOB, OVERLAY

pytestmark = pytest.mark.usefixtures("kustomize")


@pytest.fixture(autouse=True)
def overlays(project):
    project.commit(FILES)


def add_to_prod(project, text, files=None):
    return project.write({"prod/kustomization.yaml": OVERLAY + text} | (files or {}))


def test_common_labels_added_to_an_overlay(project, places):
    add_to_prod(project, "commonLabels:\n  team: shop\n")
    assert places()[0] == [
        "error prod/kustomization.yaml:4:9",
        "base/deployment.yaml:4 the object is declared here",
    ]
    assert {one["resource"] for one in project.report()["findings"]} == {
        "Deployment prod-web",
        "Job prod-migrate",
    }


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("labels:\n- pairs: {team: shop}\n", None),
        (
            "labels:\n- pairs: {team: shop}\n- pairs: {team: shop}\n  includeSelectors: true\n",
            "5:17",
        ),
        ("images:\n- {name: web, newTag: '2'}\n- {name: migrate, newTag: '2'}\n", "5:27"),
        (
            "patches:\n- target: {kind: PersistentVolumeClaim}\n  patch: |-\n"
            "    - op: replace\n      path: /spec/storageClassName\n      value: fast\n",
            "8:14",
        ),
    ],
)
def test_the_entry_that_writes_the_value_is_named(project, text, place):
    found = {one.split()[0] for one in add_to_prod(project, text).findings()}
    assert found == ({f"prod/kustomization.yaml:{place}"} if place else set())


def test_of_two_patches_with_the_same_value_the_later_is_named(project):
    patches = dict.fromkeys(("prod/a.yaml", "prod/b.yaml"), CLASS_PATCH)
    add_to_prod(project, "patches:\n- path: a.yaml\n- path: b.yaml\n", patches)
    assert [one.split()[:2] for one in project.findings()] == [["prod/b.yaml:6:21", "error"]]


def test_a_base_line_is_named_in_each_overlay_that_keeps_it(project):
    add_to_prod(project, "patches:\n- path: a.yaml\n", {"prod/a.yaml": CLASS_PATCH}).commit()
    project.write({"base/claim.yaml": CLAIM.replace("standard", "slow")})
    [finding] = project.report("--changed")["findings"]
    assert (finding["file"], finding["line"], finding["column"]) == ("base/claim.yaml", 6, 21)
    assert finding["resource"] == "PersistentVolumeClaim data"


def test_an_edit_that_brings_in_a_component_is_related(project, places):
    component = (
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [path: a.yaml]\n"
    )
    project.commit({"fast/kustomization.yaml": component, "fast/a.yaml": CLASS_PATCH})
    add_to_prod(project, "components:\n- ../fast\n")
    assert places()[0][:2] == [
        "error fast/a.yaml:6:21",
        "prod/kustomization.yaml:3 caused by this change to components",
    ]


def test_changed_builds_only_the_overlay_that_is_reached(project):
    summary = add_to_prod(project, "replicas: [{name: web, count: 3}]\n").report("--changed")[
        "summary"
    ]
    assert (summary["resources"], summary["compared"]) == (3, 3)


def test_a_file_that_is_named_is_checked_in_its_overlays(project):
    assert project.report("base/job.yaml")["summary"]["resources"] == 6


def test_a_generated_name_that_follows_its_content_is_no_removal(project):
    generator = "configMapGenerator:\n- {name: settings, literals: [mode=%s]}\n"
    add_to_prod(project, generator % "a").commit()
    assert add_to_prod(project, generator % "b").findings() == []


def test_a_generated_object_is_found_at_its_entry(project):
    generator = "configMapGenerator:\n- name: settings\n  files: [a.conf]\n"
    fixed = "  options: {immutable: true, disableNameSuffixHash: true}\n"
    add_to_prod(project, generator + fixed, {"prod/a.conf": "a"}).commit()
    project.write({"prod/a.conf": "b"})
    assert [one.split()[:2] for one in project.findings()] == [
        ["prod/kustomization.yaml:4:9", "error"]
    ]


def test_what_flux_forces_is_not_refused(project):
    flux = {
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1",
        "kind": "Kustomization",
        "metadata": {"name": "prod"},
        "spec": {"path": "./prod", "force": True},
    }
    project.commit({"cluster/kustomization.yaml": flux})
    project.write({"base/job.yaml": JOB.replace("migrate:1", "migrate:2")})
    assert [one["resource"] for one in project.report()["findings"]] == ["Job migrate"]


def test_an_object_that_moves_to_another_overlay_may_well_survive(project):
    listing = "resources: [deployment.yaml, job.yaml]\n"
    project.write({"base/claim.yaml": None, "base/kustomization.yaml": listing})
    project.write({"data/claim.yaml": CLAIM, "data/kustomization.yaml": "resources: [claim.yaml]"})
    found = {one["resource"]: one["severity"] for one in project.report()["findings"]}
    assert found["PersistentVolumeClaim data"] == "warning"


def test_a_manifest_is_still_compared_when_a_new_kustomization_takes_it_in(project):
    project.commit({"tools/job.yaml": JOB})
    project.write({"tools/job.yaml": JOB.replace("migrate:1", "migrate:2")})
    project.write({"tools/kustomization.yaml": "resources: [job.yaml]\n"})
    assert [one.split()[0] for one in project.findings()] == ["tools/job.yaml:11:18"]


def test_an_older_copy_of_an_overlay_brings_its_own_base(project):
    older = FILES | {"base/claim.yaml": CLAIM.replace("standard", "slow")}
    project.write({f"old/{name}": text for name, text in older.items()})
    found = project.findings("prod", "--old", "old/prod")
    assert [one.split()[0] for one in found] == ["base/claim.yaml:6:21"]


def test_a_deleted_overlay_gives_only_warnings(project):
    found = project.write({"prod/kustomization.yaml": None}).findings()
    assert [one.split()[1] for one in found] == ["warning"] * 3


def test_a_label_that_is_dropped_is_found_at_what_held_it(project, places):
    add_to_prod(project, "commonLabels:\n  team: shop\n  tier: web\n").commit()
    add_to_prod(project, "commonLabels:\n  team: shop\n")
    assert places()[0][:2] == [
        "error prod/kustomization.yaml:3:1",
        "prod/kustomization.yaml:5 caused by this removal of commonLabels.tier",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("namespace: shop\n", "3 caused by this change to namespace"),
        (
            "patches:\n- target: {kind: PersistentVolumeClaim}\n"
            "  patch: '{$patch: delete, kind: a, metadata: {name: a}}'\n",
            "3 caused by this change to patches",
        ),
    ],
)
def test_a_removal_names_the_entry_that_causes_it(project, places, text, cause):
    add_to_prod(project, text)
    assert places()[0][:2] == ["error base/claim.yaml:1:1", f"prod/kustomization.yaml:{cause}"]


SETTINGS = "configMapGenerator:\n- name: settings\n  literals:\n  - class=%s\n"


def test_a_generated_name_is_found_at_its_reference_and_not_at_the_prefix(project, places):
    job = {"base/job.yaml": JOB + "          envFrom: [configMapRef: {name: settings}]\n"}
    add_to_prod(project, SETTINGS % "a", job).commit()
    add_to_prod(project, SETTINGS % "b")
    assert places()[0][:2] == [
        "error base/job.yaml:12:42",
        "prod/kustomization.yaml:6 caused by this change to configMapGenerator[0].literals[0]",
    ]


def test_a_value_that_is_copied_in_is_found_at_the_edit(project):
    copy = (
        "replacements:\n- source: {kind: ConfigMap, fieldPath: data.class}\n  targets:\n"
        "  - {select: {kind: PersistentVolumeClaim}, fieldPaths: [spec.storageClassName]}\n"
    )
    add_to_prod(project, SETTINGS % "a" + copy).commit()
    found = add_to_prod(project, SETTINGS % "b" + copy).findings()
    assert found == ["prod/kustomization.yaml:6:5 error core/immutable-changed"]


def test_a_fault_in_a_base_is_placed_there(project):
    listing = FILES["base/kustomization.yaml"] + "nameSufix: -a\n"
    [line] = project.write({"base/kustomization.yaml": listing}).run("check").stderr.splitlines()
    assert line.startswith("changelint: base/kustomization.yaml:2:1: kustomize cannot build it")
    assert line.endswith('unknown field "nameSufix"')


def test_a_secret_literal_is_found_and_not_shown(project):
    generator = "secretGenerator:\n- name: keys\n  literals: [password=%s]\n"
    fixed = "  options: {immutable: true, disableNameSuffixHash: true}\n"
    add_to_prod(project, generator % "hunter1" + fixed).commit()
    output = add_to_prod(project, generator % "hunter2" + fixed).run("check").output
    assert "--> prod/kustomization.yaml:5:14" in output
    assert "hunter" not in output


def test_a_deleted_resource_is_reported_once_for_each_overlay(project):
    listing = "resources: [deployment.yaml, job.yaml]\n"
    project.write({"base/claim.yaml": None, "base/kustomization.yaml": listing})
    assert project.findings() == ["base/claim.yaml:1:1 error core/data-removed"] * 2


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("components: [https://git.example.invalid/a.git]\n", "kustomize localize"),
        ("Components: [git@git.example.invalid:a/b]\n", "kustomize localize"),
        ("patches: [path: 'https://example.invalid/a.yaml']\n", "kustomize localize"),
        ("components: [!!binary YQ==]\n", "this tag"),
        ("generators: [plugin.yaml]\n", "a check runs none"),
        ("transformers: [remote.yaml]\n", "kustomize localize"),
        ("helmCharts: [{name: web}]\n", "Render the chart"),
        ("secretGenerator: [{name: a, files: [a=../../a]}]\n", "outside the repository"),
        ("secretGenerator: [{name: a, envs: [.env]}]\n", "there is no file"),
        ("replicas: [{name: nobody, count: 1}]\n", "kustomize cannot build it"),
    ],
)
def test_what_cannot_be_built_offline_names_its_cure(project, text, cure):
    plugins = {
        "prod/plugin.yaml": "apiVersion: example.com/v1\nkind: Script\n",
        "prod/remote.yaml": "apiVersion: builtin\nkind: PatchTransformer\n"
        "path: https://example.invalid/a.yaml\n",
    }
    result = add_to_prod(project, text, plugins).run("check")
    assert (result.exit_code, cure in result.output) == (2, True)
    assert any(cure in note["reason"] for note in project.commit().report()["unchecked"])


def test_a_malformed_base_is_a_finding(project):
    project.write({"base/job.yaml": JOB + "  a: [\n"})
    assert project.findings() == ["base/job.yaml:13:1 error core/syntax-error"]


def test_kubectl_stands_in_for_kustomize(project, only_programs):
    only_programs("kubectl")
    project.write({"base/claim.yaml": CLAIM.replace("standard", "slow")})
    assert [one.split()[0] for one in project.findings()] == ["base/claim.yaml:6:21"] * 2


def test_without_a_program_only_a_change_to_an_overlay_fails(project, only_programs):
    only_programs()
    assert "Install one" in project.report()["unchecked"][0]["reason"]
    assert add_to_prod(project, "nameSuffix: -a\n").run("check").exit_code == 2


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("literals: [a=hunter2, hunter3]", "not KEY=VALUE"), ("envs: [a.env]", "not UTF-8")],
)
def test_a_generator_that_fails_shows_none_of_its_secrets(project, entry, cause):
    generator = f"secretGenerator:\n- name: login\n  {entry}\n"
    project.write({"kustomization.yaml": generator, "a.env": b"a=hunter2\xff\n"})
    output = project.run("check", "--verbose").output
    assert (cause in output, "hunter" in output, "104 117" in output) == (True, False, False)


@pytest.mark.parametrize("patch", ["stringData: {a: hunter2", "[{op: add, value: hunter2}]"])
def test_a_patch_that_fails_is_not_quoted(project, patch):
    project.write({"kustomization.yaml": f"patches:\n- patch: |\n    {patch}\n"})
    output = project.run("check", "--verbose").output
    assert ("JSON patch" in output, "hunter" in output) == (True, False)
