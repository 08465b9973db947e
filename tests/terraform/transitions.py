"""Changes to a configuration, written as one text with «old|new» where the sides differ."""

import re
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

HERE = Path(__file__).parent


class Transition(NamedTuple):
    name: str
    files: dict
    # "fails", or "replaced" or "deleted" by address.
    plan: object = None

    def write(self, side, folder):
        choice = {"old": r"\1", "new": r"\2"}[side]
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(re.sub(r"«([^|]*)\|([^»]*)»", choice, text), "utf-8")


def recorded_transitions():
    entries = YAML(typ="safe").load(HERE / "transitions.yaml")
    return [
        Transition(name, plan=entry.pop("plan"), files=entry) for name, entry in entries.items()
    ]


def prediction(project, transition):
    """What changelint says of the change, in the form of `Transition.plan`."""
    findings = check(project, transition.files)["findings"]
    if any(f["effect"] in ("invalid", "rejected") and f["severity"] == "error" for f in findings):
        return "fails"
    return {f["resource"]: f["effect"] for f in findings if f["effect"] in ("replaced", "deleted")}


def recorded_expressions():
    """Each expression, wrapped so that a failure is a value too, with what it gives."""
    return {
        f'try([{entry["of"]}], "fails")': [entry["is"]] if "is" in entry else "fails"
        for entry in YAML(typ="safe").load(HERE / "expressions.yaml")
    }


def check(project, files, *arguments):
    """The report on the change that `files` describe."""
    for side in ("old", "new"):
        Transition("", files).write(side, project.root / side)
    return project.report("new", "--old", "old", *arguments)
