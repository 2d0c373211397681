"""Cutting hand text into statements."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple
from unicodedata import normalize

from floorcall.errors import BadInput, quoted

MOST_TEXT: Final = 200_000
MOST_STATEMENTS: Final = 2_000
MOST_STATEMENT_TEXT: Final = 2_000
MOST_NAME: Final = 80

_TYPOGRAPHY: Final = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u2010\u2011\u2013\u2212", "-"),
        **dict.fromkeys("\ufeff\u200b", None),
        "\u00d7": "x",
    }
)
# Single quotes count only after a verb of speech, so that O'Neil stays a name.
_PIECE: Final = re.compile(r"""("[^"]*")|(?<=sa(?:ys|id) )('[^";]*')|(#.*)|(;)|(.[^";#']*)""", re.I)
_QUOTE: Final = re.compile(r'"(\d+)"')
_PLAIN_NAME: Final = re.compile(r"(?:Seat |Player )\d+|[^\W\d][\w+.']*")


class Statement(NamedTuple):
    """`text` has single spaces, and each quotation replaced by its number in quotes."""

    place: str
    line: int
    text: str
    quotes: tuple[str, ...]

    def unquote(self, part: str) -> str:
        return _QUOTE.sub(lambda match: self.quotes[int(match[1])], part).strip()

    def __str__(self) -> str:
        return _QUOTE.sub(lambda match: f'"{self.quotes[int(match[1])]}"', self.text)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this statement in any refusal."""
        try:
            yield
        except BadInput as error:
            raise type(error)(f"{self.place}, {quoted(str(self))}: {error}") from None


def split(text: str) -> list[Statement]:
    if len(text) > MOST_TEXT:
        raise BadInput(f"Hand text is limited to {MOST_TEXT:,} characters. Give one hand.")
    lines = normalize("NFC", text).translate(_TYPOGRAPHY).splitlines()
    statements: list[Statement] = []
    for number, line in enumerate(lines, 1):
        for parts, quotes in _cut(line):
            words = " ".join("".join(parts).split()).rstrip(".,! ")
            if not words:
                continue
            place = f"Line {number}" if len(lines) > 1 else f"Statement {len(statements) + 1}"
            if len(statements) == MOST_STATEMENTS:
                raise BadInput(f"A hand is limited to {MOST_STATEMENTS:,} statements.")
            if len(words) + sum(map(len, quotes)) > MOST_STATEMENT_TEXT:
                raise BadInput(
                    f"{place}, {quoted(words)}: a statement is limited to "
                    f"{MOST_STATEMENT_TEXT:,} characters. End each with ';' or a new line."
                )
            if words.count('"') != 2 * len(quotes):
                raise BadInput(f'{place}, {quoted(line)}: a quote is not closed. Add the other ".')
            statements.append(Statement(place, number, words, tuple(quotes)))
    return statements


def _cut(line: str) -> Iterator[tuple[list[str], list[str]]]:
    parts: list[str] = []
    quotes: list[str] = []
    for double, single, _, end, other in _PIECE.findall(line):
        if end:
            yield parts, quotes
            parts, quotes = [], []
        elif double or single:
            parts.append(f'"{len(quotes)}"')
            quotes.append((double or single)[1:-1])
        else:
            parts.append(other)
    yield parts, quotes


def typed_name(name: str) -> str:
    """A name as hand text must spell it: in quotes, unless it is one plain word."""
    keyword = re.fullmatch(r"(?i)players?|seats|house|rules?|showdown|high|low|no|none|and", name)
    return name if _PLAIN_NAME.fullmatch(name) and not keyword and name[-1] != "." else f'"{name}"'
