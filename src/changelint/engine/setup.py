"""Everything that is loaded before a file is checked: settings, packs, schemas and overlays."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from changelint import bundled
from changelint.engine.opening import Opening, open_run
from changelint.model.problems import CannotCheck
from changelint.model.values import entries
from changelint.options import Options
from changelint.plugins.registry import registry
from changelint.plugins.run import Run
from changelint.rules.book import RuleBook
from changelint.rules.packs import Pack, installed_pack
from changelint.sources.tree import TreePath


def prepare(start: Options | Opening, loaded: Sequence[Pack] = ()) -> tuple[Run, RuleBook]:
    options, sides, settings = start if isinstance(start, Opening) else open_run(start)
    run = Run(options, sides, settings, registry())
    packs = _packs(run, loaded)
    own_packs = [pack for pack in packs if not pack.built_in]
    for pack in own_packs:
        if pack.folder.tree is settings.tree:
            settings.pack_files.update(pack.files_in(sides.new))
    if own_packs or options.schemas or settings.values.keys() & {"schemas", "overlays"}:
        from changelint.engine.cataloguing import add_given

        add_given(run, own_packs)
    return run, RuleBook(run, packs)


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
            yield run.reach(Path(entry))
