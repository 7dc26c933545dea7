"""Times each feature through Python and the command line, by story length and cast.

    python -m benchmarks.engine

Times are processor time, the best of three; growth is from 150 to 1,500 sentences.
"""

import resource
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import symtom
from benchmarks.long_stories import QUESTION, story
from symtom import storage
from symtom.reading import plain
from symtom.reading.listening import passages

LENGTHS, CASTS = (10, 150, 1500), (2, 5, 20)
#: A question that the grammar leaves to the model.
LOOSE = "Going by what she has seen so far, where has Ada got the key down as being?"


def _read(text: str, reader: str = "auto") -> symtom.Trace:
    """Read as if for the first time."""
    plain.parse.cache_clear()
    plain.clause.cache_clear()
    passages.listened.cache_clear()
    return symtom.read(text, reader=reader)


def beliefs(text: str, reader: str = "auto") -> object:
    trace = _read(text, reader)
    shown = trace.people[:3]
    return [trace.graph(one, other) for one in shown for other in shown]


FEATURES: dict[str, Callable[[str], object]] = {
    "read": _read,
    "read, nine graphs": beliefs,
    "read, ask": lambda text: _read(text).ask(QUESTION),
    "read, ask at every step": lambda text: list(_read(text).answers(QUESTION)),
    "read, suggest": lambda text: _read(text).suggestions(),
    "read, save, reopen": lambda text: storage.loads(storage.dumps(_read(text))),
}


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    times = []
    for _ in range(3):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def command_seconds(*arguments: object) -> float:
    command = [sys.executable, *map(str, arguments)]
    return seconds(
        lambda: subprocess.run(command, check=True, capture_output=True),
        lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]),
    )


def asking_seconds(question: str, text: str) -> float:
    """For the first question about a story that has been read."""
    trace = _read(text)
    start = time.process_time()
    trace.ask(question)
    return time.process_time() - start


def peak_bytes(text: str) -> float:
    tracemalloc.start()
    beliefs(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def row(
    name: str, people: int, measure: Callable[[str], float], unit: str, prose: bool = False
) -> None:
    values = [
        measure(story(length, people, prose)) * {"ms": 1e3, "MB": 1e-6}[unit] for length in LENGTHS
    ]
    cells = "".join(f"{value:10.1f}" for value in values)
    print(f"{name:34}{people:5}{cells} {unit}  x{values[2] / values[1]:.1f}", flush=True)


def main() -> None:
    print(f"{'':34}{'cast':>5}{''.join(f'{length:10}' for length in LENGTHS)}     growth")
    for people in CASTS:
        for name, feature in FEATURES.items():
            row(name, people, lambda text, f=feature: seconds(lambda: f(text)), "ms")  # type: ignore[misc]
        row("memory, nine graphs", people, peak_bytes, "MB")
    row(
        "prose: read, nine graphs",
        5,
        lambda text: seconds(lambda: beliefs(text)),
        "ms",
        prose=True,
    )
    for name, question in {"plain": QUESTION, "loose": LOOSE}.items():
        row(f"prose: ask, {name} wording", 5, partial(asking_seconds, question), "ms", prose=True)
    with TemporaryDirectory() as folder:
        file = Path(folder, "story.txt")

        def through(*arguments: object) -> Callable[[str], float]:
            def measure(text: str) -> float:
                file.write_text(text, encoding="utf-8")
                return command_seconds("-m", "symtom", arguments[0], file, *arguments[1:])

            return measure

        row("symtom ask", 5, through("ask", QUESTION), "ms")
        row("symtom trace", 5, through("trace"), "ms")
        for suffix in ("json", "html", "svg", "png", "graphml"):
            row(
                f"symtom trace -o .{suffix}",
                5,
                through("trace", "-o", Path(folder, f"out.{suffix}")),
                "ms",
            )
        ratio = through("ask", QUESTION)(story(10, 2)) / command_seconds("-c", "import networkx")
    print(f"symtom ask against import networkx: x{ratio:.1f}")


if __name__ == "__main__":
    main()
