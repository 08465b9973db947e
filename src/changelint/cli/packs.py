"""`changelint packs`."""

from pathlib import Path

import click

from changelint.adoption.amending import add_entry, set_value
from changelint.adoption.fetching import fetch
from changelint.engine.opening import open_settings
from changelint.engine.setup import prepare
from changelint.model.problems import CannotCheck
from changelint.model.wording import counted
from changelint.options import Options
from changelint.reports.words import printable
from changelint.rules.packs import Pack
from changelint.rules.pins import GitPack, Pin, git_packs, lock_text, read_lock, unbundle
from changelint.settings import FILE_NAME, LOCK_NAME, Settings
from changelint.sources.disk import label_of
from changelint.sources.sides import Sides
from changelint.sources.tree import TreePath
from changelint.sources.writing import write_file


@click.group()
def packs() -> None:
    """Add, fetch and list packs of rules."""


def _settings(options: Options) -> tuple[Settings, Path, Path]:
    """With the top of the repository, and their own folder on disk."""
    sides = Sides(options)
    settings = open_settings(sides, options)
    return settings, sides.root, sides.root / settings.folder


@packs.command("list")
def list_packs() -> None:
    """List the packs that a check would use, and where each comes from."""
    loaded = prepare(Options(no_base=True))[1].packs
    width = max(len(f"{pack.name} {pack.version}") for pack in loaded)
    for pack in loaded:
        title, size = f"{pack.name} {pack.version}", counted(len(pack.rules), "rule")
        click.echo(printable(f"{title:{width}}  {size:>9}  {pack.origin}"))


@packs.command()
@click.argument("source")
@click.option("--rev", metavar="REV", help="A tag, branch or commit. SOURCE is then a git URL.")
@click.option("--path", metavar="FOLDER", help="The pack's folder in that repository.")
def add(source: str, rev: str | None, path: str | None) -> None:
    """Add a folder, or a git repository at --rev, to the settings. Again, it changes the --rev."""
    settings, root, home = _settings(Options(no_base=True))
    is_local = Path(source).is_dir()
    where = label_of(Path(source).resolve(), home) if is_local else source
    if rev:
        entry = {"git": where, "rev": rev} | ({"path": path} if path else {})
        _add_git(entry, settings, root, home)
    elif not (is_local and Path(source).resolve().is_relative_to(root)) or path:
        raise click.UsageError(
            f"{source} is no folder of this repository. For another, give --rev."
        )
    elif where not in settings.values.get("packs", ()):
        _try(settings.reach(where, ()))
        add_entry(root, home / FILE_NAME, "packs", where)
    lock = f" Commit it with {LOCK_NAME}." if rev else ""
    click.echo(f"{label_of(home / FILE_NAME, Path.cwd())} now has {source}.{lock}")


def _add_git(entry: dict[str, str], settings: Settings, root: Path, home: Path) -> None:
    pack, pins = GitPack.parse(entry), read_lock(settings)
    pin = fetch(pack, home)
    for at, listed in git_packs(settings):
        if listed._replace(rev=pack.rev) == pack:
            set_value(root, home / FILE_NAME, (*at, "rev"), pack.rev)
            pins.pop(listed, None)
            break
    else:
        _try(unbundle(pack, pin.cached.read_bytes()))
        add_entry(root, home / FILE_NAME, "packs", entry)
    write_file(home / LOCK_NAME, lock_text(pins | {pack: pin}).encode(), root)


def _try(folder: TreePath) -> None:
    """A pack that does not load beside the others would stop every check."""
    prepare(Options(no_base=True), [Pack(folder)])


@packs.command("fetch")
@click.option("--update", is_flag=True, help="Pin each pack anew, to what its `rev` is now.")
@click.option("--trust-base", is_flag=True, help="Fetch what both sides pin, and pin nothing.")
@click.option("--base", metavar="REV", help="The old side, as for `check`.")
def fetch_packs(update: bool, trust_base: bool, base: str | None) -> None:
    """Fetch the git packs in the settings, and pin the new ones in changelint.lock."""
    if update and trust_base:
        raise click.UsageError("--trust-base leaves the lock as it is, so it excludes --update.")
    if trust_base:
        _fetch_pinned(Options(trust_base=True, base=base))
        try:
            _fetch_pinned(Options(no_base=True))
        except CannotCheck as problem:
            # `check --trust-base` reports this as a fault of the change.
            click.echo(printable(f"The new side's packs were not fetched: {problem}"), err=True)
        return
    settings, root, home = _settings(Options(no_base=True))
    locked = {} if update else read_lock(settings)
    pins = {pack: _fetch(pack, home, locked.get(pack)) for _, pack in git_packs(settings)}
    if pins != locked or (update and (home / LOCK_NAME).exists()):
        write_file(home / LOCK_NAME, lock_text(pins).encode(), root)
        click.echo(f"Wrote {label_of(home / LOCK_NAME, Path.cwd())}. Commit it.")
    elif not pins:
        click.echo("The settings name no git pack.")


def _fetch_pinned(options: Options) -> None:
    settings, _, home = _settings(options)
    for pack, pin in read_lock(settings).items():
        if not pin.read() and any(pack == named for _, named in git_packs(settings)):
            _fetch(pack, home, pin)


def _fetch(pack: GitPack, home: Path, pin: Pin | None) -> Pin:
    fetched = fetch(pack, home, pin)
    click.echo(printable(f"Fetched {pack} ({fetched.commit[:12]})."))
    return fetched
