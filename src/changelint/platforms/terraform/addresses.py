"""Addresses such as `module.m["x"].aws_vpc.a[0]`."""

import json
from enum import Enum
from typing import NamedTuple, TypeAlias

from changelint.platforms.terraform.hcl.references import static_path, unquoted
from changelint.platforms.terraform.hcl.syntax import Expression, Literal, Traversal


class Unseen(Enum):
    # Stands for all the instances of a block whose keys are not known.
    KEYS = "*"


Key: TypeAlias = int | str | Unseen | None


class Segment(NamedTuple):
    # `module.m`, `aws_vpc.a` or `data.aws_ami.a`.
    name: str
    key: Key = None

    @property
    def is_module(self) -> bool:
        return self.name.startswith("module.")

    def __str__(self) -> str:
        if self.key is None:
            return self.name
        if isinstance(self.key, str):
            return f"{self.name}[{json.dumps(self.key, ensure_ascii=False)}]"
        return f"{self.name}[{'*' if self.key is Unseen.KEYS else self.key}]"


Address: TypeAlias = tuple[Segment, ...]


def format_address(address: Address) -> str:
    return ".".join(map(str, address))


def names_of(address: Address) -> tuple[str, ...]:
    """The address of the block, whatever its instances."""
    return tuple(segment.name for segment in address)


def type_of(address: Address) -> str:
    """`module` for a module call."""
    return address[-1].name.rpartition(".")[0]


def read_address(expression: Expression) -> Address | None:
    """The address that an expression spells out, if it does."""
    traversal = unquoted(expression)
    if not isinstance(traversal, Traversal) or static_path(traversal) is None:
        return None
    segments: list[Segment] = []
    words: list[str] = []
    for step in (traversal.root, *traversal.steps):
        if isinstance(step, str):
            words.append(step)
            if len(words) == (3 if words[0] == "data" else 2):
                segments.append(Segment(".".join(words)))
                words = []
        elif words or segments[-1].key is not None:
            return None
        elif isinstance(step, Literal) and isinstance(step.value, int | str):
            segments[-1] = Segment(segments[-1].name, step.value)
    if words or not all(segment.is_module for segment in segments[:-1]):
        return None
    return tuple(segments)
