"""A guess at whether a word is a verb, for splitting text before any grammar has read it."""

from symtom.words import AUXILIARIES, table

IRREGULAR = table("""
    ate became become blew blow blown break bring broke broken brought came catch caught come did do
    done drank drink drive driven drove drunk eat eaten fall fallen fell find forget forgot
    forgotten found gave get give given go gone got hang hear heard held hid hidden hide hold hung
    keep kept laid lay leave left lend lent lie lied light lit lose lost made make mean meant
    overhear overheard paid pay put ran rang read ring run rung said sat saw say see seen set shut
    sit sleep slept speak spoke spoken stand steal stole stolen stood take taken tear tell think
    thought threw throw thrown told took tore torn wake went woke woken write written wrote
""")


def is_verb_like(word: str) -> bool:
    return word in IRREGULAR or word in AUXILIARIES or word.endswith(("s", "ed"))
