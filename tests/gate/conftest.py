import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CHANGELINT_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def described(project):
    """A repository whose config files have a schema, on a branch off main."""
    schema = """
        properties:
          name: {type: string, immutable: true}
          region: {immutable: {effect: replaced}}
          size: {type: integer}
          ports: {items: {properties: {number: {maximum: 100}}}}
          password: {sensitive: true}
          id: {computed: true}
    """
    settings = "schemas: [{path: schema.yaml, files: ['*config.*']}]\n"
    project.commit({"schema.yaml": schema, "changelint.yaml": settings, "config.yaml": "name: a\n"})
    project.git("switch", "--create", "work")
    return project


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """What a build of this project needs, as it is now."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("src", "rules", "schemas"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="session")
def offline_pip():
    """Variables under which pip builds and installs with this environment's libraries alone."""
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    return {
        "PYTHONPATH": os.pathsep.join(libraries),
        "PIP_NO_INDEX": "1",
        "PIP_NO_DEPS": "1",
        "PIP_NO_COMPILE": "0",
        "PIP_IGNORE_INSTALLED": "1",
        # pip reads the value as that of the option without its "no".
        "PIP_NO_BUILD_ISOLATION": "0",
    }


@pytest.fixture(scope="session")
def install(tmp_path_factory, offline_pip):
    """Installs a package into a folder of its own, and gives the folder."""

    def into_folder(package):
        target = tmp_path_factory.mktemp("site")
        command = [sys.executable, "-m", "pip", "install", "--target", target, package]
        subprocess.run(command, env=os.environ | offline_pip, check=True, capture_output=True)
        return target

    return into_folder


@pytest.fixture
def shell(project, tmp_path_factory):
    """Runs a script in the project with this changelint on PATH, and gives the process."""
    programs = tmp_path_factory.mktemp("bin")
    (programs / "changelint").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m changelint "$@"\n')
    (programs / "changelint").chmod(0o755)
    identity = {
        f"GIT_{role}_{part}": value
        for role in ("AUTHOR", "COMMITTER")
        for part, value in (("NAME", "test"), ("EMAIL", "test@example.com"))
    }

    def run(script, cwd=project.root, **variables):
        path = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        env = os.environ | identity | path | {k: str(v) for k, v in variables.items()}
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.run(["bash", "-ec", script], cwd=cwd, env=env, check=False, **output)

    return run
