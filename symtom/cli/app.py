"""`symtom app`: the Streamlit app, on a story if one is given."""

import argparse
import re
from collections.abc import Sequence

from symtom.cli.options import add_reading, open_story
from symtom.cli.terminal import Parser, text
from symtom.story import read

_STREAMLIT_OPTION = re.compile(r"--\w+\.[\w.]+(=|$)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("story", nargs="?", help="a text file or a saved trace to open on")
    add_reading(parser)
    parser.add_argument("--model", metavar="NAME", help="the model, for a reader that needs one")
    parser.add_argument("--step", type=int, help="the step to open on (default: the last)")
    parser.add_argument("--question", type=text, default="", help="the question to open on")
    parser.epilog = "Options with a dot, such as --server.port 8600, go to Streamlit."


def separate(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Our arguments, and Streamlit's. argparse would take the value of theirs for the story.

    >>> separate(["--server.port", "8600", "story.txt", "--server.headless=true"])
    (['story.txt'], ['--server.port', '8600', '--server.headless=true'])
    """
    ours: list[str] = []
    theirs: list[str] = []
    is_value = False
    for argument in arguments:
        option = _STREAMLIT_OPTION.match(argument)
        (theirs if option or is_value else ours).append(argument)
        is_value = bool(option and not option[1])
    return ours, theirs


def run(options: argparse.Namespace) -> None:
    from symtom.ui.launch import launch

    ours, theirs = separate(options.arguments)
    parser = Parser(prog="symtom app")
    configure(parser)
    options = parser.parse_args(ours)
    _open_on(options)
    launch(theirs)


def _open_on(options: argparse.Namespace) -> None:
    """Read the story now, so that a fault in it is told here and not in the browser."""
    from symtom.ui.draft import Draft
    from symtom.ui.examples import opening_example
    from symtom.ui.work import Work, first_view

    question = options.question
    if options.story:
        trace = open_story(options)
    else:
        example = opening_example()
        trace = read(
            example.text, options.rules or example.rules, options.reader, model=options.model
        )
        question = question or example.question
    Work.opening = Draft.of(trace), first_view(trace, question), trace.step(options.step)
