"""Running a rule's examples through the same pipeline as real files."""

import json
from collections.abc import Iterator, Mapping
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from changelint.engine.checker import Checker
from changelint.fixing import compatible_edits
from changelint.model.findings import Finding, Report
from changelint.model.problems import CannotCheck
from changelint.model.text import Location
from changelint.model.values import Json
from changelint.options import Options
from changelint.rules.packs import Pack
from changelint.rules.rule import Rule
from changelint.settings import FILE_NAME
from changelint.sources.writing import edited


class Example(NamedTuple):
    pack: Pack
    rule: Rule
    number: int

    @property
    def content(self) -> dict[str, Json]:
        content: dict[str, Json] = self.rule.content["examples"][self.number]
        return content

    @property
    def location(self) -> Location:
        return self.rule.locator.locate(("examples", self.number)).location

    def fault(self) -> str:
        """How the rule departs from the example; empty if it does not."""
        try:
            report = self._report()
        except CannotCheck as problem:
            return str(problem)
        findings = [finding for finding in report.findings if finding.rule == self.rule.id]
        lines, expected = sorted({f.location.line for f in findings}), sorted(self.content["lines"])
        wording = self.content.get("message", "")
        if lines != expected:
            heading = f"expected findings on lines {expected}, but got {lines}"
        elif wording and not any(wording in finding.message for finding in findings):
            heading = f"expected a message with {wording!r}"
        else:
            return self._fix_fault(findings) if "fixed" in self.content else ""
        return "\n".join((heading, *self._listing(findings), *self._causes(report)))

    def _causes(self, report: Report) -> Iterator[str]:
        """What may have kept the rule from running."""
        if "changes" in self.rule.content and not report.summary.base:
            yield "  The rule has `changes`, so the example needs `old`."
        yield from (f"  line {where.line} is unchecked: {why}" for where, why in report.unchecked)

    def _listing(self, findings: list[Finding]) -> Iterator[str]:
        """The example's file, with what was expected and found at each line."""
        content = self.content
        side = "new" if content.get("new") else "old"
        shown = [f for f in findings if f.location.file == f"{side}/{content['file']}"]
        for number, text in enumerate(content.get(side, "").splitlines(), 1):
            here = [finding for finding in shown if finding.location.line == number]
            verdict = "as expected" if number in content["lines"] else "not expected"
            yield f"{number:4} | {text}"
            yield from (f"     ^ {verdict}: {finding.message}" for finding in here)
            if number in content["lines"] and all(f.location.line != number for f in findings):
                yield "     ^ expected a finding here"
        yield from (f"  {f.location}: {f.message}" for f in findings if f not in shown)

    def _fix_fault(self, findings: list[Finding]) -> str:
        _, edits = compatible_edits(findings, unsafe=True)
        data = self.content.get("new", "").encode()
        fixed = edited(data, edits.get(f"new/{self.content['file']}", ())).decode()
        sides = self.content["fixed"].split("\n"), fixed.split("\n")
        difference = "\n".join(unified_diff(*sides, "expected", "got", lineterm=""))
        return difference and f"the fix gives another text\n{difference}"

    def _report(self) -> Report:
        # Each run verifies all the rules that it is given.
        pack = self.pack if self.pack.built_in else self.pack.around(self.rule)
        with TemporaryDirectory() as scratch:
            report = Checker(self._write(Path(scratch)), packs=[pack]).check()
        self._require_a_check(report)
        return report

    def _require_a_check(self, report: Report) -> None:
        """An example that nothing reads must not pass for one without findings."""
        for problem in report.problems:
            raise problem
        for finding in report.findings:
            if finding.rule == "core/syntax-error" != self.rule.id:
                raise CannotCheck(f"line {finding.location.line}: {finding.message}")
        is_read = report.summary.files or report.summary.base or report.findings
        if not (is_read or self.pack.built_in):
            raise CannotCheck(
                f"no platform reads the example's {self.content['file']}. "
                "Write a whole resource, or give the example a `schema`."
            )

    def _write(self, folder: Path) -> Options:
        content = self.content
        settings = content.get("settings", {})
        rules = settings.get("rules", {}) | {self.rule.id: {"params": content.get("params", {})}}
        own_settings = {FILE_NAME: json.dumps(settings | {"rules": rules})}
        for side in ("old", "new"):
            files = own_settings | content.get("files", {}) | content.get(f"{side}Files", {})
            main = {content["file"]: content[side]} if content.get(side) else {}
            _write_files(folder / side, files | main)
        schemas = content.get("schema", {})
        schemas = {"schema.yaml": schemas} if type(schemas) is str else schemas
        _write_files(folder / "schemas", schemas)
        live = "live.json" if content.get("live", "").startswith("{") else "live.yaml"
        _write_files(folder, {live: content.get("live", "")})
        has_old = "old" in content or "oldFiles" in content
        return Options(
            paths=[Path("new")],
            old=Path("old") if has_old else None,
            no_base=not has_old,
            schemas=sorted({Path("schemas", name.partition("/")[0]) for name in schemas}),
            live=Path(live) if "live" in content else None,
            manager=content.get("manager"),
            trust_base=content.get("trustBase", False),
            jobs=1,
            cwd=folder,
        )


def examples_of(pack: Pack) -> list[Example]:
    return [
        Example(pack, rule, number)
        for rule in pack.rules
        for number in range(len(rule.content.get("examples", ())))
    ]


def missing_example(rule: Rule) -> str:
    """What the rule's examples lack; empty if one passes and one fails."""
    fails = {bool(example["lines"]) for example in rule.content.get("examples", ())}
    wanted = {
        True: "a failing example, with the `lines` of its findings",
        False: "a passing example, with `lines: []`",
    }
    lacking = [words for kind, words in wanted.items() if kind not in fails]
    return f"it needs {', and '.join(lacking)}" if lacking else ""


def _write_files(folder: Path, files: Mapping[str, str]) -> None:
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        path = (folder / name).resolve()
        # git would obey the settings of a repository among the files, and a pack runs no code.
        if not path.is_relative_to(folder.resolve()) or ".git" in Path(name.lower()).parts:
            raise CannotCheck(f"an example cannot have a file called {name}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        except OSError as error:
            raise CannotCheck(f"cannot write the example's {name}: {error.strerror}") from None
