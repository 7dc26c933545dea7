"""Picks, from the options that a question lists, the one that an answer means."""

from collections.abc import Sequence

from symtom.words import key, stems, table

_NEGATIVE = table("no not false never unaware doesn isn nothing nowhere neither")
_NO_BELIEF = table("unknown know idea sure unsure")


def choose(answer: str | None, options: Sequence[str]) -> str | None:
    """The option, verbatim, or None if none fits better than the rest."""
    if answer is None or not options:
        return answer
    fitting = [option for option in options if key(option) == key(answer)]
    if not fitting and answer in ("yes", "no"):
        fitting = [o for o in options if bool(_NEGATIVE & set(key(o))) == (answer == "no")]
    elif not fitting and answer == "unknown":
        fitting = [option for option in options if _NO_BELIEF & set(key(option))]
    elif not fitting:
        common = set.intersection(*map(stems, options)) if len(options) > 1 else set()
        wanted = stems(answer) - common
        overlap = [
            len(wanted & stems(o)) / len(wanted | stems(o) - common or {""}) for o in options
        ]
        fitting = [
            o for o, share in zip(options, overlap, strict=True) if share == max(overlap) > 0
        ]
    return fitting[0] if len(fitting) == 1 else None
