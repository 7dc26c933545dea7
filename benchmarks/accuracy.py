"""Scores the stories in `stories/`, and plots accuracy against coverage in docs/coverage.svg.

    python -m benchmarks.accuracy

A point keeps only the answers with at most so many warnings: none, one, two, and any number.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from symtom.bench.agenda import Agenda
from symtom.bench.results import Result
from symtom.bench.run import enlist, results
from symtom.bench.settings import Settings

HERE = Path(__file__).parent
_MOST_WARNINGS = (0, 1, 2, math.inf)
_COLOURS = ["#2c55c9", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#555555", "#000000"]
_PLOTTED = ("natural", "vignettes", "short", "records", "passages", "runon", "tricky", "reworded")
#: Both axes run from this share to all, across this many pixels from the plot's corner.
_LOWEST, _SIZE, _LEFT, _TOP = 0.3, 360, 60, 20


def _share(found: Sequence[object], of: Sequence[object]) -> float:
    return len(found) / max(len(of), 1)


def _row(name: str, labelled: Sequence[Result]) -> str:
    right = [one for one in labelled if one.verdict == "right"]
    silent = [one for one in labelled if one.verdict == "wrong" and not one.warnings]
    shares = (_share(x, labelled) for x in (right, silent, [r for r in right if r.warnings]))
    return f"| {name} | {len(labelled)} | {' | '.join(f'{share:.1%}' for share in shares)} |"


def _points(labelled: Sequence[Result]) -> Iterator[tuple[float, float]]:
    for most in _MOST_WARNINGS:
        kept = [one for one in labelled if one.prediction and len(one.warnings) <= most]
        yield _share(kept, labelled), _share([r for r in kept if r.verdict == "right"], kept)


def _pixel(coverage: float, accuracy: float) -> tuple[float, float]:
    across, up = ((max(x, _LOWEST) - _LOWEST) / (1 - _LOWEST) for x in (coverage, accuracy))
    return round(_LEFT + _SIZE * across, 1), round(_TOP + _SIZE * (1 - up), 1)


def _plot(curves: dict[str, list[tuple[float, float]]]) -> Iterator[str]:
    right, bottom = _LEFT + _SIZE, _TOP + _SIZE
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 560 430" font-family="sans-serif"'
    yield ' font-size="12"><rect width="560" height="430" fill="white"/>'
    for tenth in range(round(10 * _LOWEST), 11):
        x, y = _pixel(tenth / 10, tenth / 10)
        yield f'<path d="M{x} {_TOP}V{bottom}M{_LEFT} {y}H{right}" stroke="#ddd"/>'
        yield f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{tenth}0%</text>'
        yield f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{tenth}0%</text>'
    yield f'<text x="240" y="{bottom + 38}" text-anchor="middle">Questions answered</text>'
    yield '<text transform="translate(14 240) rotate(-90)">Answers right</text>'
    for number, ((name, curve), colour) in enumerate(zip(curves.items(), _COLOURS, strict=False)):
        pixels = [_pixel(*point) for point in curve]
        line = " ".join(f"{x},{y}" for x, y in pixels)
        yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in pixels)
        x, y = pixels[0]
        yield f'<text x="{x - 6}" y="{y + 4}" text-anchor="end" fill="{colour}">{number + 1}</text>'
        key = f"{number + 1} {name}"
        yield f'<text x="{right + 16}" y="{_TOP + 12 + 18 * number}" fill="{colour}">{key}</text>'
    yield "</svg>"


def main() -> None:
    curves, settings = {}, Settings()
    for file in sorted((HERE / "stories").glob("*.jsonl")):
        with closing(Agenda()) as agenda:
            enlist(agenda, [file], settings, print)
            labelled = [one for one in results(agenda, settings) if one.answer is not None]
        print(_row(file.stem, labelled), flush=True)
        if 1 < len(types := sorted({one.type for one in labelled}, key=str)) <= 4:
            print(*(_row(str(t), [r for r in labelled if r.type == t]) for t in types), sep="\n")
        if file.stem.removesuffix("-test") in _PLOTTED:
            curves[file.stem] = list(_points(labelled))
    (HERE.parent / "docs" / "coverage.svg").write_text("\n".join(_plot(curves)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
