"""The cues in brackets of a turn: who hears which of its words, and who comes or goes."""

import re
from collections.abc import Iterator

from symtom.language import events as e
from symtom.phrasing import capitalised, the
from symtom.reading.addressing import addressed
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.directions import FORMULA, direct, move_in, perform
from symtom.reading.conversations.entries import Said
from symtom.reading.conversations.names import Roster
from symtom.reading.plain import is_plain, parse
from symtom.reading.splitter import Splitter
from symtom.reading.turns import turn

#: An "[Exit" may be left open, at the end of a speech.
_BRACKETS = re.compile(r"\(([^()]{1,300})\)|\[([^\[\]]{1,300})(?:\]|$)|\*([a-z][^*]{1,60})\*")
_ALONE = re.compile(
    r"(?i)\bto (?:\w*self|(?:the )?(?:audience|camera))\b|^(?:thinks|thinking|in thought)$"
    r"|^v\.? ?o\.?$|\bvoice[- ]?over\b"
)
_SECRET = re.compile(
    r"(?i)(?<!\bsets )(?<!\bit )\baside\b|\bprivate|\bsotto voce\b|\bunder \w+ breath\b|^(?:dm|pm)\b"
    r"|\bdirect message|^apart\b"
)
_LOW = re.compile(
    r"(?i)\b(?:whisper|murmur|mutter|mouth(?:s|ing)\b|quiet|soft|low(?:er|ering)?\b|hushed|undertone"
    r"|confiden|secretly|ear\b|only\b|text)"
)
_UNHEARD = re.compile(
    r"(?i)\b(?:out of (?:earshot|hearing) of|unheard by|not heard by) (.+)"
    r"|\bout of (.+?) (?:hearing|earshot)|\bso (?:that )?(.+?) (?:can ?not|can['’]t|does(?: not|n['’]t))"
)
_ALOUD = re.compile(
    r"(?i)\b(?:aloud|out loud|loudly|to (?:all|everyone|everybody|the (?:room|others)))\b"
)
_OFFSTAGE = re.compile(
    r"(?i)o\.? ?[sc]\.?|off(?:[- ]?(?:stage|screen|camera))?|within|from outside"
)
_IDLE = re.compile(r"(?i)cont(?:['’]?d|inued|inuing|\.)?\.?|more|beat|pause")
_PHONE = re.compile(r"(?i)\b(?:phone|filtered|radio|speaker|intercom)")


def is_cue(text: str) -> bool:
    """Whether words in brackets are a cue even outside a play."""
    text = text.strip(" _*.")
    start = text.split(",")[0]
    voiced = _ALONE.match(start) or _SECRET.match(start) or _ALOUD.fullmatch(start)
    voiced = voiced or _IDLE.fullmatch(text) or _OFFSTAGE.fullmatch(text)
    directed = re.search(r"(?:^|ly,? |whisper\w* |(?i:aside) )[Tt]o (?:the )?[A-Z]|\baside\b", text)
    moves = (
        len(text.split()) <= 8 and move_in(text) and not re.search(r"(?i)\b(?:I|we|you)\b", text)
    )
    return bool(voiced or directed or moves or FORMULA.match(text) or text.startswith("whisper"))


def has_cue(words: str) -> bool:
    return any(is_cue(cue[cue.lastindex or 0]) for cue in _BRACKETS.finditer(words))


def literal(words: str) -> str:
    """Typed words, punctuated so that no part of them is taken for a cue or for another turn."""
    words = " ".join(words.split())
    words = _BRACKETS.sub(lambda x: x[x.lastindex or 0] if has_cue(x[0]) else x[0], words)
    return _as_one_turn(words)


def _as_one_turn(words: str) -> str:
    if not re.search("[:：>]", words) or len(Splitter().passage([f"Ann: {words}"])) == 1:
        return words
    return re.sub(r"<([^<>]{1,40})>", r"\1", re.sub(r" ?(?:：|:(?![\d/\\:)])) ?", " – ", words))


def _parts(said: Said, roster: Roster, staged: bool) -> Iterator[tuple[list[str], str]]:
    """Each stretch of words, after the cues that lead into it."""
    cues, at = [cue for cue in said.cue.split("|") if cue], 0
    for found in () if said.typed else _BRACKETS.finditer(said.words):
        cue, before = (
            found[found.lastindex or 0].strip(" _*"),
            said.words[at : found.start()].strip(),
        )
        name, rest = roster.leading(cue)
        apart = staged and cue[:1].isalpha() and (not before or before[-1] in ".!?…—-")
        if is_cue(cue) or (name and move_in(rest)) or (apart and not found[3]):
            if before:
                yield cues, before
                cues = []
            cues.append(cue)
            at = found.end()
    rest = said.words[at:].lstrip(".,:; " * bool(at)).strip()
    yield cues, rest


class Speaking:
    """Writes turns. It remembers who last whispered to whom, since a whisper answers a whisper."""

    def __init__(self, company: Company, staged: bool) -> None:
        self._company, self._staged = company, staged
        self._last = e.Turn()

    def _heard(self, cue: str, speaker: str, words: str) -> e.Turn | None:
        """The audience that a cue gives, if it gives one."""
        company = self._company
        others = [person for person in company.present if person != speaker]
        if _ALONE.search(cue):
            return e.Turn(manner="private")
        unheard = _UNHEARD.search(cue)
        deaf = company.roster.mentioned(unheard[unheard.lastindex or 0]) if unheard else []
        asked = [company.roster.name(name) for name in addressed(cue).others if name[0].isupper()]
        named = company.roster.mentioned(cue[: unheard.start()] if unheard else cue) or asked
        named = [name for name in dict.fromkeys([*named, *asked]) if name != speaker]
        if deaf and not named:
            named = [person for person in others if person not in deaf]
        if _SECRET.search(cue) or unheard or (named and _LOW.search(cue)):
            if not named and re.search(r"(?i)\bto (?:him|her)\b", cue) and self._last.who:
                named = [name for name in self._last.who if name != speaker]
            return e.Turn(others=tuple(named), manner="private")
        if re.match(r"(?i)whisper", cue):
            called = company.roster.leading(words)
            if called[0] and called[1].startswith(","):
                return e.Turn(others=(called[0],), manner="private")
            if self._last.manner and speaker in self._last.others:
                return e.Turn(others=self._last.who, manner="private")
        if _ALOUD.search(cue):
            return e.Turn()
        return e.Turn(others=tuple(named)) if named and re.match(r"(?i)to ", cue) else None

    def write(self, said: Said, comes_later: bool = False) -> None:
        """`comes_later` tells that the speaker's next move in this scene is to come in."""
        company = self._company
        speaker = company.speaker = company.subject = company.roster.name(said.speaker)
        to = tuple(name for name in map(company.roster.name, said.to) if name != speaker)
        heard, goes = e.Turn(others=to, manner="private" if said.to else ""), None
        remote = any(map(_PHONE.search, (said.cue, said.words[:40] * said.words.startswith("("))))
        held: list[str] = []
        note = ""
        for cues, words in _parts(said, company.roster, self._staged):
            for cue in cues:
                if _IDLE.fullmatch(cue) or (remote and _ALONE.search(cue)):
                    continue
                name = company.roster.leading(cue)[0]
                own = not name and not re.match(r"(?i)(?:they|all|the|an?|every\w+) ", cue)
                formula = FORMULA.match(cue)
                bare = re.sub(r"(?i)^s?he ", "", cue)
                move = (
                    move_in(bare)
                    if own and not (formula and cue[formula.end() :].strip("."))
                    else None
                )
                now = self._heard(cue, speaker, words) if own and not formula else None
                deed = self._deed(speaker, bare) if own and not move and not now else ""
                directs = not move and not now and (formula or name or (not own and self._staged))
                if _OFFSTAGE.fullmatch(cue):
                    if comes_later and speaker not in company.present:
                        company.enter([speaker])
                        goes = "out"
                    continue
                if now is None and not move and not deed and not directs:
                    held += [f"({cue})"] * bool(held)
                    note = note if held else ", ".join(filter(None, (note, cue)))
                    continue
                if now != heard or not now:
                    note = self._flush(speaker, heard, note, held)
                heard = now or heard
                if move and move[0] == "in":
                    company.enter([speaker])
                elif move:
                    goes = move[0]
                elif deed or directs:
                    company.find([speaker] * bool(deed))
                    for sentence in Splitter().passage([deed or cue]):
                        direct(company, sentence, speaker)
                if _ALONE.search(cue) and "v" in cue.lower()[:1] and not company.is_placed(speaker):
                    company.away([speaker] * (speaker not in company.met))
                    held.append(words)
                    self._flush(speaker, heard, note, held, is_there=False)
                    words = ""
            held += [words] * bool(words)
        self._flush(speaker, heard, note, held)
        if goes:
            perform(company, "hide" if goes == "hide" else "out", [speaker])

    def _deed(self, speaker: str, cue: str) -> str:
        """A cue such as "locks the door", as a sentence."""
        sentence = capitalised(f"{the(speaker)} {cue[:1].lower()}{cue[1:].rstrip('.')}.")
        done = (
            isinstance(one, e.Handling | e.Look | e.Distract | e.Wake)
            for one in parse(sentence) or ()
        )
        return sentence if any(done) and is_plain(sentence) else ""

    def _flush(
        self, speaker: str, heard: e.Turn, note: str, held: list[str], is_there: bool = True
    ) -> str:
        """Write the words `held` as a turn, and give back the `note` if it is still unused."""
        words = _as_one_turn(" ".join(held))
        held.clear()
        if not words:
            return note
        company = self._company
        if is_there:
            company.find([speaker, *heard.others])
        if not heard.manner and speaker not in company.present:
            company.rejoin(speaker)
        self._last = heard.but(who=(speaker,), words=words)
        noted = f"{capitalised(the(speaker))} ({note}): {words}"
        if note and heard == e.Turn() and turn(noted):
            company.write(noted)
        else:
            company.say(self._last)
        return ""
