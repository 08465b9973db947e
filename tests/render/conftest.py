import shutil

import pytest


def _require(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not on PATH")


@pytest.fixture
def helm():
    _require("helm")


@pytest.fixture
def kustomize():
    _require("kustomize")


@pytest.fixture
def only_programs(tmp_path_factory, monkeypatch):
    """Leave nothing on PATH but git and the named programs."""

    def restrict(*programs):
        folder = tmp_path_factory.mktemp("bin")
        for program in ("git", *programs):
            _require(program)
            (folder / program).symlink_to(shutil.which(program))
        monkeypatch.setenv("PATH", str(folder))

    return restrict


@pytest.fixture
def places(project):
    """For each error: its severity and place, then its related places with their messages."""

    def check(*arguments):
        return [
            [
                "{severity} {file}:{line}:{column}".format(**finding),
                *("{file}:{line} {message}".format(**one) for one in finding["related"]),
            ]
            for finding in project.report(*arguments)["findings"]
            if finding["severity"] == "error"
        ]

    return check
