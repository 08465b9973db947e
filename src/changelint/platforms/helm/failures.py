"""Why Helm rendered nothing, where, and what to do about it."""

import re
from typing import TYPE_CHECKING

from changelint.formats.documents import read_documents
from changelint.model.problems import ReadError
from changelint.model.text import Span
from changelint.platforms.helm.environments import SETTING
from changelint.platforms.rendering.builds import NeedsValues, Obstacle
from changelint.platforms.rendering.dialect import RENDERED

if TYPE_CHECKING:
    from changelint.platforms.helm.build import Release

_PLACE = re.compile(r"(?P<template>[^\s(\"]+/templates/[^\s:\"]+)(?::(?P<line>\d+))?")
_SYNTAX = re.compile(r"parse error at \(\S+\): (?!function )(.*)")
_SCHEMA = "values don't meet the specifications"
_NOT_YAML = re.compile(r"YAML parse error on (\S+):")
# As Helm 4 and Helm 3 name a place.
_IN_VALUES = r"(?m)^ *- (?:at ')?([\w./-]+)'?: "
_ASKS_FOR_VALUES = re.compile(
    f"(?s)execution error|{_SCHEMA}.*(?:missing propert| is required|minLength|length must)"
)
_LONGEST = 300


def explain(complaint: str, release: "Release") -> Obstacle | ReadError:
    """May also raise the `ReadError` of a malformed values file."""
    for name, source in release.files.items():
        if release.holds_data(name):
            read_documents(source, RENDERED)
    said = complaint[max(complaint.find("Error: "), 0) :].removeprefix("Error: ")
    said = said.partition("\n\nUse --debug")[0]
    span = _place(said, release)
    if syntax := _SYNTAX.match(said):
        return ReadError(span, f"this template does not parse: {syntax[1]}")
    # Helm quotes values, and those may be secret.
    reason = re.sub(r"(?<=range can't iterate over ).*", "this value", " ".join(said.split()))
    if _SCHEMA in said:
        places = ", ".join(dict.fromkeys(re.findall(_IN_VALUES, said)))
        reason = f"{_SCHEMA} of values.schema.json{f' at {places}' if places else ''}"
    reason = reason[:_LONGEST].rstrip(".")
    environment = release.environment
    if "requires kubeVersion" in said:
        return NeedsValues(span, f"{reason}; set `kubeVersion` under {SETTING}")
    # A chart that rendered before and now stumbles, without asking for a value, was broken.
    not_yaml, was_fine = _NOT_YAML.match(said), release.earlier and release.earlier.built
    may_lack_values = not was_fine and (not_yaml or "executing " in said or _SCHEMA in said)
    if not environment.entry and (may_lack_values or _ASKS_FOR_VALUES.search(said)):
        message = f"the chart does not render with its own values alone ({reason})"
        return NeedsValues(span, f"{message}; give it `valuesFiles` under {SETTING}")
    if not_yaml and (fault := release.source_map(in_helpers=False).first_fault(not_yaml[1])):
        return fault
    where = f" for {environment.name}" if environment.name else ""
    return Obstacle(span, f"helm cannot render the chart{where}: {reason}")


def _place(said: str, release: "Release") -> Span:
    found = _PLACE.search(said)
    source = found and release.template(found["template"])
    if not (found and source):
        return release.anchor.span()
    line = int(found["line"] or 1)
    return Span(source, line, 1, line, 1)
