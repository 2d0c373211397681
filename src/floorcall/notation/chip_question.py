"""The chip question: a small table is set to match the numbers, and the floor rules on it."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from floorcall.amounts import parse_amount, plain, show, to_millionths
from floorcall.books import DEFAULT, Book, Citation, Rules, load_book
from floorcall.errors import BadInput
from floorcall.floor.answer import Answer, Assumption, FloorDecision
from floorcall.floor.gestures import Act, Chips, Gesture, Push, Say
from floorcall.notation.actions import read_chips_text
from floorcall.notation.differences import assumptions
from floorcall.notation.play import Play
from floorcall.notation.questions import Amount, Working, line, optional
from floorcall.notation.script import read_script


class ChipsAnswer(NamedTuple):
    """A ruling; or, where `floor` is set, a question, and the ruling's fields are None."""

    headline: str
    reason: str
    citations: tuple[Citation, ...]
    working: tuple[Working, ...]
    assumptions: tuple[Assumption, ...]
    floor: FloorDecision | None = None
    player: str | None = None
    action: str | None = None
    final_wager: Decimal | None = None
    chips_added: Decimal | None = None
    raise_by: Decimal | None = None
    change: Decimal | None = None
    add_required: Decimal | None = None
    stack_after: Decimal | None = None
    all_in: bool | None = None
    full_raise: bool | None = None


def chips(
    chips: Sequence[Amount] | str,
    min_bet: Amount,
    *,
    facing_bet: Amount | None = None,
    facing_raise: Amount | None = None,
    increment: Amount | None = None,
    stack: Amount | None = None,
    say: str | None = None,
    rules: Rules = DEFAULT,
) -> ChipsAnswer:
    """What chips pushed in one motion mean, in a multiway no-limit pot after the flop.

    Each of `chips` is one chip, or text such as "3x100". `say` was said before they moved.
    """
    book, pushed = load_book(rules), _pushed(chips)
    least, behind = to_millionths(min_bet, "min-bet"), optional(stack, "stack")
    if not least:
        raise BadInput("min-bet must be more than zero. It is the big blind.")
    if behind == 0:
        raise BadInput("stack is what the player had before the chips moved, so it is not 0.")
    wagers, step = _faced(least, facing_bet, facing_raise, increment)
    gestures: tuple[Gesture, ...] = (
        (Say(say), Push(pushed)) if say and say.strip() else (Push(pushed),)
    )
    player = "The player" + ("" if behind is None else f" {plain(behind)}")
    others = ["Bettor", "Raiser"][: len(wagers)]
    script = read_script(f"NL 0/{plain(least)}; players {', '.join([*others, player])}, Y, Z; flop")
    consulted: set[str] = set()

    def ruled(under: Book) -> Answer:
        play = Play(script, under.with_options({"cap": "none"}) if under.cap else under)
        for seat, total in enumerate(wagers):
            play.floor.table.wager(seat, total)
        play.floor.table.increment = step
        play.floor.act(len(wagers), Act(gestures))
        consulted.update(play.floor.consulted)
        return play.answer()

    answer = ruled(book)
    assumed = assumptions(book, dict.fromkeys(consulted, ()), answer, ruled)
    level = wagers[-1] if wagers else 0
    working = [line("Chips put out", pushed.total), line("Call", level)]
    if level and pushed.total > level:
        if pushed.pieces > 1:
            spare = pushed.total - pushed.smallest
            working.append(line("Without the smallest", spare, pushed.total, "-", pushed.smallest))
        working += [line("Over the call", pushed.total - level, pushed.total, "-", level)]
        working += [line("Full raise", step)]
    if not answer.rulings:
        headline, reason, citations = answer.summary[0]
        reason = _in_a_sentence(reason)
        told = ChipsAnswer(headline, reason, citations, tuple(working), assumed)
        if answer.floor is None:  # The call is placed after "raise", and one motion is left.
            return told._replace(action="raise")
        return told._replace(floor=answer.floor._replace(question=reason))
    ruling = answer.rulings[0]._replace(reason=_in_a_sentence(answer.rulings[0].reason))
    working += [
        Working("Total", "", ruling.final_wager),
        Working("Chips to add", "", ruling.add_required),
        Working("Change", "", ruling.change),
    ]
    fields = {key: value for key, value in ruling._asdict().items() if key in ChipsAnswer._fields}
    return ChipsAnswer(working=tuple(working), assumptions=assumed, **fields)


def _in_a_sentence(text: str) -> str:
    return re.sub(r"(?<=[\w,] )The player", "the player", text)


def _pushed(chips: Sequence[Amount] | str) -> Chips:
    typed = chips.split() if isinstance(chips, str) else chips
    terms = [
        chip if isinstance(chip, str) else plain(to_millionths(chip, "chip")) for chip in typed
    ]
    text = "+".join(filter(None, (term.strip(" +,") for term in terms)))
    if not text:
        raise BadInput("Name the chips, like 500 100 or 3x100.")
    try:
        pushed = read_chips_text(text, parse_amount)
    except BadInput as error:
        raise type(error)(f"chips: {error}") from None
    return pushed if pushed.piles else Chips(pushed.total, ((1, pushed.total),))


def _faced(
    least: int, facing_bet: Amount | None, facing_raise: Amount | None, increment: Amount | None
) -> tuple[list[int], int]:
    """The wagers before the player, and a full raise."""
    bet, step = optional(facing_bet, "facing-bet"), optional(increment, "increment")
    raised = optional(facing_raise, "facing-raise")
    if raised is None:
        if step not in (None, max(bet or 0, least)):
            raise BadInput("increment goes with facing-raise. An opening bet is its own increment.")
        return [bet] if bet else [], max(bet or 0, least)
    if bet is not None:
        raise BadInput("Give facing-bet or facing-raise, not both.")
    if step is None:
        raise BadInput("facing-raise needs increment: the size of the last full bet or raise.")
    if not least <= step < raised:
        raise BadInput(
            f"increment ({show(step)}) must be at least min-bet ({show(least)}) and less than "
            f"facing-raise ({show(raised)}), which is the total to call."
        )
    return [raised - step, raised], step
