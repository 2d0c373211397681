"""Reading what one player did: the part of a statement after the name."""

import re
from collections.abc import Callable
from typing import Final

from floorcall.errors import Ambiguous, BadInput, did_you_mean, quoted
from floorcall.floor.gestures import (
    Act,
    Chips,
    Declare,
    Gesture,
    Number,
    Push,
    Say,
    TakeBack,
    Words,
)
from floorcall.notation.statements import Statement

MOST_CHIPS: Final = 100_000
_CHIP_VALUES: Final = (100, 500, 1000, 5000, 10_000, 25_000, 100_000)
_NO_CHIP_VALUES: Final = ("2", "3", "4", "6", "7", "8", "9")
Amount = Callable[[str], int]

VERBS: Final = (
    "folds", "checks", "calls", "bets", "raises", "pots", "pushes", "says", "takes", "mucks",
    "objects", "posts", "straddles", "all in",
)  # fmt: skip
# A floor call is often told after the fact.
_PAST: Final = {
    "folded": "folds", "checked": "checks", "tapped": "taps", "called": "calls",
    "limped": "limps", "raised": "raises", "reraised": "raises", "re-raised": "raises",
    "opened": "opens", "potted": "pots", "shoved": "shoves", "jammed": "jams", "pushed": "pushes",
    "put": "puts", "threw": "throws", "tossed": "tosses", "dropped": "drops", "added": "adds",
    "said": "says", "announced": "says", "declared": "says", "took": "takes", "pulled": "pulls",
    "mucked": "mucks", "objected": "objects", "posted": "posts", "straddled": "straddles",
    "went": "goes", "moved": "moves", "made": "makes",
}  # fmt: skip
_COUNTS: Final = ("a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
VERB: Final = (
    rf"(?:silently )?(?:{'|'.join(_PAST)}"
    r"|folds?|checks?|taps?|knocks?|calls?|limps?|completes?|bets?|(?:re-?|min-? ?)?raises?"
    r"|opens?|makes it|[345]-?bets?|(?:re-?)?pots?|(?:goes |is |moves )?all[- ]?in|shoves?|jams?"
    r"|push(?:es)?|puts|throws|tosses|drops|adds|says?|announces|declares|takes|pulls|mucks?"
    r"|objects|posts?|straddles?)\b"
)
_ALL_IN: Final = r"(?:goes |is |moves |pushes |raises |bets )?all[- ]?in|shoves?|jams?"
_RAISES: Final = r"(?:re-?)?raises?|[345]-?bets?"
_DECLARED: Final = (
    ("fold", "to", "folds?"),
    ("check", "to", "checks?|(?:taps?|knocks?)(?: the table)?"),
    ("complete", "to", "completes?"),
    ("pot", "to", "(?:re-?)?pots?(?: it)?|(?:bets?|raises?) (?:the )?pot"),
    ("min-raise", "to", "min-? ?raises?"),
    ("all-in", "to", rf"(?:{_ALL_IN})(?: (?:for |to )?(\S+))?"),
    ("all-in", "to", r"(?:calls?|bets?|raises? to) ([^\s,]+(?:,\d+)*),? (?:and is )?all[- ]?in"),
    ("call", "to", "calls? all[- ]?in"),
    ("call", "to", r"(?:calls?|limps?)(?: (\S+))?"),
    ("bet", "to", r"(?:bets?|opens?)(?: (?:for )?(\S+))?"),
    ("raise", "to", rf"(?:(?:{_RAISES}|opens?)(?: it| \S*\d\S*)? to|makes it) (\S+)"),
    ("raise", "by", rf"(?:{_RAISES}) by (\S+)"),
    ("raise", "by", rf"(?:{_RAISES}) (\S+) more"),
    ("raise", "to", _RAISES),
)
_DECLARATIONS: Final = [(word, how, re.compile(form, re.I)) for word, how, form in _DECLARED]
_PUSHES: Final = r"(?:push(?:es)?|puts|throws|tosses|drops|adds)(?: out| in| forward)?"


def in_present_tense(text: str) -> str:
    verb, space, rest = re.sub(r"(?i)^silently ", "", text).partition(" ")
    return _PAST.get(verb.casefold(), verb) + space + rest


def _in_figures(term: str) -> str:
    """`two 500s` as `2x500`."""
    words = re.sub(r"(?i)^(?:an|one|a single) ", "a ", term.strip())
    spelt = re.fullmatch(rf"(?i)({'|'.join(_COUNTS)}) (\S+?)(?:'?s| chips?)?", words)
    return f"{_COUNTS.index(spelt[1].lower()) + 1}x{spelt[2]}" if spelt else term


def read_chips_text(text: str, amount: Amount) -> Chips:
    """`500+3x100`. One bare number is a total of unknown chips."""
    terms = re.split(r"(?i)\+|,? and |, ", text)
    piles = []
    for term in map(_in_figures, terms):
        many = re.fullmatch(r"([0-9][0-9,]*) ?[xX*] ?(\S+)", term.strip())
        count = int(many[1].replace(",", "")[:20]) if many else 1
        if not many and " " in term.strip():
            raise BadInput(f"{quoted(term)} is not chips. Write them like 500+3x100.")
        value = amount(many[2] if many else term.strip())
        if not count or not value:
            raise BadInput(
                f"{quoted(term.strip())} is no chip at all. A chip is worth more than 0."
            )
        if many and count in _CHIP_VALUES and many[2] in _NO_CHIP_VALUES:
            raise Ambiguous(f"The count comes first. Did you mean '{many[2]}x{count}'?")
        if not many and len(terms) == 1:
            return Chips(value)
        piles.append((count, value))
    chips = Chips(sum(count * value for count, value in piles), tuple(piles))
    if chips.pieces > MOST_CHIPS:
        raise BadInput(f"One motion is limited to {MOST_CHIPS:,} chips. Check the count.")
    return chips


def read_act(statement: Statement, text: str, amount: Amount) -> Act:
    text, early = re.subn(r"(?i),? ?\bout[- ]of[- ]turn\b", "", text)
    text, unnoticed = re.subn(r"(?i),? \(?unnoticed\b\)?", "", text)
    counted = re.search(r"(?i),? counted (?:as )?(\S+)", text)
    if counted:
        text = text.replace(counted[0], "")
    gestures: list[Gesture] = []
    for step in re.split(r"(?i),? (?:and )?then ", text):
        if both := re.fullmatch(r"(?i)(.+?),? (?:with|while) (.+)", step):
            gestures += _together(statement, both[1], both[2], amount)
        else:
            gestures.append(_gesture(statement, step, amount))
    return Act(
        tuple(gestures), bool(early), bool(unnoticed), amount(counted[1]) if counted else None
    )


def _together(statement: Statement, first: str, second: str, amount: Amount) -> list[Gesture]:
    if not re.match(VERB, second, re.I):
        second = ("says " if second.startswith('"') else "pushes ") + second
    pair = [_gesture(statement, first, amount), _gesture(statement, second, amount)]
    words, chips = pair[::-1] if isinstance(pair[0], Push) else pair
    if not isinstance(chips, Push) or not isinstance(words, Say | Declare):
        raise BadInput("'with' joins words and chips, like: says \"five\" with 1x5000.")
    return [words._replace(with_chips=True) if isinstance(words, Say) else words, chips]


def _gesture(statement: Statement, text: str, amount: Amount) -> Gesture:
    text = in_present_tense(text)
    for word, relation, pattern in _DECLARATIONS:
        if match := pattern.fullmatch(text):
            typed = match[1] if match.lastindex else None
            return Declare(Words(word, Number(amount(typed)) if typed else None, relation))
    if match := re.fullmatch(r"(?i)(?:says?|announces|declares)[:,]? ?(.+?)(,? unheard)?", text):
        if '"' in match[1] and not re.fullmatch(r'"\d+"', match[1]):
            raise BadInput("Join words and chips with 'then' (in that order) or 'with' (at once).")
        return Say(statement.unquote(match[1]), bool(match[2]))
    if match := re.fullmatch(rf"(?i){_PUSHES} (.+?)(?: in silence| silently)?(,? gathered)?", text):
        return Push(read_chips_text(match[1], amount), bool(match[2]))
    if match := re.fullmatch(r"(?i)(?:takes|pulls) (?:back (.+)|(.+) back)", text):
        return TakeBack(read_chips_text(match[1] or match[2], amount))
    if match := re.fullmatch(rf"(?i)(?:{_RAISES}) (\S*\d\S*)", text):
        size = statement.unquote(match[1])
        amount(size)
        raise Ambiguous(f"This has two readings. Write 'raises to {size}' or 'raises by {size}'.")
    verb = text.split(" ")[0]
    if verb.casefold() in VERBS or not (mend := did_you_mean(verb, VERBS)):
        mend = " Write it like 'calls', 'raises to 900', 'pushes 500+3x100' or 'says \"pot\"'."
    raise BadInput(f"{quoted(statement.unquote(text))} is not an action.{mend}")
