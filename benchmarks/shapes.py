"""Time, memory and export size in the shapes of story that most easily grow out of line.

    python -m benchmarks.shapes

Each story is read, its question is answered at every step, and it is exported as a page.
"""

import time
import tracemalloc
from collections.abc import Callable

import symtom
from symtom.view import export

#: A story's sentences, and its question.
Told = tuple[list[str], str]

START = ["Al and Bo are in the hall.", "Al puts the key in the box."]


def word(number: int) -> str:
    return "z" + "".join("bcdfghjklm"[int(digit)] + "o" for digit in str(number))


def many_things(count: int) -> Told:
    puts = [f"Al puts the {word(n)} in the box." for n in range(count)]
    return puts, "What does Bo think is in the box?"


def mislabelled(count: int) -> Told:
    label = ['The label on the tin says "tea".', "Al reads the label.", "Al leaves."]
    puts = [f"Bo puts the {word(n)} in the tin." for n in range(count)]
    return label + puts, "What does Al think is in the tin?"


def before_a_move(count: int) -> Told:
    moves = [
        f"{['Al', 'Bo'][n % 2]} moves the key to the {['jar', 'bag', 'box'][n % 3]}."
        for n in range(count)
    ]
    return moves, "Where was the key before Bo moved it?"


def many_containers(count: int) -> Told:
    moves = [f"Bo moves the key to the {word(n)} box." for n in range(count)]
    return moves, "Where does Al think the key is?"


def nested(count: int) -> Told:
    names = ["box", *(f"{word(n)} box" for n in range(count))]
    puts = [f"Al puts the {names[n]} in the {names[n + 1]}." for n in range(count)]
    return puts, "Where does Bo think the key is?"


def nested_aside(count: int) -> Told:
    return nested(count)[0], "Where is Bo?"


def opened_again(count: int) -> Told:
    turns = ["Al puts the {} in the box.", "Bo opens the box.", "Bo closes the box."]
    return [turns[n % 3].format(word(n)) for n in range(count)], "What does Bo think is in the box?"


SHAPES = [
    many_things,
    mislabelled,
    before_a_move,
    many_containers,
    nested,
    nested_aside,
    opened_again,
]


def _page(shape: Callable[[int], Told], count: int) -> bytes:
    sentences, question = shape(count)
    trace = symtom.read(START + sentences[: count - len(START)], reader="plain")
    return export.FORMATS[".html"].write(export.Export(trace, question=question))


def _cost(shape: Callable[[int], Told], count: int) -> tuple[float, float, float]:
    """Processor seconds, peak megabytes, and the page's megabytes."""
    start = time.process_time()
    size = len(_page(shape, count))
    seconds = time.process_time() - start
    tracemalloc.start()
    _page(shape, count)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6, size / 1e6


def main() -> None:
    _page(many_things, 10)
    for shape in SHAPES:
        costs = zip(_cost(shape, 500), _cost(shape, 5000), ("s", "MB held", "MB page"), strict=True)
        cells = (
            f"{small:6.1f} to {large:6.1f} {unit} x{large / small:<5.1f}"
            for small, large, unit in costs
        )
        print(f"{shape.__name__:16}", *cells, flush=True)


if __name__ == "__main__":
    main()
