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
_QUOTED = re.compile(r"""["“']([^"“”]+?)[?.]?["”']?""")


class Mind(NamedTuple):
    """Some people, or a `group`, who think the rest, or who know it, or are wrong about it."""

    people: tuple[str, ...]
    knows: bool = False
    denied: bool = False
    group: a.Group = ""
    errs: bool = False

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
    parts = [(word, name) for name in people for word in name.lower().split()]
    uses = Counter(word for word, _ in parts)
    own = ((word, name) for word, name in parts if uses[word] == 1 and word[0].isalpha())
    names = {word: name for word, name in own if word.rstrip(".") not in {*TITLES, "the"}}
    names |= {name.lower(): name for name in people}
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
        self._mental = re.compile(
            rf"(?i)(?:{name}|\b(?:who|s?he|anyone|everyone))(?: \w+){{0,2}}?{helping} (?:{verb})\b"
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
        return found["asking"] or "", f"{found['who']} {found['helper']} {text[found.end() :]}"

    def _unwrapped(self, text: str) -> tuple[str, list[Mind], str]:
        """A question's setting, whose view it asks for, and the question proper."""
        text = re.sub(rf"(?i)^{a.IDLE}, |,? {a.IDLE}$", "", text.strip(" ?.:"))
        first, comma, rest = text.partition(", ")
        if comma and (view := self._viewpoint.match(first)):
            return "", [Mind(self.people(view["who"]))], rest
        asks = _ASKING.match(rest) or re.match(f"(?i){a.INVERTING} ", rest)
        if asks and not self._inverted.match(first) and not self._mind.match(first):
            if re.match(rf"(?i){a.FRAMING}\b", first):
                return first, [], rest
            text = text if _ASKING.match(first) else rest
        last = re.search(r"(?i),? (?=according to|as far as|in \w+'s (?:mind|view))", text)
        if last and (view := self._viewpoint.match(text, last.end())):
            return "", [Mind(self.people(view["who"]))], text[: last.start()]
        return "", [], text

    def question(self, text: str) -> Framed | None:
        """None if it speaks of minds in a way that is not understood."""
        shown = _SHOWN_FIRST.match(text.strip())
        *before, asked = tidied(shown[2] if shown else text).sentences
        given = shown[1] if shown else " ".join(before)
        if before and self._mental.search(given) and not self._mental.search(asked):
            given, asked = "", f"{given} {asked}"  # The stop is within what it quotes.
        setting, outer, asked = self._unwrapped(asked)
        asking, ordered = self._in_order(asked)
        minds, rest = self._minds(ordered, self.people(f"{setting} {given}")[:1])
        if minds and asking.lower() == "who" and (inner := self._minds(f"who {rest}", ()))[0]:
            minds, rest, asking = minds + inner[0], inner[1], ""  # "Who does Bo think knows ...?"
        if asking and (doer := self._acting.match(rest)):
            minds.append(Mind(self.people(doer["who"])))
        if not minds:
            seeks = bool(_ASKING.match(asked)) or "[]" in asked
            plain = Framed(tuple(outer), asked, not seeks, seeks, setting)
            return None if self._mental.search(asked) or not asked else plain
        if asking or "[]" in rest:
            return Framed((*outer, *minds), f"{asking} {rest}".strip(), False, True, setting)
        stated = not minds[-1].knows or bool(re.match(r"(?i)that\b", rest))
        matter = _unquoted(_LINK.sub("", rest))
        if standing := _STANDS_FOR_IT.match(matter):
            quoted = matter[standing.end() :]
            if not quoted or "answer" in standing[0] or "question" in standing[0]:
                matter = _unquoted(quoted or given)
                stated = not _ASKING.match(matter)
        return Framed((*outer, *minds), matter, stated, False, setting) if matter else None


@lru_cache(maxsize=50)
def frames(people: tuple[str, ...]) -> Frames:
    return Frames(people)
