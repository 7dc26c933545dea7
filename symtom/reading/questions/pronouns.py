"""Works out whom and what a question's pronouns mean."""

import re
from collections.abc import Sequence

from symtom.phrasing import the
from symtom.reading.mentions import GENDER, Mentions
from symtom.reading.questions import persons
from symtom.reading.questions.masks import MASK, Masks
from symtom.words import FUNCTION_WORDS, is_plural, table

#: After "it", and before it: words that make it a container.
_HOLDING = re.compile(
    r"(?:(?:supposed |meant )?(?:to|is|was|'s|being) )?(?:contain(?:s|ed)?|holds?|opened|full)\b"
    r"|held(?! by)|(?:was )?filled"
)
_WITHIN = table("""
    in inside into on open opened opens opening unscrewing unwrapping untying fill fills filled
""")
_MENTAL = table(
    "think thinks believe believes look looks search searches know knows expect expects"
)
_AGREEING = table("agree disagree think believe know")
#: Nobody thinks these of themselves.
_JUDGING = table("will would wrong mistaken false right correct told warned")
_LINKS = table("before after when while if once until and")
_TELLING = table("tell tells told")
_DUMMY = table("true false common fair")
_RESOLVED = frozenset({*GENDER, "it", "them", "they"})
_AFTER_HER = FUNCTION_WORDS | table(
    "move put take hide open leave enter first go give paint look ,"
)


class Pronouns:
    """Give it the sentences of a question in order. Each guess adds to `warnings`."""

    def __init__(self, mentions: Mentions, masks: Masks) -> None:
        self._mentions, self._masks = mentions, masks
        self._context: list[str] = []
        self.warnings: list[str] = []

    def resolved(self, tokens: Sequence[str]) -> list[str]:
        said = list(tokens)
        for start, end, person in reversed(persons.described(said, self._mentions)):
            said[start:end] = [self._masks.of(person)]
        if said[1:2] == [","] and said[0] in self._masks.entities:  # "And Bo, where does he look?"
            self._context += self._named(said[:1])
            del said[:2]
        for at, word in enumerate(said):
            if word not in _RESOLVED:
                continue
            after = "".join(said[at + 1 : at + 2])
            possessive = word == "his" or (
                word == "her" and after and after not in _AFTER_HER and not MASK.match(after)
            )
            if word in GENDER and not possessive:
                candidates = self._people(word, said, at)
            elif word == "they" and after in _AGREEING:
                continue
            elif word in ("it", "them", "they") and not _DUMMY & set(said[at + 1 : at + 3]):
                cleft = {"that", "who"} & set(said[at + 1 : at + 4]) and {"is", "was"} & set(
                    said[max(0, at - 1) : at + 2]
                )
                candidates = (
                    []
                    if cleft or "i" in said[max(0, at - 3) : at]
                    else self._things(word, said, at)
                )
            else:
                continue
            if candidates:
                said[at] = self._masks.of(candidates[0])
            if candidates[1:]:
                self.warnings.append(
                    f"“{word}” in the question is taken to be {the(candidates[0])}."
                )
        self._context += self._named(said)
        return said

    def _named(self, tokens: Sequence[str], people: bool | None = None) -> list[str]:
        masks = filter(self._masks.entities.__contains__, tokens)
        return [self._masks.entities[m] for m in masks if people in (None, m.startswith("§p"))]

    def _people(self, word: str, tokens: list[str], at: int) -> list[str]:
        """Someone else in the question, or else in the story; seldom the one named just before."""
        mentions = self._mentions
        fits = {one: persons.fit(one, word, mentions) for one in mentions.prominent("person")}
        partners = (
            self._named(tokens[at + 2 : at + 3]) if tokens[at + 1 : at + 2] == ["and"] else ()
        )
        everyone = sorted((one for one in fits if one not in partners), key=lambda one: -fits[one])
        possible = [person for person in everyone if fits[person] >= 0] or everyone
        start = max((i + 1 for i in range(at) if tokens[i] in _LINKS | {","}), default=0)
        clause, elsewhere = self._named(tokens[start:at], True), self._named(tokens[:start], True)
        context = [name for name in self._context if mentions.cast[name] == "person"]
        context += self._masks.owners
        later = (
            self._named(tokens[at:], True)
            if tokens[0] in _LINKS or _LINKS & set(tokens[at:])
            else []
        )
        if word in ("her", "him") and clause and "who" in tokens[:at]:
            return clause[-1:]  # "Who, apart from Ann, saw her?"
        # After "If Bo had told Ann", the question is about whoever was told.
        told = _TELLING & set(tokens[:start]) and tokens[start - 1] == "," and word in ("he", "she")
        elsewhere = elsewhere[::-1] if told else elsewhere
        named = [*reversed(clause[:-1]), *elsewhere[:1], *elsewhere, *context, *later]
        if fitting := [
            person for person in named if person in possible and person not in clause[-1:]
        ]:
            return fitting[:1]
        others = [person for person in possible if person not in clause[-1:]] or possible
        surely = [person for person in others if fits[person] > 0]
        if not any(mentions.called(person, word) > 0 for person in surely):
            surely = []  # A title says that it could be them, and not that it is.
        nested = _MENTAL & set(tokens[at + 1 : at + 4]) and "where" not in tokens[at - 1 : at]
        own = (
            clause[-1:]
            if word in ("he", "she") and not nested and set(clause[-1:]) <= set(possible)
            else []
        )
        if own and others != own and (_JUDGING & set(tokens[at + 1 : at + 5])):
            return surely or others
        if own and surely and not fits[own[0]]:
            return [*surely, *own]
        return own or surely or others

    def _things(self, word: str, tokens: list[str], at: int) -> list[str]:
        """ "In it" is a container; any other "it" is the thing that the story is about."""
        cast = self._mentions.cast
        holder = _HOLDING.match(" ".join(tokens[at + 1 :])) or (at and tokens[at - 1] in _WITHIN)
        state = {"locked", "unlocked", "lock", "unlock", "empty"} & set(tokens[at - 1 : at + 3])
        if tokens[at + 1 : at + 2] in (["up"], ["away"], ["in"]):
            state = set()  # "Locks it up".
        kinds = (
            ("container", "thing")
            if holder or state
            else ("thing", "topic", "container", "surface")
        )
        named = [
            *reversed(self._named(tokens[:at], False)),
            *self._context,
            *self._named(tokens[at:], False),
        ]
        if word != "it" and (
            tokens[at - 1 : at] == ["of"] or not any(is_plural(name) for name in cast)
        ):
            return []
        # "What colour was the cup before it was red?"
        valued = "colour" in tokens[:at] and _LINKS & set(tokens[:at])
        if fitting := [name for name in named if valued or cast[name] == kinds[0]]:
            return fitting[:1]
        if (
            tokens[at + 1 : at + 2] in (["is"], ["was"])
            and tokens[at + 2 : at + 3] == ["[]"]
            and named
        ):
            return []
        found = [name for name in self._mentions.prominent(*kinds) if name not in named]
        return [name for name in found if is_plural(name) == (word != "it")] or found
