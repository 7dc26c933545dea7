"""A question's words with a mask for each entity, so that its parse holds for any story."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from symtom import words
from symtom.phrasing import the
from symtom.reading.mentions import Mentions, Span
from symtom.values import COLOURS
from symtom.words import DETERMINERS, table

_LETTERS = {
    "person": "p",
    "thing": "t",
    "container": "c",
    "surface": "s",
    "place": "r",
    "topic": "x",
}
MASK = re.compile(r"§[ptcsrx]\d+")
#: Patterns for a mask: of a person, of anything else, and of anything.
PERSON, THING, ANY = r"§p\d+", r"§[tcsrx]\d+", r"§\w\d+"
_BEFORE_A_CLAUSE = table(
    "true think thinks know knows believe believes says said suppose instead false"
)
#: What "both" and "two" may stand before, other than the story's two things.
_NO_THINGS = table("""
    kids friends characters persons students girls boys guys ones knows thinks sees has moves swaps
    times rooms
""")
_OF_MINDS = table("know think believe agree disagree see realise expect")
_SPACING = re.compile(r" (?=[,;:]|'s\b)|[\[\]]")
_LONGEST_DESCRIPTION = 5
_DESCRIBING = table("same original actual real current poor dear silly")


class Masks:
    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self.entities: dict[str, str] = {}
        #: The people who were named only as owners, and so have no mask left in the words.
        self.owners: list[str] = []
        #: The entities that were named with "a" or "an".
        self.sorts: set[str] = set()

    def of(self, entity: str) -> str:
        for mask, known in self.entities.items():
            if known == entity:
                return mask
        mask = f"§{_LETTERS[self._mentions.cast[entity]]}{len(self.entities)}"
        self.entities[mask] = entity
        return mask

    def _is_a_verb(self, span: Span, tokens: Sequence[str], before: Sequence[str]) -> bool:
        """As in "Did Ann paint it?", in a story that also has paint."""
        if span.end > span.start + 1 or self._mentions.cast[span.entity] == "person":
            return False
        after_subject = before and (
            before[-1].startswith("§p") or before[-1] in ("who", "will", "to")
        )
        after = "".join(tokens[span.end : span.end + 1]).lower()
        return bool(after_subject) and (after in DETERMINERS or after in ("it", "them"))

    def _is_another(self, span: Span, tokens: Sequence[str]) -> bool:
        """ "The blue folder" is not the red folder, even if that is the only one in the cast."""
        own, mentions = words.key(span.entity)[:-1], self._mentions
        word = tokens[span.start - 1].lower() if span.start else "the"
        if span.end > span.start + 1 or not own or word in own or word in words.FUNCTION_WORDS:
            return False
        if word in COLOURS and not COLOURS.isdisjoint(own):
            return True
        phrase = f"the {word} {tokens[span.start]}".lower()
        told = (sentence.text.lower() for sentence in mentions.sentences)
        return any(phrase in text and f"the {span.entity}" in text for text in told)

    def masked(self, tokens: Sequence[str]) -> list[str]:
        """In lower case, and with no article or owner before a mask."""
        out: list[str] = []
        at = 0
        for span in self._mentions.spans(tokens):
            out += map(_lowered, tokens[at : span.start])
            if self._is_a_verb(span, tokens, out) or self._is_another(span, tokens):
                at = span.start
                continue
            del out[len(out) - self._describing(out, tokens[span.start : span.end]) :]
            self.sorts.update([span.entity] if out[-1:] in (["a"], ["an"]) else ())
            if out[-1:] == ["'s"] and len(out) > 1 and out[-2].startswith("§p"):
                self.owners.append(self.entities[out[-2]])
                del out[-2:]
            elif (
                out[-2:-1] and out[-1] in ("that", "this") and self._is_pointed_at(out[-2], span)
            ) or (
                out
                and out[-1] in DETERMINERS
                and not self._is_an_object(out, tokens[span.start], span)
            ):
                out.pop()
            mask = self.of(span.entity)
            if mask[1] != "p" and mask in out[-3:] and _is_one_phrase(out[out.index(mask, -3) :]):
                del out[
                    out.index(mask, -3) :
                ]  # "The bottle of rare whiskey" names one thing twice.
            out.append(mask)
            at = span.end
        out += map(_lowered, tokens[at:])
        return self._pair_named(out) if "both" in out or "two" in out else out

    def _describing(self, before: Sequence[str], name: Sequence[str]) -> int:
        """How many words before a name belong to it, as in the story's own "the bag of beans"."""
        if not before or before[-1] == "the":
            return 0
        for count, word in enumerate(reversed(before[-_LONGEST_DESCRIPTION:])):
            if word == "the" and count:
                told = self._mentions.describes(" ".join([*before[-count:], *name]))
                return count if told else int(before[-1] in _DESCRIBING)
            if (word in words.FUNCTION_WORDS and word not in ("of", ",")) or MASK.match(word):
                break
        return int(before[-1] in _DESCRIBING)

    def _pair_named(self, said: list[str]) -> list[str]:
        """ "Both things", in a story that has just two."""
        for at, pair in enumerate(pairwise(said)):
            plural = pair[1] in ("women", "men", "children") or words.is_plural(pair[1])
            both = pair[0] in ("both", "two") and pair[1].isalpha() and plural
            kind = "container" if pair[1] in ("containers", "boxes") else "thing"
            minds = both and _OF_MINDS & set(said[at + 2 : at + 3])
            kinds = ("person",) if minds else (kind, "container")
            things = self._mentions.prominent(*kinds) if both else []
            if len(things) == 2 and (minds or pair[1] not in _NO_THINGS):
                start = at - (said[at - 1] == "the")
                return [
                    *said[:start],
                    self.of(things[0]),
                    "and",
                    self.of(things[1]),
                    *said[at + 2 :],
                ]
        return said

    def _is_pointed_at(self, before: str, span: Span) -> bool:
        """ "Who locked that box?", but not "knows that keys are ..."."""
        return self._mentions.cast[span.entity] != "person" and before not in _BEFORE_A_CLAUSE

    def _is_an_object(self, before: Sequence[str], name: str, span: Span) -> bool:
        """ "Bo told her Cy had left"."""
        return (
            before[-1] == "her"
            and words.key(name)[0] in words.key(span.entity)
            and words.is_proper(span.entity)
        )

    def in_words(self, text: str) -> str:
        """Masked words as English again."""
        named = MASK.sub(lambda mask: the(self.entities[mask[0]]), text)
        return _SPACING.sub("", named.replace("[]", "___"))

    def unmasked(self, text: str) -> str:
        return MASK.sub(lambda mask: self.entities[mask[0]], text)


def _is_one_phrase(said: Sequence[str]) -> bool:
    return not said[1:] or said[1] == "of"


@lru_cache(maxsize=20_000)
def _lowered(token: str) -> str:
    return token if token.startswith('"') else token.lower().replace("§", "")
