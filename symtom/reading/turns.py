"""A turn of talk, `Name: words`, as in a script, a transcript or a chat log."""

import re
from typing import NamedTuple

from symtom.values import PARTS_OF_DAY, WEEKDAYS
from symtom.words import FUNCTION_WORDS, NAME_PARTICLES, PLACES, ROLES, TITLES, table

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_OPENING = re.compile(
    rf"""\s* (?: (?: \[{_TIME}\] | {_TIME} ) \s+ )?
    (?: (?P<name> [^\W\d_] [\w.'’\- ]{{0,50}}? )
        \s? (?: \( (?P<round>[^()]{{1,2000}}) \) | \[ (?P<square>[^\[\]]{{1,200}}) \] )?
        \s? [:：] (?![\d/\\:)])
      | < [@+]? (?P<nick> [^\W\d][\w-]{{0,30}} ) > (?=\s)
    ) \s* (?=\S)""",
    re.VERBOSE,
)
#: What stands before a colon and is nobody: headings, headers, times and ways to start a remark.
_LABELS = table("""
    title subtitle note notes question questions q answer answers story scene chapter step act
    section episode part page line sentence paragraph example exercise task problem solution hint
    option options choices context setting background characters cast participants attendees
    summary moral prologue epilogue introduction conclusion narrator narration caption label sign
    text message email letter transcript log source author topic agenda item items objects
    contents procedure method materials instructions condition trial test phase round result
    results rule rules fact facts belief reality goal reason explanation description location
    place room status update edit warning caution reminder notice important urgent breaking news
    tip clue plan idea correction translation recap ending end total score flashback
    subject cc bcc re fw fwd date time sent attachment attachments ps p.s pps nb fyi btw
    day week month year noon midnight january february march july september october november
    december first second third one two three last final finally now meanwhile afterwards
    previously also plus however anyway again look listen remember wait honestly seriously
    actually basically yes ok okay well sorry please
    fx sfx grams music sound sounds effects atmos
    present apologies absent regrets excused attending attendance minutes venue action actions
    decision decisions resolved resolution motion agreed carried proposed seconded vote outcome
    discussion aob business matters report reports correspondence adjournment meeting
""").union(WEEKDAYS, PARTS_OF_DAY)
_SURNAMES = table("day page story march park ward")
_SAYING = table("""
    say says said tell tells told ask asks asked reads writes wrote texts texted thinks thought
    whispers whispered shouts shouted replies replied adds added
""")
#: Those who are told apart by a number or a letter, as in "Speaker 2".
_NUMBERED = ROLES | table("speaker person player participant agent user guest caller witness voice")
#: Those who go without a name in a play, as in "the second citizen".
_PARTS = table("citizen soldier servant murderer gentleman messenger officer sailor clown watchman")
_TITLES = TITLES | table("mx capt sgt lt col gen rev fr sen gov insp det")
_PARTICLES = NAME_PARTICLES | table("du den el")
#: Names that are also function words, and what chat logs call their two sides.
_ALSO_NAMES = table("will may an a me you")


class Turn(NamedTuple):
    """Who speaks, the cue in brackets between the name and the colon (or ""), and what is said."""

    speaker: str
    cue: str
    words: str


def turn(text: str) -> Turn | None:
    """The turn that a text is, if it is one. A chat log's time stamp is passed over.

    >>> turn("Dr. Okafor (to Bo): Hi. I am late.")
    Turn(speaker='Dr. Okafor', cue='to Bo', words='Hi. I am late.')
    >>> turn("Chapter 2: The key") is None
    True
    """
    opening = _OPENING.match(text) if may_hold_a_turn(text) else None
    if not opening or (opening["name"] and not is_speaker(opening["name"].split())):
        return None
    cue = opening["round"] or opening["square"] or ""
    speaker = opening["name"] or opening["nick"]
    return Turn(speaker.strip(), cue.strip(), text[opening.end() :].strip())


def may_hold_a_turn(text: str) -> bool:
    """A quick test that spares most stories the others."""
    return ":" in text or "：" in text or ">" in text


def is_logged(line: str) -> bool:
    """Whether a line starts with a time stamp."""
    return bool(re.match(rf"\[?{_TIME}\]?\s", line))


def is_speaker(name: list[str]) -> bool:
    """Whether these words, before a colon, would be somebody's name."""
    said = [word.lower().rstrip(".") for word in name]
    shortened = [bare for word, bare in zip(name, said, strict=True) if word.endswith(".")]
    if len(name) > 4 or any(len(bare) > 1 and bare not in _TITLES for bare in shortened):
        return False
    if len(said) == 2 and said[0] in _NUMBERED and (said[1].isdigit() or len(said[1]) == 1):
        return True
    titled = said[0] in _TITLES and len(said) > 1
    rest = said[1:] if titled or said[0] == "the" else said
    grammar = (word for word in rest if word in FUNCTION_WORDS or word in _SAYING)
    if not rest or any(word not in _ALSO_NAMES for word in grammar):
        return False
    if rest[-1] in ROLES or rest[-1] in _PARTS:
        return len(rest) <= 2
    if titled:
        return name[0].islower() or _is_capitalised(name)
    if len(name) == 1:
        return said[0] not in _LABELS and said[0] not in PLACES
    heading = rest[-1] not in _SURNAMES and (rest[-1] in _LABELS or rest[-1] in PLACES)
    return _is_capitalised(name) and not heading and _LABELS.isdisjoint(rest[:-1])


def _is_capitalised(name: list[str]) -> bool:
    proper = [word[0].isalpha() and not word[0].islower() for word in name]
    return proper[-1] and all(p or w in _PARTICLES for w, p in zip(name, proper, strict=True))
