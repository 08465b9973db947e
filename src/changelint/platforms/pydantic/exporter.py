"""`schema export pydantic module:attribute`, the one place where a user's code runs.

It runs twice, in two processes. What the two disagree on was generated, and is left out.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from changelint.model.problems import CannotCheck
from changelint.model.values import Json, leaves, same
from changelint.plugins.hooks import ExportRequest
from changelint.schemas.structure import APPLICATORS, admits, map_subschemas

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_GENERATOR = Path(__file__).with_name("generator.py")
_RUN_SCRIPT = "import runpy, sys; runpy.run_path(sys.argv.pop(1), run_name='__main__')"
_OPTIONS = {"python": None, "frozen": ("all", "fields"), "descriptions": ("yes", "no")}
_SECRET_NAME = re.compile(
    r"(password|passwd|passphrase|secret|token|credential|salt"
    r"|(api|access|private|secret|signing|encryption|license)[_-]?key)s?$",
    re.IGNORECASE,
)
_URL_WITH_PASSWORD = re.compile(r"://[^/@\s]*:[^/@\s]+@")
_DISTINCTIVE_LENGTH = 8


def export(request: ExportRequest) -> dict[str, Json]:
    if not re.fullmatch(r"[\w.]+:[\w.]+", request.source):
        raise CannotCheck(f"name the model as module:attribute, not as {request.source}")
    for name, value in request.options.items():
        if name not in _OPTIONS or value not in (_OPTIONS[name] or [value]):
            known = "python=PATH, frozen=fields and descriptions=no"
            raise CannotCheck(f"the pydantic exporter takes {known}, not {name}={value}")
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(_generated, (request, request))
    dropped = ("description", "title") if request.options.get("descriptions") == "no" else ()
    return {"$schema": _DIALECT, "coerced": True, **_cleaned(_agreed(first, second), dropped)}


def _generated(request: ExportRequest) -> Json:
    python = request.options.get("python", sys.executable)
    with TemporaryDirectory() as folder:
        output = Path(folder, "schema.json")
        arguments = (_GENERATOR, request.source, request.options.get("frozen", "all"), output)
        try:
            done = subprocess.run(
                [python, "-c", _RUN_SCRIPT, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
            )
        except OSError as error:
            raise CannotCheck(f"cannot run {python}: {error.strerror}") from None
        if output.exists():
            return json.loads(output.read_bytes())
    raised = re.findall(r"(?m)^[\w.]+(?:Error|Exception)\b.*", done.stderr)
    cause = raised[-1] if raised else f"its code exits with status {done.returncode}"
    if "No module named" in cause:
        extra = "Install changelint[pydantic], or run" if "'pydantic" in cause else "Run"
        cause += f". {extra} this in the model's environment, or name that with --set python=PATH"
    raise CannotCheck(f"cannot export {request.source}: {cause}")


def _agreed(ours: Json, theirs: Json) -> Json:
    if same(ours, theirs) or type(ours) is not type(theirs) or type(ours) not in (dict, list):
        return ours
    if type(ours) is list:
        return [_agreed(*pair) for pair in zip(ours, theirs, strict=False)]
    node = {}
    for keyword, held in ours.items():
        other = theirs.get(keyword)
        if same(held, other):
            node[keyword] = held
        elif keyword in ("properties", "patternProperties", "$defs") and other:
            node[keyword] = {n: _agreed(sub, other[n]) for n, sub in held.items() if n in other}
        elif keyword in APPLICATORS:
            node[keyword] = _agreed(held, other)
        elif keyword == "default":
            node["computed"] = "optional"
    return node


def _cleaned(node: Json, dropped: tuple[str, ...]) -> Json:
    """Without the `dropped` keywords, and without a secret among its defaults and examples."""
    node = {keyword: held for keyword, held in node.items() if keyword not in dropped}
    if "properties" in node:
        node["properties"] = {
            name: sub | {"sensitive": True} if _SECRET_NAME.search(name) and _is_text(sub) else sub
            for name, sub in node["properties"].items()
        }
    branches = [node, *node.get("anyOf", ())]
    is_secret = any(one.get("sensitive") or one.get("writeOnly") for one in branches)
    for keyword in ("default", "examples"):
        if any(_is_secret(*leaf, is_secret) for leaf in leaves(node.get(keyword))):
            del node[keyword]
            node |= {"computed": "optional"} if keyword == "default" else {}
    return map_subschemas(node, lambda sub: _cleaned(sub, dropped))


def _is_text(node: Json) -> bool:
    if type(node) is not dict or "$ref" in node or "enum" in node:
        return False
    if inner := node.get("anyOf") or ([node["items"]] if "items" in node else []):
        return any(map(_is_text, inner))
    return admits(node, "string")


def _is_secret(path: tuple[Json, ...], value: Json, is_marked: bool) -> bool:
    if value is None or value == "" or type(value) is bool:
        return False
    if is_marked or type(value) is not str:
        return is_marked
    return (
        any(_SECRET_NAME.search(str(step)) for step in path)
        or bool(_URL_WITH_PASSWORD.search(value))
        or any(
            len(secret) >= _DISTINCTIVE_LENGTH and secret in value and _SECRET_NAME.search(name)
            for name, secret in os.environ.items()
        )
    )
