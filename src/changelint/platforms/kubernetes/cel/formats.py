"""Named string formats: those of a CRD's `format`, and those of CEL's `format.dns1123Label()`."""

from changelint.formats.yaml_quick import bundled_data
from changelint.schemas.shapes import matches_pattern

# For each format, the JSON Schema keywords that check it.
FORMATS = "kubernetes/formats.yaml"
NAMES = "kubernetes/names.yaml"


def complaints(name: str, text: str) -> list[str]:
    if name.endswith("Prefix"):
        # More is appended to a prefix, so it may end in a dash.
        text = f"{text[:-2]}a" if len(text) > 1 and text.endswith("-") else text
        name = name.removesuffix("Prefix")
    checks = bundled_data(NAMES).get(name) or bundled_data(FORMATS)[name]
    if len(text) > checks.get("maxLength", len(text)):
        return [f"must be no more than {checks['maxLength']} characters"]
    return [] if matches_pattern(checks["pattern"], text) else [f"must be {checks['expects']}"]
