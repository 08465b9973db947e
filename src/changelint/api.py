"""The Python API. It does what `changelint check` does."""

from changelint.engine.workers import Progress
from changelint.model.findings import Report
from changelint.options import Options


def check(options: Options | None = None, progress: Progress | None = None) -> Report:
    """Raises `CannotCheck` if the run cannot start. Later obstacles are in `Report.problems`."""
    # Plugins import this package, and must not pay for the engine.
    from changelint.engine.checker import Checker

    return Checker(options or Options(), progress).check()
