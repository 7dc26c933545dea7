"""A turn of talk on the page: its parts, its one edge, and who heard it."""

from collections.abc import Sequence

from symtom.asking.statements import Statement, statements
from symtom.asking.witnesses import Witness
from symtom.language.events import Event, Turn
from symtom.language.propositions import Open
from symtom.minds.beliefs import Belief
from symtom.minds.edges import Fact
from symtom.minds.percepts import Chain
from symtom.phrasing import capitalised, listing, the
from symtom.phrasing.sentences import clause, plain
from symtom.reading.turns import turn
from symtom.trace import Trace
from symtom.view.wording import SAID
from symtom.words import key

_MOST_NAMED = 5


def fact_of(said: Statement) -> Fact:
    """The edge that stands for a whole turn."""
    return Fact(said.speaker, f"{SAID}{said.sentence}", said.label)


def is_only_words(belief: Belief) -> bool:
    """Whether it is a sentence of a turn, for which that turn's one edge stands."""
    event = belief.percept.event
    return isinstance(event, Turn) and belief.fact.relation == "open"


def drawn_as(trace: Trace, belief: Belief) -> Fact:
    said = statements(trace.story).get(belief.sentence) if is_only_words(belief) else None
    return fact_of(said) if said else belief.fact


def has_heard(trace: Trace, chain: Chain, said: Statement) -> bool:
    return bool(trace.minds[chain].lived(said.time))


def parts(trace: Trace, number: int) -> dict[str, str] | None:
    """A turn's speaker as written and in the cast, its cue and its words."""
    sentence = trace.sentences[number - 1]
    spoken = next((event for event in sentence.events if isinstance(event, Turn)), None)
    if not spoken or not (written := turn(sentence.text)):
        return None
    return written._asdict() | {"person": spoken.who[0]}


def beyond_the_words(trace: Trace, number: int) -> str:
    """What was read into a turn, as plain sentences. Its own words are not repeated."""
    sentence, found = trace.sentences[number - 1], []
    own = set(key(sentence.text))
    for event in sentence.events:
        if not isinstance(event, Turn):
            found.append(plain(event))
        elif event.that and not isinstance(event.that, Open):
            stated = f"{capitalised(clause(event.that))}."
            found += [stated] * (key(stated) != key(event.words))
        elif not own.issuperset(key(plain(event))):  # A correction gave it other words or hearers.
            found.append(plain(event))
    return " ".join(dict.fromkeys(filter(None, found)))


def part_in(event: Event, part: Witness) -> str:
    """What someone had of a turn, with {} for the turn."""
    written = isinstance(event, Turn) and event.message
    if part.role == "missed":
        why = part.reason
        if why == "was not told" and isinstance(event, Turn) and event.manner:
            why = (
                "not a recipient" if written else "said in private" if event.others else "an aside"
            )
        return f"missed {{}} ({why.replace('{', '{{').replace('}', '}}')})"
    if part.person in event.who:
        return "wrote {}" if written else "said {}"
    if isinstance(event, Turn) and part.person in event.relay:
        return "forwarded {}" if part.person == event.relay[0] else "was forwarded {}"
    if isinstance(event, Turn) and part.person in event.blind:
        return "had a blind copy of {}"
    if part.role == "peeked":
        return f"{'read' if written else 'overheard'} {{}}, unknown to the others"
    return "read {}" if written else "heard {}"


def _own(trace: Trace, person: str, said: Statement) -> str:
    part = trace.desk.reasons.witnesses.part(person, said.time)
    return part_in(trace.story.stage.beats[said.time].event, part)


def _people(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing([*map(the, names[:_MOST_NAMED]), *[f"{more} more"] * (more > 0)])


def hearing(trace: Trace, chain: Chain, said: Statement) -> str:
    """Whether a turn reached a chain, and if not, where it got lost and why."""
    what = f"sentence {said.sentence}"
    if not chain:
        return capitalised(f"{the(said.speaker)} said so in {what}.")
    thinkers = "".join(f"{the(person)} thinks " for person in chain[:-1])
    got = "got" if getattr(trace.story.stage.beats[said.time].event, "message", False) else "heard"
    for order, person in enumerate(chain, 1):
        if has_heard(trace, chain[:order], said):
            continue
        if not has_heard(trace, (person,), said):
            return capitalised(f"{the(person)} {_own(trace, person, said).format(what)}.")
        outer = " thinks ".join(map(the, chain[: order - 1]))
        return capitalised(f"{outer} does not know that {the(person)} {got} {what}.")
    if has_heard(trace, chain[-1:], said):
        last = _own(trace, chain[-1], said).format(what)
    else:
        last = f"{got} {what}"
    return capitalised(f"{thinkers}{the(chain[-1])} {last}.")


def audience(trace: Trace, said: Statement) -> str:
    """Everyone's part in a turn, those with the same part together."""
    alike: dict[str, list[str]] = {}
    for person in trace.people:
        if person not in trace.story.spoken_of:
            alike.setdefault(_own(trace, person, said), []).append(person)
    ordered = sorted(alike.items(), key=lambda pair: pair[1] != [said.speaker])
    told = [
        f"{_people(names)} {part.format('it' if at else f'sentence {said.sentence}')}"
        for at, (part, names) in enumerate(ordered[:_MOST_NAMED])
    ]
    text = capitalised("; ".join(told))
    return f"{text}{'; and so on' * (len(ordered) > _MOST_NAMED)}."
