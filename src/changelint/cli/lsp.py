"""`changelint lsp`."""

import gc

import click


@click.command()
@click.option(
    "--stdio", is_flag=True, hidden=True, help="Some clients pass it. It is the only way."
)
def lsp(stdio: bool) -> None:
    """Serve diagnostics, hover and code actions to an editor, over standard input and output."""
    from changelint.lsp.features import server

    # The server collects its garbage, and need not look through the modules each time.
    gc.freeze()
    server.start_io()
