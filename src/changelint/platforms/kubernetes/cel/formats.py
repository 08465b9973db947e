"""Named string formats: those of a CRD's `format`, and those of CEL's `format.dns1123Label()`."""

from functools import cache

from changelint import bundled
from changelint.formats.yaml_quick import load_bundled
from changelint.model.values import Json
from changelint.schemas.shapes import matches_pattern

_SEGMENT = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"
_SUBDOMAIN = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*"
NAME_FORMATS: dict[str, dict[str, Json]] = {
    "dns1123Subdomain": {
        "pattern": f"^{_SUBDOMAIN}$",
        "maxLength": 253,
        "expects": "lower-case letters and digits, with - or . only between them",
    },
    "dns1123Label": {
        "pattern": "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$",
        "expects": "up to 63 lower-case letters and digits, with - only between them",
    },
    "dns1035Label": {
        "pattern": "^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$",
        "expects": "a lower-case letter, then letters and digits with - only between them",
    },
    "qualifiedName": {
        "pattern": f"^({_SUBDOMAIN}/)?{_SEGMENT}$",
        "expects": "a name such as example.com/tier",
    },
    "labelValue": {"pattern": f"^({_SEGMENT})?$", "expects": "the value of a label"},
}


@cache
def schema_formats() -> dict[str, dict[str, Json]]:
    """For each format, the JSON Schema keywords that check it."""
    formats: dict[str, Json] = load_bundled(
        (bundled.SCHEMAS / "kubernetes" / "formats.yaml").read_bytes()
    )
    return formats


def complaints(name: str, text: str) -> list[str]:
    if name.endswith("Prefix"):
        # More is appended to a prefix, so it may end in a dash.
        text = f"{text[:-2]}a" if len(text) > 1 and text.endswith("-") else text
        name = name.removesuffix("Prefix")
    checks = NAME_FORMATS.get(name) or schema_formats()[name]
    if len(text) > checks.get("maxLength", len(text)):
        return [f"must be no more than {checks['maxLength']} characters"]
    return [] if matches_pattern(checks["pattern"], text) else [f"must be {checks['expects']}"]
