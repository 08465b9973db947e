"""Names for files and findings that stay the same from run to run."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256

from changelint.model.findings import Finding


def path_from(folder: str, file: str) -> str:
    """Both start at the working directory."""
    return posixpath.relpath(file, folder) if folder else file


def digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def fingerprints(findings: Iterable[Finding], root: str) -> Iterator[str]:
    """A different one for each finding, which moving its lines does not change."""
    seen: Counter[tuple[str, ...]] = Counter()
    for finding in findings:
        key = path_from(root, finding.location.file), finding.rule, finding.signature
        seen[key] += 1
        yield digest(*key, seen[key])
