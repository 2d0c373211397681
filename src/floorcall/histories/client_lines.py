"""The lines that PokerStars, GGPoker and Winamax write, which differ only in small ways."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from floorcall.engine.game import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from floorcall.errors import quoted
from floorcall.histories import record as r
from floorcall.histories.errors import Unreadable
from floorcall.histories.record import money

DRAW: Final = "draw"
SITS_OUT: Final = "sits out"
BOTH_BLINDS: Final = "both blinds"
UNKNOWN: Final = "unknown"

AMOUNT: Final = r"((?:Rs\. |[^\d\s(),/-]{1,3}\s?)?\d(?:[\d.,]*\d)?k?[^\s\d),/.|]{0,3})"
_DEEDS: Final = [
    (kind, re.compile(form.replace("#", AMOUNT), re.I))
    for kind, form in (
        (r.FOLD, r"folds(?: \[.*\])?"),
        (r.CHECK, "checks"),
        (r.CALL, "calls #"),
        (r.BET, "(?:bets|bet & muck) #"),
        (r.RAISE_TO, r"(?:raises(?: (?:Rs\. )?\S+)?|completes(?: it)?) to #"),
        (r.MUCK, "bet & muck folds"),
        (r.BRING_IN, "brings?[- ]in(?: for)? #"),
        (r.ANTE, "posts (?:the )?ante #"),
        (r.SMALL, "posts small blind #"),
        (r.BIG, "posts (?:big|button) blind #"),
        (r.DEAD, "posts small blind # out of position"),
        (r.LIVE, "posts big blind # out of position"),
        (r.DEAD, "posts (?:missed|dead) blind #"),
        (BOTH_BLINDS, "posts small & big blinds #"),
        (r.STRADDLE, "(?:posts )?straddles? #"),
        (r.COLLECTED, r"collected # from (?:main )?pot ?(?:\((?:hi|lo)\))?"),
        (r.SIDE_POT, r"collected # from side pot(?:[- ]\d+)? ?(?:\((?:hi|lo)\))?"),
        (r.CASHED_OUT, "cashed out the hand for #.*"),
        (DRAW, "(?:discards?|stands pat).*"),
        (SITS_OUT, "sits out|is sitting out|denies (?:big|small) blind"),
    )
]
_ALL_IN: Final = re.compile(r"(?i) and (?:is all-in|has reached the .* cap)")
# Talk, comings and goings, and money that is paid outside the pot.
HARMLESS: Final = re.compile(
    r"(?i)(?:^|\s)(?:said, \"|shows |mucks|doesn't show|(?:joins|leaves) the table|has timed out"
    r"|has returned|is (?:dis)?connected|is sitting out|sits out|will be allowed|was removed"
    r"|finished (?:the tournament|in )|wins .*(?:tournament|bounty|ticket|entry)"
    r"|re-?buys|takes the add-on|table deposit|cashout|all-in insurance)"
)
_STREETS: Final = {
    "FLOP": 1,
    "TURN": 2,
    "RIVER": 3,
    "4TH STREET": 1,
    "5TH STREET": 2,
    "6TH STREET": 3,
    "7TH STREET": 4,
    "FOURTH": 1,
    "FIFTH": 2,
    "SIXTH": 3,
    "SEVENTH": 4,
}
_STAKES: Final = re.compile(rf"(?i)[(,] ?{AMOUNT}/{AMOUNT}(?:/{AMOUNT})?(?=[ )(])")
_ID_AND_DATE: Final = re.compile(r"#[\w-]+| - \d{4}/.*")
_CAP: Final = re.compile(rf"(?i) - {AMOUNT} cap")
_CHARGE: Final = re.compile(rf"(?i)\| *(rake|jackpot|bingo|fortune|tax) {AMOUNT}")
_TOTAL: Final = re.compile(rf"(?i)total pot {AMOUNT}")


@lru_cache(maxsize=20_000)
def deed(text: str) -> tuple[str, int]:
    """What the words after a player's name record; no kind if it moves no chips in the pot."""
    bare = _ALL_IN.sub("", text)
    for kind, pattern in _DEEDS:
        if match := pattern.fullmatch(bare):
            return kind, money(match[1]) if match.lastindex else 0
    return UNKNOWN if re.search(r"\d", text) and not HARMLESS.search(text) else "", 0


def street_of(marker: str, stud: bool) -> int:
    """The street that a `*** ... ***` line deals; 0 for a second board or any other heading."""
    name = marker[3:].partition("***")[0].strip().upper().removeprefix("FIRST ")
    return 4 if stud and name == "RIVER" else _STREETS.get(name, 0)


class Header(NamedTuple):
    structure: str
    no_limit_after_flop: bool
    rounds: int
    has_draws: bool
    stakes: tuple[int, ...]
    cap: int


def read_header(line: str) -> Header:
    """The game that a hand's first line names. Without its id and date it seldom changes."""
    return _header(_ID_AND_DATE.sub("", line))


@lru_cache(maxsize=1_000)
def _header(game: str) -> Header:
    lowered = game.lower()
    limits = re.findall(r"(?:no|pot|fixed)[ -]limit|\blimit|\bplo|nl postflop", lowered)
    if not limits:
        raise Unreadable(f"The header names no betting structure: {quoted(game)}.")
    # A tournament's title may name any game, so the last one named is the one being played.
    mixed = limits[-1] == "nl postflop" or "no limit post-flop" in lowered
    initial = "p" if mixed else limits[-1][0]
    games = re.findall(r"stud|razz|triple draw|lowball27|badugi|draw|hold|omaha|plo|deck", lowered)
    played = games[-1] if games else ""
    stakes, cap = _STAKES.findall(game), _CAP.search(game)
    return Header(
        structure={"n": NO_LIMIT, "p": POT_LIMIT}.get(initial, FIXED_LIMIT),
        no_limit_after_flop=mixed,
        rounds={"stud": 5, "razz": 5, "draw": 2}.get(played, 4),
        has_draws=played in ("triple draw", "lowball27", "badugi", "draw"),
        stakes=tuple([money(text) for text in stakes[-1] if text]) if stakes else (),
        cap=money(cap[1]) if cap else 0,
    )


@lru_cache(maxsize=20_000)
def totals(line: str) -> tuple[int | None, int, int]:
    """The pot (None if it is rounded, like 6.02k), the charges on it, and the tax."""
    total = _TOTAL.match(line)
    if total is None:
        raise Unreadable(f"The total is not understood: {quoted(line)}.")
    charges = {name.lower(): money(amount) for name, amount in _CHARGE.findall(line)}
    tax = charges.pop("tax", 0)
    return None if total[1].endswith("k") else money(total[1]), sum(charges.values()), tax
