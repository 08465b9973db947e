"""A provider of protocol 5 with one resource type. It reports its surroundings as defaults."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
import msgpack

from changelint.platforms.terraform.probe.wire import Field, decode, encode

REQUEST = {
    "Request": {number: Field(f"value{number}", "Value") for number in (2, 3)},
    "Value": {1: Field("msgpack", "bytes")},
}
DEFAULTS = {
    "environment": " ".join(sorted(os.environ)),
    "interfaces": " ".join(name for _, name in socket.if_nameindex()),
}
ARGUMENTS = {"label": "string", "name": "string", "size": "number", "volatile": "string"}
CRASHES = "--crash" in sys.argv
OPTIONAL = b"\x28\x01"


def field(number, data):
    return bytes([number << 3 | 2]) + encode(data)[1:]


def schema(request, context):
    types = ARGUMENTS | dict.fromkeys(DEFAULTS, "string")
    attributes = (encode(name.encode(), f'"{kind}"'.encode()) for name, kind in types.items())
    block = b"".join(field(2, attribute + OPTIONAL) for attribute in attributes)
    return field(2, encode(b"standin_disk", field(2, block)))


def plan(request, context):
    prior, new = (
        msgpack.unpackb(v["msgpack"]) for v in decode(request, "Request", REQUEST).values()
    )
    new |= {name: new[name] or default for name, default in DEFAULTS.items()}
    old = prior or new
    if CRASHES and prior:
        os._exit(2)
    if old["volatile"] != new["volatile"]:
        return field(4, b"\x08\x01" + field(2, b"cannot be planned"))
    forcing = ["name"] * (old["name"] != new["name"])
    forcing += ["size"] * (None not in (old["size"], new["size"]) and new["size"] < old["size"])
    paths = b"".join(field(2, encode(encode(name.encode()))) for name in forcing)
    return encode(encode(msgpack.packb(new))) + paths


def validate(request, context):
    return b""


methods = {"GetSchema": schema, "PlanResourceChange": plan, "ValidateResourceTypeConfig": validate}
handlers = {name: grpc.unary_unary_rpc_method_handler(call) for name, call in methods.items()}
server = grpc.server(
    ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler("tfplugin5.Provider", handlers)]
)
address = f"{os.environ['TMPDIR']}/plugin"
server.add_insecure_port(f"unix:{address}")
server.start()
print(f"1|5|unix|{address}|grpc|", flush=True)
server.wait_for_termination()
