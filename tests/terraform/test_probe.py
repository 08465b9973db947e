"""`changelint schema export terraform` on provider binaries."""

import json
import sys
from pathlib import Path

import pytest

import changelint
from changelint import bundled
from changelint.model.problems import CannotCheck
from changelint.platforms.terraform.probe.process import without_network
from tests.terraform import opentofu

pytest.importorskip("grpc", reason="needs the extra `terraform`")

BINARY = "acme/standin/1.2.0/linux_amd64/terraform-provider-standin_v1.2.0_x5"
EXPORT = ("schema", "export", "terraform")


def can_isolate():
    try:
        return bool(without_network())
    except CannotCheck:
        return False


isolated = pytest.mark.skipif(not can_isolate(), reason="needs `unshare` and user namespaces")


def install(project, script):
    project.write({BINARY: f"#!/bin/sh\n{script}\n"})
    (project.root / BINARY).chmod(0o755)


def install_stand_in(project, *arguments):
    program = Path(__file__).with_name("stand_in_provider.py")
    source = Path(changelint.__file__).parents[1]
    install(
        project, f"PYTHONPATH='{source}' exec '{sys.executable}' '{program}' {' '.join(arguments)}"
    )


def exported_fields(project, *options):
    result = project.run(*EXPORT, BINARY, *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["types"]["standin_disk"]["properties"]


@isolated
def test_an_export_predicts_what_the_provider_plans(project):
    install_stand_in(project)
    assert project.run(*EXPORT, BINARY, "-o", "standin.json").exit_code == 0
    export = json.loads((project.root / "standin.json").read_text())
    assert (export["source"], export["version"]) == ("acme/standin", "1.2.0")
    module = """
        terraform {{
          required_providers {{
            standin = {{ source = "acme/standin" }}
          }}
        }}
        resource "standin_disk" "a" {{
          label    = "{0}"
          name     = "{0}"
          size     = {1}
          volatile = "{0}"
        }}
        """
    project.write({"old/main.tf": module.format("a", 2)})
    arguments = ("new", "--old", "old", "--schema", "standin.json")
    assert project.write({"new/main.tf": module.format("a", 3)}).findings(*arguments) == []
    assert project.write({"new/main.tf": module.format("b", 1)}).findings(*arguments) == [
        "new/main.tf:8:14 error core/replaced",
        "new/main.tf:9:14 error core/replaced",
        "new/main.tf:10:14 warning core/replaced",
    ]


@isolated
def test_the_provider_gets_no_environment_and_no_network(project, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "not for providers")
    install_stand_in(project)
    fields = exported_fields(project)
    assert {"AWS_SECRET_ACCESS_KEY", "PATH"}.isdisjoint(fields["environment"]["default"].split())
    assert [name for name in fields["interfaces"]["default"].split() if name[0] in "ew"] == []


@isolated
def test_what_a_crash_leaves_open_stays_undecided(project):
    install_stand_in(project, "--crash")
    assert all("depends" in field["immutable"] for field in exported_fields(project).values())


def test_without_isolation_the_provider_runs_only_on_request(project, monkeypatch):
    install_stand_in(project)
    monkeypatch.setenv("PATH", str(project.root))
    refused = project.run(*EXPORT, BINARY)
    assert refused.exit_code == 2
    assert "--set network=allow" in refused.stderr
    assert "immutable" in exported_fields(project, "--set", "network=allow")["name"]


@pytest.mark.parametrize(
    ("script", "option", "complaint"),
    [
        ("echo hello", "types=*", "did not answer as a Terraform provider"),
        ("echo '1|5|unix|nowhere|grpc|'", "types=*", "failed while it was set up"),
        ("true", "colour=red", "--set colour is not known"),
    ],
)
def test_a_failure_names_its_cause(project, script, option, complaint):
    install(project, script)
    result = project.run(*EXPORT, BINARY, "--set", "network=allow", "--set", option)
    assert result.exit_code == 2
    assert complaint in result.stderr


@isolated
@pytest.mark.parametrize("name", ["local", "null", "random", "time", "tls"])
def test_a_bundled_export_is_what_the_provider_gives(project, name):
    path = bundled.SCHEMAS / f"terraform/exported/{name}.json"
    version = json.loads(path.read_text())["version"]
    binary = opentofu.providers().get(name, project.root) / f"terraform-provider-{name}_v{version}"
    if not binary.exists():
        pytest.skip(f"needs tofu on PATH, with conda-forge's {name} provider {version}")
    assert project.run(*EXPORT, str(binary), "-o", str(path), "--check").exit_code == 0
