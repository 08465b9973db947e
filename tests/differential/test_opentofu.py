"""changelint against the real OpenTofu. docs/terraform.md says how to install it."""

import json
import os

import pytest

from tests.terraform import opentofu
from tests.terraform.generator import random_transition
from tests.terraform.transitions import (
    Transition,
    check,
    prediction,
    recorded_expressions,
    recorded_transitions,
)

NEEDED = {"local", "null", "random", "time", "tls"}

pytestmark = pytest.mark.skipif(
    not opentofu.providers().keys() >= NEEDED,
    reason="needs tofu on PATH, with conda-forge's local, null, random, time and tls providers",
)


@pytest.mark.parametrize("transition", recorded_transitions(), ids=lambda each: each.name)
def test_a_recorded_plan_is_what_opentofu_makes(tmp_path, transition):
    assert opentofu.verdict(transition, tmp_path) == transition.plan


def test_the_recorded_values_are_what_opentofu_computes(tmp_path):
    expressions, folder = recorded_expressions(), tmp_path / "work"
    folder.mkdir()
    (folder / "main.tf").write_text(
        "".join(f'output "o{i}" {{\nvalue = {text}\n}}\n' for i, text in enumerate(expressions)),
        "utf-8",
    )
    opentofu.tofu(folder, "apply", "-auto-approve")
    outputs = json.loads(opentofu.tofu(folder, "output", "-json").stdout)
    assert {text: outputs[f"o{i}"]["value"] for i, text in enumerate(expressions)} == expressions


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "4"))))
def test_a_random_change_is_predicted(project, seed):
    transition = random_transition(seed)
    plan = opentofu.verdict(transition, project.root)
    assert len(plan) > 10
    assert prediction(project, transition) == plan


@pytest.mark.parametrize("shown", [[], ["-plan=plan.bin"]], ids=["state", "plan"])
def test_a_real_state_or_plan_settles_a_variable(project, shown):
    text = 'variable "name" {}\nresource "random_pet" "same" {\n  prefix = «var.name|"a"»\n}\n'
    text += 'resource "random_password" "other" {\n  length = «length(var.name)|9»\n}\n'
    transition, folder = Transition("", {"main.tf": text}), project.root / "work"
    transition.write("old", folder)
    opentofu.tofu(folder, "apply", "-auto-approve", "-var=name=a")
    transition.write("new", folder)
    opentofu.tofu(folder, "plan", "-out=plan.bin", "-var=name=a")
    project.write({"live.json": opentofu.tofu(folder, "show", "-json", *shown).stdout})
    findings = check(project, transition.files, "--live", "live.json")["findings"]
    assert [(f["resource"], f["severity"]) for f in findings] == [
        ("random_password.other", "error")
    ]
