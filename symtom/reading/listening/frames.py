"""Takes a question about talk apart into the minds that it goes through, and its matter."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from symtom.reading.listening import attitudes as a
from symtom.reading.questions.tidying import tidied
from symtom.words import TITLES

_ASKING = re.compile(f"(?i){a.ASKING}")
_SHOWN_FIRST = re.compile(
    r"(?is)(?:information|target|fact|question): *(.+[.?!]) +(?:question: *)?(.+)"
)
_STANDS_FOR_IT = re.compile(
    r"(?i)(?:(?:the|an?) )?(?:(?:precise|correct|right|exact|full|true) )*"
    r"(?:answer(?: to)?|(?=th[ie]))(?: ?(?:this|that|the)(?: (?:question|information|fact))?)?\b\W*"
)
_LINK = re.compile(r"(?i)^(?:that|of|about|regarding|concerning|on|whether|if|as to)\b ?")
_UNAWARE = re.compile(
    rf"(?i)(?:\S+ ){{0,6}}?(?:{a.IGNORES}|unknown|nothing"
    rf"|{a.DENYING}(?: \w+){{0,2}} (?:{a.KNOWS}|present|there))\b"
)
_MINDED = re.compile(r"(?i)(?:\S+ ){1,4}(?:knows?|thinks?|believes?|expects?|(?:un)?aware)\b")
_MENTAL = re.compile(rf"(?i)\b{a.MENTAL}\b")
_OPENING = re.compile(r"(?i)(.+?\b(?:knows?|knowledge(?: among .+?)?|thinks?|believes?)) that (.+)")
_QUOTED = re.compile(r"""["“']([^"“”]+?)[?.]?["”']?""")


class Mind(NamedTuple):
    """Some people, or a `group`, who think the rest; or know it, err about it or have heard it."""

    people: tuple[str, ...]
    knows: bool = False
    denied: bool = False
    group: a.Group = ""
    errs: bool = False
    hears: bool = False

    @property
    def is_asked_for(self) -> bool:
        return self.group in ("who", "how many people")


class Framed(NamedTuple):
    """A `statement` is so or not; any other matter has an answer, which the question `seeks`
    unless it asks who knows it. The `setting` is a time or a what-if."""

    minds: tuple[Mind, ...]
    matter: str
    statement: bool
    seeks: bool = False
    setting: str = ""
    #: Where the minds are left to the grammar, the words before a statement: "does only Bo know".
    opening: str = ""
    #: It asks who can say whether the statement is so.
    either_way: bool = False

    @property
    def chain(self) -> list[str]:
        return [person for mind in self.minds for person in mind.people]

    @property
    def is_unaware(self) -> bool:
        """Of an option: whether it says that someone has no belief."""
        denied = any(mind.denied for mind in self.minds)
        return denied or (not self.minds and bool(_UNAWARE.match(self.matter)))

    @property
    def may_have_another_mind(self) -> bool:
        """Whether its matter opens with the thoughts of someone who could not be told."""
        return bool(self.minds and _MINDED.match(self.matter))

    @property
    def may_be_several(self) -> bool:
        """Whether its matter seems to join two statements."""
        return self.statement and bool(
            re.search(r" (?:and|but) (?:that |[A-Z]\w+ [a-z]+ )", self.matter)
        )

    def probe(self, option: "Framed | None" = None) -> str:
        """What the model is to look for."""
        if option:
            return f"{self.matter}: {option.matter}."
        return self.matter + ("." if self.statement else "?")


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(bare := text.strip(" :,?."))
    return quoted[1] if quoted else bare


def _names(people: Sequence[str]) -> dict[str, str]:
    """Each way to call someone, in lower case."""
    parts = [(word, name) for name in people for word in re.split("[ -]", name.lower()) if word]
    uses = Counter(word for word, _ in parts)
    own = ((word, name) for word, name in parts if uses[word] == 1 and word[0].isalpha())
    names = {word: name for word, name in own if word.rstrip(".") not in {*TITLES, "the"}}
    names |= {name.lower().replace("-", gap): name for name in people for gap in " -"}
    for kin in a.KIN:
        for called in [names[word] for word in kin if word in names][:1]:
            names |= {f"{whose} {word}": called for word in kin for whose in ("his", "her")}
    return names


class Frames:
    """Takes apart the questions about one cast."""

    def __init__(self, people: Sequence[str]) -> None:
        self._names = _names(people)
        spelled = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        name = rf"(?:the )?\b(?:{spelled or '$^'})(?!\w)"
        named = rf"{name}(?:(?:,|,? and) {name})*|s?he|they"
        groups = "|".join(f"(?P<g{at}>{said})" for at, said in enumerate(a.GROUPS.values()))
        verb = rf"(?P<ignores>{a.IGNORES})|(?P<knows>{a.KNOWS}|{a.COULD_SAY})|{a.THINKS}"
        verb += rf"|(?P<errs>{a.ERRS})"
        helping = rf"(?P<helping>(?: {a.HELPING})*?)"
        self._name = re.compile(f"(?i){name}")
        self._mind = re.compile(
            rf"(?i)(?:that )?(?:(?:both )?(?P<who>{named})|(?:{groups})(?: {a.AMONG_THEM})?)"
            rf"{helping} (?:{verb})\b ?"
        )
        self._belief = re.compile(
            rf"(?i)(?:about |of |that )?(?P<who>{name})'s "
            r"(?:beliefs?|knowledge|understanding|awareness)\b(?: is)? ?"
        )
        self._viewpoint = re.compile(
            rf"(?i)(?:according to|as far as|in|from|for|to the best of) (?P<who>{name})"
            rf"{a.VIEWPOINT}?\W*$"
        )
        self._inverted = re.compile(
            rf"(?i)(?:(?P<asking>{a.ASKING}.*?) )?(?P<helper>{a.INVERTING}(?: not)?) "
            rf"(?P<who>{named}|{a.GROUPS['all']}|{a.GROUPS['some']}|nobody) "
        )
        self._closing = re.compile(
            rf"(?i),? ({a.LINKING} (?:{name}|s?he) {a.MOVING}|{a.AT_FIRST})$"
        )
        self._acting = re.compile(rf"(?i)(?P<who>{name}) (?:would|will(?= {a.ACTS}\b))")

    def people(self, said: str) -> tuple[str, ...]:
        found = (name.lower() for name in self._name.findall(said))
        return tuple(filter(None, (self._names.get(n) or self._names.get(n[4:]) for n in found)))

    def _minds(self, text: str, given: Sequence[str]) -> tuple[list[Mind], str]:
        """The minds that a statement opens with, and the rest. Pronouns are the `given` people."""
        minds: list[Mind] = []
        while found := self._mind.match(text) or (self._belief.match(text) if minds else None):
            said = found.groupdict()
            groups = [one for at, one in enumerate(a.GROUPS) if said.get(f"g{at}")]
            group: a.Group = groups[0] if groups else ""
            earlier = [person for mind in minds for person in mind.people]
            stand_in = given[len(minds) : len(minds) + 1] or earlier[-2:][:1]
            denial = re.search(rf"(?i)\b{a.DENYING}\b", found[0])
            mind = Mind(
                () if group else self.people(said["who"]) or tuple(stand_in),
                bool(said.get("knows") or said.get("ignores") or said.get("errs")),
                bool(denial) != bool(said.get("ignores")),
                group,
                bool(said.get("errs")),
                bool(re.fullmatch(f"(?i){a.HEARS}", said.get("knows") or "")),
            )
            # Further in, "who" opens what is known, and asks for nobody.
            if not (mind.people or group) or (minds and (mind.is_asked_for or mind.errs)):
                break
            minds.append(mind)
            text = text[found.end() :]
        return minds, text

    def option(self, text: str, asked: Framed) -> Framed:
        """Its pronouns stand for the question's minds, and then for whoever else that names."""
        said = ". ".join(one.rstrip(".") for one in tidied(text).sentences)
        others = [person for person in self.people(asked.matter) if person not in asked.chain]
        minds, rest = self._minds(re.sub(r"(?i)^(?:yes|no)[,.:] ", "", said), asked.chain + others)
        return Framed(tuple(minds), _LINK.sub("", rest), statement=True)

    def _in_order(self, text: str) -> tuple[str, str]:
        """Any asking words, and the rest with its subject before its verb."""
        if self._mind.match(text) or not (found := self._inverted.match(text)):
            return "", text
        if found["helper"].endswith(" not") and not self.people(found["who"]):
            return "", text  # "Not everyone knows" is not "everyone does not know".
        return found["asking"] or "", f"{found['who']} {found['helper']} {text[found.end() :]}"

    def _unwrapped(self, text: str) -> tuple[str, list[Mind], str]:
        """A question's setting, whose view it asks for, and the question proper."""
        text = re.sub(
            rf"(?i)^(?:{a.IDLE}|{a.GROUNDS} [^,]+), |,? {a.IDLE}$", "", text.strip(" ?.:")
        )
        first, comma, rest = text.partition(", ")
        if comma and (view := self._viewpoint.match(first)):
            return "", [Mind(self.people(view["who"]))], rest
        asks = _ASKING.match(rest) or re.match(f"(?i){a.INVERTING} ", rest)
        asked = self._inverted.match(first) or self._mind.match(first)
        if asks and not asked and (self.people(first) or not _ASKING.match(first)):
            return first, [], rest
        if closing := self._closing.search(text):
            return closing[1], [], text[: closing.start()]
        last = re.search(r"(?i),? (?=according to|as far as|in \w+'s (?:mind|view))", text)
        if last and (view := self._viewpoint.match(text, last.end())):
            return "", [Mind(self.people(view["who"]))], text[: last.start()]
        return "", [], text

    def question(self, text: str) -> Framed | None:
        """None if it speaks of minds in a way that is not understood."""
        shown = _SHOWN_FIRST.match(text.strip())
        *before, asked = tidied(shown[2] if shown else text).sentences
        given = shown[1] if shown else " ".join(before)
        if before and _MENTAL.search(given) and not _MENTAL.search(asked):
            given, asked = "", f"{given} {asked}"  # The stop is within what it quotes.
        setting, outer, asked = self._unwrapped(asked)
        asking, ordered = self._in_order(asked)
        minds, rest = self._minds(ordered, self.people(f"{setting} {given}")[:1])
        if minds and asking.lower() == "who" and (inner := self._minds(f"who {rest}", ()))[0]:
            minds, rest, asking = minds + inner[0], inner[1], ""  # "Who does Bo think knows ...?"
        if asking and (doer := self._acting.match(rest)):
            minds.append(Mind(self.people(doer["who"])))
        found = _put_to(minds, asking, rest, given) if minds else _unminded(asked)
        if not found:
            return None
        if found.chain:
            setting = found.chain[-1].join(re.split(r"(?i)\bs?he\b", setting))
        setting = re.sub(rf"(?i)^{a.AT_FIRST}$", "at first", setting)
        setting = re.sub(r"sentence \d+$", r"what \g<0> says is so", setting)
        setting = re.sub("(?i)^until ", "before ", re.sub("(?i)^assuming ", "if ", setting))
        return found._replace(minds=(*outer, *found.minds), setting=setting)


def _unminded(asked: str) -> Framed | None:
    """A question of fact, or one whose minds only the grammar can take."""
    if not _MENTAL.search(asked):
        seeks = bool(_ASKING.match(asked)) or "[]" in asked or " or " in asked
        return Framed((), asked, not seeks, seeks) if asked else None
    parts = _OPENING.fullmatch(asked)
    return Framed((), parts[2], True, opening=parts[1]) if parts else None


def _put_to(minds: Sequence[Mind], asking: str, rest: str, given: str) -> Framed | None:
    """What is asked of some minds. `given` is what the question set out beforehand."""
    last = minds[-1]
    if asking.lower() in ("why", "how", "when") and last.knows:
        return None  # It asks after the knowing, and not after what is known.
    if asking or "[]" in rest or (not last.knows and (" or " in rest or not rest)):
        return Framed(tuple(minds), f"{asking} {rest}".strip() or "what", False, seeks=True)
    either_way = bool(re.match(r"(?i)(?:whether|if)\b", rest))
    either_way |= last.errs and bool(re.search(r"^that\b| being ", rest))
    stated = either_way or not last.knows or bool(re.match(r"(?i)that\b", rest))
    matter = _unquoted(_LINK.sub("", rest))
    if standing := _STANDS_FOR_IT.match(matter):
        quoted = matter[standing.end() :]
        if not quoted or "answer" in standing[0] or "question" in standing[0]:
            matter = _unquoted(quoted or given)
            stated = not _ASKING.match(matter)
    return Framed(tuple(minds), matter, stated, either_way=either_way) if matter else None


@lru_cache(maxsize=50)
def frames(people: tuple[str, ...]) -> Frames:
    return Frames(people)
