"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them.

ROUNDS sets how often each command runs, and SEED chooses the inputs of `interfaces` and `editor`.
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import MissingProgram


def run(name: str) -> bool:
    """Whether every target holds."""
    all_held = True
    with TemporaryDirectory() as scratch:
        try:
            for row in import_module(f"benchmarks.{name}").measure(Path(scratch)):
                holds = row.target is None or row.value <= row.target
                verdict = "" if row.target is None else f"<= {row.target:g}"
                verdict += "" if holds else " MISSED"
                print(f"{name:16} {row.name:72} {row.value:7.2f} {verdict:14} {row.detail}")
                sys.stdout.flush()
                all_held &= holds
        except MissingProgram as missing:
            print(f"{name:16} stopped: {missing} is not on PATH")
            return False
    return all_held


def main(names: list[str]) -> int:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    known = [path.stem for path in modules if "def measure(" in path.read_text()]
    if not set(names) <= set(known):
        sys.exit(f"{__doc__}\nThey are: {', '.join(known)}")
    if len(names) == 1:
        return int(not run(names[0]))
    names = names or known
    # A command inherits our peak memory as its own, so each benchmark gets a fresh process.
    return max(subprocess.call([sys.executable, "-m", "benchmarks", name]) for name in names)


sys.exit(main(sys.argv[1:]))
