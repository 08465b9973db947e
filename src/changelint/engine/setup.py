"""Everything that is loaded before a file is checked: settings, packs, schemas and overlays."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from changelint import bundled
from changelint.engine.opening import Opening, open_run
from changelint.formats.documents import SUFFIXES
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Match
from changelint.model.text import Source
from changelint.model.values import entries, value_at
from changelint.model.wording import did_you_mean
from changelint.options import Options
from changelint.plugins.registry import registry
from changelint.plugins.run import GivenSchema, Run
from changelint.rules.book import RuleBook
from changelint.rules.packs import Pack, installed_pack
from changelint.schemas.exports import is_export, open_as_written, parse_export
from changelint.schemas.given import could_be_schema, load_json_schema, verify_keywords
from changelint.schemas.overlays import Overlay, lay_over, refuse_misses
from changelint.schemas.own_files import read_own, verify, verify_path
from changelint.sources.tree import Tree, TreePath


def prepare(start: Options | Opening, loaded: Sequence[Pack] = ()) -> tuple[Run, RuleBook]:
    options, sides, settings = start if isinstance(start, Opening) else open_run(start)
    run = Run(options, sides, settings, registry())
    packs = _packs(run, loaded)
    for path in options.schemas:
        _add_schemas(run, _newest(run, _reach(run, path)), None)
    for index, entry in entries(settings.values.get("schemas")):
        entry = entry if type(entry) is dict else {"path": entry}
        applies = settings.matcher(entry["files"]) if "files" in entry else None
        _add_schemas(run, _newest(run, settings.reach(entry["path"], ("schemas", index))), applies)
    overlays: list[TreePath] = []
    for pack in (pack for pack in packs if not pack.built_in):
        if pack.folder.tree is settings.tree:
            settings.pack_files.update(pack.files_in(sides.new))
        _add_pack_schemas(run, pack)
        overlays += pack.carried("overlays")
    for index, entry in entries(settings.values.get("overlays")):
        overlays.append(settings.reach(entry, ("overlays", index)))
    if overlays:
        _add_overlays(run, overlays)
    return run, RuleBook(run, packs)


def _reach(run: Run, path: Path) -> TreePath:
    """What an option names. Inside the repository, it comes from the same side as the settings."""
    given = run.sides.reach(path)
    if given.tree is not run.sides.new:
        return given
    run.settings.controls[given.path] = False
    return given._replace(tree=run.settings.tree)


def _newest(run: Run, schema: TreePath) -> TreePath:
    """A change may add a field to a schema and use it, so even --trust-base reads the new one."""
    new = run.sides.new
    if schema.tree is not run.sides.old or not (new.exists(schema.path) or new.files(schema.path)):
        return schema
    run.settings.controls[schema.path] = True
    return schema._replace(tree=new)


def _packs(run: Run, loaded: Sequence[Pack]) -> list[Pack]:
    """A pack that is named takes the place of a plugin's of that name, as when it is developed."""
    installed = list(map(installed_pack, run.plugins.listed("packs")))
    names = {pack.name for pack in installed}
    folders = {(id(folder.tree), folder.path): folder for folder in _named_packs(run, names)}
    named = [*map(Pack, folders.values()), *loaded]
    replaced = {pack.name for pack in named}
    kept = [pack for pack in installed if pack.built_in or pack.name not in replaced]
    return list(dict.fromkeys([*kept, *named]))


def _named_packs(run: Run, installed: set[str]) -> Iterator[TreePath]:
    settings, has_git_packs = run.settings, False
    for index, entry in entries(settings.values.get("packs")):
        if type(entry) is str:
            yield settings.reach(entry, ("packs", index))
        elif "git" in entry:
            has_git_packs = True
        elif (name := entry["installed"]) not in installed:
            message = f"no installed package has the pack {name}. Install it beside changelint."
            raise settings.problem(message, ("packs", index, "installed"))
    if has_git_packs:
        from changelint.rules.pins import pinned_folders

        yield from pinned_folders(settings, is_base=run.options.trust_base)
    for entry in run.options.packs:
        if "://" in entry or entry.startswith("git@"):
            raise CannotCheck("a check fetches nothing. Run `changelint packs add URL --rev REV`.")
        folder = (run.sides.cwd / entry).resolve()
        is_installed = folder.parent == bundled.RULES or (
            entry in installed and not folder.is_dir()
        )
        if not is_installed:
            yield _reach(run, Path(entry))


def _add_pack_schemas(run: Run, pack: Pack) -> None:
    """A plain JSON Schema is the type `PACK/FILE`, wherever the pack comes from."""
    carried = {given.path.rpartition("/")[2]: given for given in pack.carried("schemas")}
    for name in sorted(pack.describes.keys() - carried):
        where = pack.locator.locate(("describes", name), key=True).location
        raise CannotCheck(f"the pack has no schemas/{name}{did_you_mean(name, carried)}", where)
    for name, given in carried.items():
        known, globs = len(run.json_schemas), pack.describes.get(name)
        _add_schemas(run, given, run.settings.matcher(globs) if globs else lambda _: False)
        run.json_schemas[known:] = [
            schema._replace(label=f"{pack.name}/{name}") for schema in run.json_schemas[known:]
        ]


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
    export = open_as_written(source.data, source.label)
    documents = [] if export else read_own(source)
    value = documents[0].value if len(documents) == 1 else None
    if is_export(value):
        export = parse_export(value, source.label)
    if export:
        run.catalog.add_export(export.platform, lambda: export)
        return True
    if not could_be_schema(value):
        return False
    schema = load_json_schema(documents[0], tree, run.language)
    run.json_schemas.append(GivenSchema(source.label, schema, applies))
    return True


def _add_overlays(run: Run, given: Sequence[TreePath]) -> None:
    from changelint.rules.matches import described, verify_match

    sources = (source for one in given for source in _sources(one))
    documents = [document for source in sources for document in read_own(source)]
    for document in documents:
        verify(document, "overlay")
        content = document.value
        tables = [("fields",), *(("definitions", name) for name in content.get("definitions", ()))]
        for table in tables:
            for text in value_at(content, table) or ():
                verify_path(text, document, (*table, text), key=True)
                verify_keywords(document, (*table, text), run.language)
        run.catalog.add_overlay(Overlay(Match.parse(content["match"]), content, document))
    for document in documents:
        verify_match(match := Match.parse(document.value["match"]), document, run)
        # A path that matches nothing is refused now, not when the first such resource arrives.
        if len(types := described(match, run)) == 1:
            platform, group, name, schema = types[0]
            misses = lay_over(schema, run.catalog.overlays(platform, group, name)).misses
            refuse_misses((miss for miss in misses if miss[0].locator is document), name)
