"""`craps-trainer`, with no subcommand: start the app."""

import os
from typing import Annotated

import typer

from trainer import paths
from trainer.cli.ports import require_free
from trainer.errors import RefusedError

PortOption = Annotated[
    int | None, typer.Option(min=1, max=65535, help="By default, the first free from 8501.")
]
HostOption = Annotated[str, typer.Option(help="0.0.0.0 lets a classroom's network in.")]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def serve(
    context: typer.Context,
    port: PortOption = None,
    host: HostOption = "",
    no_browser: NoBrowserOption = False,
    domain: Annotated[
        str | None, typer.Option(metavar="NAME", help="Serve over HTTPS at this name, with Caddy.")
    ] = None,
    processes: Annotated[
        int | None, typer.Option(min=1, max=64, help="With --domain, how many to run. Default: 1.")
    ] = None,
    address: Annotated[
        str | None, typer.Option(metavar="URL", help="The public address, behind a tunnel.")
    ] = None,
) -> None:
    """Teach casino dealers to pay craps. With no command, start the app."""
    if processes and domain is None:
        raise RefusedError("--processes needs --domain, whose Caddy shares visitors among them.")
    if address is not None:
        from trainer.ui.parts.network import ADDRESS

        if domain is not None:
            raise RefusedError("--domain is the public address, so leave out --address.")
        os.environ[ADDRESS] = address
    if context.invoked_subcommand:
        if domain is not None:
            raise RefusedError(f"--domain does not go with `{context.invoked_subcommand}`.")
    elif domain is None:
        start_app(port, host or "127.0.0.1", no_browser)
    else:
        from trainer.cli.domain import serve_domain

        serve_domain(domain, processes or 1, host, port or 443)


def start_app(port: int | None, host: str, no_browser: bool, opening: str = "") -> None:
    """Serve the app. `opening` is the path to print and to open the browser at."""
    from trainer.school.storage.upgrade import open_database
    from trainer.ui.parts.network import public_address
    from trainer.ui.patches.startup import run_streamlit
    from trainer.ui.shell.announcement import OPENING

    # These faults would otherwise surface deep inside the server, as a traceback.
    public = public_address()
    require_free(host, port or 0, "Stop the program that has it, or give another --port.")
    open_database().engine.dispose()
    os.environ[OPENING] = opening
    flags = [f"--server.address={host}"]
    flags += [f"--server.port={port}"] if port else []
    flags += ["--server.headless=true"] if no_browser else []
    # A tunnel may put its own Host on a request, which then differs from the page's Origin.
    flags += [f"--server.corsAllowedOrigins={public}"] if public else []
    run_streamlit(paths.ROOT / "app.py", flags)
