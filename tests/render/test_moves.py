"""A chart or overlay in another folder is still compared with itself."""

import pytest

from tests.render.charts import CHART, JOB, STATEFUL_SET, VALUES, chart
from tests.render.overlays import CLAIM, FILES, OVERLAY

pytestmark = pytest.mark.usefixtures("helm", "kustomize")


def move(project, old, new):
    (project.root / new).parent.mkdir(parents=True, exist_ok=True)
    project.git("mv", old, new)


@pytest.mark.parametrize("option", [(), ("--changed",)])
@pytest.mark.parametrize("folder", ["charts/web", "shop", "deploy/helm/shop"])
def test_a_chart_is_followed(project, folder, option):
    move(project.commit(chart(db=STATEFUL_SET)), "web", folder)
    report = project.report(*option)
    assert (report["findings"], report["summary"]["compared"]) == ([], 1)


@pytest.mark.parametrize(("folder", "severity"), [("charts/web", "error"), ("shop", "warning")])
def test_a_change_under_a_new_name_may_be_to_another_release(project, folder, severity):
    move(project.commit(chart(db=STATEFUL_SET)), "web", folder)
    project.write({f"{folder}/values.yaml": VALUES.replace("1Gi", "2Gi")})
    [finding] = project.report()["findings"]
    assert (finding["file"], finding["line"]) == (f"{folder}/templates/db.yaml", 22)
    assert finding["severity"] == severity


def test_a_chart_takes_its_environment_along(project):
    settings = "helm: {environments: [{chart: %s, release: a, valuesFiles: [%s/large.yaml]}]}"
    files = {"web/large.yaml": "storage: {size: 9Gi}", "changelint.yaml": settings % ("web", "web")}
    move(project.commit(chart(db=STATEFUL_SET) | files), "web", "shop")
    report = project.write({"changelint.yaml": settings % ("shop", "shop")}).report()
    assert (report["findings"], report["summary"]["compared"]) == ([], 1)


def test_an_unlike_chart_is_not_taken_for_the_deleted_one(project):
    project.commit(chart(db=STATEFUL_SET)).git("rm", "-r", "web")
    other = {"Chart.yaml": CHART, "values.yaml": VALUES, "templates/job.yaml": JOB}
    project.write({f"jobs/{name}": text for name, text in other.items()})
    [finding] = project.report()["findings"]
    assert "the deleted folder" in finding["message"]


@pytest.mark.parametrize("folder", ["live", "overlays/prod", "clusters/eu/live"])
def test_an_overlay_is_followed(project, folder):
    move(project.commit(FILES), "prod", folder)
    listing = OVERLAY.replace("../", "../" * (folder.count("/") + 1))
    report = project.write({f"{folder}/kustomization.yaml": listing}).report("--changed")
    assert (report["findings"], report["summary"]["compared"]) == ([], 3)


def test_overlays_of_one_name_are_told_apart(project):
    for app, size in (("web", "1Gi"), ("api", "2Gi")):
        claim = CLAIM.replace("1Gi", size).replace("standard", app)
        listing = "resources: [claim.yaml]\n"
        project.write({f"apps/{app}/prod/claim.yaml": claim})
        project.write({f"apps/{app}/prod/kustomization.yaml": listing})
    move(project.commit(), "apps", "services")
    report = project.report()
    assert (report["findings"], report["summary"]["compared"]) == ([], 2)


APP = {"app/kustomization.yaml": "resources: [claim.yaml]\n", "app/claim.yaml": CLAIM}


def test_a_kustomization_that_becomes_a_base_is_followed_to_its_overlay(project):
    project.commit(APP).write(dict.fromkeys(APP))
    project.write({name.replace("app/", "app/base/"): text for name, text in APP.items()})
    report = project.write({"app/prod/kustomization.yaml": "resources: [../base]\n"}).report()
    assert (report["findings"], report["summary"]["compared"]) == ([], 1)


def test_manifests_that_lose_their_kustomization_are_not_removed(project):
    assert project.commit(APP).write({"app/kustomization.yaml": None}).findings() == []


def test_what_a_namesake_elsewhere_lacks_is_not_certain_to_be_deleted(project):
    project.commit({"eu/prod/kustomization.yaml": "resources: [a.yaml]", "eu/prod/a.yaml": CLAIM})
    move(project, "eu", "us")
    project.write({"us/prod/a.yaml": CLAIM.replace("name: data", "name: other")})
    [finding] = project.report()["findings"]
    assert (finding["rule"], finding["severity"]) == ("core/data-removed", "warning")
    assert "whether eu/prod only moved" in finding["message"]
