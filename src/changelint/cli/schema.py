"""`changelint schema`."""

import json
from pathlib import Path

import click

from changelint.cli.schema_show import show
from changelint.model.problems import CannotCheck, ReadError
from changelint.plugins.hooks import Exporter, ExportRequest
from changelint.plugins.registry import registry
from changelint.schemas.exports import Export
from changelint.sources.writing import write_file


@click.group()
def schema() -> None:
    """Export schemas, and show what they say."""


schema.add_command(show)


@schema.command()
@click.argument("kind")
@click.argument("source")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--check", "only_check", is_flag=True, help="Fail if the output file is stale.")
@click.option("--set", "settings", metavar="NAME=VALUE", multiple=True, help="For the exporter.")
def export(
    kind: str, source: str, output: Path | None, only_check: bool, settings: tuple[str, ...]
) -> None:
    """Write the schemas of SOURCE as JSON Schema with changelint's keywords."""
    if only_check and not output:
        raise click.UsageError("--check compares with the file that -o names.")
    options = {name: value for name, _, value in (text.partition("=") for text in settings)}
    data = _exported(kind, ExportRequest(source, options)).encode()
    if output is None:
        click.echo(data, nl=False)
    elif not only_check:
        write_file(output, data)
    # A checkout on Windows may have changed the line ends.
    elif not output.is_file() or output.read_bytes().replace(b"\r\n", b"\n") != data:
        raise click.ClickException(f"{output} is stale. Run this command without --check.")


def _exported(kind: str, request: ExportRequest) -> str:
    exporters: list[Exporter] = registry().listed("exporters")
    if kind not in (kinds := sorted({exporter.kind for exporter in exporters})):
        raise click.UsageError(f"There is no exporter {kind}. Use one of {', '.join(kinds)}.")
    for exporter in exporters:
        try:
            result = exporter.export(request) if exporter.kind == kind else None
        except ReadError as error:
            raise error.as_problem() from None
        if isinstance(result, Export):
            return result.text()
        if result is not None:
            return json.dumps(result, indent=2) + "\n"
    raise CannotCheck(f"{request.source} is nothing that the {kind} exporter reads")
