"""CEL functions that give a value as the server keeps it. A malformed one stays as it is."""

import base64
from datetime import UTC, datetime

from changelint.expressions.runtime import Function
from changelint.model.values import Json
from changelint.platforms.kubernetes.quantities import parse_quantity


def _canonical_quantity(written: Json, digits: int) -> Json:
    quantity = parse_quantity(written)
    return quantity.rounded(digits).canonical() if quantity else written


def _stored_quantity(written: Json, digits: int) -> Json:
    quantity = parse_quantity(written)
    return quantity.rounded(digits).stored() if quantity else written


def _is_less(left: Json, right: Json) -> bool:
    first, second = parse_quantity(left), parse_quantity(right)
    return bool(first and second and first.nanos < second.nanos)


def _stored_time(written: str, precision: str) -> str:
    try:
        moment = datetime.fromisoformat(written).astimezone(UTC)
    except (ValueError, OverflowError):
        return written
    return moment.isoformat(timespec=precision).replace("+00:00", "Z")


def _stored_bytes(written: str) -> str:
    try:
        return base64.b64encode(base64.b64decode(written)).decode()
    except ValueError:
        return written


def _secret_data(secret: Json) -> dict[str, str]:
    encoded, plain = (secret.get(field) or {} for field in ("data", "stringData"))
    return {key: _stored_bytes(text or "") for key, text in encoded.items()} | {
        key: base64.b64encode((text or "").encode()).decode() for key, text in plain.items()
    }


FUNCTIONS = (
    Function("canonicalQuantity", ["any", "int"], _canonical_quantity),
    Function("storedQuantity", ["any", "int"], _stored_quantity),
    Function("isLessQuantity", ["string", "string"], _is_less),
    Function("storedTime", ["string", "string"], _stored_time),
    Function("storedBytes", ["string"], _stored_bytes),
    Function("secretData", ["map"], _secret_data),
    Function("merged", ["map", "map"], lambda under, over: {**under, **over}),
)
