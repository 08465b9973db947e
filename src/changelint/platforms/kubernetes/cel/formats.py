"""Named string formats: those of a CRD's `format`, and those of CEL's `format.dns1123Label()`."""

from functools import cache

from changelint import bundled
from changelint.formats.yaml_quick import load_bundled
from changelint.model.values import Json
from changelint.schemas.shapes import matches_pattern

FORMATS = "formats.yaml"
NAMES = "names.yaml"


@cache
def formats_in(file: str) -> dict[str, dict[str, Json]]:
    """For each format, the JSON Schema keywords that check it."""
    formats: dict[str, Json] = load_bundled((bundled.SCHEMAS / "kubernetes" / file).read_bytes())
    return formats


def complaints(name: str, text: str) -> list[str]:
    if name.endswith("Prefix"):
        # More is appended to a prefix, so it may end in a dash.
        text = f"{text[:-2]}a" if len(text) > 1 and text.endswith("-") else text
        name = name.removesuffix("Prefix")
    checks = formats_in(NAMES).get(name) or formats_in(FORMATS)[name]
    if len(text) > checks.get("maxLength", len(text)):
        return [f"must be no more than {checks['maxLength']} characters"]
    return [] if matches_pattern(checks["pattern"], text) else [f"must be {checks['expects']}"]
