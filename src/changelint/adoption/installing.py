"""How a CI job gets the same changelint as the one that is running.

It is never installed by its bare name: on a public index, that name may be anyone's.
"""

import json
import shlex
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from changelint import bundled
from changelint.model.problems import CannotCheck

_PACKAGE = Path(bundled.__file__).parent
_FOLDER = ".changelint"
_WHEEL = "Wheel-Version: 1.0\nGenerator: changelint\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


class Installation(NamedTuple):
    commands: list[str]
    # What the commands need in the repository.
    files: dict[str, bytes]


def installation(requirement: str | None) -> Installation:
    """From `requirement`, else from the git commit that this copy came from, else from a copy."""
    if requirement is None:
        try:
            own = distribution("changelint")
        except PackageNotFoundError:
            raise CannotCheck(
                "this changelint is not installed, so a CI job cannot copy it. "
                "Say what pip is to install with --install."
            ) from None
        if not (requirement := _git_origin(own)):
            return _copy(own)
    return Installation([f"pip install {shlex.quote(requirement)}"], {})


def _git_origin(own: Distribution) -> str | None:
    """Only over HTTPS without a login, since a runner has none of this user's keys."""
    origin = json.loads(own.read_text("direct_url.json") or "{}")
    url, commit = urlsplit(origin.get("url", "")), origin.get("vcs_info", {}).get("commit_id")
    if commit and url.scheme == "https" and not url.username and "subdirectory" not in origin:
        return f"changelint @ git+{url.geturl()}@{commit}"
    return None


def _copy(own: Distribution) -> Installation:
    path, wheel = f"{_FOLDER}/changelint-{own.version}-py3-none-any.whl", _wheel(own)
    # A reviewer cannot read a changed wheel, but does see a changed hash.
    verify = f'echo "{sha256(wheel).hexdigest()}  {path}" | sha256sum --check'
    files = {path: wheel, f"{_FOLDER}/.gitignore": b"!*.whl\n"}
    return Installation([verify, f"pip install {path}"], files)


def _wheel(own: Distribution) -> bytes:
    """The installed files, packed again. The same files always give the same bytes."""
    about = f"changelint-{own.version}.dist-info"
    files = dict(_installed_files()) | {f"{about}/WHEEL": _WHEEL.encode()}
    for name in ("METADATA", "entry_points.txt"):
        files[f"{about}/{name}"] = (own.read_text(name) or "").encode()
    record = "".join(f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items())
    files[f"{about}/RECORD"] = f"{record}{about}/RECORD,,\n".encode()
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _installed_files() -> Iterator[tuple[str, bytes]]:
    folders = {"": _PACKAGE, "data/rules/": bundled.RULES, "data/schemas/": bundled.SCHEMAS}
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.parent.name != "__pycache__":
                yield f"changelint/{prefix}{path.relative_to(folder).as_posix()}", path.read_bytes()


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
