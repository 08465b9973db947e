"""The Python API. It does what `changelint check` does."""

from changelint.engine.opening import open_run
from changelint.engine.workers import Progress
from changelint.model.findings import Report
from changelint.options import Options


def check(options: Options | None = None, progress: Progress | None = None) -> Report:
    """Raises `CannotCheck` if the run cannot start. Later obstacles are in `Report.problems`."""
    opening = open_run(options or Options())
    # Git looks at the files meanwhile.
    from changelint.engine.checker import Checker

    return Checker(opening, progress).check()
