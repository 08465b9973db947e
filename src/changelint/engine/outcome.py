"""What checking one unit gives. It crosses from a worker to the main process."""

from typing import NamedTuple

from changelint.model.findings import Allowed, Finding, Unchecked
from changelint.model.problems import CannotCheck
from changelint.model.resources import Identity
from changelint.pairs.neighbours import Topic


class Outcome(NamedTuple):
    files: int = 0
    resources: int = 0
    compared: int = 0
    # Lookups that the unit could not settle by itself, and those that it can answer for others.
    asked: tuple[Topic, ...] = ()
    offered: tuple[Topic, ...] = ()
    # Resources without a partner in the unit, which may have moved from or to another file.
    arrived: tuple[Identity, ...] = ()
    left: tuple[Identity, ...] = ()
    findings: tuple[Finding, ...] = ()
    allowed: tuple[Allowed, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    problems: tuple[CannotCheck, ...] = ()
