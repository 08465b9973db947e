"""`pytest --changelint FOLDER` runs the examples of the packs there, each as a test."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from changelint.model.problems import CannotCheck
from changelint.rules.packs import MANIFEST, installed_pack, rule_name


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--changelint", action="store_true", help="Run the examples of rule packs.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_rule = rule_name(file_path.name) and file_path.with_name(MANIFEST).is_file()
    if is_rule and parent.config.getoption("changelint"):
        return RuleFile.from_parent(parent, path=file_path)
    return None


class RuleFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from changelint.examples import examples_of, missing_example

        try:
            pack = installed_pack(self.path.parent)
            rule = next(one for one in pack.rules if one.id == f"{pack.name}/{self.path.stem}")
        except CannotCheck as problem:
            raise self.CollectError(str(problem)) from None
        for example in examples_of(pack):
            if example.rule is rule:
                name, line = f"example-{example.number + 1}", example.location.line
                yield RuleTest.from_parent(self, name=name, line=line, fault=example.fault)
        fault = partial(missing_example, rule)
        yield RuleTest.from_parent(self, name="has-both-examples", line=1, fault=fault)


class RuleTest(pytest.Item):
    def __init__(self, *, line: int, fault: Callable[[], str], **node: Any) -> None:
        super().__init__(**node)
        self._line = line
        self._fault = fault

    def runtest(self) -> None:
        if fault := self._fault():
            pytest.fail(fault, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.stem} {self.name}"
