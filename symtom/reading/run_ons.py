"""Cuts a long run-on sentence into its clauses, which are read and stepped one by one."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from symtom import lexicon, words
from symtom.language.events import Event
from symtom.language.sentences import MOST_REPLAYS, Sentence
from symtom.words import table

#: A sentence with fewer clauses than this is read whole.
_FEWEST = 3
_JOINING = table("and but so then now later meanwhile afterwards")
_LEANING = table("when while once before after as if because although since until having unless")
_SUBJECTS = table("he she they it i we there nobody everyone")


def _has_a_verb(said: Sequence[str]) -> bool:
    def is_finite(word: str) -> bool:
        verb = lexicon.verb(word) if word.islower() and word not in words.FUNCTION_WORDS else None
        return word in words.AUXILIARIES or bool(verb and word in (verb.present, verb.past))

    return any(
        is_finite(word) for before, word in itertools.pairwise(said) if before not in words.ARTICLES
    )


def _opens_a_clause(piece: str) -> bool:
    said = re.findall(r"[\w']+", piece)
    while said and said[0].lower() in _JOINING | _LEANING:
        said.pop(0)
    first = said[0] if said else "-"
    subject = first[0].isupper() or first in _SUBJECTS | words.DETERMINERS
    relative = {"who", "which", "that"} & set(said[:3])
    return subject and not relative and _has_a_verb(said)


def clauses(text: str) -> list[str]:
    """The clauses of a run-on sentence, with their marks; or else just the sentence.

    >>> clauses("Al came in, he hid the key, and Bo, who was late, saw nothing; then Al left.")
    ['Al came in,', 'he hid the key, and Bo, who was late, saw nothing;', 'then Al left.']
    """
    if text.count(",") + text.count(";") < _FEWEST - 1:
        return [text]
    found: list[str] = []
    whole = False
    for piece in re.split(r"(?<=[,;])\s+", text):
        quoting = found and (
            found[-1].count('"') % 2 or found[-1].count("“") > found[-1].count("”")
        )
        stands = _opens_a_clause(piece)
        if not found or (not quoting and (found[-1].endswith(";") or (whole and stands))):
            found.append(piece)
            whole = False
        else:
            found[-1] += f" {piece}"
        leans = not _LEANING.isdisjoint(piece.lower().split()[: 1 + (piece.split()[0] in _JOINING)])
        whole |= stands and not leans
    return found if len(found) >= _FEWEST else [text]


def _numbered(clauses: Sequence[tuple[Event, ...]]) -> tuple[Event, ...]:
    return tuple(event.but(clause=at) for at, events in enumerate(clauses) for event in events)


def joined(text: str, parts: Sequence[Sentence]) -> Sentence:
    """One sentence from the readings of its clauses."""
    if len(parts) == 1:
        return parts[0]
    doubted = [part for part in parts if part.status != "read"]
    everywhere = any(not part.doubts for part in doubted)
    triggers = [trigger for part in parts for trigger in part.stages.get("triggers", ())]
    read = [part.events for part in parts]
    ways = [(at, other) for at, part in enumerate(parts) for other in part.runners_up]
    replayable = len(ways) <= MOST_REPLAYS and all(part.runners_up for part in doubted)
    others = (_numbered([*read[:at], other, *read[at + 1 :]]) for at, other in ways)
    return replace(
        parts[0],
        text=text,
        events=_numbered(read),
        runners_up=tuple(others) if replayable else (),
        reader="prose",
        status="guess" if doubted else "read",
        confidence=min(part.confidence for part in parts),
        note=next((part.note for part in doubted if part.note), ""),
        doubts=() if everywhere else tuple({n: 0 for part in doubted for n in part.doubts}),
        stands_alone=False,
        aliases={word: name for part in parts for word, name in part.aliases.items()},
        stages={"triggers": triggers},
        clauses=tuple(part.text for part in parts),
    )
