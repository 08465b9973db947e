"""A change to a Nebari config, against `nebari validate` on the new config alone."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, commit_all, race, ratio, write_files

# The local provider is the one that Nebari validates without calling a cloud.
CONFIG = """\
project_name: orchard
provider: local
namespace: dev
domain: orchard.example.com
security:
  authentication: {type: password}
storage:
  shared_filesystem: 200Gi
jupyterhub:
  overrides:
    hub: {concurrentSpawnLimit: 10}
"""


def measure(scratch: Path) -> Iterator[Row]:
    write_files(scratch, {"nebari-config.yaml": CONFIG})
    commit_all(scratch)
    changed = CONFIG.replace("name: orchard", "name: vineyard").replace("10", "20")
    write_files(scratch, {"nebari-config.yaml": changed})
    ours, peer = race(
        ["changelint", "check", "--base", "HEAD"],
        ["nebari", "validate", "--config", "nebari-config.yaml"],
        cwd=scratch,
    )
    yield ratio("a renamed project / nebari validate", ours, peer, 0.1)
