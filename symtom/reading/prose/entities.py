"""Gathers the mentions that the model marked into entities."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from symtom import lexicon, words
from symtom.lexicon import lemma
from symtom.reading.prose.encoder import Marks, Scores, softmax
from symtom.reading.prose.schema import CLITICS, MENTIONS
from symtom.values import COMMON_COLOURS, WEEKDAYS
from symtom.words import key

_PERSONAL = words.table("he she him her his i me my you your himself herself")
_PLURAL = words.table("they them their we us our both two pair everyone neither all")
_STAND_INS = (words.PRONOUNS | words.FUNCTION_WORDS | _PLURAL) - {"i", "will", "may", "a"}
_GROUPS = words.table("children men women people family couple class group team crew")
#: Past this confidence in one person, a plural pronoun is taken to be for them alone.
_ALONE = 0.995
_SIZES = words.table("small little large big sturdy nearby waiting")
#: Parts of a container that prose puts things into; the container is what counts.
_INSIDES = words.table("confines depths folds interior")
_TELLING_APART = words.table("first second other new old big small").union(COMMON_COLOURS)
#: A word is a mention if the model gives it this much; less will do if a role points at it.
_SURE, _POSSIBLE = 0.5, 0.02
_THING = MENTIONS.index("thing")


def _kind(votes: Scores) -> str:
    return MENTIONS[1 + int(votes[1:].argmax())]


@dataclass(eq=False)
class Entity:
    """Someone or something, with the spellings that the text has for it."""

    names: list[str]
    votes: Scores
    definite: bool
    #: The word before it, if it is a value: "at" six, "a" rabbit.
    lead_in: str = ""

    @property
    def kind(self) -> str:
        return _kind(self.votes)

    @property
    def name(self) -> str:
        if self.kind == "person":
            return max(self.names, key=lambda name: (words.is_proper(name), len(key(name))))
        return max(self.names, key=lambda name: min(2, len(key(name))))

    def may_be_called(self, name: str) -> bool:
        """ "The box" may be "the red box", but "the blue box" is another."""
        new, *known = (set(map(lemma, key(one))) for one in (name, *self.names))
        if self.kind == "person" and not any(words.TITLES & old for old in known):
            new = new - words.TITLES or new  # "Mr Penny" may be Alf Penny.
        if not any(_SIZES & old for old in known):
            new -= _SIZES
        return all(new <= old or new >= old for old in known)


@dataclass
class Mention:
    """The entities that a word refers to, and how sure that is."""

    start: int
    entities: list[Entity] = field(default_factory=list)
    confidence: float = 1.0
    #: What it would refer to if not to those.
    rival: Entity | None = None


class Pick(NamedTuple):
    """The entities that a pointer picks, how surely, and its next choice."""

    entities: list[Entity]
    confidence: float
    runner_up: list[Entity]


#: Given the best target and another, the share of the best's score at which that one joins it.
Company = Callable[[int, int], float]


def pick(scores: Scores, mentions: Mapping[int, Mention], company: Company | None = None) -> Pick:
    """An entity's share is that of all its mentions, less the doubt about what each refers to."""
    heads = list(mentions)
    *shares, nothing = softmax(scores[[*heads, -1]]).tolist()
    totals: dict[Entity, float] = defaultdict(float)
    for head, share in zip(heads, shares, strict=True):
        mention = mentions[head]
        for entity in mention.entities:
            totals[entity] += share * (mention.confidence if mention.rival else 1)
        if mention.rival:
            totals[mention.rival] += share * (1 - mention.confidence)
    named = [entity for mention in mentions.values() for entity in mention.entities]
    best = max(named, key=totals.__getitem__, default=None)
    if best is None or totals[best] < nothing:
        return Pick([], nothing, [best] if best else [])
    chosen = [best]
    if company:
        share_of = dict(zip(heads, shares, strict=True))
        top = max((h for h in heads if best in mentions[h].entities), key=lambda h: share_of[h])
        joined = [h for h in heads if h == top or share_of[h] > company(top, h) * totals[best]]
        alike = (e for h in joined for e in mentions[h].entities if _is_like(e, best))
        chosen = list(dict.fromkeys(alike))
    rivals = {entity: total for entity, total in totals.items() if entity not in chosen}
    second = max(rivals, key=rivals.__getitem__, default=None)
    confidence = totals[best] / (totals[best] + nothing + sum(rivals.values()))
    return Pick(chosen, confidence, [second] if second and rivals[second] > nothing else [])


def _is_like(one: Entity, other: Entity) -> bool:
    return one.kind == other.kind or not {one.kind, other.kind} & {"person", "word"}


def _joined_on(marks: Marks, start: int) -> int:
    """How many words before a name surely belong to it: "green_", "pocket-", "red"."""
    if marks.words[start - 1] == "-" and marks.words[start][0] != " ":
        return 2
    return int(marks.words[start][0] == "_" or marks.word(start - 1) in COMMON_COLOURS)


def _opens(marks: Marks, at: int) -> bool:
    """Whether a word is the first of a sentence or a quotation, but for a time or a number."""
    before = range(marks.sentence(at).start, at)
    return marks.word(at - 1) == '"' or not any(marks.word(one).isalpha() for one in before)


def _full_name(marks: Marks, start: int, head: int) -> int:
    """Where "Lorna Vickery" starts, in "Director Lorna Vickery" or "said Lorna Vickery"."""

    def is_a_name(at: int) -> bool:
        word, within = marks.word(at), at in marks.sentence(head)
        common = word in words.FUNCTION_WORDS or (within and lexicon.parts(word))
        common = common or word in WEEKDAYS
        return within and marks.words[at].strip().istitle() and word.isalpha() and not common

    if start == head and is_a_name(head - 1) and marks.mentions[head - 1, 0] > _SURE:
        return head - 1
    if start < head and marks.word(start) in WEEKDAYS:
        return start + 1
    role = head - start > 1 and _opens(marks, start) and marks.word(start) not in words.TITLES
    return start + bool(role and not is_a_name(start) and is_a_name(start + 1))


def _introduced(marks: Marks, head: int) -> int:
    """ "A cardboard box" is something new, and stands in for nothing: where its name starts."""
    start = head
    while (
        start > head - 3
        and marks.word(start - 1).isalpha()
        and marks.word(start - 1) not in _STAND_INS | {"a"}
    ):
        start -= 1
    new = marks.word(start - 1) in ("a", "an", "another") and marks.word(head) not in _STAND_INS
    holds = _kind(marks.mentions[head]) in ("container", "surface")
    return max(start, head - 1) if new and holds else head + 1


class Entities:
    """The entities of a story, kept from one window to the next."""

    def __init__(self, cased: bool) -> None:
        self._cased = cased
        self._by_key: dict[tuple[str, ...], Entity] = {}

    def known(self) -> list[Entity]:
        return list(dict.fromkeys(self._by_key.values()))

    def link(self, marks: Marks, pointed_at: Collection[int]) -> dict[int, Mention]:
        """The mentions of a window, by head word."""
        likelihood = 1 - marks.mentions[:, 0]
        heads = [
            at
            for at in range(len(marks.words))
            if likelihood[at] > (_POSSIBLE if at in pointed_at else _SURE)
            and marks.word(at).isalnum()
            and not (marks.word(at) in CLITICS and marks.words[at - 1] == "'")
        ]
        spans = {at: self._span(marks, at) for at in heads}
        inner = {
            at
            for head, start in spans.items()
            for at in range(start, head)
            if likelihood[head] >= likelihood[at] - 0.3
        }
        mentions: dict[int, Mention] = {}
        heads = [at for at in heads if marks.word(at) not in _INSIDES]
        heads = [at for at in heads if at not in inner or marks.word(at + 1) == "'"]
        spans |= {at: _introduced(marks, at) for at in heads if spans[at] > at}
        for at in sorted(heads, key=lambda at: (spans[at] > at, at)):
            named = spans[at] <= at
            mention = (
                self._named(marks, spans[at], at, mentions)
                if named
                else self._stand_in(marks, at, mentions)
            )
            if mention.entities:
                mentions[at] = mention
        return mentions

    @staticmethod
    def _span(marks: Marks, head: int) -> int:
        """Where a name starts; past its head if the word only stands in for a name."""
        start = head + 1 - int(marks.lengths[head].argmax())
        if _kind(marks.mentions[head]) == "word":
            return min(max(start, marks.sentence(head).start), head)
        hyphenated = start < head and marks.words[head - 1] == "-"
        if marks.word(head) in _STAND_INS | words.GENERIC and not hyphenated:
            return head + 1
        while start < head and (
            start < 0
            or marks.lines[start] != marks.lines[head]
            or not marks.word(start).isalnum()
            or (marks.word(start).isdigit() and _opens(marks, start))
            or (marks.word(start) in words.FUNCTION_WORDS | {"s"} and marks.word(start + 1) != "-")
        ):
            start += 1
        while 0 < start <= head and (reach := _joined_on(marks, start)):
            start -= reach
        named = 0 <= start <= head and marks.words[head].strip().istitle()
        if named and _kind(marks.mentions[head]) == "person":
            return _full_name(marks, start, head)
        return max(start, 0)

    def _spelling(self, marks: Marks, start: int, head: int, kind: str) -> str:
        text = marks.text(start, head + 1)
        described = marks.word(start - 1) in words.DETERMINERS
        if text.lower() in ("i", "me", "my", "myself"):
            return "I"
        if kind == "person":
            return text.title() if text.islower() and not described and not self._cased else text
        return text[0].lower() + text[1:] if _opens(marks, start) and text[1:].islower() else text

    def _named(self, marks: Marks, start: int, head: int, earlier: dict[int, Mention]) -> Mention:
        votes = marks.mentions[head]
        kind = _kind(votes)
        name = self._spelling(marks, start, head, kind)
        definite = marks.word(start - 1) in words.POSSESSIVES | {"the", "s"}
        if kind == "word":
            return Mention(start, [Entity([name], votes, definite, marks.word(start - 1))])
        entity = self._by_key.get(key(name))
        if entity is None:
            one_off = "".join(marks.words).lower().count(name.lower()) == 1
            fitting = {
                at: mention
                for at, mention in earlier.items()
                if self._may_share(mention.entities[0], name, kind, one_off)
            }
            picked = pick(marks.pointer("same", head), fitting).entities
            entity = picked[0] if picked else Entity([], np.zeros_like(votes), definite)
            entity.names.append(name)
            self._by_key[key(name)] = entity
        entity.votes = entity.votes + votes
        return Mention(start, [entity])

    @staticmethod
    def _may_share(entity: Entity, name: str, kind: str, one_off: bool) -> bool:
        """A phrase used only once may be a description ("the dim room"), and no new name."""
        if "word" in (kind, entity.kind) or (kind == "person") != (entity.kind == "person"):
            return False
        if kind == "person" and words.is_proper(name) != words.is_proper(entity.name):
            return True
        if one_off and kind in ("thing", "place") and words.head(name) == words.head(entity.name):
            return not set(key(name)) & _TELLING_APART or entity.may_be_called(name)
        return entity.may_be_called(name)

    def _stand_in(self, marks: Marks, head: int, resolved: dict[int, Mention]) -> Mention:
        word, votes = marks.word(head), marks.mentions[head]
        # A ship may be "she", and a tortoise "he".
        personal = word in _PERSONAL and votes[_THING] < _SURE
        kind = "person" if personal else _kind(votes)
        fitting = {
            at: mention
            for at, mention in resolved.items()
            if mention.entities[0].kind != "word"
            and (word in _PLURAL or (len(mention.entities) == 1 or words.is_plural(word)))
            and (not personal or mention.entities[0].kind == "person")
        }
        scores = marks.pointer("same", head).copy()
        if word in _STAND_INS | words.GENERIC and fitting:
            scores[-1] -= 5  # A pronoun refers to something.
        several = (kind == "person" or word in ("both", "two")) and (
            word in _PLURAL or words.is_plural(word) or word in _GROUPS
        )
        entities, confidence, other = pick(scores, fitting, (lambda *_: 0.08) if several else None)
        if word in _PLURAL and len(entities) == 1 and kind == entities[0].kind == "person":
            # "They" are two at least, if the story has anyone else for them to be.
            second = [one for one in other if one.kind == "person" and confidence < _ALONE]
            entities, other = [*entities, *second], [] if second else other
        if entities or (word in _STAND_INS and not personal):
            return Mention(head, entities, confidence, next(iter(other), None))
        return self._named(marks, head, head, resolved)
