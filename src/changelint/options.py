"""What a caller asks of a run, as `changelint check` does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the option of that name."""

    paths: Sequence[Path] = ()
    base: str | None = None
    old: Path | None = None
    no_base: bool = False
    changed: bool = False
    live: Path | None = None
    manager: str | None = None
    schemas: Sequence[Path] = ()
    packs: Sequence[str] = ()
    enable: Sequence[str] = ()
    disable: Sequence[str] = ()
    settings: Path | None = None
    # Take the settings, and all that they name, from the old side.
    trust_base: bool = False
    no_baseline: bool = False
    # None: one for each core.
    jobs: int | None = None
    # Relative paths start here, in the options and in the report.
    cwd: Path = field(default_factory=Path.cwd)
    # Unsaved content, in the place of the file on disk.
    buffers: Mapping[Path, bytes] = field(default_factory=dict)
