"""What a mail says, without its greeting and signature."""

import re

from symtom.reading.conversations.names import is_name
from symtom.words import FUNCTION_WORDS, key

_SALUTATION = re.compile(
    r"(?i:hi|hello|hey|dear|(?:good )?(?:morning|afternoon|evening))"
    r"(?:,? (?:[^\W\da-z][\w.'’-]*|and|all|both|team|everyone|everybody|folks|there)){0,6}[,:!.]?"
    r"|(?i:all|both|team|everyone|folks|colleagues)[,:]"
)
_CLOSING = re.compile(
    r"(?i)(?:(?:all the |very |with )?(?:best|kind(?:est)?|warm(?:est)?)(?: regards| wishes)?"
    r"|regards|(?:many )?thanks(?: again)?|thank you|cheers|yours(?: \w+)?|sincerely|love|warmly"
    r"|take care|talk soon|br)\b([,.!]?) ?"
)
_FOOTER = re.compile(
    r"(?i)--$|sent from (?:my|outlook|mail for|yahoo)\b[\w ]{0,30}\.?$|get outlook for"
    r"|confidentiality notice|disclaimer:|this (?:e-?mail|message) and any \w+[\w ]{0,40}"
    r" (?:is|are|may) (?:\w+ )?(?:confidential|intended|contain)"
)
_CLUTTER = re.compile(
    r"(?i)\[(?:quoted text hidden|(?:image|cid):[^\]]{0,200}|\.\.\.|…|snip)\]"
    r"|<(?:https?|mailto):[^<>\s]{1,2000}>"
    r"|^\W{0,3}(?:(?:caution|warning|external(?: e-?mail)?)\W{1,3})?this (?:e-?mail|message)"
    r" (?:originated|came|was sent|is) from (?:outside|an external)\b.*"
)
_POSTSCRIPT = re.compile(r"(?i)p\.? ?p?\.?s\b")
#: A signature is at most this many lines, each of them short.
_SIGNATURE, _SHORT = 8, 8
#: A line of up to this many characters was not wrapped for lack of room.
_NARROWEST = 50


def _signs(line: str, sender: str) -> bool:
    """Whether a line is the sender's name or initial, perhaps after "Best,"."""
    closing = _CLOSING.match(line)
    name = line[closing.end() if closing else 0 :].strip("-–—~ ")
    words, own = key(name or "?"), key(sender)
    return set(words) <= {*own, "x", "xx"} or words == (own[0][0],)


def _unsigned(lines: list[str], sender: str) -> list[str]:
    end = next((at for at, line in enumerate(lines) if at and _FOOTER.match(line)), len(lines))
    start = end
    for at in [at for at in reversed(range(1, end)) if lines[at]][:_SIGNATURE]:
        line, closing = lines[at], _CLOSING.fullmatch(lines[at])
        is_sentence = line[-1] in ".!?" and not line.istitle()
        if _signs(line, sender) or (closing and (closing[1] == "," or start < end)):
            start = at
        elif start < end or is_sentence or len(line.split()) > _SHORT:
            break
    return lines[:start]


def _is_wrapped(before: str, line: str) -> bool:
    """Whether a line goes on from the one before, which may only lack its full stop."""
    unfinished = not before[-1].isalnum() or before.split()[-1] in FUNCTION_WORDS
    return unfinished or not line[0].isupper() or len(before) > _NARROWEST


def paragraphs(raw: list[str], sender: str) -> list[str]:
    lines = [" ".join(_CLUTTER.sub("", line).split()) for line in raw]
    worded = (line if line == "--" or any(map(str.isalnum, line)) else "" for line in lines)
    lines = "\n".join(worded).strip().split("\n")
    end = next((at for at, line in enumerate(lines) if at and _POSTSCRIPT.match(line)), len(lines))
    lines = [*_unsigned(lines[:end], sender), "", *_unsigned(lines[end:], sender)]
    greets = _SALUTATION.fullmatch(lines[0]) or (lines[0][-1:] == "," and is_name(lines[0][:-1]))
    found: list[list[str]] = [[]]
    for line in lines[bool(greets and any(lines[1:])) :]:
        item = re.sub(r"^(?:[-*•]|\d\d?[.)]) ", "", line)
        if not line or item != line or (found[-1] and not _is_wrapped(found[-1][-1], line)):
            found.append([])
        found[-1] += [item] * bool(item)
    return [" ".join(one) for one in found if one]


def joined(parts: list[str]) -> str:
    return " ".join([*(part + "." * part[-1].isalnum() for part in parts[:-1]), *parts[-1:]])
