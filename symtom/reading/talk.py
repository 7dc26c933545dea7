"""The events of a turn of talk: what it states, who hears it, and any coming or going."""

import re
from collections.abc import Callable

from symtom import conditions
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import Term
from symtom.phrasing import the
from symtom.reading import phrases
from symtom.reading.addressing import addressed
from symtom.reading.phrases import Tokens, tokenise
from symtom.reading.turns import Turn
from symtom.values import known_value
from symtom.words import FUNCTION_WORDS, names_a_person

_GREETING = re.compile(
    r"(?i)^(?:oh,? )?(?:hi|hello|hey|good (?:morning|afternoon|evening)|morning)\b"
    r"|\bsorry,? (?:I'm|I am|for being) late\b|\bwhat (?:did I miss|have I missed)\b"
    r"|\bwhat (?:are|were) (?:you|we)(?: all| two| guys)? (?:talking about|discussing)\b"
    r"|\bjust (?:joined|got here|arrived)\b"
)
_FAREWELL = re.compile(
    r"(?i)\b(?:(?:I|we) (?:really |now )?(?:have|need|got|must|'ve got|should|'d better)(?: to)? "
    r"(?:go|run|leave|dash|head (?:off|out)|step (?:out|away))(?= now| for | to |\W*$|[,.!])"
    r"|gotta (?:go|run)|(?:be )?back in (?:a|five|ten|\d+)\b|be right back|brb\b|(?:good)?bye\b"
    r"|I(?:'m| am) (?:off|leaving)(?= now| to |\W*$|[,.!])"
    r"(?![^,.!]* (?:next \w+|tomorrow|tonight|soon|on \w+day|in the (?:spring|summer|autumn)))"
    r"|good ?night(?=\W*$|,? (?:all|every))|see you (?:all |both |guys )?(?:later|tomorrow|soon))"
)
_OWN_WORDS = {"I": "{}", "me": "{}", "my": "{}'s", "I'm": "{} is", "I've": "{} has"}
#: Beside one of these, a clause is not plainly stated.
_HEDGE = re.compile(
    r"(?i)\?|\b(?:if|unless|maybe|perhaps|or|not|wish|hope|said|says|joking|kidding)\b"
)
#: What the grammar takes for a name in talk, though it names nothing.
_NO_NAME = re.compile(
    r"(?i)(?:you|u|your|my|our|his|her|their|mine|yours|ours|theirs|let|sorry|please|ones?)\b"
    r"|.*['’](?:s$|(?:ll|re|ve|d)\b)|(?:it|that|there)['’]s"
)
#: "I have the key" says where it is, and "I have news" does not.
_DEFINITE = re.compile(r"(?i)\b(?:the|my|\w+['’]s) ")
_LONGEST_ASIDE = 4


def _stated(
    speaker: str, words: str, claim: Callable[[Tokens], p.Proposition | None]
) -> p.Proposition:
    """The one plain statement in a sentence, with any small talk around it: "Oh, and ..., ok?" """
    pieces = [words, *re.split(r"[,:;] | [-–—] ", words)]
    for piece in dict.fromkeys(pieces) if not words.endswith("?") else ():
        rest = words.replace(piece, "")
        tokens = tokenise(piece)
        own = " ".join(_OWN_WORDS.get(t, "").format(the(speaker)) or t for t in tokens)
        fits = own and len(rest.split()) <= _LONGEST_ASIDE and not _HEDGE.search(rest)
        said = claim(tokenise(own)) if fits and len(tokens) < 40 else None
        if said and not any(_is_a_manner_of_speaking(x, piece, speaker) for x in said.terms()):
            return said
    return p.Open(words, (speaker,))


def _is_a_manner_of_speaking(part: Term, said: str, speaker: str) -> bool:
    """ "Friday works", "Sunday is fine" and "Do sit down" tell of no deed, and of no value."""
    names = [name for name in part.own_entities() if name != speaker]
    doers = (name for name in vars(part).get("who", ()) if name != speaker)
    if any(map(_NO_NAME.match, names)) or not all(map(_may_be_someone, doers)):
        return True
    if isinstance(part, e.Arrival):  # "quiz is at the Red Lion" tells of nobody.
        return any(name != speaker and name not in said for name in part.who)
    if isinstance(part, e.Take) or (isinstance(part, p.At) and part.relation == "with"):
        return not _DEFINITE.search(said)
    if isinstance(part, e.Do):
        return not part.value and not conditions.is_sure(part.verb)
    return isinstance(part, e.Gesture | e.Cue) or (
        isinstance(part, p.Is) and bool(known_value(part.thing))
    )


def _may_be_someone(name: str) -> bool:
    return names_a_person(name) and name.split()[0].lower() not in FUNCTION_WORDS - {"will", "may"}


def events(
    turn: Turn,
    parse: Callable[[str], tuple[e.Event, ...] | None],
    claim: Callable[[Tokens], p.Proposition | None],
) -> tuple[e.Event, ...] | None:
    """One event for each of its sentences, between any that its stage direction gives."""
    speaker = phrases.person(tokenise(turn.speaker)) or turn.speaker
    heard = addressed(turn.cue)
    sentences = re.split(r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)\s+", turn.words)
    said = [
        heard.but(who=(speaker,), that=_stated(speaker, words, claim), words=words)
        for words in sentences
    ]
    if heard.message:
        return tuple(said)
    text = turn.words.replace("’", "'")
    if _FAREWELL.search(text):
        said[-1] = said[-1].but(cue="farewell")
    elif _GREETING.search(text):
        said[0] = said[0].but(cue="greeting")
    direction = parse(f"{the(speaker)} {turn.cue}.") if turn.cue and not heard.others else None
    before = [event for event in direction or () if isinstance(event, e.Arrival)]
    after = [event for event in direction or () if isinstance(event, e.Departure)]
    return (*before, *said, *after)
