"""The value that a few marked words give."""

from symtom import conditions, lexicon, values, words
from symtom.language.propositions import Value
from symtom.reading.prose.entities import Entity

#: What each way of behaving shows.
_DISPLAYS = {
    verb: feeling
    for feeling, verbs in {
        "happy": "smile laugh grin beam cheer giggle clap",
        "sad": "cry weep sob sigh tear",
        "angry": "scowl frown glare shout stamp",
        "afraid": "tremble shake scream",
        "calm": "shrug",
        "bored": "yawn",
    }.items()
    for verb in verbs.split()
}
_CALLING_OFF = [f"{verb} off" for verb in lexicon.conjugated("call")]


def value_of(said: Entity, of_person: bool = False) -> Value:
    """Words that fit no kind are a name, as a password is."""
    text = said.name
    if said.kind != "word":
        return Value(text, noun=True)
    if text.lower() in _CALLING_OFF:
        return conditions.STATES["cancelled"]
    if said.lead_in in ("a", "an") and text in conditions.STATES and "NOUN" in lexicon.parts(text):
        return Value(text, noun=True)  # A safe need not be safe.
    leads = said.lead_in in ("at", "on", "the") and not (of_person and text.isdigit())
    known = values.known_value(f"{said.lead_in} {text}") if leads else None
    if known := known or values.known_value(text) or conditions.state_word(text.lower()):
        return known
    if words.head(text) in words.ROLES and text.islower():
        return Value(text, noun=True)
    if said.lead_in in words.ARTICLES and "NOUN" in lexicon.parts(words.head(text)):
        return Value(text, noun=True)
    value = values.any_value(text) or Value(text, "name")
    sort = value.kind == "name" and text.islower() and "NOUN" in lexicon.parts(words.head(text))
    return Value(text, noun=True) if of_person and sort else value


def feeling_of(said: Entity) -> Value:
    word = said.name.lower().split()[-1]
    return values.feeling(_DISPLAYS.get(lexicon.lemma(word), word))


def is_a_display(said: Entity) -> bool:
    """A smile shows a feeling, and need not be one."""
    return lexicon.lemma(said.name.lower().split()[-1]) in _DISPLAYS
