"""The cues in brackets of a turn, and what they say of who hears it."""

import re
from collections.abc import Iterator

from symtom.language import events as e
from symtom.reading.addressing import addressed
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.directions import FORMULA
from symtom.reading.conversations.entries import Said
from symtom.reading.conversations.moves import move_in, starts_at_its_verb
from symtom.reading.conversations.names import Roster
from symtom.reading.splitter import PERSONAL, Splitter

#: An "[Exit" may be left open, at the end of a speech.
_BRACKETS = re.compile(r"\(([^()]{1,300})\)|\[([^\[\]]{1,300})(?:\]|$)|\*([a-z][^*]{1,60})\*")
VOICE_OVER = re.compile(r"(?i)v\.? ?o\.?|voice[- ]?over")
OFFSTAGE = re.compile(r"(?i)o\.? ?[sc]\.?|off(?:[- ]?(?:stage|screen|camera))?|within|from outside")
IDLE = re.compile(
    r"(?i)cont(?:['’]?d|inued|inuing)?\.?|more|beat|pause|\d\d?(?::\d\d){1,2}(?: ?[ap]m)?"
)
_ALONE = re.compile(
    r"(?i)\bto (?:\w*self|(?:the )?(?:audience|camera))\b|^(?:thinks|thinking|in thought)$"
)
_SECRET = re.compile(
    r"(?i)^aside\b|, aside\b|\b(?:draw|tak|pull|lead)\w+ \S+(?: \S+)? aside\b|\b(?:an|in) aside\b"
    r"|\bprivate(?:ly| message| to|$)|\bsotto voce\b|\bunder \w+ breath\b|^(?:dm|pm|apart)\b"
    r"|\bdirect message"
)
_LOW = re.compile(
    r"(?i)\b(?:whisper|murmur|mutter|mouth(?:s|ing)\b|quiet|soft|low(?:er|ering)?\b|hushed"
    r"|undertone|confiden(?:ce|tial)|secretly|ear\b|only\b|text)"
)
_UNHEARD = re.compile(
    r"(?i)\b(?:out of (?:earshot|hearing) of|unheard by|not heard by) (.+)"
    r"|\bout of (.+?) (?:hearing|earshot)"
    r"|\bso (?:that )?(.+?) (?:can ?not|can['’]t|does(?: not|n['’]t)) (?:over)?hear"
)
_ALOUD = re.compile(
    r"(?i)\b(?:aloud|out loud|loudly|to (?:all|everyone|everybody|the (?:room|others)))\b"
)


def _inside(brackets: re.Match[str]) -> str:
    return brackets[brackets.lastindex or 0].strip(" _*")


def is_cue(text: str) -> bool:
    """Whether words in brackets are a cue even outside a play."""
    text = re.sub(r"(?i)^s?he ", "", text.strip(" _*"))
    if PERSONAL.search(text) or len(text.split()) > 12:
        return False
    whole = any(one.fullmatch(text) for one in (IDLE, OFFSTAGE, VOICE_OVER, _ALOUD))
    voiced = _ALONE.match(text) or _SECRET.search(text) or re.match(r"(?i)whisper", text)
    lowered = re.search(r"\b(?:to|only|in|for) (?:the )?[A-Z]", text) and _LOW.search(text)
    directed = re.match(r"[Tt]o (?:the )?[A-Z]", text) or lowered or _UNHEARD.search(text)
    moves = FORMULA.match(text) or (starts_at_its_verb(text) and move_in(text))
    return bool(whole or voiced or directed or moves)


def has_cue(words: str) -> bool:
    return any(
        is_cue(_inside(found)) or _tells_of_a_move(found) for found in _BRACKETS.finditer(words)
    )


def _tells_of_a_move(brackets: re.Match[str]) -> bool:
    """As "(Bo walks out.)" does, if Bo is one of the cast."""
    named = re.match(r"[A-Z]\w+ (.*)", _inside(brackets))
    return bool(named and re.match(r"\w+s\b", named[1]) and starts_at_its_verb(named[1]))


def literal(words: str) -> str:
    """Typed words, punctuated so that no part of them is taken for a cue or for another turn."""
    bare = _BRACKETS.sub(lambda x: _inside(x) if has_cue(x[0]) else x[0], " ".join(words.split()))
    return as_one_turn(bare)


def as_one_turn(words: str) -> str:
    if not re.search("[:：>]", words) or len(Splitter().passage([f"Ann: {words}"])) == 1:
        return words
    return re.sub(r"<([^<>]{1,40})>", r"\1", re.sub(r" ?(?:：|:(?![\d/\\:)])) ?", " – ", words))


def parts(said: Said, roster: Roster) -> Iterator[tuple[list[str], str]]:
    """Each stretch of a turn's words, after the cues that lead into it."""
    cues, at = list(filter(None, said.cue.split("|"))), 0
    for found in () if said.typed else _BRACKETS.finditer(said.words):
        cue, before = _inside(found), said.words[at : found.start()].strip()
        between_sentences = cue[:1].isalpha() and before[-1:] in ".!?…—-" and not found[3]
        moves = _tells_of_a_move(found) and roster.leading(cue)[0]
        if is_cue(cue) or moves or (said.staged and between_sentences):
            if before:
                yield cues, before
                cues = []
            cues.append(cue)
            at = found.end()
    yield cues, said.words[at:].lstrip(".,:; " * bool(at)).strip()


def audience(cue: str, words: str, company: Company, last: e.Turn) -> e.Turn | None:
    """Whom a cue gives the speaker's `words` to, if it says. A whisper answers the `last` one."""
    roster, speaker = company.roster, company.speaker
    if _ALONE.search(cue) or VOICE_OVER.fullmatch(cue):
        return e.Turn(manner="private")
    unheard = _UNHEARD.search(cue)
    strangers = (name for name in addressed(cue).others if name[0].isupper())
    named = [
        *roster.mentioned(cue[: unheard.start()] if unheard else cue),
        *map(roster.name, strangers),
    ]
    if not named and unheard and (deaf := roster.mentioned(_inside(unheard))):
        named = [person for person in company.present if person not in deaf]
    if not named and re.search(r"(?i)\bto (?:him|her)\b", cue):
        named = list(last.who)
    if not named and re.search(r"(?i)whisper", cue):
        called, rest = roster.leading(words)
        answers = last.manner and speaker in last.others
        named = [called] if called and rest.startswith(",") else list(last.who * bool(answers))
    others = tuple(name for name in dict.fromkeys(named) if name != speaker)
    if _SECRET.search(cue) or unheard or (others and _LOW.search(cue)):
        return e.Turn(others=others, manner="private")
    if others and re.match(r"(?i)to ", cue):
        return e.Turn(others=others)
    return e.Turn() if _ALOUD.search(cue) and last.manner and speaker in last.who else None
