"""Accuracy on ToMi when it is reworded, or corrected as in the paper.

    python -m benchmarks.reworded_tomi val.txt                  every sentence reworded
    python -m benchmarks.reworded_tomi val.txt --as corrected   each container is given its room

The `.trace` must lie beside the file. Second-order no-tom questions are left out, as about a
third of their labels are wrong.
"""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.tomi import NOISY, items
from symtom.bench.agenda import Agenda
from symtom.bench.generating.wordings import reword
from symtom.bench.report import report
from symtom.bench.run import results
from symtom.bench.settings import Settings
from symtom.bench.summary import Summary
from symtom.errors import SymToMError
from symtom.story import READERS


def reworded(sentences: list[str], random: Random) -> list[str]:
    return [reword(sentence, random) for sentence in sentences]


def corrected(sentences: list[str], _: Random | None = None) -> list[str]:
    """Say where each container is, after its first mention: in the room where the move is made."""
    room_of: dict[str, str] = {}
    room = ""
    for sentence in sentences:
        if entered := re.fullmatch(r"(\w+) entered the (.+)\.", sentence):
            room_of[entered[1]] = entered[2]
        elif moved := re.match(r"(\w+) moved ", sentence):
            room = room or room_of.get(moved[1], "")
    told: list[str] = []
    for sentence in sentences:
        told.append(sentence)
        named = re.search(r"(?:is in|moved the .+ to) the (.+)\.", sentence)
        if room and named and (addition := f"The {named[1]} is in the {room}.") not in told:
            told.append(addition)
    return told


VERSIONS: dict[str, Callable[[list[str], Random], list[str]]] = {
    "reworded": reworded,
    "corrected": corrected,
    "published": lambda sentences, _: sentences,
}


def measure(path: Path, version: str, seed: int, settings: Settings) -> Summary:
    with closing(Agenda()) as agenda:
        for place, item in items(path):
            if item.type != NOISY:
                random = Random(f"{seed} {item.story}")  # A story's questions share one wording.
                item.story = "\n".join(VERSIONS[version](item.story.splitlines(), random))
                item.rules, item.tags = "tomi", ()
                agenda.add(item, path.name, place)
        if settings.sample:
            agenda.sample(settings.sample, seed)
        return Summary(results(agenda, settings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("file", type=Path)
    parser.add_argument("--as", dest="version", choices=VERSIONS, default="reworded")
    parser.add_argument("--reader", choices=READERS, default="auto")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    settings = Settings(reader=options.reader, sample=options.sample)
    try:
        print(*report(measure(options.file, options.version, options.seed, settings)), sep="\n")
    except SymToMError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
