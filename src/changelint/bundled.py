"""Where the built-in rules and schemas are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them at its top.
_HOME = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

RULES = _HOME / "rules"
SCHEMAS = _HOME / "schemas"
