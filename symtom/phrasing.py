"""Events and facts as plain sentences. Each event's sentence parses back to that event."""

import re
from collections.abc import Iterable, Sequence

from symtom.events import STATE_RELATIONS, Event
from symtom.words import is_plural, is_proper, names_a_person

_BARE_PLACES = ("outside", "upstairs", "downstairs", "home", "indoors")
_STATE_VERBS = {"locked": "lock", "unlocked": "unlock", "broken": "break", "clean": "clean"}
_LEAD_INS = {
    "earlier": "Earlier, ",
    "had": "Earlier, ",
    "then": "Then ",
    "before leaving": "Before leaving, ",
}

#: The sentence for each kind of event; the first one whose slots can all be filled is used.
#: A slash gives the singular and the plural of a verb.
_SENTENCES: dict[str, tuple[str, ...]] = {
    "at": ("{who} is/are in {goal}", "{who} is/are there"),
    "enter": ("{who} enters/enter {goal}", "{who} enters/enter"),
    "return": ("{who} returns/return to {goal}", "{who} returns/return"),
    "go": ("{who} goes/go to {goal}",),
    "leave": ("{who} leaves/leave {source}", "{who} leaves/leave"),
    "absent": ("{who} is/are away",),
    "alone": ("{who} is/are alone",),
    "place": ("{claim}",),
    "contain": ("{goal} contains {contents}",),
    "move": (
        "{who} {secretly}moves/move {thing} from {source} {to} {goal}",
        "{who} {secretly}moves/move {thing} {to} {goal}",
        "{thing} is/are moved from {source} {to} {goal}",
        "{thing} is/are moved {to} {goal}",
    ),
    "take": (
        "{who} {secretly}takes/take {thing} from {source}",
        "{who} {secretly}takes/take {thing}",
    ),
    "give": ("{who} {secretly}gives/give {thing} to {others}",),
    "carry": (
        "{who} {secretly}carries/carry {thing} to {goal}",
        "{who} {secretly}carries/carry {thing} away",
    ),
    "swap": ("{who} {secretly}swaps/swap {thing} with {goal}",),
    "find": ("{who} finds/find {thing} {relation} {goal}", "{who} finds/find {thing}"),
    "open": ("{who} {secretly}opens/open {thing}", "{thing} is/are opened"),
    "look": ("{who} {secretly}looks/look inside {thing}",),
    "close": ("{who} {secretly}closes/close {thing}", "someone closes {thing}"),
    "see": ("{who} looks/look at {thing}", "{who} reads/read the label"),
    "test": ("{who} tests/test {thing}",),
    "label": ('the label on {thing} says "{word}"', 'the label says "{word}"'),
    "unopened": ("{who} has/have never opened {thing}",),
    "state": ("{claim}",),
    "change": (
        "{who} {secretly}{verb}s/{verb} {thing}",
        "{who} {secretly}turns/turn {thing} {switch}",
        "{who} {secretly}makes/make {thing} {word}",
        "{thing} becomes/become {word}",
    ),
    "act": (
        '{who} {secretly}changes/change {thing} ("{word}")',
        "{who} {secretly}changes/change {thing}",
        '{thing} changes/change ("{word}")',
        "{thing} changes/change",
    ),
    "tell": (
        "{who} {privately}{falsely}tells/tell {others} {content}",
        "{who} {falsely}tells/tell everyone {content}",
        "{who} {privately}talks/talk to {others}",
        "{who} talks/talk",
    ),
    "deceive": ("{who} lies/lie to {others}", "{who} lies/lie"),
    "call": ("{who} phones/phone {others}",),
    "think": ("{who} thinks/think {content}",),
    "watch": ("{who} {secretly}watches/watch {others}", "{who} {secretly}watches/watch"),
    "unwatch": ("{who} stops/stop watching",),
    "witness": ("{who} {secretly}sees/see {this}",),
    "miss": ("{who} does/do not notice {others}", "{who} does/do not see {this}"),
    "distract": ("{who} is/are distracted",),
    "wake": ("{who} pays/pay attention again",),
    "spot": ("{who} spots/spot {others}",),
    "link": ("{who} learns/learn {triple}", "nobody learns {triple}"),
    "unlink": ("{who} unlearns/unlearn {triple}", "nobody unlearns {triple}"),
    "aside": ("{who} does/do nothing", "nothing happens"),
}


def the(name: str) -> str:
    """A name as it stands in a sentence: "Bob", "the box", "Anne's box"."""
    owned = name[0].isupper() and "'s " in name
    return name if owned or is_proper(name) or name in _BARE_PLACES else f"the {name}"


def listing(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def be(name: str) -> str:
    return "are" if is_plural(name) and not is_proper(name) else "is"


def statement(subject: str, relation: str, value: str) -> str:
    """A fact as a clause: "the key is in the box"."""
    if relation in STATE_RELATIONS:
        return f"{the(subject)} {be(subject)}{relation.removeprefix('is')} {value}"
    if relation == "with" and names_a_person(value):
        return f"{the(value)} has {the(subject)}"
    if relation == "labelled":
        return f'the label on {the(subject)} says "{value}"'
    if relation == "was":
        return f"{the(subject)} was {value}"
    if relation == "about":
        return f"there has been talk of {the(subject)}"
    return f"{the(subject)} {be(subject)} {relation} {the(value)}"


def chain_title(chain: Sequence[str]) -> str:
    """A chain's name: "Bob thinks Alice thinks"."""
    return capitalised(" ".join(f"{the(person)} thinks" for person in chain)) or "The world"


def _content(event: Event) -> str | None:
    if not event.thing:
        return None
    if event.relation == "about":
        return f"about {the(event.thing)}"
    if not event.goal:
        return f"where {the(event.thing)} {be(event.thing)}"
    return f"that {statement(event.thing, event.relation, event.goal)}"


def _slots(event: Event) -> dict[str, str | None]:
    content = _content(event)
    return {
        "who": listing(map(the, event.who)) if event.who else None,
        "others": listing("me" if p == "I" else the(p) for p in event.others)
        if event.others
        else None,
        "thing": event.thing and the(event.thing),
        "contents": event.thing and (event.thing if is_plural(event.thing) else the(event.thing)),
        "goal": event.goal and the(event.goal),
        "source": event.source and the(event.source),
        "word": event.goal,
        "verb": _STATE_VERBS.get(event.goal or ""),
        "switch": event.goal if event.goal in ("on", "off") else None,
        "relation": event.relation,
        "to": {"in": "to", "on": "onto"}.get(event.relation, event.relation),
        "content": content,
        "claim": content.removeprefix("that ") if content and event.goal else None,
        "triple": f'"{event.thing}" "{event.relation}" "{event.goal}"',
        "this": "all of this" if event.manner == "all" else "this",
        "secretly": "secretly " * (event.manner == "secret"),
        "privately": "privately " * (event.manner == "private"),
        "falsely": "falsely " * event.lie,
    }


def _template(event: Event, slots: dict[str, str | None]) -> str:
    missing = [f"{{{slot}}}" for slot, value in slots.items() if value is None]
    return next((t for t in _SENTENCES[event.kind] if not any(s in t for s in missing)), "")


def is_complete(event: Event) -> bool:
    """Whether an event has the parts that its kind needs, and so has a sentence."""
    names = (*event.who, *event.others, event.thing, event.goal, event.source)
    return all(n is None or n.strip() for n in names) and bool(_template(event, _slots(event)))


def plain(event: Event) -> str:
    """The plain sentence for an event.

    >>> plain(Event("move", ("Bob",), "key", "in", "box"))
    'Bob moves the key to the box.'
    """
    slots = _slots(event)
    template = _template(event, slots)
    plural = len(event.who) > 1 or be(next(iter(event.who), event.thing or "it")) == "are"
    words = [_agree(word, plural) for word in template.split()]
    if event.who == ("I",):
        words = [_agree(word, True) if word != "is/are" else "am" for word in template.split()]
    return capitalised(_LEAD_INS.get(event.when, "") + " ".join(words).format_map(slots) + ".")


def _agree(word: str, plural: bool) -> str:
    manner = re.match(r"(?:\{\w+ly\})*", word)
    prefix = manner[0] if manner else ""
    return prefix + word.removeprefix(prefix).split("/")[-1 if plural else 0]
