"""Options that several commands share."""

import argparse
import sys

from symtom.minds.rules import RULES
from symtom.storage import MAX_TRACE_BYTES
from symtom.story import READERS, load
from symtom.trace import Trace


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULES, help="the rules of belief (default: everyday)")
    parser.add_argument("--reader", choices=READERS, default="auto", help="how sentences are read")


def add_story(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("story", help="a text file, a saved trace, or - for standard input")
    add_reading(parser)
    parser.add_argument("--step", type=int, help="stop after this sentence (default: the last)")
    parser.add_argument(
        "--chain",
        type=lambda text: [name.strip() for name in text.split(",") if name.strip()],
        help="whose mind: Bob,Alice is what Bob thinks Alice thinks",
    )


def open_story(options: argparse.Namespace) -> Trace:
    source = sys.stdin.buffer.read(MAX_TRACE_BYTES + 1) if options.story == "-" else options.story
    return load(source, options.rules, options.reader)
