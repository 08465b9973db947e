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

    # Unlike a run, a session lasts, so its garbage must not pile up.
    gc.freeze()
    gc.set_threshold(5_000, 10, 10)
    server.start_io()
