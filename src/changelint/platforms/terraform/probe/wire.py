"""The few messages of Terraform's plugin protocol that probing needs, and their encoding.

Field numbers are those of tfplugin5.proto and tfplugin6.proto. Other fields are skipped.
"""

from collections.abc import Iterator
from typing import NamedTuple

from changelint.model.values import Json

_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


class Field(NamedTuple):
    name: str
    # "int", "string", "bytes" or the name of a message.
    kind: str = "int"
    repeated: bool = False


Messages = dict[str, dict[int, Field]]

_ATTRIBUTE = {
    1: Field("name", "string"),
    2: Field("type", "bytes"),
    4: Field("required"),
    5: Field("optional"),
    6: Field("computed"),
    7: Field("sensitive"),
}
_SHARED: Messages = {
    "Value": {1: Field("msgpack", "bytes")},
    "Path": {1: Field("steps", "Step", repeated=True)},
    "Step": {1: Field("attribute", "string")},
    "Diagnostic": {
        1: Field("severity"),
        2: Field("summary", "string"),
        3: Field("detail", "string"),
        4: Field("path", "Path"),
    },
    "Diagnostics": {1: Field("diagnostics", "Diagnostic", repeated=True)},
    "Schemas": {
        1: Field("provider", "Schema"),
        2: Field("resources", "NamedSchema", repeated=True),
        4: Field("diagnostics", "Diagnostic", repeated=True),
    },
    "NamedSchema": {1: Field("name", "string"), 2: Field("schema", "Schema")},
    "Schema": {2: Field("block", "Block")},
    "Block": {
        2: Field("attributes", "Attribute", repeated=True),
        3: Field("blocks", "NestedBlock", repeated=True),
    },
    "NestedBlock": {
        1: Field("name", "string"),
        2: Field("block", "Block"),
        3: Field("nesting"),
        4: Field("min_items"),
        5: Field("max_items"),
    },
    "NestedType": {1: Field("attributes", "Attribute", repeated=True), 3: Field("nesting")},
    "Plan": {
        1: Field("planned", "Value"),
        2: Field("requires_replace", "Path", repeated=True),
        4: Field("diagnostics", "Diagnostic", repeated=True),
        5: Field("legacy_type_system"),
    },
}
MESSAGES: dict[str, Messages] = {
    "5": _SHARED | {"Attribute": _ATTRIBUTE | {10: Field("write_only")}},
    "6": _SHARED
    | {"Attribute": _ATTRIBUTE | {10: Field("nested_type", "NestedType"), 11: Field("write_only")}},
}


def encode(*fields: bytes) -> bytes:
    """A message whose fields 1, 2... are these strings or encoded messages, as every request is."""
    return b"".join(
        _varint(number << 3 | _DELIMITED) + _varint(len(field)) + field
        for number, field in enumerate(fields, start=1)
    )


def decode(data: bytes, message: str, messages: Messages) -> dict[str, Json]:
    fields = messages[message]
    decoded: dict[str, Json] = {field.name: [] for field in fields.values() if field.repeated}
    for number, value in _raw_fields(data):
        if (field := fields.get(number)) is None:
            continue
        if field.kind == "string":
            value = value.decode(errors="replace")
        elif field.kind in messages:
            value = decode(value, field.kind, messages)
        if field.repeated:
            decoded[field.name].append(value)
        else:
            decoded[field.name] = value
    return decoded


def _raw_fields(data: bytes) -> Iterator[tuple[int, Json]]:
    position = 0
    while position < len(data):
        tag, position = _read_varint(data, position)
        if tag & 7 in (_FIXED32, _FIXED64):
            position += 4 if tag & 7 == _FIXED32 else 8
            continue
        number, position = _read_varint(data, position)
        if tag & 7 == _VARINT:
            yield tag >> 3, number
        else:
            yield tag >> 3, data[position : position + number]
            position += number


def _read_varint(data: bytes, position: int) -> tuple[int, int]:
    number = shift = 0
    while (byte := data[position]) & 0x80:
        number |= (byte & 0x7F) << shift
        shift += 7
        position += 1
    return number | byte << shift, position + 1


def _varint(number: int) -> bytes:
    encoded = bytearray()
    while number > 0x7F:
        encoded.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*encoded, number])
