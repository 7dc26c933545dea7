"""Options that several commands share."""

import argparse
import sys

from symtom.assuming.rules import RULES
from symtom.cli.terminal import note
from symtom.errors import SymToMError
from symtom.models.loading import located
from symtom.reading.encodings import known
from symtom.storage import MAX_TRACE_BYTES
from symtom.story import MODEL_READERS, READERS, load
from symtom.trace import Trace


def _encoding(name: str) -> str:
    try:
        return known(name)
    except SymToMError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULES, help="the rules of belief (default: everyday)")
    parser.add_argument("--reader", choices=READERS, default="auto", help="how sentences are read")
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="for a file that is not Unicode, such as cp1250 (default: cp1252)",
    )


def _note_encoding(message: str) -> None:
    note(f"{message.removesuffix('.')} with --encoding.")


def add_story(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "story", help="a text file, a saved chat or mail, a saved trace, or - for standard input"
    )
    add_reading(parser)
    parser.add_argument(
        "--model",
        metavar="NAME",
        help="a Hugging Face name or a folder; openai:NAME for a model at OPENAI_BASE_URL",
    )
    parser.add_argument("--step", type=int, help="stop after this sentence (default: the last)")
    parser.add_argument(
        "--without",
        type=int,
        action="append",
        default=[],
        metavar="N",
        help="switch off assumption N, as `symtom trace` numbers them; may be repeated",
    )
    parser.add_argument(
        "--chain",
        type=lambda text: [name.strip() for name in text.split(",") if name.strip()],
        help="whose mind: Bob,Alice is what Bob thinks Alice thinks",
    )


def open_story(options: argparse.Namespace) -> Trace:
    """The story, read with `--model` on the back end of `--answerer`, where there is one."""
    model, answerer = options.model, getattr(options, "answerer", "auto")
    if answerer == "openai":
        model = ":".join(located(answerer, model))
    elif model and answerer in ("auto", "graph") and options.reader not in MODEL_READERS:
        raise SymToMError("--model needs a --reader or an --answerer that uses a model.")
    source = sys.stdin.buffer.read(MAX_TRACE_BYTES + 1) if options.story == "-" else options.story
    trace = load(source, options.rules, options.reader, model, options.encoding, _note_encoding)
    return trace.without(*numbers) if (numbers := getattr(options, "without", ())) else trace
