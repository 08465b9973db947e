"""JUnit XML: a test case for each finding, which fails if the finding fails the run."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from changelint.model.findings import Finding, Report
from changelint.model.fingerprints import path_from
from changelint.model.paths import format_path
from changelint.model.text import Location
from changelint.plugins.hooks import Style
from changelint.reports.words import details, place, printable, scope, sentence

_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report, style: Style) -> str:
    suites = Element("testsuites", name="changelint")
    suite = SubElement(suites, "testsuite", name="changelint")

    def case(name: str, where: Location | None) -> Element:
        file = printable(path_from(report.root, where.file)) if where else "changelint"
        position = {"file": file, "line": str(where.line)} if where else {}
        return SubElement(
            suite, "testcase", {"classname": file, "name": printable(name)} | position
        )

    for problem in report.problems:
        message = printable(str(problem))
        SubElement(case(f"could not check: {message}", problem.location), "error", message=message)
    for finding in report.findings:
        holder = case(_name(finding), finding.location)
        if finding.fails(style.fail_on):
            body = SubElement(holder, "failure", message=sentence(finding), type=finding.effect)
        else:
            body = SubElement(holder, "system-out")
        heading = f"{place(finding.location)}: {finding.severity}: {sentence(finding)}"
        body.text = "\n".join((heading, *details(finding)))
    for finding, reason, by in report.allowed:
        message = printable(f"allowed by {by}: {reason}")
        SubElement(case(_name(finding), finding.location), "skipped", message=message)
    for where, reason in report.unchecked:
        SubElement(case(f"unchecked: {reason}", where), "skipped", message=printable(reason))
    # Some readers take a report without a case for a broken job.
    if len(suite) == 0:
        SubElement(case("changelint", None), "system-out").text = scope(report)
    for element in (suites, suite):
        element.set("tests", str(len(suite)))
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(suites, encoding="unicode")}\n'


def _name(finding: Finding) -> str:
    return f"{finding.rule} {finding.resource} {format_path(finding.path)}".strip()
