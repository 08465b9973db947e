"""The calls that Terraform makes to a provider, over gRPC with msgpack values."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import grpc
import msgpack
import orjson

from changelint.model.problems import CannotCheck
from changelint.model.values import Json, Unknown
from changelint.platforms.terraform.probe import wire
from changelint.platforms.terraform.probe.blocks import block_schema
from changelint.platforms.terraform.probe.configs import Names, Schema, completed
from changelint.platforms.terraform.probe.process import ProviderProcess

_METHODS = {
    "5": {
        "schema": "GetSchema",
        "configure": "Configure",
        "validate": "ValidateResourceTypeConfig",
        "plan": "PlanResourceChange",
    },
    "6": {
        "schema": "GetProviderSchema",
        "configure": "ConfigureProvider",
        "validate": "ValidateResourceConfig",
        "plan": "PlanResourceChange",
    },
}
_NESTING = {1: "single", 2: "list", 3: "set", 4: "map", 5: "group"}
_ERROR = 1
_TERRAFORM_VERSION = b"1.11.0"
_SETUP_SECONDS, _CALL_SECONDS = 120, 15
_UNKNOWN = Unknown("known after apply")


class Crashed(Exception):
    """The provider died or hung on a made-up value. The next call starts it again."""


@dataclass(frozen=True)
class Problem:
    path: Names
    text: str


@dataclass(frozen=True)
class Plan:
    planned: Json
    requires_replace: frozenset[Names]
    problems: list[Problem]
    # Made by the Plugin SDK, which cannot tell a zero value from null.
    legacy: bool


class Provider:
    """Without `settings` the provider stays unconfigured, so it looks for no credentials."""

    def __init__(self, binary: Path, prefix: list[str], settings: Json) -> None:
        self._binary, self._prefix, self._settings = binary, prefix, settings
        self._process: ProviderProcess | None = None

    def close(self) -> None:
        if self._process is not None:
            self._channel.close()
            self._process.stop()
            self._process = None

    def resource_schemas(self) -> dict[str, Schema]:
        try:
            self._start()
        except Crashed as crash:
            raise CannotCheck(f"{self._binary} failed while it was set up: {crash}") from crash
        return {
            entry["name"]: block_schema(_block(entry["schema"].get("block", {})))
            for entry in self._schemas["resources"]
        }

    def validate(self, type_name: str, config: Json) -> list[Problem]:
        self._start()
        return _problems(self._call("validate", "Diagnostics", type_name.encode(), _pack(config)))

    def plan(self, type_name: str, prior: Json, proposed: Json, config: Json) -> Plan:
        self._start()
        reply = self._call(
            "plan", "Plan", type_name.encode(), *map(_pack, (prior, proposed, config))
        )
        packed = reply.get("planned", {}).get("msgpack")
        return Plan(
            planned=packed and msgpack.unpackb(packed, ext_hook=lambda *_: _UNKNOWN),
            requires_replace=frozenset(map(_names, reply["requires_replace"])),
            problems=_problems(reply),
            legacy=bool(reply.get("legacy_type_system")),
        )

    @cached_property
    def _schemas(self) -> Json:
        reply = self._call("schema", "Schemas")
        if problems := _problems(reply):
            raise CannotCheck(f"{self._binary} did not give its schema: {problems[0].text}")
        return reply

    def _start(self) -> None:
        if self._process is not None:
            return
        self._process = ProviderProcess(self._binary, self._prefix)
        options = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
        self._channel = grpc.insecure_channel(self._process.target, options=options)
        schema = block_schema(_block(self._schemas.get("provider", {}).get("block", {})))
        if self._settings is not None:
            # Most plans need no configuration, and those that do come out undecided.
            config = _pack(completed(schema, self._settings))
            self._call("configure", "Diagnostics", _TERRAFORM_VERSION, config)

    def _call(self, method: str, reply: str, *fields: bytes) -> Json:
        assert self._process is not None
        protocol = self._process.protocol
        call = self._channel.unary_unary(
            f"/tfplugin{protocol}.Provider/{_METHODS[protocol][method]}"
        )
        timeout = _CALL_SECONDS if method in ("validate", "plan") else _SETUP_SECONDS
        try:
            answer = call(wire.encode(*fields), timeout=timeout)
        except grpc.RpcError as failure:
            self.close()
            raise Crashed(failure.details()) from failure
        return wire.decode(answer, reply, wire.MESSAGES[protocol])


def _pack(value: Json) -> bytes:
    return wire.encode(msgpack.packb(value))


def _names(path: Json) -> Names:
    return tuple(step["attribute"] for step in path.get("steps", ()) if "attribute" in step)


def _problems(reply: Json) -> list[Problem]:
    return [
        Problem(_names(found.get("path", {})), f"{found.get('summary')}: {found.get('detail', '')}")
        for found in reply["diagnostics"]
        if found.get("severity") == _ERROR
    ]


def _block(message: Json) -> Json:
    """A block in the form that `providers schema -json` prints."""
    return {
        "attributes": {item["name"]: _attribute(item) for item in message.get("attributes", ())},
        "block_types": {
            item["name"]: item | {"block": _block(item.get("block", {}))} | _nesting(item)
            for item in message.get("blocks", ())
        },
    }


def _attribute(message: Json) -> Json:
    if nested := message.get("nested_type"):
        return message | {"nested_type": _block(nested) | _nesting(nested)}
    return message | {"type": orjson.loads(message["type"])}


def _nesting(message: Json) -> Json:
    return {"nesting_mode": _NESTING[message["nesting"]]}
