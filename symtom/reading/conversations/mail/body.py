"""What a mail says, without its greeting and signature."""

import re

from symtom.reading.conversations.names import is_name
from symtom.words import key

_SALUTATION = re.compile(
    r"(?i)(?:hi|hello|hey|dear|(?:good )?(?:morning|afternoon|evening))(?:,? [\w.'’-]+){0,4}[,:!.]?"
)
_CLOSING = re.compile(
    r"(?i)(?:(?:(?:all the |very |with )?(?:best|kind(?:est)?|warm(?:est)?)(?: regards| wishes)?|regards"
    r"|(?:many )?thanks(?: again)?|thank you|cheers|yours(?: \w+)?|sincerely|love|warmly|take care"
    r"|talk soon|br)[,.!]?) ?"
)
_FOOTER = re.compile(
    r"(?i)-- ?$|sent from (?:my|outlook|mail for|yahoo)|get outlook for|confidentiality notice|disclaimer:"
    r"|this (?:e-?mail|message)(?: and any \w+[\w ]{0,40})? (?:is|are|may) (?:\w+ )?(?:confidential|intended)"
)
_CLUTTER = re.compile(
    r"(?i)\[(?:quoted text hidden|(?:image|cid):[^\]]{0,200}|\.\.\.|…|snip)\]|<(?:https?|mailto):[^<>\s]{1,2000}>"
)
_POSTSCRIPT = re.compile(r"(?i)p\.? ?p?\.?s\b")
#: A signature is at most this many lines, each of them short.
_SIGNATURE, _SHORT = 8, 8
#: A line of up to this many characters was not wrapped for lack of room.
_NARROWEST = 50


def _signs(line: str, sender: str) -> bool:
    words, own = key(line.strip("-–—~ ")), key(sender)
    return bool(line) and (set(words) <= {*own, "x", "xx"} or words == (own[0][0],))


def _signature(lines: list[str], sender: str) -> int:
    """Where the signature starts."""
    end = next((at for at, line in enumerate(lines) if _FOOTER.match(line)), len(lines))
    start = end
    for at in [at for at in reversed(range(1, end)) if lines[at]][:_SIGNATURE]:
        line = lines[at]
        closing = _CLOSING.match(line)
        rest = line[closing.end() :] if closing else line
        after = next(filter(None, lines[at + 1 : end]), "")
        closes = (
            closing and not rest and (line.endswith(",") or (start < end and after == lines[start]))
        )
        if (
            closes
            or _signs(rest, sender)
            or (closing and line[closing.end() - 2] == "," and is_name(rest) and rest.istitle())
        ):
            start = at
        elif (
            start < end
            or len(line.split()) > _SHORT
            or (line[-1] in ".!?" and not line.istitle() and not _POSTSCRIPT.match(line))
        ):
            if not _POSTSCRIPT.match(line) or start < end:
                break
    return start


def paragraphs(raw: list[str], sender: str) -> list[str]:
    lines = [" ".join(_CLUTTER.sub("", line).split()) for line in raw]
    lines = (
        "\n".join(x if any(map(str.isalnum, x)) or x == "--" else "" for x in lines)
        .strip()
        .split("\n")
    )
    afterthought = next(
        (at for at, line in enumerate(lines) if at and _POSTSCRIPT.match(line)), len(lines)
    )
    lines, postscript = lines[:afterthought], lines[afterthought:]
    lines = [*lines[: _signature(lines, sender)], "", *postscript[: _signature(postscript, sender)]]
    greets = _SALUTATION.fullmatch(lines[0]) or (lines[0].endswith(",") and is_name(lines[0][:-1]))
    found: list[list[str]] = [[]]
    for line in lines[bool(greets and any(lines[1:])) :]:
        item = re.sub(r"^(?:[-*•]|\d\d?[.)]) ", "", line)
        before = found[-1][-1] if found[-1] else ""
        if (
            item != line
            or not line
            or (
                line[0].isupper()
                and len(before) <= _NARROWEST
                and before[-1:].isalnum()
                and not before.split()[-1].islower()
            )
        ):
            found.append([])
        found[-1] += [item] * bool(item)
    return [" ".join(one) for one in found if one]


def joined(parts: list[str]) -> str:
    return " ".join([*(part + "." * part[-1].isalnum() for part in parts[:-1]), *parts[-1:]])
