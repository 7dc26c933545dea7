"""`symtom generate`: write a seeded set of stories and questions, as JSON Lines."""

import argparse
import sys
from pathlib import Path

from symtom import outputs
from symtom.bench.generating.plots import LIMITS, PLOTS, Size
from symtom.bench.generating.sets import generate, lines
from symtom.cli.bench import positive
from symtom.errors import SymToMError


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = "; ".join(f"{name}: {plot.summary}" for name, plot in PLOTS.items())
    parser.add_argument("kind", choices=PLOTS, type=str.lower, help=kinds)
    parser.add_argument("-o", "--output", type=Path, help="the file (default: standard output)")
    parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")
    parser.add_argument("--stories", type=positive, default=100, help="how many (default: 100)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--paraphrase", action="store_true", help="reword every sentence")
    size = parser.add_argument_group("the size of a hard story")
    for name, (least, most) in LIMITS.items():
        default = getattr(Size(), name)
        size.add_argument(f"--{name}", type=int, help=f"{least} to {most} (default: {default})")


def run(options: argparse.Namespace) -> None:
    sizes = {name: value for name in LIMITS if (value := getattr(options, name)) is not None}
    if sizes and options.kind != "hard":
        raise SymToMError(f"--{next(iter(sizes))} is for `hard`: {options.kind} has a fixed plot.")
    items = generate(options.kind, options.stories, options.seed, Size(**sizes), options.paraphrase)
    if not options.output:
        with outputs.naming("standard output"):
            sys.stdout.writelines(lines(items))
            sys.stdout.flush()
        return
    outputs.check(options.output)
    if not options.overwrite and outputs.has_content(options.output):
        raise SymToMError(f"{options.output} already exists; --overwrite replaces it.")
    with outputs.whole(options.output) as stream:
        stream.writelines(line.encode() for line in lines(items))
