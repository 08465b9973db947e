"""Says what will happen when a configuration change is deployed, at the line to edit."""

from changelint.api import check
from changelint.model.findings import Allowed, Finding, Related, Report, Summary, Unchecked
from changelint.model.problems import CannotCheck
from changelint.model.text import Location
from changelint.options import Options
from changelint.plugins.hooks import hookimpl

__all__ = [
    "Allowed",
    "CannotCheck",
    "Finding",
    "Location",
    "Options",
    "Related",
    "Report",
    "Summary",
    "Unchecked",
    "check",
    "hookimpl",
]
