"""`changelint schema show`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from changelint.engine.setup import prepare
from changelint.model.paths import format_path
from changelint.model.problems import CannotCheck
from changelint.model.values import Json
from changelint.model.wording import did_you_mean
from changelint.options import Options
from changelint.pairs.immutability import options
from changelint.plugins.run import Run
from changelint.reports.words import printable
from changelint.schemas.outline import places
from changelint.schemas.shapes import Shape

_SECTIONS = {"immutable": "immutable", "computed": "computed", "ignore": "ignored"}
_EFFECTS = {"rejected": "the update is refused", "replaced": "the resource is replaced"}
_PLAIN = "plain"


class _Type(NamedTuple):
    platform: str
    key: str
    origin: str


@click.command()
@click.argument("name", metavar="TYPE")
@click.option("--schema", "schemas", type=Path, multiple=True, help="As for check.")
@click.option("--pack", "packs", metavar="SOURCE", multiple=True, help="As for check.")
@click.option("--all", "everything", is_flag=True, help="List the other fields too.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def show(
    name: str, schemas: tuple[Path, ...], packs: tuple[str, ...], everything: bool, form: str
) -> None:
    """List the immutable, computed and ignored fields of TYPE, under its overlays.

    TYPE is a kind, a resource type, a Pulumi token or a JSON Schema file.
    """
    is_file = name.endswith((".json", ".yaml", ".yml"))
    given = (Path(name), *schemas) if is_file else schemas
    run, _ = prepare(Options(schemas=given, packs=packs, no_base=True))
    types = _given(run)[:1] if is_file else _named(name, run)
    if not types:
        raise CannotCheck(f"{name} describes many types. Give it with --schema, and name one.")
    outlines = [_outline(one, run, everything) for one in types]
    if form == "json":
        click.echo(json.dumps(outlines, indent=2))
    else:
        click.echo("\n\n".join("\n".join(map(printable, _lines(one))) for one in outlines))


def _given(run: Run) -> list[_Type]:
    return [_Type(_PLAIN, given.label, "JSON Schema") for given in run.json_schemas]


def _named(name: str, run: Run) -> list[_Type]:
    known = {(one.platform, one.key): one for one in _given(run)}
    for platform in run.catalog.platforms():
        for export in run.catalog.exports(platform):
            origin = f"{export.source} {export.version}".strip()
            for key in export.types:
                known.setdefault((platform, key), _Type(platform, key, origin))
    spellings = {
        one: (one.key, *run.plugins.platform(one.platform).other_names(one.key))
        for one in known.values()
    }
    found = [one for one, names in spellings.items() if name in names] or [
        one for one, names in spellings.items() if name.lower() in map(str.lower, names)
    ]
    if not found:
        hint = did_you_mean(name, (spelt for names in spellings.values() for spelt in names))
        raise CannotCheck(f"no schema for {name} is known{hint or '; give one with --schema'}")
    return found


def _root(one: _Type, run: Run) -> Shape:
    document = next(
        (g.document for g in run.json_schemas if (_PLAIN, g.label) == one[:2]), None
    ) or run.catalog.document(one.platform, one.key)
    group, type_name = run.plugins.platform(one.platform).type_of(one.key)
    return run.catalog.schema(one.platform, group, type_name, document).root


def _outline(one: _Type, run: Run, everything: bool) -> dict[str, Json]:
    root = _root(one, run)
    fields: dict[str, dict[str, Json]] = {}
    for keyword, section in _SECTIONS.items():
        found = {format_path(path) or ".": held[keyword] for path, held in places(root, keyword)}
        fields[section] = dict(sorted(found.items()))
    if everything:
        paths = {format_path(path) for path, _ in places(root)}.difference(*fields.values())
        fields["other"] = dict.fromkeys(sorted(paths))
    return {"type": one.key, "platform": one.platform, "source": one.origin, "fields": fields}


def _lines(outline: dict[str, Json]) -> Iterator[str]:
    yield "{type} ({platform}, from {source})".format(**outline)
    for section, fields in outline["fields"].items():
        yield f"{section}:" if fields else f"{section}: none"
        width = min(max(map(len, fields), default=0), 48)
        for path, keyword in fields.items():
            yield f"  {path:{width}}  {_meaning(section, keyword)}".rstrip()


def _meaning(section: str, keyword: Json) -> str:
    if section == "immutable":
        return "; ".join(dict.fromkeys(map(_consequence, options(keyword))))
    return "if it is left out" if keyword == "optional" else ""


def _consequence(option: dict[str, Json]) -> str:
    parts = [
        _EFFECTS[option["effect"]],
        "once it is set" if option.get("once") else "",
        "for some changes" if "when" in option else "",
        f"depending on {option['depends']}" if option["depends"] else "",
    ]
    return ", ".join(filter(None, parts))
