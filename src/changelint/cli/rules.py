"""`changelint rules`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent

import click

from changelint.adoption.scaffolding import PLATFORMS, scaffold
from changelint.engine.setup import prepare
from changelint.examples import examples_of, missing_example
from changelint.model.problems import CannotCheck
from changelint.model.values import Json
from changelint.model.wording import counted, did_you_mean, show
from changelint.options import Options
from changelint.plugins.registry import registry
from changelint.reports.words import printable
from changelint.rules.book import RuleBook
from changelint.rules.packs import MANIFEST, Pack, installed_pack, rule_name
from changelint.sources.disk import label_of
from changelint.sources.sides import Sides

pack_option = click.option("--pack", "packs", metavar="SOURCE", multiple=True, help="A pack.")


@click.group()
def rules() -> None:
    """List, explain, write and test rules."""


def _say(text: str) -> None:
    """A pack may be a stranger's, so its text is no more trusted than a checked file's."""
    click.echo("\n".join(map(printable, text.split("\n"))))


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
        _say(f"{active.rule.id:{width}}  {level:7}  {active.rule.summary}")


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
        _say(f"{rule.id} ({rule.severity}, {rule.effect}{state})\n{rule.summary}\n")
        for key in filter(rule.content.__contains__, ("description", "help")):
            _say(f"{rule.content[key].strip()}\n")
        for parameter, declared in rule.params.items():
            about = f" {declared['description']}" if "description" in declared else ""
            _say(f"Parameter {parameter} (default {show(declared.get('default'))}).{about}\n")
        for example in rule.content.get("examples", ()):
            lines = ", ".join(map(str, example["lines"]))
            _say(f"Reported at line {lines}:" if lines else "Passes:")
            for title, text in _texts(example):
                _say(f"  {title}:\n{indent(text.rstrip(), '    ')}")
            _say("")


def _texts(example: Json) -> Iterator[tuple[str, str]]:
    """Every file of an example, with its title."""
    if type(example.get("schema")) is str:
        yield "schema", example["schema"]
    yield from example.get("files", {}).items()
    for side in ("old", "new"):
        main = {example["file"]: example[side]} if example.get(side) else {}
        for name, text in (example.get(f"{side}Files", {}) | main).items():
            yield f"{side} {name}", text
    if "live" in example:
        yield "live", example["live"]


@rules.command()
@click.argument("name", metavar="RULE")
@click.option("--pack", "folder", type=click.Path(path_type=Path), help="The pack's folder.")
@click.option("--platform", type=click.Choice(PLATFORMS), default=PLATFORMS[0], show_default=True)
def new(name: str, folder: Path | None, platform: str) -> None:
    """Write a rule to start from, such as acme/keep-replicas, and its pack if there is none."""
    taken = {installed_pack(path).name for path in registry().listed("packs")}
    sides = Sides(Options())
    rule_id, path = scaffold(name, folder, platform, sides, taken)
    _say(f"Wrote {rule_id} to {label_of(path, sides.cwd)}.")
    _say(f"Edit it, then run `changelint rules test {label_of(path.parent, sides.cwd)}`.")


@rules.command("test")
@click.argument("pack", required=False)
@click.option("--own", is_flag=True, help="Never the built-in packs, even if there is no other.")
def test_rules(pack: str | None, own: bool) -> None:
    """Run the examples of PACK: a folder, a name, or one rule's id or file. Default: your packs."""
    book, glob = _chosen(pack)
    if own and not glob and all(one.built_in for one in book.packs):
        _say("The settings name no pack, so there is no example to run.")
        return
    chosen = book.find(glob) if glob else [r for one in _own(book) for r in one.rules]
    if not chosen:
        known = [*(one.name for one in book.packs), *(rule.id for rule in book.rules())]
        wanted = pack or "your packs"
        raise CannotCheck(f"found no rule for {wanted}{did_you_mean(wanted, known)}")
    examples = [
        example for one in book.packs for example in examples_of(one) if example.rule in chosen
    ]
    failed = 0
    for example in examples:
        if fault := example.fault():
            failed += 1
            _say(f"{example.location}: {example.rule.id}, example {example.number + 1}: {fault}\n")
    lacking = [(rule, lack) for rule in chosen if (lack := missing_example(rule))]
    for rule, lack in lacking:
        _say(f"{rule.locator.locate(('examples',)).location}: {rule.id}: {lack}")
    incomplete = f"; {counted(len(lacking), 'rule')} without both examples" if lacking else ""
    size = f"{counted(len(chosen), 'rule')}, {counted(len(examples), 'example')}"
    _say(f"{size}, {failed} failed{incomplete}")
    sys.exit(int(bool(failed or lacking)))


def _chosen(pack: str | None) -> tuple[RuleBook, str | None]:
    """The rules that there are, and the glob of those that were asked for."""
    path = Path(pack or ".")
    rule = rule_name(path.name) if path.is_file() else None
    folder = path.parent if rule else path
    if not (folder / MANIFEST).is_file():
        return _book(()), pack
    name = Pack(Sides(Options()).reach(folder)).name
    return _book((str(folder),)), f"{name}/{rule}" if rule else name


def _own(book: RuleBook) -> Sequence[Pack]:
    return [pack for pack in book.packs if not pack.built_in] or book.packs
