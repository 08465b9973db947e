"""What users stored with 0.1.0 keeps its effect. That release wrote format-1/: never renew it."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "format-1"


@pytest.fixture
def stored(project, monkeypatch):
    # The lock pins the commit that this moment gives.
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_DATE", "2026-01-01T00:00:00Z")
    top = project.root
    shutil.copytree(SAMPLES, top, dirs_exist_ok=True)
    for name in ("upstream", "repository"):
        project.root = top / name
        project.commit()
    assert project.run("packs", "fetch").exit_code == 0
    return project


def test_the_lock_still_pins_its_pack(stored):
    assert stored.git("status", "--short") == ""
    assert "catalog 1.0.0" in stored.run("packs", "list").stdout


def test_the_pack_still_passes_its_examples(stored):
    assert stored.run("rules", "test", "acme").stdout == "1 rule, 2 examples, 0 failed\n"


def test_the_baseline_still_covers_every_finding(stored):
    """Some keys hold a message, so to reword one brings its findings back for every user."""
    report = stored.report()
    assert [finding["message"] for finding in report["findings"]] == []
    entries = json.loads((stored.root / "changelint-baseline.json").read_text())["findings"]
    assert len(report["allowed"]) == len(entries) == 14


def test_settings_exports_and_overlays_give_the_same_findings_and_fingerprints(stored):
    def edited(name, old, new):
        return {name: (stored.root / name).read_text().replace(old, new)}

    stored.write(edited("infra/main.tf", '"a"', '"b"'))
    stored.write(edited("infra/template.yaml", "Name: jobs", "Name: work"))
    stored.write(edited("services/web/service.yaml", "name: web", "name: www"))
    assert stored.findings() == [
        "infra/main.tf:2:10 error core/replaced",
        "infra/template.yaml:4:24 error core/replaced",
        "services/web/service.yaml:1:7 error core/immutable-changed",
    ]
    issues = json.loads(stored.run("check", "--format", "gitlab").stdout)
    assert [issue["fingerprint"] for issue in issues] == [
        "1ca3cab166941c5a355e5a6d303a5d9a",
        "97b7d4aac1aef7711d8623b9a4d1530a",
        "e75a27d5f7d5c707f1251382c25f896a",
    ]
    stored.write({"sandbox/app.yaml": (stored.root / "app.yaml").read_bytes()})
    assert "sandbox/app.yaml:5:13 warning acme/replicas" in stored.findings()
