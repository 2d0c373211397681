"""Ruling on clear words and declared actions (TDA 40, 43-B, 51-A, 54-D, 55, 57, 58)."""

from typing import Final

from floorcall.amounts import ONE, show
from floorcall.engine.explain import why_minimum, why_pot_limit
from floorcall.errors import BadInput
from floorcall.floor.amount_rules import rule_on_amount
from floorcall.floor.gestures import Declare, Number, Words
from floorcall.floor.spot import (
    Bound,
    Choice,
    Outcome,
    Spot,
    Verdict,
    alike,
    ask,
    because,
    choices_of,
    citing,
    joined,
)

# A reading this many times the wager and the minimum bet is no longer "reasonable" (TDA 57).
FAR_FETCHED: Final = 100


def rule_on_words(spot: Spot, words: Words, chips: int | None = None) -> Outcome:
    """`chips` is the street total that the player put out with the words, if any."""
    name, word = spot.name, words.word
    if word == "fold":
        if spot.legal.to_call:
            return spot.fold(because(f"{name} folds.", "in_turn"))
        return spot.fold(because(f"{name} folds with nothing to call, which binds.", "odd_fold"))
    if word == "check":
        if not spot.legal.to_call or spot.must_raise:
            return spot.call(because(f"{name} checks.", "in_turn"))
        text = f"{name} checked while facing {show(spot.level)}, which leaves a call or a fold."
        return spot.bind(Bound(because(text, "wrong_word"), may_raise=False))
    if word == "call":
        return _call(spot, words.number)
    if word == "all-in":
        return _all_in(spot)
    if word == "pot":
        return _pot(spot)
    if word == "complete":
        return _complete(spot)
    if word == "min-raise":
        return spot.raise_to(0, because(f"{name} declared the minimum.", "binding_word"))
    if words.number is not None:
        return _numbered(spot, words, words.number, chips)
    if spot.level:
        text = f"{name} declared a {word}, which binds to at least a minimum raise."
        return spot.raise_something(because(text, "binding_word"))
    text = f"{name} declared a {word} with nothing to call, which binds to at least a minimum bet."
    return spot.raise_something(because(text, "wrong_word" if word == "raise" else "binding_word"))


def _call(spot: Spot, number: Number | None) -> Outcome:
    if not spot.legal.to_call:
        return spot.call(
            because(f"{spot.name} called with nothing to call: a check.", "wrong_word")
        )
    owed = show(spot.legal.call_to)
    if number is not None and number.exact and number.value != spot.legal.call_to:
        text = f"{spot.name} called {show(number.value)}, and a caller owes the true {owed}."
        return spot.call(because(text, "binding_word", "accepted_action"))
    return spot.call(because(f"{spot.name} calls the {owed}.", "calling", "binding_word"))


def _all_in(spot: Spot) -> Outcome:
    stack = spot.table.stacks[spot.seat]
    if stack is None:
        raise BadInput(
            f"{spot.name} is all-in, but for how much? Give the stack in the players line, "
            "or write the street total, like 'all in 1250'."
        )
    total = spot.wager + stack
    text = f"{spot.name} is all-in for {show(total)}"
    if spot.table.is_full(total):
        return spot.raise_to(total, because(f"{text}.", "binding_word"))
    short = (
        f"short of a full {'raise to' if spot.level else 'bet of'} {show(spot.level + spot.step)}"
    )
    return spot.raise_to(total, because(f"{text}, which stands although {short}.", "last_chips"))


def _pot(spot: Spot) -> Outcome:
    game = spot.table.game
    if game.pot_limit:
        why = why_pot_limit(spot.table, spot.seat)
        most = spot.legal.max_raise_to or 0
        if spot.is_everything(most):
            why = joined(why, because(f"{spot.name} has {show(most)}, and it all goes in."))
        outcome = spot.raise_to(most, why)
        return outcome._replace(pot_bet=True) if isinstance(outcome, Verdict) else outcome
    least = "raise" if spot.level else "bet"
    text = f'"Pot" is no amount in {game.structure}, but it binds {spot.name} to a legal {least}.'
    binds = spot.option("pot_word")
    if binds == "everywhere" or (binds == "no-limit" and not game.fixed_limit):
        return spot.raise_something(because(text, "pot_word"))
    before = spot.bound
    held = spot.raise_something(because(text, "terms"))
    spot.bound = before
    text = f'The book gives "pot" no meaning in {game.structure}. Is {spot.name} held to a {least}?'
    choices = [*choices_of(held, False, (Declare(Words("raise")),)), Choice(None)]
    return ask(because(text, "terms"), choices, about_words=True)


def _complete(spot: Spot) -> Outcome:
    table = spot.table
    if table.game.fixed_limit and table.level > table.full_level:
        return spot.raise_to(table.full_raise_to(), why_minimum(table))
    call = spot.call(because(f"{spot.name} completes the blind.", "terms", "calling"))
    if table.street == 0 and spot.wager and spot.legal.to_call and not spot.faces_raise:
        return call
    raised = spot.raise_to(0, because(f"{spot.name} is held to the minimum.", "terms"))
    text = f'{spot.name} said "complete" with no short wager to complete. What does it count as?'
    choices = choices_of(call, False, (Declare(Words("call")),))
    choices += choices_of(raised, False, (Declare(Words("min-raise")),))
    return ask(because(text, "terms"), choices, about_words=True)


def _numbered(spot: Spot, words: Words, number: Number, chips: int | None) -> Outcome:
    """Settle which amount a spoken number means (TDA 57), then rule on it."""
    raising = words.word == "raise" or spot.must_raise
    unsaid = raising and spot.level > 0 and (words.relation == "" or words.word == "amount")
    on_top = words.relation == "by" or (unsaid and spot.option("raise_and_number") == "on-top")
    base = spot.level if on_top else 0

    def meaning(amount: int) -> Outcome:
        outcome = _named_total(spot, words, base + amount)
        outcome = citing(outcome, "raise_and_number") if unsaid else outcome
        if amount == number.value:
            return outcome
        heard = because(
            f"The spoken {show(number.value)} is read as {show(amount)}.", "unclear_bet"
        )
        return outcome._replace(why=joined(heard, outcome.why))

    if number.exact:
        return meaning(number.value)
    itself = number.as_cents if number.as_cents and spot.has_cents else number.value
    hundreds = itself < 100 * ONE and itself % (10 * ONE) != 0
    readings = [itself * scale for scale in (1, 100, 1000, 1_000_000) if scale != 100 or hundreds]
    least = spot.table.game.min_bet
    reach = least if on_top else max(least, spot.legal.call_to)
    least = spot.table.within_stack(spot.seat, least)
    fits = [r for r in readings if r >= reach and not spot.is_everything(base + r - 1)]
    if itself in fits and spot.option("spoken_number") == "itself":
        return meaning(itself)
    if within_pot := [r for r in fits if spot.pot is not None and r <= spot.pot]:
        outcome = meaning(max(within_pot))
        return citing(outcome, "unclear_bet") if len(within_pot) > 1 else outcome
    if itself >= least:
        return meaning(itself)

    too_small = max(r for r in readings if r < reach)
    likely = fits[0] if fits else next((r for r in readings if r >= reach), itself)
    far = likely >= FAR_FETCHED * reach
    if far and itself >= 100 * ONE:
        return meaning(itself)
    if fits and not far and (chips is None or chips >= base + likely):
        return meaning(likely)
    low, high = meaning(too_small), meaning(likely)
    if alike(low, high):
        return high
    text = (
        f"{spot.name}'s spoken {show(number.value)} could mean {show(too_small)} or "
        f"{show(likely)}, and neither the pot nor the chips settle it. Which is it?"
    )
    return ask(because(text, "unclear_bet", "words_and_chips"), choices_of(low) + choices_of(high))


def _named_total(spot: Spot, words: Words, total: int) -> Outcome:
    name = spot.name
    # "Bet" with no more than the call comes from a player who missed the wager, not a raiser.
    missed = words.word == "bet" and total <= spot.level
    if (words.word == "amount" or missed) and not spot.must_raise:
        return rule_on_amount(spot, total, f"{name} named {show(total)}", "spoken_amount")
    if spot.level:
        why = because(f"{name} declared a raise to {show(total)}.", "raising", "min_raise")
        return spot.raise_to(total, why)
    concept = "wrong_word" if words.word == "raise" else "in_turn"
    return spot.raise_to(total, because(f"{name} declared a bet of {show(total)}.", concept))
