"""The audit command."""

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from floorcall.cli.common import Json, emit
from floorcall.cli.text import cited, columns
from floorcall.errors import BadInput, printable

if TYPE_CHECKING:
    from floorcall.histories.run import Audit

MOST_SHOWN = 200


def audit(
    *paths: str,
    rules: Annotated[str | None, Parameter(metavar="BOOK")] = None,
    jobs: Annotated[int | None, Parameter(metavar="N")] = None,
    hand: Annotated[str | None, Parameter(metavar="ID")] = None,
    as_json: Json = False,
    as_csv: Annotated[bool, Parameter(name="--csv")] = False,
) -> int:
    """Check every action and payout in hand histories.

    Reads PHH, PokerStars, GGPoker, Winamax and PokerNow. The status is 1 if anything was found
    or could not be read, and 2 if no hand could be read at all.

    Args:
        paths: Files, folders and zip archives.
        rules: Judge by this book, not by each site's own rules.
        jobs: Processes to use; all cores unless given.
        hand: Print this hand as hand text.
        as_csv: Print the findings as CSV.
    """
    if not paths:
        raise BadInput("Name the files, folders or zip archives to audit.")
    if as_json and as_csv:
        raise BadInput("Give --json or --csv, not both.")
    if hand is not None:
        from floorcall.histories.transcript import transcript

        emit({"hand": transcript(paths, hand, rules)}, as_json, dict.values)
        return 0
    report = _run(paths, rules, _cores() if jobs is None else jobs)
    if as_csv:
        _write_csv(report)
    else:
        emit(report, as_json, _lines)
    if not report.clean and not report.findings:
        first = report.unreadable[0] if report.unreadable else None
        cause = (
            f"{first.file}:{first.line}: {first.message}" if first else "There are no files there."
        )
        raise BadInput(f"No hand could be read. {cause}")
    return 1 if report.findings or report.unreadable else 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(paths: tuple[str, ...], rules: str | None, jobs: int) -> "Audit":
    from floorcall.histories import run
    from floorcall.histories.sources import find_files

    if not sys.stderr.isatty():
        return run.audit(paths, rules, jobs=jobs)
    from rich.console import Console
    from rich.progress import Progress

    total = sum(os.path.getsize(file) for file in find_files(paths) if os.path.exists(file))
    # No refresh thread: the workers are forked while the bar is up.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Auditing", total=total)
        return run.audit(
            paths, rules, jobs=jobs, progress=lambda n: bar.update(task, advance=n, refresh=True)
        )


def _lines(report: "Audit") -> Iterator[str]:
    for found in report.findings[:MOST_SHOWN]:
        yield printable(f"{found.file}:{found.line}: hand {found.hand}: {found.kind}")
        yield f"  {printable(found.message)} ({cited(found.citations)})"
    for bad in report.unreadable[:MOST_SHOWN]:
        yield printable(
            f"{bad.file}:{bad.line}: {f'hand {bad.hand}: ' if bad.hand else ''}unreadable"
        )
        yield f"  {printable(bad.message)}"
    if max(len(report.findings), len(report.unreadable)) > MOST_SHOWN:
        yield f"Only the first {MOST_SHOWN} of each are shown; --csv and --json list them all."
    if report.findings or report.unreadable:
        yield ""
    kinds = list(dict.fromkeys(kind for counts in report.sites.values() for kind in counts))
    rows = [
        [site, *(f"{counts.get(kind, 0):,}" for kind in kinds)]
        for site, counts in report.sites.items()
    ]
    if rows:
        yield from columns([["site", *kinds], *rows], right=range(1, len(kinds) + 1))
    yield (
        f"Hands: {report.hands:,}. Clean: {report.clean:,}. Findings: {len(report.findings):,}. "
        f"Unreadable: {len(report.unreadable):,}."
    )


def _cell(text: str | None) -> str:
    """A spreadsheet would run a cell that starts like a formula, so it gets a leading quote."""
    text = printable(text or "")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _write_csv(report: "Audit") -> None:
    import csv

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["file", "hand", "line", "site", "kind", "player", "message", "citations"])
    for f in report.findings:
        row = (f.file, f.hand, str(f.line), f.site, f.kind, f.player, f.message, cited(f.citations))
        writer.writerow(map(_cell, row))
    for u in report.unreadable:
        writer.writerow(
            map(_cell, (u.file, u.hand, str(u.line), u.site, "unreadable", "", u.message, ""))
        )
