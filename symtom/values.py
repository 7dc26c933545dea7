"""The kinds of value: which slot a word or a phrase fills."""

import re
from functools import cache, lru_cache

from symtom import lexicon
from symtom.conditions import RESULTS, STATES
from symtom.language.propositions import COMING, Value
from symtom.quantities import ORDINALS
from symtom.words import FUNCTION_WORDS, table

#: The colours whose words are seldom anything else, unlike "orange" or "cream".
COMMON_COLOURS = ("red", "blue", "green", "yellow", "black", "white")
COLOURS = table("""
    brown pink purple orange grey gray gold silver violet beige turquoise navy crimson cream teal
    burgundy maroon scarlet lilac mauve indigo magenta khaki sage blond blonde auburn
""").union(COMMON_COLOURS)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")
MATERIALS = table("""
    wood wooden metal plastic paper cardboard glass stone wax rubber leather cloth canvas steel iron
    clay velvet silk cotton wicker brass copper ceramic tin
""")
#: Each feeling's words; the first is its name.
FEELINGS = {
    word: side.split()[0]
    for side in (
        "happy glad pleased delighted cheerful joyful merry overjoyed elated ecstatic thrilled"
        " gleeful jolly joyous jubilant contented cheery",
        "sad unhappy upset disappointed miserable gloomy glum heartbroken dejected desolate"
        " distraught wretched downcast crestfallen sorrowful despondent dismayed devastated gutted",
        "afraid scared frightened terrified fearful petrified alarmed panicky horrified",
        "angry cross annoyed furious mad livid irritated indignant exasperated enraged fuming"
        " outraged irate",
        "surprised astonished shocked amazed startled astounded thunderstruck flabbergasted"
        " awestruck dumbfounded",
        "worried nervous anxious uneasy apprehensive", "calm relaxed serene unworried untroubled",
        "ashamed embarrassed mortified sheepish", "jealous envious", "grateful thankful",
        "confused puzzled baffled bewildered", "proud smug", "bored", "excited", "lonely",
        "relieved", "hopeful", "homesick", "amused", "disgusted", "frustrated",
    )
    for word in side.split()
}  # fmt: skip
#: Words after "is" that tell of where something is, or of more than a value.
_NO_VALUE = table("""
    gone missing lost hidden back left present absent outside inside upstairs downstairs home out
    moved taken stolen put placed kept stored found given seen told aware unaware sure certain
    visible invisible busy right wrong mistaken correct true false made worth done
""")

_NUMBER = (
    r"(?:\d[\d.,]*(?: (?:thousand|million))?"
    r"|(?:(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|zero|"
    r"(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|"
    r"(?:a )?(?:hundred|thousand|million)(?: and)?)[ -]?)+(?<![ -])(?<! and))"
)
_MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december)"
_FEASTS = table("""
    easter christmas halloween diwali eid passover hanukkah thanksgiving midsummer whitsun candlemas
    michaelmas
""")
_DATE = r"(?:the )?\d\d?(?:st|nd|rd|th)?"
_ORDINAL = rf"the (?:(?:twenty|thirty)[ -])?(?:{'|'.join(ORDINALS)})"
_CLOCK = (
    rf"(?:{_NUMBER}(?: ?: ?\d\d)? ?(?:[ap]\.?m\.?|o'clock)|\d\d? ?: ?\d\d"
    r"|noon|midday|midnight|dawn|dusk|sunrise|sunset"
    rf"|(?:half|quarter) (?:past|to) {_NUMBER}|half (?!a ){_NUMBER})"
)
_MONEY = (
    r"(?:(?:euro|pound|dollar|cent|franc|rupee|coin|crown|buck|guinea|shilling|peso|dirham|dinar"
    r"|rouble|ducat|florin|credit)s?|pence|yen|yuan|quid|grand|naira|rand|kroner|lira|baht)"
)
#: By kind, the standings of which someone has one at a time.
STANDINGS = {
    "job": "hired rejected fired sacked dismissed promoted demoted resigned retired unemployed",
    "marriage": "married single unmarried engaged divorced widowed",
}
#: Each kind of value that has a shape, as (kind, pattern whose first group is the value).
_SHAPES = [
    ("day", rf"(?:on )?((?:next |this )?(?:{'|'.join(WEEKDAYS)})|today|tomorrow)"),
    (
        "day",
        rf"(?:on |in )?({_DATE} (?:of )?{_MONTH}|{_MONTH}(?: {_DATE})?"
        r"|(?:the )?\d\d?(?:st|nd|rd|th))",
    ),
    ("day", f"(?:on |at )?({'|'.join(sorted(_FEASTS))})"),
    ("day", rf"on ({_ORDINAL}(?: of {_MONTH})?)"),
    ("day", rf"((?!the (?:first|second|third)$){_ORDINAL}(?: of {_MONTH})?)"),
    ("time", rf"(?:at )?({_CLOCK})"),
    ("time", rf"at ({_NUMBER})"),
    ("amount", rf"([£$€¥]?{_NUMBER}k?(?: ?{_MONEY})?)"),
    ("age", rf"({_NUMBER} (?:years?|months?) old)"),
    ("weight", rf"({_NUMBER} ?(?:kg|g|kilos?|kilograms?|grams?|tons?|tonnes?))"),
    ("measure", rf"({_NUMBER} [a-z]+(?: (?:long|tall|wide|high|deep))?)"),
    *((kind, f"({said.replace(' ', '|')})") for kind, said in STANDINGS.items()),
    ("platform", rf"(?:at |on )?((?:platform|gate|track|bay|terminal) {_NUMBER})"),
    ("material", r"made (?:of|from|out of) ([a-z]+)"),
    (
        "colour",
        rf"((?:(?:light|dark|pale|bright|neon|deep|navy|sky) )?(?:{'|'.join(sorted(COLOURS))}))",
    ),
]


@cache
def _shapes() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, re.compile(pattern, re.IGNORECASE)) for kind, pattern in _SHAPES]


@lru_cache(maxsize=20_000)
def known_value(text: str) -> Value | None:
    """A value of a known kind.

    >>> known_value("on tuesday"), known_value("sick").opposite
    (Value(word='Tuesday', kind='day'), 'well')
    """
    if text.lower() in STATES:
        return STATES[text.lower()]
    for kind, shape in _shapes():
        if match := shape.fullmatch(text):
            word = re.sub(" ?: ?", ":", match[1].lower())
            if word == "glass":
                return STATES["transparent"]
            word = re.sub(rf"\b(?:{_MONTH}|(?!today)\w+day)\b", lambda m: m[0].title(), word)
            word = word.title() if word in _FEASTS else word
            return Value(word, kind, shows=kind == "colour")
    return None


def is_number(value: Value) -> bool:
    """Whether it is a number with no unit."""
    return bool(re.fullmatch(_NUMBER, value.word))


def feeling(word: str) -> Value:
    return Value(word.lower(), "feeling", family=FEELINGS.get(word.lower(), ""))


def any_value(text: str) -> Value | None:
    """Also any adjective, which coexists with others, and any bare noun ("the code is mango")."""
    word = text.lower()
    if (known := known_value(text)) or not word.replace("-", "").isalnum():
        return known
    if word in ("coming", "approaching"):
        return COMING
    if word in FUNCTION_WORDS or word in _NO_VALUE:
        return None
    kinds, verb = lexicon.parts(word), lexicon.verb(word)
    if verb and verb.participle == word != verb.base:
        return RESULTS.get(verb.base, Value(word))
    if "ADJ" in kinds:
        return Value(word)
    is_a_name = kinds <= {"NOUN", "VERB"} and not lexicon.looks(word, "gerund")
    return Value(text, "name") if is_a_name else None


def among(value: Value, kinds: set[str]) -> Value:
    """A bare number is a time or a code where its subject has one, and a word may be a code."""
    if value.word in ("boy", "girl"):
        return Value(value.word, "sex", noun=True, implies=value.implies)
    if value.kind == "amount" and "amount" not in kinds and is_number(value):
        return value.but(kind=next((k for k in ("time", "name", "age") if k in kinds), "amount"))
    return Value(value.word, "name") if kinds == {"name"} and not value.noun else value


def spoken(value: Value) -> str:
    """A value as it follows "is"."""
    word = value.word
    if value.noun:
        return word if word[0].isupper() else f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
    if value.kind == "day" and not word.startswith(("to", "next", "this")):
        return f"on {word}"
    ways = {"time": "at {}", "platform": "at {}", "name": '"{}"', "material": "made of {}"}
    return ways.get(value.kind, "{}").format(word)
