"""Picks, from the options that a question lists, the one that an answer means."""

from collections.abc import Sequence

from symtom import conditions, values
from symtom.words import key, lemmas, table

_NEGATIVE = table("""
    no not false never unaware doesn isn nothing nowhere neither f untrue wrong incorrect disagree
    fiction
""")
_NO_BELIEF = table("unknown know idea sure unsure")
_NONE = table("nobody nothing nowhere neither none no")


def _meaning(text: str) -> frozenset[str]:
    """Its content words, with one name for each state or feeling."""
    named = (
        conditions.STATES[w].word if w in conditions.STATES else values.FEELINGS.get(w)
        for w in key(text)
    )
    plain = " ".join(name or word for name, word in zip(named, key(text), strict=True))
    return lemmas(plain) | ({"on", "off"} & set(key(text)[-1:]))


def choose(answer: str | None, options: Sequence[str], names: Sequence[str] = ()) -> str | None:
    """The option, verbatim, or None if none fits better than the rest.

    An answer that lists `names` means an option if just one of them does.
    """
    if answer is None or not options:
        return answer
    fitting = [option for option in options if key(option) == key(answer)]
    fitting = fitting or [x for n, x in enumerate(options, 1) if answer == f"option {n}"]
    if not fitting and answer in ("yes", "no"):
        fitting = [o for o in options if bool(_NEGATIVE & set(key(o))) == (answer == "no")]
    elif not fitting and answer == "unknown":
        fitting = [option for option in options if _NO_BELIEF & set(key(option))]
    elif not fitting and answer in _NONE:
        fitting = [option for option in options if _NONE & set(key(option))]
    elif not fitting:
        meanings = list(map(_meaning, options))
        common = frozenset.intersection(*meanings) if len(options) > 1 else frozenset()
        wanted = [_meaning(name) - common for name in names or [answer]]
        # One must have all that the other says: "red box" is "the box", and never "the blue box".
        fitting = [
            option
            for option, meaning in zip(options, meanings, strict=True)
            if any(w and (own := meaning - common) and (w <= own or own <= w) for w in wanted)
        ]
    return fitting[0] if len(fitting) == 1 else None
