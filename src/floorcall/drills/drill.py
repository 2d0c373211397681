"""A seeded question, and marking an answer to it."""

import re
from collections.abc import Callable
from random import Random
from typing import Final, NamedTuple

from floorcall.amounts import money, parse_amount, to_decimal
from floorcall.books import DEFAULT, Book, Citation, Rules, load_book
from floorcall.drills import deals
from floorcall.drills.deals import Deal
from floorcall.engine.pot_count import counted_pot
from floorcall.engine.table import Table
from floorcall.errors import BadInput, did_you_mean, listed, quoted
from floorcall.floor.answer import Answer, Next
from floorcall.notation import questions
from floorcall.notation.play import Play
from floorcall.notation.questions import Working
from floorcall.notation.rule import rule
from floorcall.notation.script import read_script

TOPICS: Final = ("pot", "reopen", "chips", "side-pots")
LEVELS: Final = ("easy", "medium", "hard")
_MOST_DEALS: Final = 5_000


class Solution(NamedTuple):
    answer: str  # One of the choices, or the amounts.
    reason: str
    citations: tuple[Citation, ...]
    working: tuple[Working, ...] = ()


class Drill(NamedTuple):
    """Without `choices`, the answer is amounts. `correct` is None until an answer is given."""

    hand: str
    prompt: str
    choices: tuple[str, ...]
    solution: Solution
    position: Answer
    correct: bool | None = None


def drill(
    seed: int | str,
    topic: str = "mixed",
    level: str = "medium",
    answer: str | None = None,
    *,
    rules: Rules = DEFAULT,
) -> Drill:
    """The same seed, topic and level always give the same question."""
    for name, value, known in (("topic", topic, ("mixed", *TOPICS)), ("level", level, LEVELS)):
        if value not in known:
            mend = did_you_mean(value, known)
            raise BadInput(f"A {name} is {listed(known, 'or')}, not {quoted(value)}.{mend}")
    rng, grade = Random(f"{seed} {topic} {level}"), LEVELS.index(level)
    closed = rng.random() < 0.5  # Tossed once, so that neither answer is the better guess.
    dealers: dict[str, tuple[Callable[[], Deal | None], _Asker]] = {
        "pot": (lambda: deals.pot(rng, grade), _pot),
        "reopen": (lambda: deals.reopen(rng, grade, closed), _reopen),
        "chips": (lambda: deals.chips(rng, grade), _chips),
        "side-pots": (lambda: deals.side_pots(rng, grade), _side_pots),
    }
    dealer, asker = dealers[rng.choice(TOPICS) if topic == "mixed" else topic]
    book = load_book(rules)
    for _ in range(_MOST_DEALS):
        if (deal := dealer()) is None:
            continue
        try:
            position = rule(deal.text, book)
            # Only what the book settles makes a fair question.
            fair = not position.assumptions and all(r.routine for r in position.rulings)
            question = asker(deal, position, book) if fair else None
        except BadInput:  # A house's own options may not allow this deal.
            continue
        if question is not None:
            return question if answer is None else question._replace(correct=mark(question, answer))
    raise BadInput(f"{book.title} leaves no {topic} question at this level. Try another.")


def mark(question: Drill, answer: str) -> bool:
    """A choice is given by its number, its text or, if they differ, its first letters."""
    right, given = question.solution.answer, answer.strip().casefold()
    if not question.choices:
        return _amounts(given) == _amounts(right)
    picked = [
        choice
        for number, choice in enumerate(question.choices, 1)
        if given in (str(number), choice.casefold())
    ] or [choice for choice in question.choices if choice.casefold().startswith(given)]
    if len(picked) != 1:
        raise BadInput(f"Answer with a number from 1 to {len(question.choices)}.")
    return picked == [right]


def _amounts(text: str) -> list[int]:
    return [parse_amount(part) for part in re.split(r",? and |,? ?[ +/;] ?", text.strip(" +"))]


_Asker = Callable[[Deal, Answer, Book], Drill | None]


def _next(position: Answer) -> Next:
    if position.next is None:
        raise BadInput("Nobody is left to act.")
    return position.next


def _table(deal: Deal, book: Book) -> Table:
    """The deal under the book in use, which the deal's own hand was not played by."""
    return Play(read_script(deal.text), book).floor.table


def _pot(deal: Deal, position: Answer, book: Book) -> Drill:
    turn, table = _next(position), _table(deal, book)
    said = rule(f"{deal.text}\n{turn.player} pots", book).rulings[-1]
    amounts = counted_pot(table, deal.seat), table.level, table.wagers[deal.seat]
    working = questions.pot(*map(to_decimal, amounts)).working
    prompt = f'{turn.player} says "pot". What is the total?'
    solution = Solution(money(said.final_wager), said.reason, said.citations, working)
    return Drill(deal.text, prompt, (), solution, position)


def _reopen(deal: Deal, position: Answer, book: Book) -> Drill:
    turn, table = _next(position), _table(deal, book)
    amounts = table.level, table.increment, table.acted_at[deal.seat] or 0
    wager, increment, acted_at = map(to_decimal, amounts)
    working = questions.reopen(wager, increment, acted_at, rules=book).working
    solution = Solution("Yes" if turn.may_raise else "No", turn.reason, turn.citations, working)
    return Drill(deal.text, f"May {turn.player} raise?", ("Yes", "No"), solution, position)


def _chips(deal: Deal, position: Answer, book: Book) -> Drill | None:
    turn, pushed = _next(position), f"{deal.names[deal.seat]} pushes {deal.chips}"
    after = rule(f"{deal.text}\n{pushed}", book)
    if after.floor or after.assumptions or turn.full_raise_to is None:
        return None
    ruling = after.rulings[-1]
    out = ruling.final_wager + ruling.change - ruling.add_required
    labels = {
        total: f"{'A call of' if total == turn.call_to else 'A raise to'} {money(total)}"
        for total in sorted({turn.call_to, turn.full_raise_to, out, ruling.final_wager})
    }
    solution = Solution(labels[ruling.final_wager], ruling.reason, ruling.citations)
    prompt = f"{pushed.replace('+', ' + ')} in silence. What is it?"
    return Drill(deal.text, prompt, tuple(labels.values()), solution, position)


def _side_pots(deal: Deal, position: Answer, book: Book) -> Drill:
    working = tuple(
        Working(f"Side pot {index}" if index else "Main pot", listed(pot.eligible), pot.amount)
        for index, pot in enumerate(position.pots)
    )
    reason = (
        "Each pot takes from every player up to the shortest all-in that is left. "
        "Dead money goes to the main pot, and an uncalled bet goes back."
    )
    amounts = " + ".join(money(pot.amount) for pot in position.pots)
    solution = Solution(amounts, reason, book.cite("side_pots"), working)
    prompt = "Build the pots: the main pot, then each side pot."
    return Drill(deal.text, prompt, (), solution, position)
