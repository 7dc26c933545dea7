"""The `symtom` command. Each subcommand is a module with `configure` and `run`."""

import io
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from symtom.cli.terminal import Parser, note
from symtom.collector import collecting_seldom
from symtom.errors import SymToMError

COMMANDS = {
    "app": "open the app in a browser",
    "ask": "answer a question about a story",
    "trace": "show a story's steps, or export them",
    "bench": "run a data set and score it",
    "generate": "write a seeded set of stories and questions",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = Parser(prog="symtom", description="See what each character believes.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:  # Only the chosen command is imported, to start quickly.
            module = import_module(f"symtom.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.command != "app":
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.arguments = arguments[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with nullcontext() if options.command == "app" else collecting_seldom():
            return int(options.run(options) or 0)
    except SymToMError as error:
        note(f"symtom: {error}")
        return 2
    except BrokenPipeError:
        sys.stdout = None
        return 0
    except OSError as error:
        note(f"symtom: {error.filename or 'error'}: {error.strerror or error}")
        return 2
    except KeyboardInterrupt:
        return 130
