"""Runs the real OpenTofu offline, with the providers that conda-forge installs beside it."""

import json
import shutil
import subprocess
from pathlib import Path

TOFU = shutil.which("tofu")


def providers():
    binaries = Path(TOFU).resolve().parents[1].glob("plugins/*/hashicorp/*/*/*") if TOFU else []
    return {folder.parts[-3]: folder for folder in binaries}


def environment(home):
    """Nothing is inherited, and with no `direct` installation no registry is asked."""
    overrides = "".join(f'"hashicorp/{name}" = "{path}"\n' for name, path in providers().items())
    (home / "tofurc").write_text(
        "disable_checkpoint = true\nprovider_installation {\n"
        f'dev_overrides {{\n{overrides}}}\nfilesystem_mirror {{ path = "{home}" }}\n}}\n'
    )
    return {"TF_CLI_CONFIG_FILE": str(home / "tofurc"), "HOME": str(home), "TF_INPUT": "0"}


def tofu(folder, *arguments, check=True):
    done = subprocess.run(
        [TOFU, *arguments, "-no-color"],
        cwd=folder,
        env=environment(folder.parent),
        capture_output=True,
        text=True,
    )
    assert not (check and done.returncode), done.stderr
    return done


def verdict(transition, scratch):
    """Apply the old side, and say what the plan for the new side destroys."""
    folder = scratch / "work"
    has_modules = any("module " in text for text in transition.files.values())
    transition.write("old", folder)
    if has_modules:
        tofu(folder, "get")
    tofu(folder, "apply", "-auto-approve")
    transition.write("new", folder)
    if has_modules:
        tofu(folder, "get", check=False)
    if tofu(folder, "plan", "-out=plan.bin", check=False).returncode:
        return "fails"
    plan = json.loads(tofu(folder, "show", "-json", "-plan=plan.bin").stdout)
    return {
        change["address"]: "replaced" if "create" in actions else "deleted"
        for change in plan.get("resource_changes", [])
        if "delete" in (actions := change["change"]["actions"])
    }
