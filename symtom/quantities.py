"""When two ways of writing a time, a date or an amount mean the same."""

import re
from typing import NamedTuple

from symtom.language.propositions import Value
from symtom.lexicon import without_s

_SMALL = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBERS = {word: at for at, word in enumerate(_SMALL)} | {
    word: 20 + 10 * at for at, word in enumerate(_TENS)
}
_ORDINALS = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", *(f"{word}th" for word in _SMALL[13:]), "twentieth",
]  # fmt: skip
#: The days of a month that have a word of their own.
ORDINALS = {word: at for at, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_NUMBERS |= ORDINALS
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6}
_UNITS = {
    "$": "dollar", "£": "pound", "quid": "pound", "€": "euro", "¥": "yen", "kilo": "kg",
    "kilogram": "kg", "gram": "g", "tonne": "ton",
}  # fmt: skip
_NAMED_TIMES = {"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}
_FRACTIONS = {"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15}
_KINDS = ("time", "day", "amount", "age", "weight", "measure")
HALF_A_DAY = 720


class Quantity(NamedTuple):
    """The `unit` of a time is "am" or "pm", and that of a date its month. It may be left unsaid."""

    number: float
    unit: str

    def fits(self, other: "Quantity") -> bool:
        return self == other or (self.number == other.number and "" in (self.unit, other.unit))


def _figures(text: str) -> tuple[list[float], list[str]]:
    """The numbers in a text, and its other words."""
    numbers: list[float] = []
    rest: list[str] = []
    done, spelled = 0.0, False
    text = re.sub(r"^(?:a )?(?=hundred|thousand|million)", "one ", text).replace(" and ", " ")
    for token in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?|[a-z]+|[£$€¥]", text):
        if token[0].isdigit():
            numbers.append(float(token.replace(",", "")))
        elif token in _SCALES and numbers:
            numbers[-1] = done + (numbers[-1] - done) * _SCALES[token]
            done = numbers[-1] if token != "hundred" else done
        elif token in _NUMBERS and spelled and numbers[-1] % 10 == 0 < numbers[-1] - 10:
            numbers[-1] += _NUMBERS[token]
        elif token in _NUMBERS:
            numbers.append(_NUMBERS[token])
        else:
            rest.append(token)
        spelled = bool(numbers) and (token in _NUMBERS or token in _SCALES)
    return numbers, rest


def quantity(value: Value) -> Quantity | None:
    """
    >>> quantity(Value("16:30", "time")) == quantity(Value("4.30pm", "time"))
    True
    >>> quantity(Value("$25", "amount")) == quantity(Value("twenty-five dollars", "amount"))
    True
    """
    text = _NAMED_TIMES.get(value.word, value.word).lower()
    numbers, rest = _figures(text.replace(".", " ") if value.kind == "time" else text)
    if value.kind not in _KINDS or not numbers:
        return None
    if value.kind != "time":
        units = (without_s(word) for word in rest if word not in ("the", "of"))
        unit = " ".join(_UNITS.get(u, u) for u in units if u not in ("st", "nd", "rd", "th"))
        return None if numbers[1:] else Quantity(numbers[0], unit)
    minutes = numbers[0] * 60 + sum(numbers[1:]) + _FRACTIONS.get(" ".join(rest[:2]), 0)
    half = {"am": "am", "pm": "pm"}.get("".join(rest), "pm" if numbers[0] > 12 else "")
    return Quantity(minutes % HALF_A_DAY, half)
