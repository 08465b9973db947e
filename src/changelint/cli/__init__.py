"""The command line. Each command is a module here, imported only when it runs."""

from importlib import import_module

import click

from changelint.exits import CANNOT_CHECK, INTERRUPTED
from changelint.model.problems import CannotCheck, as_problem
from changelint.reports.words import printable

COMMANDS = ("baseline", "check", "init", "lsp", "packs", "rules", "schema")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            ctx.exit(CANNOT_CHECK)
        except Exception as error:
            complain(as_problem(error, f"in `{ctx.invoked_subcommand}`"))
            ctx.exit(CANNOT_CHECK)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="changelint")
def changelint() -> None:
    """Say what will happen when a configuration change is deployed, at the line to edit."""


def complain(problem: CannotCheck) -> None:
    click.echo(f"changelint: {printable(str(problem))}", err=True)
