"""Everything that is loaded before a file is checked: settings, packs, schemas and overlays."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from changelint.formats.documents import SUFFIXES
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Match
from changelint.model.text import Source
from changelint.model.values import entries, value_at
from changelint.options import Options
from changelint.plugins.registry import registry
from changelint.plugins.run import GivenSchema, Run
from changelint.rules.book import RuleBook
from changelint.rules.packs import Pack, installed_pack
from changelint.schemas.exports import is_export, parse_export
from changelint.schemas.given import load_json_schema, verify_keywords
from changelint.schemas.overlays import Overlay
from changelint.schemas.own_files import read_own, verify, verify_path
from changelint.settings import Settings
from changelint.sources.sides import Sides
from changelint.sources.tree import Tree, TreePath


def prepare(options: Options, loaded: Sequence[Pack] = ()) -> tuple[Run, RuleBook]:
    sides = Sides(options)
    settings = open_settings(sides, options)
    run = Run(options, sides, settings, registry())
    installed = map(installed_pack, run.plugins.listed("packs"))
    packs = list(dict.fromkeys([*installed, *loaded, *map(Pack, _named_packs(run))]))
    for path in options.schemas:
        _add_schemas(run, _reach(run, path), None)
    for index, entry in entries(settings.values.get("schemas")):
        entry = entry if type(entry) is dict else {"path": entry}
        applies = settings.matcher(entry["files"]) if "files" in entry else None
        _add_schemas(run, settings.reach(entry["path"], ("schemas", index)), applies)
    for pack in (pack for pack in packs if not pack.built_in):
        for given in pack.carried("schemas"):
            _add_schemas(run, given, None)
        for given in pack.carried("overlays"):
            _add_overlays(run, given)
    for index, entry in entries(settings.values.get("overlays")):
        _add_overlays(run, settings.reach(entry, ("overlays", index)))
    return run, RuleBook(run, packs)


def open_settings(sides: Sides, options: Options) -> Settings:
    """The settings that govern the run. This opens the old side too, which they may name."""
    if options.trust_base:
        sides.open_old(None)
        return Settings.find(sides, sides.old or sides.new, options.settings)
    settings = Settings.find(sides, sides.new, options.settings)
    sides.open_old(settings.values.get("base"))
    return settings


def _reach(run: Run, path: Path) -> TreePath:
    """What an option names. Inside the repository, it comes from the same side as the settings."""
    given = run.sides.reach(path)
    if given.tree is not run.sides.new:
        return given
    run.settings.controls.add(given.path)
    return given._replace(tree=run.settings.tree)


def _named_packs(run: Run) -> list[TreePath]:
    listed = entries(run.settings.values.get("packs"))
    folders = [run.settings.reach(entry, ("packs", index)) for index, entry in listed]
    folders += [_reach(run, Path(entry)) for entry in run.options.packs]
    return list({(id(folder.tree), folder.path): folder for folder in folders}.values())


def _sources(given: TreePath) -> Iterator[Source]:
    tree, path, _ = given
    paths = [path] if tree.exists(path) else [p for p in tree.files(path) if p.endswith(SUFFIXES)]
    return filter(None, map(tree.source, paths))


def _add_schemas(run: Run, given: TreePath, applies: Callable[[str], bool] | None) -> None:
    if _is_taken(run, given):
        return
    if source := given.tree.source(given.path):
        if not _add_own_format(run, given.tree, source, applies):
            raise CannotCheck(f"{given.label} is no JSON Schema, nor a file that an exporter reads")
        return
    taken = [
        _is_taken(run, TreePath(given.tree, source.path, source.label))
        or (b'"changelint"' in source.data and _add_own_format(run, given.tree, source, applies))
        for source in _sources(given)
    ]
    if not any(taken):
        raise CannotCheck(f"{given.label} holds no file that an exporter reads")


def _is_taken(run: Run, given: TreePath) -> bool:
    try:
        return any(run.plugins.manager.hook.changelint_take_schema(given=given, run=run))
    except ReadError as error:
        raise error.as_problem() from None


def _add_own_format(
    run: Run, tree: Tree, source: Source, applies: Callable[[str], bool] | None
) -> bool:
    documents = read_own(source)
    if len(documents) != 1 or type(value := documents[0].value) not in (dict, bool):
        return False
    if is_export(value):
        export = parse_export(value, source.label)
        run.catalog.add_export(export.platform, lambda: export)
        return True
    schema = load_json_schema(documents[0], tree, run.language)
    run.json_schemas.append(GivenSchema(source.label, schema, applies))
    return True


def _add_overlays(run: Run, given: TreePath) -> None:
    for document in (document for source in _sources(given) for document in read_own(source)):
        verify(document, "overlay")
        content = document.value
        tables = [("fields",), *(("definitions", name) for name in content.get("definitions", ()))]
        for table in tables:
            for text in value_at(content, table) or ():
                verify_path(text, document, (*table, text), key=True)
                verify_keywords(document, (*table, text), run.language)
        run.catalog.add_overlay(Overlay(Match.parse(content["match"]), content, document))
