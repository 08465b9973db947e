"""`changelint schema export terraform BINARY`."""

import os
import re
import sys
from contextlib import closing
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

import click

from changelint.formats.yaml_quick import bundled_data
from changelint.model.problems import CannotCheck
from changelint.model.values import Json
from changelint.platforms.terraform.probe.process import without_network
from changelint.plugins.hooks import ExportRequest
from changelint.schemas.exports import Export

_BINARY = re.compile(
    r"terraform-provider-(?P<name>[a-z0-9-]+)(_v(?P<version>\d[^_]*?))?(_x\d)?(\.exe)?"
)
_OPTIONS = ("network", "source", "types", "version")


def export_binary(request: ExportRequest) -> Export | None:
    binary = Path(request.source)
    named = _BINARY.fullmatch(binary.name)
    if named is None or not binary.is_file() or binary.suffix == ".json":
        return None
    if not os.access(binary, os.X_OK):
        raise CannotCheck(f"{binary} is not executable. Run `chmod +x` on it.")
    if unknown := sorted(request.options.keys() - _OPTIONS):
        raise CannotCheck(f"--set {unknown[0]} is not known. Use one of {', '.join(_OPTIONS)}.")
    if not (find_spec("grpc") and find_spec("msgpack")):
        raise CannotCheck("probing a provider needs an extra: pip install 'changelint[terraform]'")
    prefix = [] if request.options.get("network") == "allow" else without_network()
    return Export(
        "terraform",
        request.options.get("source") or _source(binary.absolute(), named["name"]),
        request.options.get("version") or named["version"] or "",
        _surveyed(binary, named["name"], prefix, request.options.get("types", "*")),
    )


def _source(binary: Path, name: str) -> str:
    """Terraform installs a provider at NAMESPACE/NAME/VERSION/PLATFORM/BINARY."""
    folders = binary.parts[-5:-3]
    return "/".join(folders) if folders[1:] == (name,) else name


def _surveyed(binary: Path, name: str, prefix: list[str], glob: str) -> dict[str, Json]:
    from changelint.platforms.terraform.probe.provider import Provider
    from changelint.platforms.terraform.probe.survey import Survey

    settings = bundled_data("terraform/probe-settings.yaml")
    # Configured, and with a network, a provider would send its made-up credentials out.
    own = settings.get(name) if prefix else None
    with closing(Provider(binary, prefix, own)) as provider:
        schemas = provider.resource_schemas()
        chosen = sorted(type_name for type_name in schemas if fnmatchcase(type_name, glob))
        if not chosen:
            raise CannotCheck(f"{binary} has no resource type that matches {glob}")
        with click.progressbar(chosen, file=sys.stderr, hidden=not sys.stderr.isatty()) as types:
            for type_name in types:
                Survey(provider, type_name, schemas[type_name], own or {}).run()
    return {type_name: schemas[type_name] for type_name in chosen}
