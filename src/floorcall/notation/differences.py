"""Where two answers differ, and the assumptions that are found that way.

An unsettled option is an assumption only if it changes the answer, so the hand is simply ruled
again with the other value.
"""

from collections.abc import Callable, Iterable
from math import gcd

from floorcall.amounts import money, plain
from floorcall.books import Book
from floorcall.books.options import NONE, OPTIONS
from floorcall.errors import BadInput, listed
from floorcall.floor.answer import Answer, Assumption
from floorcall.notation.play import Play

NOTHING = "nothing"


def facts(answer: Answer) -> dict[str, str]:
    """What an answer decides, in the order it happened, without its reasons."""
    found = {f"action {n}": r.headline.rstrip(".") for n, r in enumerate(answer.rulings, 1)}
    if floor := answer.floor:
        options = listed(
            (option.label[0].lower() + option.label[1:] for option in floor.options), "or"
        )
        found["the floor's choice"] = f"for {floor.player}, {options}"
    if to_act := answer.next:
        found["the player to act"] = to_act.player
        found["a fold"] = "allowed" if to_act.may_fold else "barred"
        found["the call"] = (
            money(to_act.call_to) if to_act.may_call or to_act.may_check else "barred"
        )
        found["the minimum"] = money(to_act.min_raise_to, "no raise")
        found["the maximum"] = money(
            to_act.max_raise_to, "no limit" if to_act.may_raise else "no raise"
        )
    wagers = [f"{name} {money(wager)}" for name, wager in answer.wagers.items() if wager]
    found["the wagers"] = ", ".join(wagers) or NOTHING
    found["the pots"] = " + ".join(money(pot.amount) for pot in answer.pots) or NOTHING
    if answer.awards:
        found["the awards"] = ", ".join(
            f"{name} {money(won)}" for name, won in answer.awards.items()
        )
    return found


def assumptions(
    book: Book, doubts: dict[str, Iterable[str]], answer: Answer, again: Callable[[Book], Answer]
) -> tuple[Assumption, ...]:
    """`doubts` holds the options that came into play, each with any values to try first."""
    found = []
    for option in sorted(book.unsettled.intersection(doubts)):
        taken = book.options[option]
        for value in doubts[option] or OPTIONS[option].choices:
            if value != taken and (
                other := _change(answer, again, book.with_options({option: value}))
            ):
                choice = "the hand's last decimal place" if taken == NONE else taken
                note = f"The book does not settle {option}, and floorcall takes {choice}."
                found.append(Assumption(option, f"{note} With {option} {value}, {other}."))
                break
    return (*found, *answer.assumptions)


def _change(answer: Answer, again: Callable[[Book], Answer], book: Book) -> str:
    try:
        ours, theirs = facts(answer), facts(again(book))
    except BadInput:
        return "the hand could not have gone as written"
    for fact in (*theirs, *ours):
        if ours.get(fact) != theirs.get(fact):
            was = f" instead of {ours[fact]}" if fact in ours else ""
            return f"{fact} would be {theirs.get(fact, NOTHING)}{was}"
    return ""


def doubts_in(play: Play) -> dict[str, Iterable[str]]:
    """The options that could have had a say in this hand."""
    table = play.floor.table
    game = table.game
    doubts: dict[str, Iterable[str]] = dict.fromkeys(play.floor.consulted, ())
    if game.pot_limit and game.big_seat is not None:
        doubts["pot_blinds"] = ("full", "posted")
        if game.antes:
            doubts["pot_antes"] = ()
    if game.straddle:
        doubts["straddle"] = ("blind", "raise")
    if "big_blind_ante" in play.script.forced:
        doubts["short_ante"] = ()
    if game.fixed_limit and sum(row[2] == "raise" for row in table.log) >= 3:
        doubts["raise_cap"] = (NONE, "3")
    if table.live != table.able:
        doubts["accumulated_all_ins"] = ()
    if play.boards:
        blinds = gcd(game.small_blind, game.big_blind, game.dead, *table.paid)
        doubts["chip"] = [plain(chip) for chip in (blinds, play.chip() // 2) if chip]
    return doubts
