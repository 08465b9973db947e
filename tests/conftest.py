"""A project folder in which tests run the command as users do."""

import json
import os
import subprocess
from contextlib import chdir
from textwrap import dedent

import pytest
from click.testing import CliRunner

from changelint.cli import changelint


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, files):
        """Text is dedented, a dict or list becomes JSON, and None deletes the file."""
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                path.unlink()
            elif isinstance(content, bytes):
                path.write_bytes(content)
            elif isinstance(content, str):
                path.write_bytes(dedent(content).removeprefix("\n").encode())
            else:
                path.write_text(json.dumps(content, indent=2))
        return self

    def git(self, *arguments):
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        command = ["git", *identity, "-c", "commit.gpgsign=false", *arguments]
        done = subprocess.run(command, cwd=self.root, check=True, capture_output=True, text=True)
        return done.stdout.strip()

    def commit(self, files=None, message="change"):
        if not (self.root / ".git").exists():
            self.git("init", "--initial-branch=main")
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", message)
        return self

    def run(self, *arguments, **invoke):
        """A click result, with exit_code, stdout and stderr."""
        with chdir(self.root):
            return CliRunner().invoke(changelint, arguments, catch_exceptions=False, **invoke)

    def report(self, *arguments):
        """The JSON report of a check that could run."""
        result = self.run("check", *arguments, "--format", "json")
        assert result.exit_code in (0, 1), result.stderr
        return json.loads(result.stdout)

    def findings(self, *arguments):
        """Each finding as `file:line:column severity rule`."""
        findings = self.report(*arguments)["findings"]
        return ["{file}:{line}:{column} {severity} {rule}".format(**one) for one in findings]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(autouse=True)
def outside_ci(monkeypatch):
    """The CI that runs these tests must not choose their base, nor how output is buffered."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    for name in list(os.environ):
        if name.startswith(("GITHUB_", "CI_", "GITLAB_", "GIT_")):
            monkeypatch.delenv(name)
