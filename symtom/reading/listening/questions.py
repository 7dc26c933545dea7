"""Reads a question about talk. Rules find its minds, and the model the sentences that it means."""

import re
from collections.abc import Sequence
from itertools import groupby

from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, EACH
from symtom.phrasing import capitalised
from symtom.phrasing.questions import asked_as
from symtom.reading.listening import locating
from symtom.reading.listening.frames import Framed, Frames, Mind
from symtom.reading.listening.locating import Located
from symtom.reading.listening.passages import Passages
from symtom.reading.turns import turn
from symtom.words import key, lemmas

#: The likelihoods that a line is given: where it is sure, unsure, and a runner-up.
SURE, UNSURE, RUNNER_UP = 1.0, 0.5, 0.2
#: The log odds from which a sentence is sure, where the matter has none of the story's words.
_SURE_IN_OTHER_WORDS = 5.5


def _held(mind: Mind, that: p.Proposition, seeks: bool) -> p.Proposition:
    """A mind's attitude to a proposition. To know a thing that has an answer is to be right."""
    who = (ASKED,) if mind.is_asked_for else (EACH,) if len(mind.people) != 1 else mind.people
    if isinstance(that, q.Which) and not seeks:
        that = (q.Wrong if mind.errs else q.Right)(who, q.Query(that, "what"))
    else:
        that = (p.Knows if mind.knows and not seeks else p.Thinks)(who, that)
    that = p.Not(that) if mind.denied and not seeks else that
    if who != (EACH,):
        return that
    group = mind.group
    return q.Quantified(group if group == "some" or group == "none" else "all", that, mind.people)


def _line(asked: Framed, that: p.Proposition) -> str:
    asks: q.Asks = "what" if asked.seeks else "whether"
    if isinstance(that, q.Told) and asked.either_way:
        given = (("so", that.sentences), ("not so", that.against))
        that = q.Which(tuple(version for version in given if version[1]))
    elif isinstance(that, q.Told) and that.sentences and any(m.hears for m in asked.minds[-1:]):
        that = that.but(against=())
    for mind in reversed(asked.minds):
        that = _held(mind, that, asked.seeks)
        asks = mind.group if mind.group == "who" or mind.group == "how many people" else asks
    line = asked_as(q.Query(that, asks))
    if asked.opening:
        line = line.replace("Is it true", asked.opening, 1)
    opening = "is" + line[2:] if line.startswith("Is it") else line
    return capitalised(f"{asked.setting}, {opening}") if asked.setting else line


def _among(
    asked: Framed, options: Sequence[str], frames: Frames, passages: Passages
) -> tuple[Framed, Located | None]:
    """The options may name minds that the question leaves out."""
    framed = {f"option {n}": frames.option(one, asked) for n, one in enumerate(options, 1)}
    beliefs = {name: one for name, one in framed.items() if not one.is_unaware}
    unaware = [name for name in framed if name not in beliefs]
    chain, shared = asked.chain, min((one.chain for one in beliefs.values()), key=len, default=[])
    prefixes = ((chain, shared), *((shared, one.chain) for one in beliefs.values()))
    chain = shared if all(whole[: len(start)] == start for start, whole in prefixes) else chain
    put = asked._replace(minds=tuple(Mind((who,)) for who, _ in groupby(chain)), seeks=True)
    if not beliefs or unaware[1:] or len({tuple(x.chain) for x in beliefs.values() if x.chain}) > 1:
        return put, None
    found = {name: passages.heard(asked.probe(one)) for name, one in beliefs.items()}
    return put, locating.choice(found, "".join(unaware) * bool(chain))


def _may_not_be_meant(that: p.Proposition, asked: Framed, passages: Passages) -> bool:
    """Whether what is cited may be a joke, a supposition or a secret that its teller then denies;
    or only repeats the question."""
    numbers = sorted(q.cited(that))
    turns = [said for n in numbers if (said := turn(passages.texts[n - 1]))]
    after = " ".join(passages.texts[numbers[0] - 1 : numbers[-1] + 3])
    if re.search(r"(?i)\b(?:joking|kidding)\b", after) or any(
        x.words.startswith("If ") for x in turns
    ):
        return True
    versions = that.versions if isinstance(that, q.Which) else ()
    confided = any(x.cue.startswith(("privately", "aside")) for x in turns[:-1])
    if confided and (versions[1:] or getattr(that, "against", ())):
        return True
    why = asked.seeks and asked.matter.lower().startswith("why")
    return why and any(lemmas(said) & lemmas(asked.matter) for said, _ in versions)


def lines(
    asked: Framed, options: Sequence[str], frames: Frames, passages: Passages
) -> list[tuple[float, str]] | None:
    """Its likeliest *Asked as* lines, each after its likelihood. There are none if nobody speaks
    of it, and it is None if the options cannot be put to one mind."""
    if options and (asked.seeks or not (asked.minds or asked.opening or _are_verdicts(options))):
        asked, located = _among(asked, options, frames, passages)
        if not located:
            return None
    elif asked.statement:
        located = locating.statement(passages.heard(asked.probe()))
    else:
        heard = passages.heard(asked.probe())
        located = locating.answer(heard, passages.texts, asked.matter, asked.seeks)
    if not located:
        return []
    best, *others = (_line(asked, reading) for reading in located.readings)
    doubtful = asked.may_have_another_mind or asked.may_be_several or not passages.are_all_searched
    related = options or passages.has_a_word_of(asked.matter, frames.people(asked.matter))
    doubtful |= located.odds < (locating.SURE if related else _SURE_IN_OTHER_WORDS)
    sure = not doubtful and not _may_not_be_meant(located.readings[0], asked, passages)
    return [(SURE if sure else UNSURE, best), *((RUNNER_UP, line) for line in others)]


def _are_verdicts(options: Sequence[str]) -> bool:
    return bool({key(one)[:1] for one in options} & {("yes",), ("true",)})
