"""Whom a turn is for, by the cue after its speaker's name."""

import re
from functools import lru_cache

from symtom.language import events as e
from symtom.reading import phrases

_PRIVATE = r"aside|privately|in private|sotto voce|under \w+ breath|dm|(?:direct|private) message"
#: A low voice keeps nobody from hearing, unless it is meant for someone.
_LOW = r"whisper(?:s|ing)?|quietly|softly|in an undertone|text(?: message)?"
_SPOKEN = re.compile(rf"(?i)(?:(?P<private>{_PRIVATE})|(?P<low>{_LOW})|(?=to ))\b,? ?(?:to )?(.*)")
_MAIL = re.compile(r"(?i)e?-?mail(?: to (?P<others>[^;]+))?")
_COPIES = re.compile(r"(?i)[,;] (forwarded by|bcc|cc) ")


def _people(listed: str | None) -> tuple[str, ...]:
    tokens = phrases.tokenise(listed or "")
    return (phrases.several(phrases.person)(tokens) or ()) if tokens else ()


@lru_cache(maxsize=1_000)
def addressed(cue: str) -> e.Turn:
    """A turn with no speaker or words yet.

    >>> addressed("whispering to Bo")
    Turn(manner='private', others=('Bo',))
    >>> addressed("mail to Bo, cc Cy, bcc Di")
    Turn(manner='private', others=('Bo', 'Cy'), message=True, blind=('Di',))
    """
    first, *rest = _COPIES.split(cue)
    if mail := _MAIL.fullmatch(first):
        copies = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
        forwarder, _, readers = copies.get("forwarded by", "").partition(" to ")
        return e.Turn(
            others=_people(mail["others"]) + _people(copies.get("cc")),
            blind=_people(copies.get("bcc")),
            relay=_people(forwarder) + _people(readers),
            manner="private",
            message=True,
        )
    if not (spoken := _SPOKEN.match(cue)):
        return e.Turn()
    private = spoken["private"] or (spoken["low"] and spoken[3])
    return e.Turn(others=_people(spoken[3]), manner="private" if private else "")
