"""The questions of a run, kept on disk: memory stays flat and each story is read once."""

import json
import random
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from hashlib import blake2b
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from symtom.bench.items import Item
from symtom.bench.scoring import normalised

_SCHEMA = """
    CREATE TABLE stories (number INTEGER PRIMARY KEY, digest BLOB UNIQUE, text TEXT);
    CREATE TABLE items (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, story INTEGER, file TEXT, place TEXT,
        item TEXT, waiting INTEGER DEFAULT 1
    );
    CREATE INDEX by_story ON items (story, number);
"""


class Entry(NamedTuple):
    """An item, where it came from, and the other labels that its question is given."""

    item: Item
    file: str
    place: str
    conflicts: tuple[str, ...]


def _item(story: str, rest: str) -> Item:
    return Item(story=story, **json.loads(rest))


def _conflicts(item: Item, repeats: list[Item]) -> tuple[str, ...]:
    if item.answer is None or len(repeats) == 1:
        return ()
    own = set(map(normalised, (item.answer, *item.accept)))
    labels = dict.fromkeys(other.answer for other in repeats if other.answer)
    offered = (label for label in labels if not item.choices or label in item.choices)
    return tuple(label for label in offered if normalised(label) not in own)


class Agenda:
    """Items by story, in a temporary database that goes when it is closed or the process dies."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)
        self._added = self.size = 0
        #: The latest story, with how it is to be read, and its number.
        self._last = ("", 0)

    def close(self) -> None:
        self._db.close()

    def add(self, item: Item, file: str, place: str) -> None:
        """An item with no id gets its number in the run; an id that is taken gets its place."""
        self._added += 1
        self.size += 1
        reading = f"{item.rules} {item.corrections} {item.without}\n{item.story}"
        if reading != self._last[0]:  # A story's questions mostly come together.
            self._last = reading, self._story(reading, item.story)
        item.id = str(self._added) if item.id is None else item.id
        given = partial(item.model_dump_json, exclude={"story"}, exclude_defaults=True)
        while not self._db.execute(
            "INSERT OR IGNORE INTO items (id, story, file, place, item) VALUES (?, ?, ?, ?, ?)",
            (str(item.id), self._last[1], file, place, given()),
        ).rowcount:
            item.id = f"{item.id} ({file}, {place})"

    def _story(self, reading: str, text: str) -> int:
        digest = blake2b(reading.encode(), digest_size=16).digest()
        self._db.execute("INSERT OR IGNORE INTO stories VALUES (NULL, ?, ?)", (digest, text))
        found = self._db.execute("SELECT number FROM stories WHERE digest = ?", (digest,))
        return int(found.fetchone()[0])

    def sample(self, size: int, seed: int) -> None:
        self.size = min(size, self._added)
        numbers = random.Random(seed).sample(range(1, self._added + 1), self.size)
        self._db.execute("UPDATE items SET waiting = 0")
        self._db.executemany("UPDATE items SET waiting = 1 WHERE number = ?", zip(numbers))

    def find(self, id: str | int | None) -> Item | None:
        """The item with this id, if it is still to be answered."""
        found = self._db.execute(
            "SELECT text, item FROM items JOIN stories ON story = stories.number "
            "WHERE id = ? AND waiting",
            (str(id),),
        ).fetchone()
        return _item(*found) if found else None

    def tick_off(self, id: str | int | None) -> None:
        self._db.execute("UPDATE items SET waiting = 0 WHERE id = ?", (str(id),))

    def waiting(self) -> Iterator[list[Entry]]:
        """The questions still to answer, a story at a time, in order of first appearance."""
        rows = self._db.execute(
            "SELECT story, item, file, place, waiting FROM items ORDER BY story, number"
        )
        for number, group in groupby(rows, itemgetter(0)):
            (story,) = self._db.execute(
                "SELECT text FROM stories WHERE number = ?", (number,)
            ).fetchone()
            items = [
                (_item(story, rest), file, place, waits) for _, rest, file, place, waits in group
            ]
            repeats: dict[str, list[Item]] = defaultdict(list)
            for item, *_ in items:
                repeats[item.question].append(item)
            if entries := [
                Entry(item, file, place, _conflicts(item, repeats[item.question]))
                for item, file, place, is_waiting in items
                if is_waiting
            ]:
                yield entries
