"""Options and output that the commands share."""

import json
from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

import typer

from floorcall.floor.answer import to_json

T = TypeVar("T")

RULES_HELP = (
    "tda-2024 (default), tda-2026, wsop-2026-tournament, wsop-2026-live, or a house's TOML file."
)
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Rules = Annotated[str, typer.Option(metavar="BOOK", help=RULES_HELP, show_default=False)]
AnyRules = Annotated[str | None, typer.Option(metavar="BOOK", help=RULES_HELP)]


def emit(answer: T, as_json: bool, lines: Callable[[T], Iterable[str]]) -> None:
    typer.echo(json.dumps(to_json(answer)) if as_json else "\n".join(lines(answer)))
