"""Which files of a folder Terraform reads, and in which order."""

import re
from collections.abc import Iterable, Sequence
from posixpath import basename

from changelint.sources.tree import join

PLATFORM = "terraform"
SUFFIXES = (".tf", ".tofu", ".tf.json", ".tofu.json")
VARIABLE_SUFFIXES = (".tfvars", ".tfvars.json")
LOCK_FILE = ".terraform.lock.hcl"

_VALUE_FILES = (*VARIABLE_SUFFIXES, LOCK_FILE)
_SUFFIX = r"\.(tf|tofu)(\.json)?$"


def is_configuration(path: str) -> bool:
    """Hidden files are an editor's, and `.terraform` holds downloaded modules."""
    return path.endswith(SUFFIXES) and basename(path)[0] != "." and "/.terraform/" not in f"/{path}"


def is_input(path: str) -> bool:
    return path.endswith(_VALUE_FILES) or is_configuration(path)


def configuration_files(paths: Iterable[str]) -> list[str]:
    """A `.tofu` file takes the place of the `.tf` file of its name."""
    found = list(filter(is_configuration, paths))
    hidden = {re.sub(_SUFFIX, r".tf\2", path) for path in found if path.endswith(SUFFIXES[1::2])}
    return [path for path in found if path not in hidden]


def is_override(path: str) -> bool:
    return f"_{re.sub(_SUFFIX, '', basename(path))}".endswith("_override")


def variable_files(paths: Sequence[str]) -> list[str]:
    """Those that are read without being named, each winning over the ones before it."""
    default = [
        path for path in paths if basename(path) in ("terraform.tfvars", "terraform.tfvars.json")
    ]
    return default + [
        path for path in paths if path.endswith((".auto.tfvars", ".auto.tfvars.json"))
    ]


def local_source(folder: str, source: str) -> str | None:
    """The folder that a module call names, unless it has to be downloaded."""
    source = source.replace("\\", "/")
    is_local = source.startswith(("./", "../")) or source in (".", "..")
    return join(folder, source) if is_local else None
