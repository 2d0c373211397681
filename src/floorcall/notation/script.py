"""Reading hand text into a script: the set-up, then the steps. Nothing is ruled here."""

import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from floorcall.amounts import ONE, last_place, parse_amount
from floorcall.books import built_in
from floorcall.books.options import read_option
from floorcall.engine.game import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from floorcall.errors import BadInput, did_you_mean, quoted
from floorcall.floor.gestures import Chips
from floorcall.notation.actions import VERB, VERBS, in_present_tense, read_act, read_chips_text
from floorcall.notation.statements import MOST_NAME, Statement, split

_STRUCTURE: Final = (
    r"(?P<structure>(?:no|pot|fixed)[- ]?limit|limit|[nfp]l(?:he?|o[4568]?)?|lhe|lo8|big o)"
    r"(?: (?:texas )?hold ?'?em| omaha(?: hi[-/ ]lo| ?8)?)?"
)
_NUMBER: Final = r"[^\s/,0-9a-su-z-]{0,4}[0-9](?:[0-9.]|,(?=[0-9]))*+(?:k|mm?)?[$€£]?"
_STAKES: Final = rf"(?P<stakes>-?{_NUMBER}(?: ?[/-] ?{_NUMBER})+)"
_ANTE: Final = r"(?P<kind>antes?|(?:big[- ]blind|bb)[- ]ante|bba|bomb[- ]?pot|dead money)"
_COMMA: Final = r"(?<!\d), ?|,(?!\d) ?"
_KEYWORDS: Final = (
    "NL", "PL", "FL", "players", "rules", "house", "blinds", "ante", "big blind ante", "bomb pot",
    "dead small blind", "dead money", "pot", "preflop", "flop", "turn", "river", "showdown",
    "noticed", "floor picks",
)  # fmt: skip
# These begin phrases that only look like a player's action, such as "kill pot".
_NO_PLAYER: Final = r"(?:half |full |the )?(?:kill|bomb|side|main|dead|floor|dealer|the)"
_NOT_YET: Final = {
    r"\b(stud|razz|bring[- ]?s? in)\b": "stud games",
    r"\bkills?\b": "kill pots",
    r"\b(hidden|hides|finds|found)\b": "hidden chips",
    r"\b(draws?|discards?|badugi|lowball)\b": "draws",
    r"\b(forward motion|clock|misdeal)\b": "forward motions, clocks or misdeals",
}


class Step(NamedTuple):
    statement: Statement
    kind: str
    player: str | None = None
    detail: Any = None


class Script:
    def __init__(self) -> None:
        self.title = ""
        self.structure = ""
        self.stakes: list[int] = []
        self.blinds: list[int] = []
        self.rules: str | None = None
        self.house: dict[str, str] = {}
        self.players: dict[str, int | None] = {}  # As listed; empty without a players line.
        self.forced: dict[str, Any] = {}  # Keywords for `deal`.
        self.posts: list[Step] = []
        self.side_pots: list[Step] = []
        self.steps: list[Step] = []
        self.names: dict[str, str] = {}  # Case-folded, to as first written, in that order.
        self.said: dict[str, Statement] = {}  # Where each piece of set-up was given.
        self.last_place = ONE


def read_script(text: str) -> Script:
    reader = _Reader()
    statements = split(text)
    title_line = 0
    for statement in statements:
        if statement.line == title_line:
            continue
        try:
            with statement.blamed():
                reader.read(statement)
        except BadInput:
            if reader.begun or statement.line == statements[-1].line or not _is_title(statement):
                raise
            reader.script.title, title_line = reader.script.title or str(statement), statement.line
    if not reader.script.structure:
        raise BadInput("The hand has no stakes. Begin with the game and blinds, like 'NL 100/200'.")
    return reader.script


def _is_title(statement: Statement) -> bool:
    """A line on top that could not be a slip in typing a statement."""
    text = statement.text
    if re.match(r"(?i)floor call\b", text):
        return True
    acts = re.search(rf"(?i) {VERB}(?: (?:to |by )?[\d\"]\S*)?$", text)
    sets_up = re.fullmatch(r"\S+(?: \S+){0,3} \S*\d\S*|\S+|.*,.*", text)
    return not acts and not (sets_up and did_you_mean(text.split(" ")[0], _KEYWORDS, 0.75))


class _Reader:
    def __init__(self) -> None:
        self.script = Script()
        self.begun = False
        self.statement = Statement("", 0, "", ())
        self.forms: list[tuple[str, Callable[[re.Match[str]], None]]] = [
            (r"(?:players?|seats)(?::| (?!\d+\b)) ?(.+)", self._players),
            (r"(?:rules?|book):? (.+)", self._rules),
            (r"house:? ([^\s=:]+)(?: ?[=:] ?| )(.+)", self._house),
            (rf"{_STRUCTURE}[:,]? ?(?:blinds )?{_STAKES},? ?(?P<rest>.*)", self._stakes),
            (rf"(?:blinds )?{_STAKES} ?{_STRUCTURE}\b,? ?(?P<rest>.*)", self._stakes),
            (rf"blinds:? {_STAKES}", self._blinds),
            (rf"{_ANTE}:? (?P<amount>\S+)", self._ante),
            (rf"(?P<amount>{_NUMBER}) {_ANTE}", self._ante),
            (r"(?:dead|no) (?:small blind|sb)", self._dead_small_blind),
            (r"(?:on )?(?:the )?(pre-?flop|flop|turn|river)(?:[,:]? ?(pot\b.*))?", self._street),
            (r"pot(?: is|:)? (\S+)(?: for (.+))?", self._pot),
            (r"showdown:?(?: (.+))?", self._showdown),
            (r"floor (?:picks|chooses)(?: option)? ([0-9]{1,4})", self._pick),
            (r"noticed", lambda _: self._step("noticed")),
        ]

    def read(self, statement: Statement) -> None:
        self.statement = statement
        try:
            self._read(statement.text)
        except BadInput:
            for pattern, subject in _NOT_YET.items():
                if re.search(pattern, statement.text, re.I):
                    raise BadInput(
                        f"Hand text cannot express {subject} yet. The floor must rule on this."
                    ) from None
            raise
        self.begun = True

    def _read(self, text: str) -> None:
        by_name = self._known_name(text)
        if by_name is None:
            for pattern, handler in self.forms:
                if match := re.fullmatch(pattern, text, re.I):
                    handler(match)
                    return
        if match := by_name or re.fullmatch(rf"(.+?)(?::? ({VERB}.*)| ?(\?))", text, re.I):
            self._action(match[1], match[2] or match[3])
            return
        words = text.split(" ")
        mend = did_you_mean(" ".join(w for w in words if not re.search(r"\d", w)), _KEYWORDS, 0.7)
        if not mend and words[0].casefold() not in self.script.names:
            mend = did_you_mean(words[0], _KEYWORDS, 0.7)
        for word in words[1:]:
            mend = mend or did_you_mean(word, VERBS, 0.7)
        if re.match(_STRUCTURE + r"\b", text, re.I):
            mend = (
                " Give both stakes, like 'NL 100/200'. In a shell, put the hand in single quotes."
            )
        elif re.fullmatch(_STAKES, text, re.I):
            mend = f" Name the game too, like {quoted('NL ' + text)}."
        raise BadInput(
            "This is not a statement that floorcall knows."
            + (mend or " Write one like 'A calls', 'B raises to 900' or 'flop, pot 1200'.")
        )

    def _known_name(self, text: str) -> re.Match[str] | None:
        """A seated player's name may hold a verb or a keyword, so it is looked for first."""
        lowered = text.casefold()
        for key in sorted(self.script.names, key=len, reverse=True):
            if lowered.startswith(key):
                form = rf"(.{{{len(key)}}})(?::? ({VERB}.*)| ?(\?))"
                if match := re.fullmatch(form, text, re.I):
                    return match
        return None

    def amount(self, text: str) -> int:
        text = self.statement.unquote(text)
        amount = parse_amount(text)
        self.script.last_place = min(self.script.last_place, last_place(text))
        return amount

    def name(self, typed: str, may_be_new: bool = False) -> str:
        name, names = " ".join(self.statement.unquote(typed).split()), self.script.names
        if name.casefold() not in names:
            if self.script.players and not may_be_new:
                mend = did_you_mean(name, names.values()) or " Add the name to the players line."
                raise BadInput(f"{quoted(name)} is not one of the players.{mend}")
            if not name or len(name) > MOST_NAME or not name.isprintable():
                raise BadInput(
                    f"A name is 1 to {MOST_NAME} printable characters. Check the commas."
                )
            if len(names) > 23:
                raise BadInput("A hand has at most 23 players. Check the names for slips.")
        return names.setdefault(name.casefold(), name)

    def _once(self, what: str) -> None:
        if self.script.steps:
            raise BadInput("Set-up comes before the first action. Move this up.")
        if what in self.script.said:
            earlier = quoted(str(self.script.said[what]))
            raise BadInput(f"This was already set by {earlier}. Keep one, and one hand at a time.")
        self.script.said[what] = self.statement

    def _step(self, kind: str, player: str | None = None, detail: object = None) -> None:
        self.script.steps.append(Step(self.statement, kind, player, detail))

    def _amounts(self, match: re.Match[str]) -> list[int]:
        return [self.amount(part.strip()) for part in re.split(r"/|(?<=.)-", match["stakes"])]

    def _stakes(self, match: re.Match[str]) -> None:
        self._once("stakes")
        stakes, initial = self._amounts(match), match["structure"][0].lower()
        if match["rest"]:
            self._read(match["rest"].strip("()"))
        self.script.stakes = stakes
        self.script.structure = {"n": NO_LIMIT, "p": POT_LIMIT, "b": POT_LIMIT}.get(
            initial, FIXED_LIMIT
        )

    def _blinds(self, match: re.Match[str]) -> None:
        self._once("blinds")
        self.script.blinds = self._amounts(match)

    def _rules(self, match: re.Match[str]) -> None:
        name = built_in(self.statement.unquote(match[1])).name
        if self.script.rules not in (None, name):
            raise BadInput(f"The hand already names {self.script.rules}. Keep one book.")
        self.script.rules = name

    def _house(self, match: re.Match[str]) -> None:
        option, value = read_option(
            self.statement.unquote(match[1]), self.statement.unquote(match[2])
        )
        if self.script.house.setdefault(option, value) != value:
            raise BadInput(f"{option} is already {self.script.house[option]}. Keep one.")

    def _players(self, match: re.Match[str]) -> None:
        self._once("players")
        players: dict[str, int | None] = {}
        for entry in re.split(_COMMA, match[1]):
            typed, stack = entry.strip(), None
            parts = re.fullmatch(r"(.+?):? \(?((?:[tT]?[$€£¥₹]|[tT])?-?[0-9.][^ )]*)\)?", typed)
            if parts and not re.fullmatch(r"(?i)(seat|player) \d\d?", typed):
                typed, stack = parts[1], self.amount(parts[2])
            name = self.name(typed)
            if name in players:
                raise BadInput(
                    f"{quoted(name)} is listed twice. Give each player a different name."
                )
            players[name] = stack
        if strangers := [name for name in self.script.names.values() if name not in players]:
            raise BadInput(f"{quoted(strangers[0])} is named above but not here. Add the name.")
        self.script.players = players

    def _ante(self, match: re.Match[str]) -> None:
        starts = {"an": "ante", "bo": "bomb_pot", "de": "dead_money"}
        keyword = starts.get(match["kind"][:2].lower(), "big_blind_ante")
        amount = self.amount(match["amount"])
        self._once(keyword)
        self.script.forced[keyword] = amount

    def _dead_small_blind(self, _: re.Match[str]) -> None:
        self._once("dead_small_blind")
        self.script.forced["dead_small_blind"] = True

    def _street(self, match: re.Match[str]) -> None:
        street, script = match[1].lower().replace("-", ""), self.script
        if script.steps or "street" in script.said or "bomb_pot" in script.said:
            self._step("street", detail=street)
        else:
            self._once("street")
            script.forced["street"] = street
        if match[2]:
            self._read(match[2])

    def _pot(self, match: re.Match[str]) -> None:
        amount = self.amount(match[1])
        if match[2]:
            self._once(f"pot {len(self.script.side_pots)}")
            typed = re.split(r"(?i),? and |, ?", match[2])
            names = [self.name(name) for name in typed]
            self.script.side_pots.append(Step(self.statement, "pot", None, (amount, names)))
        elif self.script.steps:
            self._step("pot", detail=amount)
        else:
            self._once("pot")
            self.script.forced["pot"] = amount

    def _showdown(self, match: re.Match[str]) -> None:
        text = re.sub(r"(?i),? (?:no low|low none)$", "", match[1] or "")
        halves = re.split(r"(?i),? low:? ", re.sub(r"(?i)^high:? ", "", text), maxsplit=1)
        rankings = [
            [[self.name(name) for name in tied.split("=")] for tied in half.split(">")]
            for half in halves
            if half
        ]
        for ranking in rankings:
            names = [name for tied in ranking for name in tied]
            if len(set(names)) < len(names):
                raise BadInput("A player stands twice in one ranking. Name each once.")
        self._step("showdown", detail=rankings)

    def _pick(self, match: re.Match[str]) -> None:
        self._step("pick", detail=int(match[1]))

    def _action(self, typed: str, text: str) -> None:
        text = in_present_tense(text)
        if typed.casefold() not in self.script.names and re.fullmatch(_NO_PLAYER, typed, re.I):
            raise BadInput(
                f"{quoted(typed)} is not a player. Write set-up like 'bomb pot 10' or 'pot 900 "
                "for A, B', or put the name in the players line."
            )
        if text == "?":
            self._step("ask", self.name(typed, may_be_new=True))
        elif match := re.fullmatch(r"(?i)(muck)s?(?: out of turn)?|(object)s", text):
            self._step((match[1] or match[2]).lower(), self.name(typed))
        elif match := re.fullmatch(r"(?i)straddles?(?: (?:to |for )?(.+))?", text):
            self._post(typed, "straddle", match[1])
        elif match := re.fullmatch(r"(?i)posts?(?: (live|dead))? (.+?)(?: (live|dead))?", text):
            self._post(typed, (match[1] or match[3] or "blind").lower(), match[2])
        else:
            act = read_act(self.statement, text, self.amount)
            self._step("act", self.name(typed), act)

    def _post(self, typed: str, kind: str, text: str | None) -> None:
        chips: Chips | None = read_chips_text(text, self.amount) if text else None
        name = self.name(typed)
        self._once(f"{name} {kind}")
        self.script.posts.append(Step(self.statement, kind, name, chips))
