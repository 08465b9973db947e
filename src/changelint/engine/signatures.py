"""What tells a finding from the others in its file, wherever its lines stand."""

import re
from zlib import crc32

from changelint.model.paths import Path
from changelint.model.resources import OWN_PLATFORM
from changelint.model.text import Span
from changelint.model.values import Json, value_at
from changelint.model.wording import show
from changelint.pairs.pair import Pair

_POSITIONS = re.compile(r"\[\d+\]|\bline \d+")


def signature(pair: Pair, path: Path, message: str, span: Span) -> str:
    """Another wrong value in the same place is another finding."""
    resource = pair.resource
    if (resource.platform, resource.type) == (OWN_PLATFORM, "syntax-error"):
        # It hides all else in its file, so it stands for the whole text.
        return str(crc32(span.source.text.encode(errors="replace")))
    value, steps = resource.value, []
    for step in path:
        value = value_at(value, (step,))
        steps.append(_item_name(value) if type(step) is int else step)
    is_scalar = type(value) in (str, int, float, bool)
    what = pair.secrets.redact(value) if is_scalar else _POSITIONS.sub("", message)
    # The address of a plain file is its label, which depends on the working directory.
    whose = "" if resource.address == span.source.label else resource.address
    return ascii((whose, steps, what))


def _item_name(item: Json) -> str:
    return show(item.get("name")) if type(item) is dict else ""
