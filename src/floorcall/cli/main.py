"""The `floorcall` command. Each command imports what it needs when it runs."""

import io
import sys
from typing import Annotated

import typer

import floorcall
from floorcall.cli import auditing, rulings
from floorcall.engine import table
from floorcall.errors import FloorcallError, printable

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    rulings.rule,
    rulings.pot,
    rulings.reopen,
    rulings.chips,
    rulings.books,
    auditing.audit,
):
    app.command()(command)


def _version(asked: bool) -> None:
    if asked:
        core = "pure Python" if table.__file__.endswith(".py") else "compiled"
        typer.echo(f"floorcall {floorcall.__version__} ({core} core)")
        raise typer.Exit


@app.callback()
def _floorcall(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Show the version and the core.")
    ] = False,
) -> None:
    """Rules on poker betting: what an action counts as, what comes next, and why."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="floorcall")
    except (FloorcallError, OSError) as error:
        typer.echo(f"floorcall: {printable(str(error))}", err=True)
        sys.exit(2)
