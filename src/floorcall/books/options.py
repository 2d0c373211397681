"""Every house option: the points on which books, sites and card rooms differ."""

from decimal import Decimal
from typing import Final, NamedTuple

from floorcall.amounts import ONE, plain, to_millionths
from floorcall.errors import BadInput, did_you_mean, listed, quoted

NONE: Final = "none"


class Option(NamedTuple):
    meaning: str
    choices: tuple[str, ...] = ()  # Without choices, the value is an amount or "none".


OPTIONS: Final = {
    "pot_blinds": Option(
        "How the blinds count toward a preflop pot: in full, as posted, or with the small "
        "blind as a big one until the big blind has acted",
        ("full", "posted", "rounded"),
    ),
    "pot_antes": Option("Whether antes count toward a preflop pot", ("yes", "no")),
    "pot_round_up": Option("The counted pot is rounded up to this unit before the call is added"),
    "pot_1_2_5": Option(
        "Whether, with rounded blinds at 1/2/5, the 1 and the 2 count as 5 each", ("yes", "no")
    ),
    "bring_in": Option("Takes the big blind's place as the preflop wager and increment"),
    "straddle": Option(
        "A straddle is a new big blind, a raise, or a higher call that leaves the increment alone",
        ("blind", "raise", "call"),
    ),
    "short_ante": Option(
        "What a big blind pays first when the stack cannot cover the big blind ante too",
        ("blind-first", "ante-first"),
    ),
    "min_raise": Option(
        "The least raise: the last full increment, or double the wager", ("increment", "double")
    ),
    "raise_cap": Option("Raises allowed after the bet in fixed limit"),
    "raise_cap_lifts": Option(
        "When the fixed-limit cap does not apply", ("never", "two-way-street")
    ),
    "limit_all_in": Option(
        "A fixed-limit all-in of half a bet or more counts as a bet, or is still completed",
        ("counts", "completed"),
    ),
    "cap": Option("The most that a player can put into one hand"),
    "chip": Option("The smallest chip in play; none means the hand's last decimal place"),
    "accumulated_all_ins": Option(
        "Short all-ins reopen when they reach a full raise, or only when consecutive ones "
        "exceed it",
        ("reach", "exceed"),
    ),
    "covering_raise": Option(
        "Whether a raise may be under the minimum if it covers every opponent", ("no", "yes")
    ),
    "unanswerable_raise": Option(
        "Whether a player may raise when no opponent could put in more", ("no", "yes")
    ),
    "closed_raise": Option(
        "A raise by a player with no right to raise is a call, or the floor may allow a fold",
        ("call", "floor"),
    ),
    "needed_chips": Option(
        "Silent chips that are all needed to call, yet reach half a raise", ("call", "floor")
    ),
    "last_chips": Option(
        "A player's last chips, not all needed to call and under half a raise", ("all-in", "call")
    ),
    "gathered_chips": Option(
        "Earlier and new chips pushed together go to the floor, or are one bet", ("floor", "bet")
    ),
    "take_back": Option(
        "Whether taking back earlier chips, facing a raise, bars a fold", ("binds", "free")
    ),
    "raise_motions": Option('Motions allowed after the bare word "raise"', ("one", "two")),
    "late_words": Option("What governs when words follow chips", ("chips", "words")),
    "raise_and_number": Option(
        'The number in "raise, 800" is the total, or the raise on top', ("total", "on-top")
    ),
    "spoken_number": Option(
        'A bare "five" is the largest reading within the pot, or itself whenever that is legal',
        ("largest", "itself"),
    ),
    "pot_word": Option(
        'Outside pot-limit, where "pot" binds a player to bet or raise',
        ("no-limit", "everywhere", "nowhere"),
    ),
    "undercall": Option(
        "What the floor may allow instead of a full call after an undercall of a raise",
        ("forfeit", "withdraw"),
    ),
    "early_check": Option(
        "When a check out of turn bars a raise: never, with two players left, or on a street "
        "that began with two",
        ("released", "two-way", "two-way-street"),
    ),
    "skipped_after": Option(
        "What puts a skipped player's hand at risk", ("substantial-action", "two-actions")
    ),
    "check_and_fold": Option(
        "Whether one check and one fold are substantial action", ("no", "yes")
    ),
    "underbet_until": Option(
        "How long a wager under the minimum can be brought up", ("next-street", "round-end")
    ),
    "overbet_until": Option(
        "How long a wager over the pot can be cut back",
        ("next-street", "substantial-action", "all-acted"),
    ),
    "undercount_until": Option(
        "How long a pot bet that was counted too low can be topped up",
        ("substantial-action", "round-end"),
    ),
    "stud_open_pair": Option(
        "The bet on fourth street in stud when a pair shows (hand histories only)",
        ("single", "either"),
    ),
    "identical_hands": Option(
        "Hands that tie for both high and low split each half, or the whole pot at once",
        ("by-half", "evenly"),
    ),
}


def read_option(name: str, value: object) -> tuple[str, str]:
    """Check one setting, and return its name and value in their standard spelling."""
    key = name.casefold().replace("-", "_")
    option = OPTIONS.get(key)
    if option is None:
        mend = did_you_mean(key, OPTIONS, 0.4) or " 'floorcall books tda-2024' lists the options."
        raise BadInput(f"{quoted(name)} is not a house option.{mend}")
    if isinstance(value, bool):
        value = "yes" if value else "no"
    word = str(value).casefold().replace("_", "-").replace(" ", "-")
    if option.choices:
        if word not in option.choices:
            raise BadInput(
                f"{key} is {listed(option.choices, 'or')}, not {quoted(str(value))}."
                + did_you_mean(word, option.choices)
            )
        return key, word
    if word == NONE:
        return key, NONE
    amount = to_millionths(value if isinstance(value, Decimal) else str(value), key)
    if key == "raise_cap" and amount % ONE:
        raise BadInput(f"raise_cap is a whole number of raises or none, not {plain(amount)}.")
    if amount == 0:
        raise BadInput(f"{key} must be more than zero. Write none to turn it off.")
    return key, plain(amount)
