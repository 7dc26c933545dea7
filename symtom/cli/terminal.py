"""All that the command prints goes through here, so that no file can command the terminal."""

import argparse
import sys
from typing import NoReturn

from symtom.controls import has_surrogate, printable
from symtom.outputs import naming


def say(*lines: str) -> None:
    with naming("standard output"):
        print(printable("\n".join(lines)), flush=True)


def note(message: str, end: str = "\n") -> None:
    print(printable(message), end=end, file=sys.stderr)


def text(argument: str) -> str:
    """The type of an argument that is words, and may be saved."""
    if has_surrogate(argument):
        raise argparse.ArgumentTypeError("some of its bytes are not text")
    return argument


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))
