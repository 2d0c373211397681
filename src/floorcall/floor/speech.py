"""Words as spoken at a table. Whole phrases are matched, never keywords (TDA 3)."""

import re
from functools import cache
from typing import Final, NamedTuple

from floorcall.errors import BadInput
from floorcall.floor.gestures import Words
from floorcall.floor.numbers import read_number

MOST_SPOKEN: Final = 300


class Unclear(NamedTuple):
    """Words for the floor: a question, negation, condition or unknown phrase.

    `hints` are the betting words in it, which only furnish the floor's options.
    """

    kind: str
    hints: tuple[str, ...]


_LEAD: Final = (
    r"(?:(?:ok|okay|alright|all right|well|so|uh|um|hmm|yeah|yes|yep|fine|sure|dealer|i guess"
    r"|screw it|what the hell) )*"
    r"(?:(?:i|i'll|ill|i will|i'm|im|i am|let's|lets|i'd like to|that's a|it's a) )?"
    r"(?:(?:going to|gonna|just) )*"
)
_TAIL: Final = r"(?: (?:please|then|sir|dealer|man|buddy|thanks|here|too|again))*"
_RAISE: Final = (
    r"(?:(?:re ?)?raises?|raising|(?:three|four|five|[345]) ?bet|(?:bump|kick|pop) it)"
    r"(?: it)?(?: up)?"
)
_ALL_IN: Final = r"(?:(?:go|going|move|moving) )?all ?in"
_CALL: Final = r"(?:(?:flat|smooth|snap) )?call(?:s|ing)?"

# Word, how a number is meant, and the whole phrase; # stands for the number.
_PHRASES: Final = (
    ("fold", "", r"fold(?:s|ing)?(?: it)?|muck(?: it)?|lay it down|give up"),
    ("check", "", r"check(?:s|ing)?(?: it)?(?: to you| back| in the dark| dark)?"),
    ("call", "", rf"{_CALL}(?: it| that| you| the bet| the raise)?|flat|limp(?: in)?"),
    ("call", "", rf"{_CALL}(?: the| your)? #"),
    ("complete", "", r"complete(?: it| the bet)?"),
    ("all-in", "", rf"(?:(?:{_RAISE}|bet) (?:i'm )?)?{_ALL_IN}|(?:bet )?all of it"),
    ("all-in", "", rf"(?:re ?)?(?:shove|shoving|jam|jamming)(?: it)?(?: {_ALL_IN})?"),
    ("all-in", "", rf"push {_ALL_IN}|{_ALL_IN}(?: for)? #"),
    ("pot", "", rf"(?:(?:bet|betting|{_RAISE})(?: to)? )?(?:the )?(?:full )?(?:re ?)?pot(?: it)?"),
    ("min-raise", "", r"min(?:imum)? ?(?:raise|bet)|(?:raise|bet)(?: the)? min(?:imum)?"),
    ("min-raise", "", r"click it(?: back)?"),
    ("raise", "", _RAISE),
    ("bet", "", r"bet(?:s|ting)?"),
    ("raise", "by", rf"{_RAISE} (?:by|another) #"),
    ("raise", "by", rf"{_RAISE} # (?:more|on top)"),
    (
        "raise",
        "to",
        rf"(?:{_RAISE} to|(?:{_RAISE} )?(?:make|making) it) #(?: total| to go| straight)?",
    ),
    ("raise", "to", rf"{_RAISE} # (?:total|to go|straight|in all)"),
    ("raise", "", rf"{_RAISE} #"),
    ("bet", "to", r"bet(?:s|ting)? #(?: total| straight)?"),
    ("amount", "to", r"#(?: total| to go| straight)?"),
)
_HINTS: Final = {
    "fold": "fold|folding|muck|out|pass",
    "check": "check|checking|pass",
    "call": "call|calling|see|same",
    "raise": "raise|raising|reraise|bet|betting|more|pot",
    "all-in": "all ?in|shove|jam|ship|push",
}


@cache
def _patterns() -> list[tuple[str, str, re.Pattern[str]]]:
    return [
        (word, relation, re.compile(phrase.replace("#", "(.+?)")))
        for word, relation, phrase in _PHRASES
    ]


def hear(text: str) -> Words | Unclear:
    if len(text) > MOST_SPOKEN:
        raise BadInput(f"Spoken words are limited to {MOST_SPOKEN} characters. Keep what matters.")
    lowered = re.sub("[\u2018\u2019`]", "'", text.casefold())
    # Punctuation goes, but for the points and commas inside a number.
    phrase = re.sub(
        r"[.,](?!\d)|(?<=[^\d\s$])[.,]|(?<!\s)-|-(?!\d)|[!:;\u2013\u2014…]", " ", lowered
    )
    phrase = " ".join(phrase.split())
    if re.search(r"\b(if|unless|when|whatever|as long as|provided)\b", phrase):
        kind = "condition"
    elif "?" in phrase or re.match(r"(is|are|was|did|does|can|could|may|how|what's|who) ", phrase):
        kind = "question"
    elif re.search(r"\b(no|not|never|cannot|cant|dont|wont)\b|n't\b", phrase):
        kind = "negation"
    else:
        kind = "unknown"
        if (words := _whole_phrase(phrase)) is not None:
            return words
    hints = [word for word, forms in _HINTS.items() if re.search(rf"\b({forms})\b", phrase)]
    return Unclear(kind, tuple(hints))


def _whole_phrase(phrase: str) -> Words | None:
    core = re.sub(f"{_TAIL}$", "", re.sub(f"^{_LEAD}", "", phrase))
    core = re.sub(r"^(call|check|fold|raise|pot|all in)(?: \1)+$", r"\1", core)
    if re.fullmatch("(i'm|im|i am) out", phrase):
        return Words("fold")
    # "I call, and raise" is a string bet in words: the first of them binds.
    if string := re.fullmatch(rf"(call.*?) (?:and|then) (?:i )?{_RAISE}(?: .*)?", core):
        core = string[1]
    for word, relation, pattern in _patterns():
        match = pattern.fullmatch(core)
        if match is None:
            continue
        if match.lastindex is None:
            return Words(word)
        if (number := read_number(match[1])) is not None:
            return Words(word, number, relation)
    return None
