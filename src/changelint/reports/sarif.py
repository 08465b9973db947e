"""SARIF 2.1.0, for code scanning."""

import re
from importlib.metadata import PackageNotFoundError, version
from urllib.parse import quote

from changelint.model.findings import Allowed, Edit, Finding, Fix, Report
from changelint.model.fingerprints import fingerprints, path_from
from changelint.model.paths import format_path
from changelint.model.text import Location
from changelint.model.values import Json
from changelint.plugins.hooks import Style
from changelint.reports.json import serialize
from changelint.reports.words import printable, sentence

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_BASES = {"SRCROOT": "The top of the repository.", "OLDROOT": "The same, at the base revision."}


def render(report: Report, style: Style) -> str:
    root = report.root
    findings = [*report.findings, *(allowed.finding for allowed in report.allowed)]
    rules = {finding.rule: _rule(finding) for finding in findings}
    indexes = {rule: index for index, rule in enumerate(rules)}
    results = [
        _result(finding, root)
        | {"ruleIndex": indexes[finding.rule], "partialFingerprints": {"changelint/v1": stamp}}
        for finding, stamp in zip(findings, fingerprints(findings, root), strict=True)
    ]
    for result, allowed in zip(results[len(report.findings) :], report.allowed, strict=True):
        result["suppressions"] = [_suppression(allowed)]
    notifications = [_notification("error", p.message, p.location, root) for p in report.problems]
    notifications += [_notification("note", why, where, root) for where, why in report.unchecked]
    run = {
        "tool": {"driver": {"name": "changelint", **_version(), "rules": list(rules.values())}},
        "invocations": [
            {
                "executionSuccessful": not report.problems,
                "toolExecutionNotifications": notifications,
            }
        ],
        "originalUriBaseIds": {name: {"description": _text(it)} for name, it in _BASES.items()},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return serialize({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _version() -> dict[str, str]:
    try:
        return {"version": version("changelint")}
    except PackageNotFoundError:
        return {}


def _rule(finding: Finding) -> dict[str, Json]:
    return {
        "id": finding.rule,
        "shortDescription": _text(finding.summary),
        "help": _text(f"Run `changelint rules explain {finding.rule}` for reasons and examples."),
        "properties": {"tags": [finding.effect]},
    }


def _result(finding: Finding, root: str) -> dict[str, Json]:
    resource = {"fullyQualifiedName": printable(finding.resource), "kind": "resource"}
    result = {
        "ruleId": finding.rule,
        "level": _LEVELS[finding.severity],
        "message": _text(f"{sentence(finding)} {finding.help}".strip()),
        "locations": [_location(finding.location, root) | {"logicalLocations": [resource]}],
        "relatedLocations": [
            _location(where, root) | {"id": number, "message": _text(message)}
            for number, (where, message) in enumerate(finding.related, 1)
        ],
        "properties": {"effect": finding.effect, "path": printable(format_path(finding.path))},
    }
    return result | ({"fixes": [_fix(finding.fix, root)]} if finding.fix else {})


def _fix(fix: Fix, root: str) -> dict[str, Json]:
    by_file: dict[str, list[Edit]] = {}
    for edit in fix.edits:
        by_file.setdefault(edit.location.file, []).append(edit)
    changes = [
        {
            "artifactLocation": _artifact(edits[0].location, root),
            "replacements": [
                {"deletedRegion": _region(where), "insertedContent": {"text": text}}
                for where, text in edits
            ],
        }
        for edits in by_file.values()
    ]
    return {"description": _text(fix.title), "artifactChanges": changes}


def _suppression(allowed: Allowed) -> dict[str, str]:
    kind = "inSource" if allowed.by == "comment" else "external"
    return {"kind": kind, "status": "accepted", "justification": printable(allowed.reason)}


def _notification(level: str, text: str, where: Location | None, root: str) -> dict[str, Json]:
    locations = [_location(where, root)] if where else []
    return {"level": level, "message": _text(text), "locations": locations}


def _location(where: Location, root: str) -> dict[str, Json]:
    physical = {"artifactLocation": _artifact(where, root), "region": _region(where)}
    return {"physicalLocation": physical}


def _artifact(where: Location, root: str) -> dict[str, str]:
    uri = quote(path_from(root, where.file), errors="surrogateescape")
    return {"uri": uri, "uriBaseId": "OLDROOT" if where.revision else "SRCROOT"}


def _region(where: Location) -> dict[str, int]:
    return {
        "startLine": where.line,
        "startColumn": where.column,
        "endLine": where.end_line,
        "endColumn": where.end_column,
    }


def _text(text: str) -> dict[str, str]:
    """Even in plain text, SARIF reads `[a](b)` as a link and `{0}` as a placeholder."""
    if "](" in text:
        text = re.sub(r"[\\\[\]]", r"\\\g<0>", text)
    return {"text": printable(text).replace("{", "{{").replace("}", "}}")}
