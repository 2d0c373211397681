"""The one record that every reader produces. Amounts are millionths; seats as in `Hand`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, TypeAlias

from floorcall.amounts import parse_amount
from floorcall.engine.game import NO_LIMIT
from floorcall.errors import BadInput
from floorcall.histories.errors import Unreadable

MOST_HAND_TEXT: Final = 200_000

# Forced bets.
ANTE: Final = "ante"
DEAD_ANTE: Final = "dead ante"
SMALL: Final = "small blind"
BIG: Final = "big blind"
STRADDLE: Final = "straddle"
LIVE: Final = "live post"
DEAD: Final = "dead post"
# Actions.
STREET: Final = "street"  # Its amount is the street's number.
FOLD: Final = "fold"
MUCK: Final = "muck"
CHECK: Final = "check"
MATCH: Final = "check or call"  # No amount is recorded.
CALL: Final = "call"  # The chips added.
CALL_TO: Final = "call to"  # The street total.
BET: Final = "bet"  # The chips added.
RAISE_TO: Final = "raise to"
BRING_IN: Final = "bring-in"
# Payouts.
RETURNED: Final = "returned"
COLLECTED: Final = "collected"
SIDE_POT: Final = "collected from a side pot"
CASHED_OUT: Final = "cashed out"
FINAL_STACK: Final = "final stack"

Entry: TypeAlias = tuple[int, str, int, int]  # Place in the file, kind, seat, amount.


class Record:
    def __init__(self, site: str, hand: str, line: int) -> None:
        self.site = site
        self.hand = hand
        self.alias = ""  # Another id that the site gives the hand.
        self.line = line
        self.problem: Unreadable | None = None

        self.structure = NO_LIMIT
        self.no_limit_after_flop = False
        self.small_blind = 0
        self.big_blind = 0
        self.min_bet = 0
        self.big_bet = 0
        self.last_street = 3
        self.big_bet_street = 2
        self.stud = False
        self.open_pair = False
        self.cap = 0
        self.house_money = 0

        self.names: list[str] = []
        self.stacks: list[int | None] = []
        self.posts: list[Entry] = []
        self.actions: list[Entry] = []
        self.payouts: list[Entry] = []

        self.may_stop_early = False
        self.lists_uncalled = True  # Otherwise an uncalled bet may go back unsaid.
        self.collects_uncalled = False
        self.total_pot: int | None = None
        self.total_place = line
        self.rake: int | None = 0  # None if the format does not say.
        self.tax = 0  # A charge that may or may not be part of the rake.

    def line_of(self, place: int) -> int:
        return place

    def take_blinds_from_posts(self) -> None:
        """A blind is what was posted, unless that was all its player had."""
        spent = [0] * len(self.names)
        for _, kind, seat, amount in self.posts:
            spent[seat] += amount
            short = spent[seat] == self.stacks[seat]
            if kind == SMALL:
                self.small_blind = max(amount, self.small_blind) if short else amount
            elif kind == BIG:
                usual = self.big_blind or self.min_bet or 2 * self.small_blind
                self.big_blind = max(amount, usual) if short else amount

    def set_rounds(self, count: int) -> None:
        """The number of betting rounds; the big bet comes in for the later ones."""
        self.last_street = count - 1
        self.big_bet_street = 1 if count == 2 else 2


@lru_cache(maxsize=20_000)
def money(text: str) -> int:
    """An amount with whatever currency sign the client, or a wrong encoding, put beside it."""
    match = re.fullmatch(r"(?:Rs\.|[^\d\s.,-]*)\s?(\d(?:[\d.,]*\d)?k?)\s?[^\x00-\x7f$]*\$?", text)
    return parse_amount(match[1] if match else text)


def sections(text: str, starts: list[int], line: int) -> Iterator[tuple[int, str]]:
    """Cut text at these offsets: each part with the number of its first line."""
    for index, start in enumerate(starts):
        part = text[start : starts[index + 1] if index + 1 < len(starts) else len(text)]
        yield line, part
        line += part.count("\n")


def check_size(text: str) -> None:
    if len(text) > MOST_HAND_TEXT:
        raise Unreadable(f"One hand is limited to {MOST_HAND_TEXT:,} characters.")


def failed(record: Record, error: BadInput, line: int) -> Record:
    """Mark a record unreadable, at the line where the reader was unless the error knows better."""
    known = error.line if isinstance(error, Unreadable) else None
    record.problem = Unreadable(str(error), line if known is None else known)
    return record
