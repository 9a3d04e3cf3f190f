"""Puts the command together, and turns every error into one line."""

import gc
import io
import os
import sys
from typing import NoReturn

import typer

from trainer.cli.backup import backup, restore, start_afresh
from trainer.cli.caddyfile import caddyfile
from trainer.cli.demo import demo
from trainer.cli.edges import edges
from trainer.cli.instructor import instructor
from trainer.cli.pack import pack
from trainer.cli.pay import pay
from trainer.cli.replay import replay
from trainer.cli.roster import roster
from trainer.cli.serve import serve
from trainer.cli.sheet import sheet
from trainer.errors import PlainError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
for command in (demo, pay, replay, edges, sheet, pack, roster, backup, restore, start_afresh):
    app.command()(command)
app.command()(caddyfile)
app.add_typer(instructor, name="instructor")


def main() -> None:
    gc.set_threshold(50_000)  # at the default, starting up spends a tenth of its time collecting
    for stream in (sys.stdout, sys.stderr):
        # Windows pipes default to a code page that has no ⅔, and none of most trainees' names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    try:
        sys.exit(app(prog_name="craps-trainer", standalone_mode=False))
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except PlainError as error:
        _fail(error.in_full)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except typer.TyperException as error:
        _fail(error.format_message(), status=2)
    except typer.Abort:
        _fail("Stopped.")


def _fail(cause: str, status: int = 1) -> NoReturn:
    print(f"craps-trainer: {' '.join(cause.split())}", file=sys.stderr)
    sys.exit(status)
