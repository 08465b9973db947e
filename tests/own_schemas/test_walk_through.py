"""The walk-through in the manual, done as it is written."""

import re
import shlex
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "own-schemas.md"


def test_walk_through(project):
    pytest.importorskip("pydantic")
    project.commit()
    shown = []
    blocks = re.findall(r"(?:In `(\S+)`:\n\n)?```(\w+)\n(.*?)```", PAGE.read_text(), re.DOTALL)
    for name, language, text in blocks:
        if language != "console":
            project.write({name: text})
            continue
        for command, output in re.findall(r"\$ (.*)\n((?:[^$].*\n)*)", text):
            program, *arguments = shlex.split(command)
            if program == "git":
                project.git(*arguments)
                continue
            result = project.run(*arguments)
            assert result.stdout.startswith(output), result.output
            assert result.exit_code == int(": error: " in output), result.output
            shown.append(output)
    assert any("core/immutable-changed" in output for output in shown)
