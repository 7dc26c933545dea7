"""The events of a turn of talk: what it states, who hears it, and any coming or going."""

import re
from collections.abc import Callable

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import Term
from symtom.phrasing import the
from symtom.reading import phrases
from symtom.reading.addressing import addressed
from symtom.reading.phrases import Tokens, tokenise
from symtom.reading.turns import Turn
from symtom.values import known_value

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
    r"|see you (?:all )?(?:later|tomorrow|soon))"
)
_OWN_WORDS = {"I": "{}", "me": "{}", "my": "{}'s", "I'm": "{} is", "I've": "{} has"}
#: Beside one of these, a clause is not plainly stated.
_HEDGE = re.compile(
    r"(?i)\?|\b(?:if|unless|maybe|perhaps|or|not|wish|hope|said|says|joking|kidding)\b"
)
_NO_NAME = re.compile(r"(?i)\w+['’](?:ll|re|ve|d)|mine|yours|ours|theirs")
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
        if said and not any(map(_is_a_manner_of_speaking, said.terms())):
            return said
    return p.Open(words, (speaker,))


def _is_a_manner_of_speaking(part: Term) -> bool:
    """ "Friday works" and "Sunday is fine" tell of no deed, and of no value."""
    if any(map(_NO_NAME.fullmatch, part.own_entities())):
        return True
    return isinstance(part, e.Gesture) or (isinstance(part, p.Is) and bool(known_value(part.thing)))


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
