"""Why a question does not get the answer that somebody expected."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from math import ceil
from typing import NamedTuple

from symtom.asking.answer import Answer
from symtom.language.events import Aside, Do, Tell
from symtom.language.propositions import Is, Open
from symtom.language.queries import InTurn, Timed
from symtom.language.sentences import Sentence
from symtom.language.terms import Term
from symtom.lexicon import lemma
from symtom.minds.beliefs import Belief
from symtom.minds.edges import GUISE, WHERE, Slot, mistaken
from symtom.minds.percepts import Chain, Step
from symtom.phrasing import capitalised, chain_title, listing, the
from symtom.phrasing.facts import held
from symtom.trace import Trace
from symtom.view import grounds
from symtom.view.turns import has_heard
from symtom.words import key


class Diagnosis(NamedTuple):
    """An explanation, and the sentence at which the chain lost the answer, if there is one."""

    text: str
    sentence: int | None = None


def same_answer(one: str | None, other: str | None) -> bool:
    """Whether two answers match, whatever their case, articles or underscores.

    >>> same_answer("The Red box", "red_box"), same_answer("box", None)
    (True, False)
    """
    if one is None or other is None:
        return False
    said = [key(re.sub(r"(?i)^(?:in|on|at) ", "", answer)) for answer in (one, other)]
    return said[0] == said[1] or list(map(lemma, said[0])) == list(map(lemma, said[1]))


def _slot(answer: Answer) -> Slot:
    return answer.edges[0].slot if answer.edges else answer.slot or (answer.subject or "", WHERE)


def _is_of_the_past(answer: Answer) -> bool:
    parts = answer.query.terms() if answer.query else ()
    return any(isinstance(part, InTurn | Timed) for part in parts)


def reason(trace: Trace, answer: Answer, step: int) -> str:
    """Why the chain asked gives the answer that it does."""
    if why := grounds.reasons(trace, answer, step):
        return why
    if answer.deeds and not answer.edges:
        if lost := trace.desk.reasons.missed(answer.chain, answer.deeds[-1]):
            return f"{capitalised(lost)}."
        return f"Sentence {trace.story.stage.beats[answer.deeds[-1]].sentence} settles it."
    if not answer.edges and not answer.slot:
        return "Nothing that this mind witnessed settles it."
    then = answer.edges[0].since if answer.edges and _is_of_the_past(answer) else step
    return trace.why(answer.chain, _slot(answer), then)


def _missed(
    trace: Trace, answer: Answer, outer: Chain, source: Belief, step: int
) -> Diagnosis | None:
    """Where a belief of the `outer` chain failed to reach the chain that was asked."""
    chain, number = answer.chain, source.sentence
    losers = [
        order
        for order in range(1, len(chain) + 1)
        if not trace.minds[chain[:order]].lived(source.percept.time)
    ]
    if not losers:
        return None
    holder = f"{chain_title(outer)} " if outer else ""
    text, why = (
        f"After sentence {number}, {holder}{held(source)}.",
        reason(trace, answer, step),
    )
    if f"sentence {number} (" not in why and f"saw sentence {number}" not in why:
        person = chain[losers[0] - 1]
        parts = [parts[0] for _, parts in trace.witnesses(number, [person])]
        missed = next((part for part in parts if part.role == "missed"), None)
        text += (
            f" But {the(person)} missed it ({missed.reason})."
            if missed
            else f" But {the(chain[losers[0] - 2])} does not know that {the(person)} witnessed it."
        )
    return Diagnosis(f"{text} {why}", number)


def _deceived(trace: Trace, answer: Answer, expected: str, step: int) -> Diagnosis | None:
    """Where the answer is a guise, and the one expected is who or what is behind it."""
    for guise, wearer in trace.story.guises.items():
        slot, fact = mistaken(wearer, guise)
        belief = trace.minds[answer.chain].get(slot, step)
        truth = trace.minds[()].latest((wearer, GUISE), step)
        swapped = same_answer(answer.answer, guise) and same_answer(expected, wearer)
        if swapped and truth and belief and belief.fact == fact:
            why = trace.why(answer.chain, slot, step)
            lost = trace.desk.reasons.missed(answer.chain, truth.percept.time)
            why += f" {capitalised(lost)}." if lost and lost not in why else ""
            return Diagnosis(f"In sentence {truth.sentence}, {held(truth)}. {why}", truth.sentence)
    return None


def _outer_chains(chain: Chain) -> list[Chain]:
    """The minds through which a fact passes on its way to a chain, nearest first."""
    return [chain[:order] for order in reversed(range(len(chain)))]


def _replaced(
    trace: Trace, history: Iterable[tuple[Step, Answer]], expected: str
) -> Diagnosis | None:
    """Where the chain itself gave that answer up."""
    last = None
    for (_, before), after in pairwise(history):
        if same_answer(before.answer, expected):
            last = before, *after
    if not last or expected in ("unknown", "no"):
        return None
    before, step, answer = last
    edge = next(iter(answer.edges or before.edges), None)
    why = f" {trace.why(answer.chain, edge.slot, step)}" if edge else ""
    return Diagnosis(f"That was the answer until sentence {ceil(step)}.{why}", ceil(step))


def _mentions(sentence: Sentence, name: str | None) -> bool:
    def spaced(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])

    return name is not None and spaced(name) in spaced(sentence.text)


def _words_of(said: Term) -> list[str]:
    """The names and the values in a term."""
    return [
        *said.entities(),
        *(t.value.word for t in said.terms() if isinstance(t, Is | Do) and t.value),
    ]


def _misreading(trace: Trace, number: int, subject: str | None, expected: str) -> str:
    """How a sentence that names the expected answer was read, if that may be what lost it."""
    sentence, taken = trace.sentences[number - 1], trace.read_as(number)
    if not _mentions(sentence, expected):
        return ""
    if sentence.status != "read":
        return f"was guessed to mean “{taken}”" if taken else "was not understood."
    typed = (e for e in sentence.events if not any(isinstance(t, Aside | Open) for t in e.terms()))
    named = {name for event in typed for name in _words_of(event)}
    kept = subject in named and any(same_answer(name, expected) for name in named)
    exact = sentence.reader in ("plain", "user")
    return "" if kept or exact or not _mentions(sentence, subject) else f"was read as “{taken}”"


def _never(trace: Trace, answer: Answer, expected: str, step: int) -> Diagnosis:
    """No mind on the way ever gave that answer: say what this one goes by."""
    why = reason(trace, answer, step)
    for number, sentence in reversed(list(enumerate(trace.sentences[:step], 1))):
        for event in sentence.events:
            if (
                isinstance(event, Tell)
                and event.that
                and any(same_answer(name, expected) for name in _words_of(event.that))
            ):
                who = capitalised(listing(map(the, event.who)))
                return Diagnosis(f"{who} only said so, in sentence {number}. {why}", number)
        if how := _misreading(trace, number, answer.subject, expected):
            return Diagnosis(f"Sentence {number} mentions it, but {how} {why}", number)
    source = answer.edges[0].sentence if answer.edges else None
    return Diagnosis(why, source)


def _at_another_time(trace: Trace, answer: Answer, expected: str, step: int) -> Diagnosis:
    """The question is about the past, and the expected answer may be that of another time."""
    edge, mind = answer.edges[0], trace.minds[answer.chain]
    text = f"The question is about the time from sentence {edge.sentence}, and then: "
    text += reason(trace, answer, step)
    for other in mind.ever(edge.slot):
        if other.since <= step and same_answer(other.fact.object, expected):
            when = "later" if other.since > edge.since else "earlier"
            text += f" “{expected}” belongs to sentence {other.sentence}, which is {when}."
            break
    return Diagnosis(text, edge.sentence)


def why_not(
    trace: Trace, question: str, expected: str, step: int, choices: Sequence[str] = ()
) -> Diagnosis:
    """Follow an expected answer from the world down the chain, to where it gets lost."""
    answer = trace.ask(question, step, choices)
    if answer.problem:
        return Diagnosis(answer.problem)
    if same_answer(answer.answer, expected):
        return Diagnosis(f"That is the {answer.by or 'graph'}'s answer.")
    if why := grounds.reasons(trace, answer, step):
        said = [one for one in grounds.cited(trace, answer) if one.sentence <= step]
        missed = [one for one in said if not has_heard(trace, answer.chain, one)]
        return Diagnosis(why, (missed or said)[-1].sentence)
    if deceived := _deceived(trace, answer, expected, step):
        return deceived
    history = takewhile(lambda pair: pair[0] <= step, trace.answers(question, choices))
    outers = _outer_chains(answer.chain)
    for outer in (*outers, answer.chain[1:]):
        other = trace.ask(question, step, choices, outer)
        agrees = bool(other.edges) and same_answer(other.answer, expected)
        if agrees and (lost := _missed(trace, answer, outer, other.edges[0], step)):
            return lost
    if answer.edges and _is_of_the_past(answer):
        return _at_another_time(trace, answer, expected, step)
    if replaced := _replaced(trace, history, expected):
        return replaced
    for outer in reversed(outers):
        for belief in reversed(trace.minds[outer].ever(_slot(answer))):
            value = belief.fact.subject if belief.deed else belief.fact.object
            agrees = belief.since <= step and same_answer(value, expected)
            if agrees and (lost := _missed(trace, answer, outer, belief, step)):
                return lost
    return _never(trace, answer, expected, step)
