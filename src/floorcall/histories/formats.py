"""The formats that can be read, each told by its content."""

import re
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from floorcall.histories import clients, phh, pokernow
from floorcall.histories.errors import Unreadable
from floorcall.histories.record import Record


class Format(NamedTuple):
    sign: re.Pattern[str]  # Found near the top of such a file, with a line break put before it.
    read: Callable[[str, int], Iterator[Record]]  # Takes text, and the number of its first line.
    last_start: Callable[[str], int]  # Where a long file can be cut between two hands.


FORMATS: Final = {
    "phh": Format(phh.SIGN, phh.read, phh.last_start),
    "pokernow": Format(pokernow.SIGN, pokernow.read, pokernow.last_start),
    "client": Format(clients.SIGN, clients.read, clients.last_start),
}
_OTHERS: Final = {
    "a tournament summary": r"Tournament summary|PokerStars Tournament #|\A\s*Tournament #",
    "an 888poker history": "888poker|Pacific Poker",
    "a partypoker history": "Hand History for Game",
    "an iPoker history": "<session |<game gamecode",
    "a Winning Poker Network history": "Game started at",
    "an Ignition history": "(?:Ignition|Bovada|Bodog) Hand",
    "an Absolute Poker history": r"Stage #\d",
    "an Open Hand History file": '"ohh"',
    "a PokerNow log whose columns are not entry, at and order": "-- (?:start|end)ing hand #",
    "a PokerNow ledger, not its log": "player_nickname",
    "a history not in English": "PokerStars-Hand|(?:Раздача|Ma[in]+o?) .{0,9}PokerStars",
    "part of a hand, with no header": r"\*\*\* [A-Z]|: (?:posts|folds|shows|is sitting out)",
    "an empty file": r"\A\s*\Z",
    "a binary file": r"\x00",
}


def format_of(text: str) -> str:
    for size in (1_000, 200_000):  # Nearly every file shows its kind at once.
        top = "\n" + text[:size]
        for name, candidate in FORMATS.items():
            if candidate.sign.search(top):
                return name
    kind = next(
        (kind for kind, sign in _OTHERS.items() if re.search(sign, top)), "not a known hand history"
    )
    raise Unreadable(
        f"This is {kind}. floorcall reads PHH, PokerStars, GGPoker, Winamax and PokerNow."
    )
