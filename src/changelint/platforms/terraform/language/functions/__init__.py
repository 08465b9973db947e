"""Terraform's built-in functions. Each module registers its own when it is imported."""

from changelint.platforms.terraform.language.functions import (  # noqa: F401
    collections,
    encodings,
    files,
    networks,
    numbers,
    strings,
    times,
)
from changelint.platforms.terraform.language.functions.registry import Workspace, call

__all__ = ["Workspace", "call"]
