"""Amounts as people say them: "twelve hundred", "two point five k", "one fifty"."""

import re
from typing import Final

from floorcall.amounts import LARGEST, ONE, parse_amount
from floorcall.floor.gestures import Number

_UNDER_TWENTY: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS: Final = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL: Final = {
    **{word: value for value, word in enumerate(_UNDER_TWENTY.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    "fourty": 40,
}
_SCALES: Final = {
    **dict.fromkeys(("thousand", "k", "grand"), 1000),
    **dict.fromkeys(("million", "mil", "mill", "m"), 1_000_000),
    "billion": 1_000_000_000,
}
_MONEY: Final = ("dollar", "dollars", "buck", "bucks", "euro", "euros", "pound", "pounds", "quid")


def read_number(phrase: str) -> Number | None:
    """The number that a whole phrase names, or None if it names none, or more than one."""
    words = re.sub(r"^half (a )?(?=\w)", "point five ", phrase).split()
    exact = bool(re.search(r"[$€£]|\d[km]\b", phrase))
    unit = words.pop() if words and words[-1] in (*_MONEY, "cents", "chips") else ""
    total, above, group = 0, 0, list[str]()
    for word in words:
        if word not in _SCALES:
            group.append(word)
            continue
        scale = _SCALES[word]
        number = _decimal(group or ([] if above else ["one"]), above)
        if number is None or (above and scale >= above):
            return None
        total, above, group = total + number.value * scale, scale, []
    rest = _decimal(group, above) if group or not above else Number(0)
    # "Two thousand five" is 2,005 to a bank and 2,500 at a table.
    if rest is None or (above and 0 < rest.value < above // 100 * ONE and group[0] != "and"):
        return None
    total += rest.value
    if not 0 < total <= LARGEST:
        return None
    if unit == "cents":
        return Number(total // 100)
    if exact or above or unit in _MONEY:
        return Number(total)
    return Number(total, False, rest.as_cents)


def _decimal(words: list[str], after_scale: int) -> Number | None:
    if after_scale and words[:1] == ["and"]:
        words = words[1:]
    fraction = 0
    if words[-3:] == ["and", "a", "half"]:
        words, fraction = words[:-3], ONE // 2
    elif "point" in words:
        at = words.index("point")
        digits = "".join(str(_SMALL.get(word, word)) for word in words[at + 1 :])
        if not re.fullmatch("[0-9]{1,6}", digits):
            return None
        words, fraction = words[:at] or ["zero"], parse_amount(f"0.{digits}")
    whole = _hundreds(words)
    return whole and Number(whole.value + fraction, False, None if fraction else whole.as_cents)


def _hundreds(words: list[str]) -> Number | None:
    if "hundred" in words:
        at = words.index("hundred")
        tail = words[at + 1 :]
        hundreds = _small(words[:at] or ["one"])
        rest = _small(tail[1:] if tail[:1] == ["and"] else tail) if tail else 0
        if hundreds is None or rest is None or rest >= 100 * ONE:
            return None
        return Number(hundreds * 100 + rest)
    if (value := _small(words)) is not None:
        return Number(value)
    for at in (1, 2):  # "One fifty", "twelve twenty five", "three oh five"
        head, oh = _small(words[:at]), words[at : at + 1] == ["oh"]
        rest = _small(words[at + oh :])
        if head and rest and head < 100 * ONE and rest < 100 * ONE and oh == (rest < 10 * ONE):
            return Number(head * 100 + rest, False, head + rest // 100)
    return None


def _small(words: list[str]) -> int | None:
    """Digits, or words for a number under a hundred."""
    if words == ["a"]:
        return ONE
    if len(words) == 1 and re.fullmatch(r"[$€£]?[0-9.,]*[0-9][km]?", words[0]):
        return parse_amount(words[0])
    values = [_SMALL.get(word, -1) for word in words]
    if len(values) == 1 and values[0] >= 0:
        return values[0] * ONE
    if len(values) == 2 and values[0] >= 20 and 0 < values[1] < 10:
        return sum(values) * ONE
    return None
