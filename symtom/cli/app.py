"""`symtom app`: the Streamlit app, on a story if one is given."""

import argparse
import re
from collections.abc import Sequence

from symtom.cli.options import add_story, open_story
from symtom.paths import SITE

_STREAMLIT_OPTION = re.compile(r"--\w+\.[\w.]+(=|$)")


def configure(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    # The story is optional here, and a mind is chosen in the page.
    next(action for action in parser._actions if action.dest == "story").nargs = "?"
    next(action for action in parser._actions if action.dest == "story").required = False
    parser.add_argument("--question", default="", help="the question to open on")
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
    from streamlit.web.cli import main as streamlit

    ours, theirs = separate(options.arguments)
    parser = argparse.ArgumentParser(prog="symtom app")
    configure(parser)
    options = parser.parse_args(ours)
    if options.story:
        _open_on(options)
    # Streamlit reads the .streamlit/config.toml beside app.py, from whichever folder it is run.
    streamlit(["run", str(SITE / "app.py"), *theirs], prog_name="streamlit")


def _open_on(options: argparse.Namespace) -> None:
    from dataclasses import replace

    from symtom.ui.draft import Draft
    from symtom.ui.work import Work, first_view

    trace = open_story(options)
    view = replace(first_view(trace, options.question), people=trace.chain(*options.chain or ()))
    Work.opening = Draft.of(trace), view, trace.step(options.step)
