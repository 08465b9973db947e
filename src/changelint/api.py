"""The Python API. It does what `changelint check` does."""

import gc

from changelint import limits
from changelint.engine.opening import open_run
from changelint.engine.workers import Progress
from changelint.model.findings import Report
from changelint.options import Options


def check(options: Options | None = None, progress: Progress | None = None) -> Report:
    """Raises `CannotCheck` if the run cannot start. Later obstacles are in `Report.problems`."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*limits.GARBAGE)
    try:
        opening = open_run(options or Options())
        # Git looks at the files meanwhile.
        from changelint.engine.checker import Checker

        return Checker(opening, progress).check()
    finally:
        gc.set_threshold(*thresholds)
