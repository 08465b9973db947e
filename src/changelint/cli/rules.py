"""`changelint rules`."""

import sys
from pathlib import Path
from textwrap import indent

import click

from changelint.engine.setup import prepare
from changelint.examples import examples_of
from changelint.model.problems import CannotCheck
from changelint.model.wording import counted
from changelint.options import Options
from changelint.rules.book import RuleBook

pack_option = click.option("--pack", "packs", metavar="SOURCE", multiple=True, help="A pack.")


@click.group()
def rules() -> None:
    """List, explain and test rules."""


def _book(packs: tuple[str, ...]) -> RuleBook:
    return prepare(Options(packs=packs, no_base=True))[1]


@rules.command("list")
@pack_option
def list_rules(packs: tuple[str, ...]) -> None:
    """List every rule with its severity under the settings."""
    book = _book(packs)
    width = max(len(rule.id) for rule in book.rules())
    for active in map(book.activate, book.rules()):
        level = active.severity if active.enabled else "off"
        click.echo(f"{active.rule.id:{width}}  {level:7}  {active.rule.summary}")


@rules.command()
@click.argument("name", metavar="RULE")
@pack_option
def explain(name: str, packs: tuple[str, ...]) -> None:
    """Say what a rule checks, why, and what to do, with its examples."""
    book = _book(packs)
    if not (found := book.find(name)):
        raise CannotCheck(book.no_such_rule(name))
    for rule in found:
        state = "" if rule.enabled else ", off by default"
        click.echo(f"{rule.id} ({rule.severity}, {rule.effect}{state})\n{rule.summary}\n")
        for key in filter(rule.content.__contains__, ("description", "help")):
            click.echo(f"{rule.content[key].strip()}\n")
        for parameter, declared in rule.params.items():
            about = declared.get("description", "")
            click.echo(f"Parameter {parameter} (default {declared.get('default')}): {about}\n")
        for example in rule.content.get("examples", ()):
            lines = ", ".join(map(str, example["lines"]))
            click.echo(f"Reported at line {lines}:" if lines else "Passes:")
            for side in filter(example.get, ("schema", "old", "new")):
                if type(example[side]) is str:
                    click.echo(f"  {side}:\n{indent(example[side].rstrip(), '    ')}")
            click.echo()


@rules.command("test")
@click.argument("pack", required=False)
def test_rules(pack: str | None) -> None:
    """Run the examples of PACK, a folder or a name. Default: the packs in the settings."""
    is_folder = pack is not None and Path(pack).is_dir()
    book = _book((pack,) if pack and is_folder else ())
    if is_folder:
        chosen = book.packs[-1:]
    else:
        own = [one for one in book.packs if not one.built_in] or book.packs
        chosen = [one for one in book.packs if one.name == pack] if pack else own
    if not chosen:
        raise CannotCheck(f"there is no pack {pack}")
    examples = [example for one in chosen for example in examples_of(one)]
    failed = 0
    for example in examples:
        if fault := example.fault():
            failed += 1
            where = example.rule.locator.locate(("examples", example.number)).location
            click.echo(f"{where}: {example.rule.id}: {fault}")
    click.echo(f"{counted(len(examples), 'example')}, {failed} failed")
    sys.exit(int(failed > 0))
