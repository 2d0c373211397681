"""The errors that floorcall raises, and the wording that they share."""

from collections.abc import Iterable


class FloorcallError(ValueError):
    """Anything that floorcall refuses. The message names the cause and the mend."""


class BadInput(FloorcallError):
    """Input that cannot be read, or that describes an impossible table."""


class Ambiguous(BadInput):
    """Input with two readings that would be ruled differently."""


def printable(text: str) -> str:
    """Escape control characters, so that a user's text cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, most: int = 80) -> str:
    """A user's text, short and safe enough to stand in a message."""
    return "'" + printable(text if len(text) <= most else text[:most] + "...") + "'"


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence offering the nearest known word, or nothing if none is near."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word[:80].casefold(), spellings, 1, cutoff)
    return f" Did you mean {quoted(spellings[near[0]])}?" if near else ""


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as a sentence does: a, b and c."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
