"""Turning a user's file into text."""

from typing import Final

from charset_normalizer import from_bytes

# What editors and poker clients write. A wider field only adds wrong guesses.
_ENCODINGS: Final = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


def encoding_of(data: bytes) -> str:
    """Decode with errors="replace", and expect a byte order mark to be left in."""
    best = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    # A long file is judged by its start, and may not stay ASCII.
    return best.encoding if best and best.encoding != "ascii" else "utf_8"


def text_of(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")
