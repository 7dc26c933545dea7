"""Times reading a conversation and asking about it, by its length and its cast.

    python -m benchmarks.talk

Times are processor time, with nothing cached; growth is from 100 to 1,000 turns.
"""

import random
import time
from collections.abc import Callable

import symtom
from benchmarks.long_stories import NAMES
from symtom.view.export import notebook

LENGTHS, CASTS = (25, 100, 1000), (4, 20)
_MATTERS = ["piano", "allotment", "kayak", "loft", "choir", "camper van", "quilt", "greenhouse"]
_NEWS = [
    "I finally got round to the {matter} at the weekend. It took {n} hours, if you can believe it.",
    "That reminds me of my aunt's {matter}. She paid {n} pounds for it, and never regretted it.",
    "Honestly, I can't decide about the {matter}. I've had {n} opinions, and no two of them agree.",
    "You should have asked me! My neighbour has had a {matter} for {n} years, and he swears by it.",
]
QUESTION = f"Does {NAMES[0]} think {NAMES[1]} knows how much the aunt's kayak cost?"


def conversation(turns: int, people: int, seed: int = 0) -> str:
    """Small talk, from which people step out now and then."""
    rng, away, lines = random.Random(seed), set[str](), list[str]()
    while len(lines) < turns:
        who = NAMES[len(lines)] if len(lines) < 2 else rng.choice(NAMES[:people])
        said = rng.choice(_NEWS).format(matter=rng.choice(_MATTERS), n=rng.randint(2, 900))
        if who in away:
            said = f"Hello again, sorry about that. {said}"
        elif leaves := rng.random() < 0.08:
            said += " Excuse me, I have to take this call."
        away ^= {who} if who in away or leaves else set()
        lines.append(f"{who}: {said}")
    return "\n".join(lines)


def _timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def _times(text: str) -> dict[str, float]:
    start = time.process_time()
    trace = symtom.read(text)
    times = {"read": time.process_time() - start, "ask": _timed(trace.ask, QUESTION)}
    times["follow the question"] = _timed(lambda: list(trace.answers(QUESTION)))
    return times | {"notebook view": _timed(notebook, trace)}


def main() -> None:
    _times(conversation(5, 3, seed=1))
    print(f"{'':22}{'cast':>5}{''.join(f'{length:8}' for length in LENGTHS)}    growth")
    for people in CASTS:
        measured = [_times(conversation(length, people, seed=length)) for length in LENGTHS]
        for name in measured[0]:
            cells = "".join(f"{times[name]:8.2f}" for times in measured)
            print(f"{name:22}{people:5}{cells} s  x{measured[2][name] / measured[1][name]:.1f}")


if __name__ == "__main__":
    main()
