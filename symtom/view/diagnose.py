"""Why a question does not get the answer that somebody expected."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from symtom import words
from symtom.asking.answer import Answer
from symtom.events import Sentence
from symtom.minds.mind import Belief
from symtom.minds.percepts import WHERE, Chain, Slot
from symtom.phrasing import capitalised, chain_title, listing, statement, the
from symtom.trace import Trace


class Diagnosis(NamedTuple):
    """An explanation, and the sentence at which the chain lost the answer, if there is one."""

    text: str
    sentence: int | None = None


def same_answer(one: str | None, other: str | None) -> bool:
    """Whether two answers match, whatever their case, articles or underscores.

    >>> same_answer("The Red box", "red_box"), same_answer("box", None)
    (True, False)
    """

    def bare(answer: str) -> list[str]:
        spoken = answer.casefold().replace("_", " ").strip(" .").split()
        return [words.stem(word) for word in spoken if word not in ("the", "a", "an", "in", "on")]

    return one is not None and other is not None and bare(one) == bare(other)


def _slot(answer: Answer) -> Slot:
    return answer.edges[0].slot if answer.edges else (answer.subject or "", WHERE)


def reason(trace: Trace, answer: Answer, step: int) -> str:
    """Why the chain asked gives the answer that it does."""
    if not answer.edges and not answer.subject:
        return "Nothing that this mind witnessed settles it."
    return trace.why(answer.chain, _slot(answer), step)


def _missed(
    trace: Trace, answer: Answer, outer: Chain, source: Belief, step: int
) -> Diagnosis | None:
    """Where a belief of the `outer` chain failed to reach the chain that was asked."""
    chain, number = answer.chain, source.sentence
    losers = [
        order
        for order in range(1, len(chain) + 1)
        if not trace.minds[chain[:order]].lived_through(source.percept.time)
    ]
    if not losers:
        return None
    held = f"{chain_title(outer)} " if outer else ""
    text, why = (
        f"After sentence {number}, {held}{statement(*source.fact)}.",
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


def _outer_chains(chain: Chain) -> list[Chain]:
    """The minds through which a fact passes on its way to a chain, nearest first."""
    return [chain[:order] for order in reversed(range(len(chain)))]


def _replaced(trace: Trace, history: list[tuple[int, Answer]], expected: str) -> Diagnosis | None:
    """Where the chain itself gave that answer up."""
    held = [at for at, (_, a) in enumerate(history) if same_answer(a.answer, expected)]
    if not held or expected in ("unknown", "no"):
        return None
    step, answer = history[held[-1] + 1]
    edge = next(iter(answer.edges or history[held[-1]][1].edges), None)
    why = f" {trace.why(answer.chain, edge.slot, step)}" if edge else ""
    return Diagnosis(f"That was the answer until sentence {step}.{why}", step)


def _mentions(sentence: Sentence, name: str | None) -> bool:
    def spaced(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])

    return name is not None and spaced(name) in spaced(sentence.text)


def _misreading(trace: Trace, number: int, subject: str | None, expected: str) -> str:
    """How a sentence that names the expected answer was read, if that may be what lost it."""
    sentence, taken = trace.sentences[number - 1], trace.read_as(number)
    if not _mentions(sentence, expected):
        return ""
    if sentence.status != "read":
        return f"was guessed to mean “{taken}”" if taken else "was not understood."
    named = {name for e in sentence.events if e.kind != "aside" for name in (*e.entities(), e.goal)}
    kept = subject in named and any(same_answer(name, expected) for name in named)
    exact = sentence.reader in ("plain", "user")
    return "" if kept or exact or not _mentions(sentence, subject) else f"was read as “{taken}”"


def _never(trace: Trace, answer: Answer, expected: str, step: int) -> Diagnosis:
    """No mind on the way ever gave that answer: say what this one goes by."""
    why = reason(trace, answer, step)
    for number, sentence in reversed(list(enumerate(trace.sentences[:step], 1))):
        for event in sentence.events:
            if event.kind == "tell" and same_answer(event.goal, expected):
                who = capitalised(listing(map(the, event.who)))
                return Diagnosis(f"{who} only said so, in sentence {number}. {why}", number)
        if how := _misreading(trace, number, answer.subject, expected):
            return Diagnosis(f"Sentence {number} mentions it, but {how} {why}", number)
    source = answer.edges[0].sentence if answer.edges else None
    return Diagnosis(why, source)


def why_not(
    trace: Trace, question: str, expected: str, step: int, choices: Sequence[str] = ()
) -> Diagnosis:
    """Follow an expected answer from the world down the chain, to where it gets lost."""
    answer = trace.ask(question, step, choices)
    if answer.problem:
        return Diagnosis(answer.problem)
    if same_answer(answer.answer, expected):
        return Diagnosis("That is the graph's answer.")
    history = [pair for pair in trace.answers(question, choices) if pair[0] <= step]
    outers = _outer_chains(answer.chain)
    for outer in (*outers, answer.chain[1:]):
        other = trace.ask(question, step, choices, outer)
        agrees = bool(other.edges) and same_answer(other.answer, expected)
        if agrees and (lost := _missed(trace, answer, outer, other.edges[0], step)):
            return lost
    if replaced := _replaced(trace, history, expected):
        return replaced
    for outer in reversed(outers):
        for belief in reversed(trace.minds[outer].past(_slot(answer), step)):
            agrees = same_answer(belief.fact.object, expected)
            if agrees and (lost := _missed(trace, answer, outer, belief, step)):
                return lost
    return _never(trace, answer, expected, step)
