"""`symtom bench`: run a data set and score it."""

import argparse
import json
from functools import lru_cache
from pathlib import Path

from symtom.cli.options import add_reading
from symtom.errors import SymToMError
from symtom.story import read


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    add_reading(parser)


def run(options: argparse.Namespace) -> None:
    settings = {"rules": options.rules or "everyday", "reader": options.reader}
    trace = lru_cache(256)(lambda story: read(story, settings["rules"], settings["reader"]))
    with options.file.open(encoding="utf-8") as rows, options.output.open("x") as results:
        for row in map(json.loads, rows):
            try:
                answer = trace(row["story"]).ask(row["question"], choices=row.get("choices", ()))
                result = {"prediction": answer.answer, "warnings": answer.warnings}
            except SymToMError as error:
                result = {"prediction": None, "warnings": [str(error)]}
            print(json.dumps({"id": row["id"], **result, "settings": settings}), file=results)
