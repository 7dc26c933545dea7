"""How `symtom bench` grows with ten times the questions, and what a second worker gains.

    python -m benchmarks.scaling [--questions 6000] [--repeats 3]

Each figure is the best of some runs of the whole command, on generated D2 stories. Unix only.
"""

import argparse
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SYMTOM = [sys.executable, "-m", "symtom"]
QUESTIONS_A_STORY = 6


def timed(*arguments: object) -> tuple[float, float]:
    """A command's seconds, and the peak megabytes of its largest process."""
    command = [*SYMTOM, *map(str, arguments)]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    _, status, usage = os.wait4(
        os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0
    )
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=6000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    small, large = options.questions, 10 * options.questions
    best = {}
    with TemporaryDirectory() as folder:
        for size in (small, large):
            stories = size // QUESTIONS_A_STORY
            timed("generate", "d2", "--stories", stories, "-o", Path(folder, f"{size}.jsonl"))
        for size, workers in [(small, 1), (large, 1), (large, 2)]:
            data, output = Path(folder, f"{size}.jsonl"), Path(folder, "results.jsonl")
            run = ["bench", data, "-o", output, "--overwrite", "--workers", workers]
            seconds, memory = min(timed(*run) for _ in range(options.repeats))
            best[size, workers] = seconds
            print(f"{size:,} questions, --workers {workers}: {seconds:.1f} s, {memory:.0f} MB")
    print(f"Ten times the questions take {best[large, 1] / best[small, 1]:.1f} times as long.")
    print(f"Two workers are {best[large, 1] / best[large, 2]:.2f} times as fast as one.")


if __name__ == "__main__":
    main()
