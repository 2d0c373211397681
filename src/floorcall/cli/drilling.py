"""The drill command."""

import itertools
import time
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from floorcall.books import DEFAULT
from floorcall.cli.common import Json, Rules, emit
from floorcall.cli.text import bold, cited, working_lines
from floorcall.errors import BadInput

if TYPE_CHECKING:
    from floorcall.drills.drill import Drill

MOST_LISTED = 10_000


def drill(
    *,
    topic: str = "mixed",
    level: str = "medium",
    seed: Annotated[int | None, Parameter(metavar="N")] = None,
    count: Annotated[int | None, Parameter(metavar="N")] = None,
    rules: Rules = DEFAULT,
    as_json: Json = False,
) -> None:
    """Practise calling the pot, reopening, chips and side pots.

    With --json, the questions are listed with their solutions and nothing is asked.

    Args:
        topic: pot, reopen, chips, side-pots, or mixed (default).
        level: easy, medium (default) or hard.
        seed: The same seed gives the same questions.
        count: How many questions. Without it, go on until you answer q.
    """
    from floorcall.drills.drill import drill as question

    if count is not None and not 1 <= count <= MOST_LISTED:
        raise BadInput(f"count is from 1 to {MOST_LISTED:,}. Leave it out to go on without end.")
    seed = time.time_ns() % 100_000 if seed is None else seed
    questions = (
        question(f"{seed}.{number}", topic.lower(), level.lower(), rules=rules)
        for number in itertools.count(1)
    )
    if as_json:
        emit({"seed": seed, "drills": list(itertools.islice(questions, count or 10))}, True, list)
        return
    marks, seconds = list[bool](), 0.0
    for asked in itertools.islice(questions, count):
        start = time.monotonic()
        correct = _ask(asked, len(marks) + 1)
        if correct is None:
            break
        marks.append(correct)
        seconds += time.monotonic() - start
    if marks:
        score = f"{sum(marks)} of {len(marks)} right ({sum(marks) / len(marks):.0%})"
        print(f"\n{score}, {seconds / len(marks):.1f} s a question. The seed was {seed}.")


def _ask(asked: "Drill", number: int) -> bool | None:
    """Whether the answer was right; None to stop."""
    from floorcall.drills.drill import mark

    print(f"\nQuestion {number} (q stops)", *asked.hand.splitlines(), sep="\n  ")
    choices = [f"{index}. {choice}" for index, choice in enumerate(asked.choices, 1)]
    print(bold(asked.prompt), *choices, sep="\n  ")
    while True:
        try:
            answer = input("> ")
            if answer.strip().lower() in ("q", "quit"):
                return None
            correct = mark(asked, answer)
            break
        except (EOFError, KeyboardInterrupt):
            return None
        except BadInput as error:
            print(error)
    solution = asked.solution
    if correct:
        print("Right.")
    else:
        print(bold(f"The answer is: {solution.answer}."), solution.reason, sep="\n")
        print(f"({cited(solution.citations)})", *working_lines(solution.working), sep="\n")
    return correct
