"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import MissingProgram


def main(names: list[str]) -> int:
    found = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)]) if m.name[0] != "_"]
    all_held = True
    for name in names or found:
        if not (measure := getattr(import_module(f"benchmarks.{name}"), "measure", None)):
            continue
        with TemporaryDirectory() as scratch:
            try:
                for row in measure(Path(scratch)):
                    holds = row.target is None or row.value <= row.target
                    verdict = "" if row.target is None else f"<= {row.target:g}"
                    verdict += "" if holds else " MISSED"
                    print(f"{name:14} {row.name:58} {row.value:7.2f} {verdict:14} {row.detail}")
                    sys.stdout.flush()
                    all_held &= holds
            except MissingProgram as missing:
                print(f"{name:14} stopped: {missing} is not on PATH")
                all_held = False
    return int(not all_held)


sys.exit(main(sys.argv[1:]))
