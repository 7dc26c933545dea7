"""Reads a question about talk. Rules find its minds, and the model the sentences that it means."""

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

#: The likelihoods that a line is given: where it is sure, unsure, and a runner-up.
SURE, UNSURE, RUNNER_UP = 1.0, 0.5, 0.2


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
    for mind in reversed(asked.minds):
        that = _held(mind, that, asked.seeks)
        asks = mind.group if mind.group == "who" or mind.group == "how many people" else asks
    line = asked_as(q.Query(that, asks))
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
    if not beliefs or unaware[1:] or any(mind.group for mind in asked.minds):
        return put, None
    found = {name: passages.heard(asked.probe(one)) for name, one in beliefs.items()}
    return put, locating.choice(found, "".join(unaware) * bool(chain))


def lines(
    asked: Framed, options: Sequence[str], frames: Frames, passages: Passages
) -> list[tuple[float, str]]:
    """Its likeliest *Asked as* lines, each after its likelihood; none if nobody speaks of it."""
    if options:
        asked, located = _among(asked, options, frames, passages)
    elif asked.statement:
        located = locating.statement(passages.heard(asked.probe()))
    else:
        located = locating.answer(
            passages.heard(asked.probe()), passages.texts, asked.matter, asked.seeks
        )
    if not located or (asked.statement and any(mind.errs for mind in asked.minds)):
        return []
    best, *others = (_line(asked, reading) for reading in located.readings)
    sure = located.sure and passages.are_all_searched and not asked.may_have_another_mind
    return [(SURE if sure else UNSURE, best), *((RUNNER_UP, line) for line in others)]
