"""From the model's scores to the sentences that a question is about."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.quantities import quantity
from symtom.reading.listening.passages import Heard
from symtom.reading.listening.wording import could_answer, worded
from symtom.values import known_value
from symtom.words import lemmas

#: In log odds: nothing under the floor states a matter; the best is sure from the next; and
#: another that is within the margin of being taken or left out makes a runner-up.
_FLOOR, SURE, _MARGIN = -3.0, -0.5, 1.8
#: Words of a turn are given as the answer only from here.
_SOUGHT = -1.0
#: From here, a sentence may be the other side of a change.
_FAINT = -5.0
#: Beside the best sentence, one is taken that is likelier than not and no further behind than this.
_BEHIND = 4.0
_MOST_TAKEN, _MOST_RUNNERS_UP = 6, 2

Scored = Mapping[int, Heard]


class Located(NamedTuple):
    """The likeliest way to take a matter, and then any others."""

    readings: list[p.Proposition]
    #: The log odds of the likeliest sentence.
    odds: float


def _takings(odds: Mapping[int, float]) -> Iterator[list[int]]:
    """The sentences that are taken, and then with each doubtful one taken otherwise."""
    best, *rest = sorted(odds, key=lambda number: -odds[number])[:_MOST_TAKEN]
    least = max(0.0, odds[best] - _BEHIND)
    taken = {best, *(number for number in rest if odds[number] > least)}
    yield sorted(taken)
    line = min(least, odds[best])
    doubtful = (number for number in rest if abs(odds[number] - line) < _MARGIN)
    for number in list(doubtful)[:_MOST_RUNNERS_UP]:
        yield sorted(taken ^ {number})


def _odds(heard: Scored, name: str = "states") -> dict[int, float]:
    return {number: one.odds[name] for number, one in heard.items()}


def statement(heard: Scored) -> Located | None:
    """The sentences that say it, and any later ones that say otherwise."""
    states, against = _odds(heard), _odds(heard, "against")
    best, denial = max(states.values()), max(against.values())
    if denial > max(best, _FLOOR) and best < SURE:
        return Located([q.Told((), tuple(next(_takings(against))))], denial - 0.5)
    if best < _FLOOR:
        return None
    readings: list[p.Proposition] = []
    for taken in _takings(states):
        later = [n for n in against if n > taken[0] and n not in taken]
        correcting = (n for n in later if min(against[n], heard[n].odds["revises"] + 2) > 0)
        readings.append(q.Told(tuple(taken), tuple(correcting)))
    return Located(readings, best)


def _is_the_same(one: str, other: str) -> bool:
    first, second = ((value := known_value(x)) and quantity(value) for x in (one, other))
    if first and second:
        return first.fits(second)
    return lemmas(one) <= lemmas(other) or lemmas(other) <= lemmas(one)


def _are_rivals(one: str, other: str) -> bool:
    first, second = known_value(one), known_value(other)
    return bool(first and second and first.kind == second.kind) and not _is_the_same(one, other)


def _versions(taken: Sequence[int], heard: Scored, texts: Sequence[str], matter: str) -> q.Which:
    """A sentence repeats an earlier answer, unless it changes one. Each has its likeliest words."""
    answers = {number: worded(heard[number].answer, texts[number - 1], matter) for number in taken}
    groups: list[list[int]] = []
    for number, answer in answers.items():
        same = [g for g in groups if any(_is_the_same(answer, answers[n]) for n in g)]
        revises = heard[number].odds["revises"] > -1
        changed = groups and (revises or (not same and _are_rivals(answer, answers[groups[-1][0]])))
        if not groups or (changed and groups[-1] not in same):
            groups.append([number])
        else:
            (same or groups)[-1].append(number)
    best = (max(group, key=lambda n: heard[n].odds["states"]) for group in groups)
    return q.Which(tuple((answers[n], tuple(g)) for n, g in zip(best, groups, strict=True)))


def _with_changes(taken: list[int], heard: Scored, texts: Sequence[str], matter: str) -> list[int]:
    """A change of a value implies the value before it, and a value may be changed in few words, so
    a fainter sentence counts if it gives the other side of a change."""
    faint = {n: x for n, x in _odds(heard).items() if x > _FAINT and n not in taken}
    said = {n: worded(heard[n].answer, texts[n - 1], matter) for n in (*taken, *faint)}
    revising = {number for number in said if heard[number].odds["revises"] > 0}
    later = [
        number
        for number in revising.intersection(faint)
        if number > taken[-1] and (faint[number] > 0 or _are_rivals(said[number], said[taken[-1]]))
    ]
    earlier = [n for n in faint if n < taken[0] and taken[0] in revising]
    return sorted([*taken, *later, *sorted(earlier, key=faint.__getitem__)[-1:]])


def answer(heard: Scored, texts: Sequence[str], matter: str, seeks: bool) -> Located | None:
    """Each answer that is given, in turn."""
    fitting = {n: one for n, one in heard.items() if could_answer(one.answer, matter) or not seeks}
    if not (heard := fitting):
        return None
    best = max((states := _odds(heard)).values())
    readings: list[p.Proposition] = [
        _versions(_with_changes(x, heard, texts, matter), heard, texts, matter)
        for x in _takings(states)
    ]
    return Located(readings, best) if best > (_SOUGHT if seeks else _FLOOR) else None


def choice(options: Mapping[str, Scored], unaware: str) -> Located:
    """Each sentence goes to the option that it likeliest states. Where both are said, and the
    later changes nothing, the likelier counts as the later."""
    owner = {
        number: max(options, key=lambda name: options[name].get(number, one).odds["states"])
        for heard in options.values()
        for number, one in heard.items()
    }
    scored = {n: options[name][n] for n, name in owner.items() if n in options[name]}
    odds, readings = _odds(scored), list[p.Proposition]()

    def rank(sentences: tuple[int, ...]) -> tuple[int, float]:
        changes = (n for n in sentences if scored[n].odds["revises"] > -1)
        return max(changes, default=0), max(odds[n] for n in sentences)

    own = [{n: x for n, x in odds.items() if owner[n] == name} for name in options]
    best = max(odds.values())
    said: list[list[list[int]]] = [
        list(_takings(x)) if x and max(x.values()) >= min(best, -1) else [[]] for x in own
    ]
    ways = [[x[0] for x in said]]
    ways += [[*ways[0][:at], y, *ways[0][at + 1 :]] for at, x in enumerate(said) for y in x[1:]]
    for way in ways:
        versions = [(name, tuple(taken)) for name, taken in zip(options, way, strict=True) if taken]
        readings.append(
            q.Which(tuple(sorted(versions, key=lambda version: rank(version[1]))), unaware)
        )
    return Located(readings, best)
