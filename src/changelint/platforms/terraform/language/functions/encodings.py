"""Functions that encode, decode and hash."""

import base64
import csv
import hashlib
import io
import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from urllib.parse import quote_plus, unquote_plus

from changelint.formats.dialects import GO_YAML, YAML_1_2, Dialect
from changelint.formats.documents import read_documents
from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.platforms.terraform.language.functions.registry import UnseenError, function
from changelint.platforms.terraform.language.functions.strings import json_text
from changelint.platforms.terraform.language.values import (
    List,
    Value,
    from_decimal,
    string,
)


def _hexadecimal(algorithm: str, data: bytes) -> str:
    return hashlib.new(algorithm, data, usedforsecurity=False).hexdigest()


def base64_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _base64_digest(algorithm: str, data: bytes) -> str:
    return base64_text(hashlib.new(algorithm, data).digest())


# Each is a function of a string, and with `file` before its name a function of a file.
DIGESTS: dict[str, Callable[[bytes], str]] = {
    **{name: partial(_hexadecimal, name) for name in ("md5", "sha1", "sha256", "sha512")},
    **{f"base64{name}": partial(_base64_digest, name) for name in ("sha256", "sha512")},
}


def _utf8(value: Value) -> bytes:
    return string(value).encode()


def _base64_bytes(value: Value) -> bytes:
    return base64.b64decode(value.replace("\n", "").replace("\r", ""), validate=True)


for _name, _digest in DIGESTS.items():
    function(_name, _utf8)(_digest)
function("base64encode", _utf8)(base64_text)
function("base64decode", string)(lambda text: _base64_bytes(text).decode())
function("textencodebase64", string)(lambda text, encoding: base64_text(text.encode(encoding)))
function("textdecodebase64", string)(lambda text, encoding: _base64_bytes(text).decode(encoding))
function("urlencode", string)(lambda text: quote_plus(text))
function("urldecode", string)(lambda text: unquote_plus(text))


@function("uuidv5", string)
def _uuidv5(namespace: str, name: str) -> str:
    import uuid

    is_named = namespace in ("dns", "url", "oid", "x500")
    space = getattr(uuid, f"NAMESPACE_{namespace.upper()}") if is_named else uuid.UUID(namespace)
    return str(uuid.uuid5(space, name))


@function("jsondecode", string)
def _jsondecode(text: str) -> Value:
    def read_number(digits: str) -> int | float:
        return from_decimal(Decimal(digits))

    return json.loads(text, parse_float=read_number, parse_constant=read_number)


@function("csvdecode", string)
def _csvdecode(text: str) -> Value:
    try:
        header, *rows = filter(None, csv.reader(io.StringIO(text, newline=""), strict=True))
    except csv.Error:
        raise ValueError from None
    return List(dict(zip(header, row, strict=True)) for row in rows)


def _yaml_number(scalar: str) -> Value:
    if re.fullmatch(r"\d{4}-\d\d-\d\d([Tt ]\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)?)?", scalar):
        with suppress(ValueError):
            moment = datetime.fromisoformat(scalar)
            stamp = moment.replace(tzinfo=moment.tzinfo or UTC).isoformat(timespec="seconds")
            return stamp.replace("+00:00", "Z")
    number = YAML_1_2.number(scalar)
    return int(number) if type(number) is float and number.is_integer() else number


# The words of YAML 1.1 with the numbers of YAML 1.2. A date comes out as a timestamp.
YAML_DIALECT = Dialect(GO_YAML.words, _yaml_number, later_key_wins=True)


@function("yamldecode", string)
def _yamldecode(text: str) -> Value:
    try:
        documents = read_documents(Source("", text.encode()), YAML_DIALECT)
    except ReadError:
        raise UnseenError("YAML that changelint cannot read") from None
    if len(documents) > 1 or not (documents or text.lstrip().startswith(("---", "null", "~"))):
        raise ValueError
    return documents[0].value if documents else None


@function("yamlencode")
def _yamlencode(value: Value) -> str:
    return "".join(f"{line}\n" for line in _yaml_lines(value, top=True))


def _yaml_lines(value: Value, top: bool = False) -> list[str]:
    if isinstance(value, dict) and value:
        return [line for key in sorted(value) for line in _yaml_entry(key, value[key])]
    if isinstance(value, list) and value:
        return [line for element in value for line in _hang("- ", element)]
    if isinstance(value, str) and "\n" in value and value[0] not in " \n" and " \n" not in value:
        keeps = "+" if value.endswith("\n\n") else "" if value.endswith("\n") else "-"
        lines = value.removesuffix("\n").split("\n")
        return [f"|{keeps}", *(f"  {line}" if top and line else line for line in lines)]
    if isinstance(value, str | dict | list):
        return [json.dumps(value, ensure_ascii=False)]
    return [json_text(value), "..."] if top else [json_text(value)]


def _hang(lead: str, value: Value) -> list[str]:
    first, *others = _yaml_lines(value)
    return [lead + first, *(line and f"  {line}" for line in others)]


def _yaml_entry(key: str, value: Value) -> list[str]:
    label = f"{json.dumps(key, ensure_ascii=False)}:"
    if not (value and isinstance(value, dict | list)):
        return _hang(f"{label} ", value)
    indent = "  " if isinstance(value, dict) else ""
    return [label, *(line and indent + line for line in _yaml_lines(value))]
