"""Opposed states, and what a verb leaves behind."""

from symtom import lexicon
from symtom.language.propositions import Implies, Value
from symtom.lexicon import Verb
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
    ("rich wealthy", "poor penniless", False),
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
#: Deeds that leave something on a thing, or reshape it, in a way that no value names.
REWORKING = table("""
    attach add glue tie tape fasten secure mount install customize customise personalize adorn
    cover coat stitch sew embroider drill carve etch stamp stencil bend twist reshape modify
""")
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
_DEVICES = table("phone battery batteries laptop tablet torch flashlight charger camera radio")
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


def of_thing(thing: str, value: Value) -> Value:
    """A dead battery is flat, and not the opposite of alive."""
    return STATES["flat"] if value.word == "dead" and head(thing) in _DEVICES else value
