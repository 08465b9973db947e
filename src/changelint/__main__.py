"""The process that runs a command: how it starts and how it ends."""

import atexit
import gc
import os
import sys

from changelint import limits
from changelint.exits import CANNOT_CHECK, INTERRUPTED


def main() -> None:
    gc.set_threshold(*limits.GARBAGE)
    # The YAML loader's allocator would clear whole huge pages for its first few bytes.
    os.environ.setdefault("MIMALLOC_ALLOW_THP", "0")
    # Registered first, so that it runs last.
    atexit.register(_leave, codes := list[int]())
    try:
        import signal

        # A cancelled job, too, is to leave no renderer or scratch folder behind.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        from changelint.cli import changelint

        changelint(prog_name="changelint")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except SystemExit as end:
        codes += [end.code] if type(end.code) is int else []
        raise


def _leave(codes: list[int]) -> None:
    """To free every object on the way out would take a tenth of a short run."""
    for code in codes:
        try:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
        except OSError:
            os._exit(CANNOT_CHECK)
        os._exit(code)


if __name__ == "__main__":
    main()
