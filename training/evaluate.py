"""Scores the shipped model's marks on the held-out voices: `python -m training.evaluate`."""

from collections import Counter
from pathlib import Path

from symtom.reading.prose import encoder
from symtom.reading.prose.entities import Entities
from symtom.reading.prose.reader import marked_by_line
from symtom.words import head
from training import corpus

#: Which of these is meant rarely matters, so they count as one.
ARRIVING = ("at", "enter", "return")


def _summary(
    kind: str, roles: dict[str, tuple[str, ...]]
) -> tuple[str, frozenset[tuple[str, str]]]:
    """An event by its kind and the head words of its roles, the optional source apart."""
    optional = {"source", "goal"} if kind in (*ARRIVING, "state") else {"source"}
    filled = ((role, head(name)) for role in roles.keys() - optional for name in roles[role])
    return "arrive" if kind in ARRIVING else kind, frozenset(filled)


def score(file: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for story in corpus.load(file)[0]:
        marks = encoder.mark([line.words for line in story.lines])
        found, _ = marked_by_line(marks, Entities(cased=True))
        for number, line in enumerate(story.lines):
            wanted = {_summary(event.kind, event.roles) for event in line.events}
            read = {
                _summary(item.kind, {role: item.names(role) for role in item.roles})
                for item in found[number]
                if item.certain
            }
            counts.update(wanted=len(wanted), read=len(read), right=len(wanted & read))
            counts.update(sentences=1, exact=wanted == read)
    return counts


if __name__ == "__main__":
    for path in sorted(Path(__file__).with_name("held_out").glob("*.txt")):
        n = score(path)
        exact, precision = n["exact"] / n["sentences"], n["right"] / n["read"]
        print(
            f"{path.stem}: {n['sentences']} sentences, {exact:.0%} exact; events: "
            f"precision {precision:.0%}, recall {n['right'] / n['wanted']:.0%}"
        )
