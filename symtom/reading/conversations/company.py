"""Who is on stage, and the sentences so far."""

from collections.abc import Iterable, Sequence

from symtom.language import events as e
from symtom.phrasing import capitalised, listing, the
from symtom.phrasing.sentences import plain
from symtom.reading.conversations.names import Roster
from symtom.reading.plain import parse
from symtom.reading.splitter import check_length

#: So many names fit in one plain sentence.
_AT_ONCE = 20


def _said_of(people: Sequence[str], one: str, many: str) -> list[str]:
    groups = (people[at : at + _AT_ONCE] for at in range(0, len(people), _AT_ONCE))
    return [capitalised(f"{listing(map(the, g))} {many if g[1:] else one}.") for g in groups]


class Company:
    """Whoever takes part in a scene without coming in was there when it opened."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.present: dict[str, None] = {}
        self.hiding: dict[str, None] = {}
        self.met: set[str] = set()
        #: Who spoke last, and who was last the subject of a turn or a direction.
        self.speaker = self.subject = ""
        #: The last turn, and whether it was in this scene.
        self.last, self.is_under_way = e.Turn(), False
        #: Who has come (or gone) since anything else was told. An app may say so twice.
        self._just_moved: dict[str, bool] = {}
        self._lines: list[str] = []
        self._opening: dict[str, None] = {}
        self._opens_at, self._place, self._is_first, self._is_cleared = 0, "", True, False
        self._in_scene: set[str] = set()

    def write(self, *sentences: str) -> None:
        self._lines += sentences
        check_length(len(self._lines) or 1)

    def say(self, turn: e.Turn, worded: str = "") -> None:
        self.last, self.is_under_way = turn, True
        self._just_moved.clear()
        self.write(worded or plain(turn))

    def narrate(self, sentence: str) -> None:
        """Narration stays as it is, but what it plainly says of people's moves is noted."""
        self._just_moved.clear()
        for event in parse(sentence) or ():
            people = [name for name in map(self.roster.known, event.who) if name]
            if isinstance(event, e.Enter | e.Be):
                self._note(people, True)
            elif isinstance(event, e.Departure | e.Go):
                self._note(people, False)
        self.write(sentence)

    def _note(self, people: Sequence[str], there: bool) -> None:
        for person in people:
            self.hiding.pop(person, None)
            self.present.pop(person, None)
        self.present |= dict.fromkeys(people if there else ())
        self._in_scene.update(people)
        self.met.update(people)

    def find(self, people: Iterable[str], silent: bool = False) -> None:
        """They turn out to be here. That goes unsaid for those who speak in an opening scene,
        whose own words may show when they came."""
        new = [person for person in people if person not in self._in_scene]
        if self._is_cleared:
            self.enter(new)
            return
        if silent or self._place or not self._is_first:
            self._opening |= dict.fromkeys(new)
        self._note(new, True)

    def _moving(self, people: Iterable[str], there: bool) -> list[str]:
        moving = [one for one in dict.fromkeys(people) if self._just_moved.get(one) != there]
        self._just_moved |= dict.fromkeys(moving, there)
        return moving

    def enter(self, people: Iterable[str]) -> None:
        coming = self._moving(people, True)
        self._note(coming, True)
        where = f" the {self._place}" if self._place else ""
        self.write(*_said_of(coming, f"enters{where}", f"enter{where}"))

    def rejoin(self, person: str) -> None:
        """Whoever speaks aloud is back, which needs no sentence."""
        self._note([person], True)

    def leave(self, people: Iterable[str]) -> None:
        self.find(people := list(people))
        going = self._moving(people, False)
        self._note(going, False)
        self.write(*_said_of(going, "leaves", "leave"))

    def clear(self, but: Sequence[str] = ()) -> None:
        self.find(but)
        self.leave([person for person in self.present if person not in but])
        self._is_cleared = True

    def away(self, people: Sequence[str]) -> None:
        self._note(people, False)
        self.write(*_said_of(people, "is away", "are away"))

    def hide(self, people: Sequence[str]) -> None:
        people = [person for person in people if person not in self.hiding]
        self.leave([person for person in people if person in self.present])
        self.away([person for person in people if person not in self.met])
        self._note(people, False)
        self.hiding |= dict.fromkeys(people)
        self._just_moved.clear()
        self.write(*_said_of(people, "secretly listens", "secretly listen"))

    def scene(self, place: str) -> None:
        self.leave([*self.present, *self.hiding])
        self._close()
        self._is_first = self._is_first and not self._in_scene
        plainly = parse(f"Ann enters the {place}.") == (e.Enter(("Ann",), place),)
        self._place, self._opens_at = place * plainly, len(self._lines)
        self._is_cleared, self.is_under_way, self._in_scene = False, False, set()

    def _close(self) -> None:
        verbs = ("is here", "are here") if self._is_first else ("enters", "enter")
        if self._place:
            verbs = (f"enters the {self._place}", f"enter the {self._place}")
        self._lines[self._opens_at : self._opens_at] = _said_of(list(self._opening), *verbs)
        self._opening = {}

    def finished(self, listed: Iterable[str], billed: Iterable[str]) -> list[str]:
        """The sentences. Those of the `listed` who took no part were there in silence, and those of
        the `billed` were not there."""
        self._close()
        silent = [person for person in dict.fromkeys(listed) if person not in self.met]
        absent = [p for p in dict.fromkeys(billed) if p not in self.met and p not in silent]
        opening = _said_of(silent, "is here", "are here") + _said_of(absent, "is away", "are away")
        return opening + self._lines
