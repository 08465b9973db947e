"""The schemas and overlays that the options, the settings and a team's packs give."""

from collections.abc import Callable, Iterator, Sequence

from changelint.formats.documents import SUFFIXES
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Match
from changelint.model.text import Source
from changelint.model.values import entries, value_at
from changelint.model.wording import did_you_mean
from changelint.plugins.run import GivenSchema, Run
from changelint.rules.matches import described, no_such_platform, verify_match
from changelint.rules.packs import Pack
from changelint.schemas.exports import is_export, open_as_written, parse_export
from changelint.schemas.given import could_be_schema, load_json_schema, verify_keywords
from changelint.schemas.overlays import Overlay, lay_over, refuse_misses
from changelint.schemas.own_files import read_own, verify, verify_path
from changelint.sources.tree import Tree, TreePath, name_of


def add_given(run: Run, packs: Sequence[Pack]) -> None:
    settings = run.settings
    for path in run.options.schemas:
        _add_schemas(run, _newest(run, run.reach(path)), None)
    for index, entry in entries(settings.values.get("schemas")):
        entry = entry if type(entry) is dict else {"path": entry}
        applies = settings.matcher(entry["files"]) if "files" in entry else None
        _add_schemas(run, _newest(run, settings.reach(entry["path"], ("schemas", index))), applies)
    overlays: list[TreePath] = []
    for pack in packs:
        _add_pack_schemas(run, pack)
        overlays += pack.carried("overlays")
    for index, entry in entries(settings.values.get("overlays")):
        overlays.append(settings.reach(entry, ("overlays", index)))
    if overlays:
        _add_overlays(run, overlays)


def _newest(run: Run, schema: TreePath) -> TreePath:
    """A change may add a field to a schema and use it, so even --trust-base reads the new one."""
    new = run.sides.new
    if schema.tree is not run.sides.old or not (new.exists(schema.path) or new.files(schema.path)):
        return schema
    run.settings.controls[schema.path] = True
    return schema._replace(tree=new)


def _add_pack_schemas(run: Run, pack: Pack) -> None:
    """A plain JSON Schema is the type `PACK/FILE`, wherever the pack comes from."""
    carried = {name_of(given.path): given for given in pack.carried("schemas")}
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
        if message := no_such_platform(export.platform, run):
            raise CannotCheck(message, source.span().location)
        run.catalog.add_export(export.platform, lambda: export)
        return True
    if not could_be_schema(value):
        return False
    schema = load_json_schema(documents[0], tree, run.language)
    run.json_schemas.append(GivenSchema(source.label, schema, applies))
    return True


def _add_overlays(run: Run, given: Sequence[TreePath]) -> None:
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
