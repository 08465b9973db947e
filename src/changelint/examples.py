"""Running a rule's examples through the same pipeline as real files."""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from changelint.engine.checker import Checker
from changelint.model.findings import Finding
from changelint.model.problems import CannotCheck
from changelint.model.values import Json
from changelint.options import Options
from changelint.rules.packs import Pack
from changelint.rules.rule import Rule


class Example(NamedTuple):
    pack: Pack
    rule: Rule
    number: int

    @property
    def content(self) -> dict[str, Json]:
        content: dict[str, Json] = self.rule.content["examples"][self.number]
        return content

    def fault(self) -> str:
        """How the rule departs from the example; empty if it does not."""
        try:
            findings = self.findings()
        except CannotCheck as problem:
            return str(problem)
        lines, expected = sorted({f.location.line for f in findings}), sorted(self.content["lines"])
        found = "".join(f"\n  line {f.location.line}: {f.message}" for f in findings)
        if lines != expected:
            return f"expected findings on lines {expected}, but got {lines}{found}"
        wording = self.content.get("message", "")
        if wording and not any(wording in finding.message for finding in findings):
            return f"expected a message with {wording!r}{found}"
        return ""

    def findings(self) -> list[Finding]:
        with TemporaryDirectory() as scratch:
            checker = Checker(self._write(Path(scratch)), packs=[self.pack])
            report = checker.check()
        for problem in report.problems:
            raise problem
        for finding in report.findings:
            if finding.rule == "core/syntax-error" != self.rule.id:
                raise CannotCheck(f"line {finding.location.line}: {finding.message}")
        return [finding for finding in report.findings if finding.rule == self.rule.id]

    def _write(self, folder: Path) -> Options:
        content = self.content
        shared = content.get("files", {})
        for side in ("old", "new"):
            own = {content["file"]: content[side]} if content.get(side) else {}
            _write_files(folder / side, shared | content.get(f"{side}Files", {}) | own)
        schemas = content.get("schema", {})
        schemas = {"schema.yaml": schemas} if type(schemas) is str else schemas
        _write_files(folder / "schemas", schemas)
        live = "live.json" if content.get("live", "").startswith("{") else "live.yaml"
        rules = {self.rule.id: {"params": content.get("params", {})}}
        settings = json.dumps({**content.get("settings", {}), "rules": rules})
        _write_files(folder, {live: content.get("live", ""), "new/changelint.yaml": settings})
        has_old = "old" in content or "oldFiles" in content
        return Options(
            paths=[Path("new")],
            old=Path("old") if has_old else None,
            no_base=not has_old,
            schemas=sorted({Path("schemas", name.partition("/")[0]) for name in schemas}),
            live=Path(live) if "live" in content else None,
            manager=content.get("manager"),
            jobs=1,
            cwd=folder,
        )


def examples_of(pack: Pack) -> list[Example]:
    return [
        Example(pack, rule, number)
        for rule in pack.rules
        for number in range(len(rule.content.get("examples", ())))
    ]


def _write_files(folder: Path, files: Mapping[str, str]) -> None:
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        if not (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
            raise CannotCheck(f"the example's file {name} lies outside the example")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
