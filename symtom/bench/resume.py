"""Takes up a results file where an earlier run stopped."""

from collections.abc import Iterator
from pathlib import Path

from symtom import outputs
from symtom.bench.agenda import Agenda
from symtom.bench.results import OPENING, Result, parse
from symtom.bench.settings import Settings
from symtom.errors import SymToMError


def _check(result: Result, agenda: Agenda, settings: Settings) -> None:
    """Refuse a result that this run would not have made."""
    before, now = vars(result.settings), vars(settings.under(settings.rules or result.rules))
    if changed := [f"{k} {before[k]!r}, not {now[k]!r}" for k in now if before[k] != now[k]]:
        raise SymToMError(f"It was made under other settings: {'; '.join(changed)}.")
    item = agenda.find(result.id)
    if item and item.rules != result.rules:
        raise SymToMError(
            f"It was made under other settings: rules {result.rules!r}, not {item.rules!r}."
        )
    if item != result.row:
        raise SymToMError(f"Its question, {result.id}, is repeated or is not in this data set.")


def resume(path: Path, agenda: Agenda, settings: Settings) -> Iterator[Result]:
    """The results that a file already holds, each ticked off the agenda.

    A last line that was cut short is dropped, and so are results with an error, to be tried
    again. The file is replaced only once all of it has been accepted.
    """
    opening = OPENING.encode()
    with outputs.whole(path) as kept, path.open("rb") as stream:
        for number, line in enumerate(stream, 1):
            cut = not line.endswith(b"\n") and opening.startswith(line[: len(opening)])
            if cut or not line.strip():
                continue
            try:
                result = parse(line)
                _check(result, agenda, settings)
            except SymToMError as error:
                raise SymToMError(f"Cannot resume {path}, line {number}: {error}") from None
            if not any(outcome.error for outcome in result.outcomes.values()):
                agenda.tick_off(result.id)
                kept.write(result.line().encode())
                yield result
