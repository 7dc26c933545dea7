"""Which slot a value fills, and what a verb leaves behind."""

import re
from functools import cache, lru_cache

from symtom import lexicon
from symtom.language.propositions import COMING, Implies, Value
from symtom.lexicon import Verb
from symtom.quantities import ORDINALS
from symtom.words import FUNCTION_WORDS, head, table

#: Opposed states: (the words for one, the words for the other, whether a newcomer can see it).
#: The first word of a side is its name; after a slash come the verbs that bring it about.
_OPPOSITES = [
    ("locked bolted / lock bolt", "unlocked unbolted / unlock unbolt", False),
    ("open opened ajar / open", "closed shut / close shut", True),
    ("on", "off", True),
    ("lit burning alight / light", "unlit out extinguished doused / extinguish douse", True),
    (
        "fresh",
        "sour spoiled spoilt stale rotten mouldy moldy bad curdled / spoil sour curdle",
        False,
    ),
    ("full filled / fill refill", "empty emptied drained / empty drain", False),
    ("clean washed / clean wash", "dirty muddy stained / dirty stain", True),
    ("dry dried / dry", "wet soaked damp drenched / soak drench", True),
    ("hot warm heated / heat warm", "cold cool cooled icy freezing / cool chill", False),
    (
        "intact fixed repaired mended working whole unbroken / fix repair mend",
        "broken smashed cracked shattered / break smash crack shatter",
        True,
    ),
    ("charged / charge", "flat", False),
    ("transparent clear see-through", "opaque", True),
    ("frozen / freeze", "melted thawed / melt thaw", True),
    ("ripe / ripen", "unripe", False),
    ("sharp sharpened / sharpen", "blunt dull blunted / blunt", False),
    ("thick / thicken", "thin", False),
    ("tight tightened / tighten", "loose loosened slack / loosen", False),
    ("straight straightened / straighten", "crooked", True),
    ("hard hardened / harden", "soft softened / soften", False),
    ("strong / strengthen", "weak weakened / weaken", False),
    ("deep / deepen", "shallow", False),
    ("smooth", "rough", True),
    ("alive living", "dead / die kill murder", True),
    ("well healthy cured / recover cure heal", "ill sick unwell", False),
    ("real genuine", "fake forged counterfeit", False),
    ("guilty", "innocent", False),
    ("rich wealthy", "poor", False),
    ("safe harmless", "dangerous unsafe", False),
    ("fit uninjured", "injured wounded", False),
    ("caged penned", "loose escaped", False),
    ("sold", "unsold", False),
    ("cheap", "expensive", False),
    ("heavy", "light", False),
    ("late delayed / delay", "punctual", False),
    ("cancelled canceled / cancel", "confirmed / confirm", False),
]
_SIDES = [
    (one.partition("/")[0].split(), one.partition("/")[2].split(), other.split()[0], shows)
    for a, b, shows in _OPPOSITES
    for one, other in ((a, b), (b, a))
]
_IMPLIES: dict[str, Implies] = {
    "open": "open", "closed": "shut", "full": "contents", "empty": "no contents",
    "confirmed": "going ahead", "on": "going ahead", "cancelled": "called off", "off": "called off",
    "dead": "lifeless",
}  # fmt: skip
STATES = {
    word: Value(said[0], min(said[0], opposite), opposite, shows, implies=_IMPLIES.get(said[0], ""))
    for said, _, opposite, shows in _SIDES
    for word in said
}
#: Each verb that leaves a thing changed, with the value that it leaves.
RESULTS = {verb: STATES[said[0]] for said, verbs, *_ in _SIDES for verb in verbs}
_SHOWING = table("""
    paint wrap unwrap tear sign decorate bend fold shred burn cut scratch dent rip spill peel slice
    chop crush dye damage destroy ruin polish squash cook bake mark laminate engrave stain
""")
HIDDEN = table("poison drug salt sabotage rig curse infect dilute contaminate sweeten forge tamper")
RESULTS |= {
    verb: Value(lexicon.conjugated(verb).participle, shows=verb in _SHOWING)
    for verb in _SHOWING | HIDDEN
}
RESULTS["postpone"] = Value("postponed", implies="put off")
#: What things do by themselves: "the vase breaks".
UNDERGONE = table(
    "break melt spoil freeze shatter crack smash dry cool ripen thaw die recover burn"
)
#: Verbs that name the same deed as a plainer one.
SAME_DEED = dict.fromkeys(("gobble", "devour"), "eat")
USING_UP = table("eat drink gobble devour swallow discard")
#: What each of these deeds leaves lying in the open.
FREEING = {"drop": "thing", "lose": "thing", "empty": "contents"}
#: Deeds that move nobody and nothing, so that the grammar can be sure of them.
_HARMLESS = table(
    "read hug kiss sneeze cough smile laugh sigh nod yawn cry shrug whistle frown grin"
)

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
_DEVICES = table("phone battery batteries laptop tablet torch flashlight charger camera radio")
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


def of_thing(thing: str, value: Value) -> Value:
    """A dead battery is flat, and not the opposite of alive."""
    return STATES["flat"] if value.word == "dead" and head(thing) in _DEVICES else value


def among(value: Value, kinds: set[str]) -> Value:
    """A bare number is a time or a code where its subject has one, and a word may be a code."""
    if value.word in ("boy", "girl"):
        return Value(value.word, "sex", noun=True, implies=value.implies)
    if value.kind == "amount" and "amount" not in kinds and is_number(value):
        return value.but(kind=next((k for k in ("time", "name", "age") if k in kinds), "amount"))
    return Value(value.word, "name") if kinds == {"name"} and not value.noun else value


_SURE = {
    form: verb
    for verb in map(lexicon.conjugated, sorted({*RESULTS, *USING_UP, *_HARMLESS}))
    for form in verb
}


def deed_verb(word: str) -> Verb | None:
    return _SURE.get(word) or (None if word in FUNCTION_WORDS else lexicon.verb(word))


def is_sure(verb: str) -> bool:
    """Whether a verb is known to mean nothing more than the deed and its result."""
    return verb in _SURE


def state_word(word: str) -> Value | None:
    """The state that a word names, or that a verb in any form brings about."""
    verb = _SURE.get(word) or _SURE.get(word.removeprefix("re"))
    result = RESULTS.get(verb.base) if verb else None
    return STATES.get(word) or (result if result and result.opposite else None)


def spoken(value: Value) -> str:
    """A value as it follows "is"."""
    word = value.word
    if value.noun:
        return word if word[0].isupper() else f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
    if value.kind == "day" and not word.startswith(("to", "next", "this")):
        return f"on {word}"
    ways = {"time": "at {}", "platform": "at {}", "name": '"{}"', "material": "made of {}"}
    return ways.get(value.kind, "{}").format(word)
