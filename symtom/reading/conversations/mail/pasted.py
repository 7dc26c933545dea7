"""Mail as text: blocks of headers, and the replies and forwards under them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from symtom.errors import SymToMError
from symtom.reading.conversations.mail.dates import is_later
from symtom.reading.conversations.mail.letter import Letter, parties
from symtom.reading.conversations.names import is_name
from symtom.reading.conversations.stamps import DATE, STAMP, TIME

_HEADER = re.compile(
    r"(?i)\*{0,2}(from|to|cc|bcc|subject|date|sent|reply-to|importance|attachments?)"
    r"\*{0,2} ?:\*{0,2}(.*)"
)
_MARKER = re.compile(
    r"(?i)[-_ ]*(?:(?:original|(?:begin )?forwarded) message|forwarded by .*):?[-_ ]*"
)
_WROTE = re.compile(r"(?:On (?P<when>.{4,250})|(?P<who>.{1,150})) wrote:")
_WHEN = re.compile(rf"(?:{STAMP}|{DATE}(?:,? (?:at )?{TIME})?)(?: \(?[A-Z]{{3,4}}\)?(?= ))?,? ?")
_QUOTE = re.compile(r"(?: ?>)+ ?")
#: Gmail's own page gives the sender, the time and "to me, Bo", each on a line.
_SHOWN = re.compile(r"[^<>:]{1,80} <[^<>\s]+@[^<>\s]+>")
#: Its print view gives the sender and the time on one line, above "To:".
_PRINTED = re.compile(rf"({_SHOWN.pattern})\s{{0,200}}({STAMP})")
_NARRATED = re.compile(
    r"(?P<framed>[\[(])?(?P<name>\w+)(?: [A-Z]\w+)? (?:[a-z]+ )?[a-z]+(?:s|ed)\b.*[.\])]"
)
PREFIX = re.compile(r"(?i)(?:re|fwd?|aw|wg|sv|tr)(?:\[\d+\])? ?: ?")


class _Block(NamedTuple):
    letter: Letter
    #: How many ">" stand before its words, and whether it is marked as quoted in some other way.
    depth: int
    is_quoted: bool
    is_outlook: bool = False


def _headers(rows: list[tuple[int, str]], at: int) -> tuple[dict[str, str], int]:
    """The headers that start at a row, and the row after them."""
    found: dict[str, str] = {}
    name, depth = "", rows[at][0]
    for end in range(at, min(len(rows), at + 200)):
        line = rows[end][1]
        header = _HEADER.fullmatch(line.strip())
        ahead = _HEADER.fullmatch(rows[end + 1][1].strip()) if end + 1 < len(rows) else None
        more = ahead and ahead[1].lower() not in found and ahead[1].lower() != "from"
        listing = name in ("to", "cc", "bcc") and (found[name].endswith((",", ";", "<")) or more)
        if rows[end][0] != depth or (header and header[1].lower() in found):
            return found, end
        if header:
            found[name := header[1].lower()] = header[2].strip()
        elif (
            name
            and line.strip()
            and (listing or (line[0].isspace() and (more or name != "subject")))
        ):
            found[name] += f" {line.strip()}"
        elif not (name and not line.strip() and more):
            return found, end
    return found, min(len(rows), at + 200)


def _shown(rows: list[tuple[int, str]], at: int) -> tuple[dict[str, str], int]:
    after = [n for n in range(at + 1, min(at + 6, len(rows))) if rows[n][1].strip()][:2]
    wrapped = after and _SHOWN.fullmatch(rows[at][1]) and re.fullmatch(STAMP, rows[after[0]][1])
    top = f"{rows[at][1]} {rows[after[0]][1]}" if wrapped else rows[at][1]
    if (printed := _PRINTED.fullmatch(top)) and (below := after[bool(wrapped) :]):
        headers, end = _headers(rows, below[0])
        if headers and "from" not in headers:
            return {"from": printed[1], "date": printed[2], **headers}, end
    if _SHOWN.fullmatch(rows[at][1]) and after[1:] and rows[after[1]][1].startswith("to "):
        to, _, bcc = rows[after[1]][1][3:].partition("bcc:")
        return {"from": rows[at][1], "to": to, "bcc": bcc}, after[1] + 1
    return {}, at


def _is_mail(headers: dict[str, str]) -> bool:
    """ "From: the kitchen" and "To: the hall" are no headers."""
    letter = Letter.headed(headers)
    people = all(party.address or is_name(party.name) for party in letter.people)
    sure = any(party.address for party in letter.people) or (
        "subject" in headers and len(headers) > 2
    )
    addressed = {"from", "to"} <= headers.keys() or (letter.people and "subject" in headers)
    return bool(len(headers) > 1 and letter.people and (sure or (people and addressed)))


def _attribution(rows: list[tuple[int, str]], at: int) -> tuple[Letter | None, int]:
    """ "On Monday, Ann wrote:", which may be wrapped."""
    for end in range(at + 1, at + 4):
        text = " ".join(line.strip() for _, line in rows[at:end])
        wrote = _WROTE.fullmatch(text) if text.endswith("wrote:") else None
        if wrote and (wrote["when"] or end == at + 1):
            when = _WHEN.match(wrote["when"] or "")
            who = wrote["who"] or (
                wrote["when"][when.end() :] if when else wrote["when"].rpartition(", ")[2]
            )
            sender = next(iter(parties(who, is_one=True)), None)
            quotes = next(
                (d > rows[at][0] for d, line in rows[end : end + 3] if line.strip()), False
            )
            if sender and (sender.address or (is_name(sender.name) and (when or quotes))):
                return Letter(sender), end
        if not text.startswith("On "):
            break
    return None, at


def _blocks(lines: list[str], first: Letter) -> Iterator[_Block]:
    """Each letter after the `first`, which takes the lines that come before any."""
    marks = [_QUOTE.match(line) for line in lines]
    rows = [
        (m[0].count(">"), x[m.end() :]) if m else (0, x) for m, x in zip(marks, lines, strict=True)
    ]
    open_at, at, marked = {0: first}, 0, False
    while at < len(rows):
        depth, line = rows[at]
        headers, end = _headers(rows, at) if _HEADER.match(line.strip()) else _shown(rows, at)
        block = None
        if headers and (_is_mail(headers) or ("from" in headers and (marked or depth))):
            block = _Block(Letter.headed(headers), depth, marked or depth > 0, "sent" in headers)
        elif (found := _attribution(rows, at))[0]:
            end = found[1]
            inner = next((d for d, text in rows[end : end + 3] if text.strip()), depth)
            block = _Block(found[0], max(depth, inner), True)
        elif len(line) < 200 and _MARKER.fullmatch(line):
            marked, at = True, at + 1
            continue
        elif line.strip() and depth not in open_at:
            block, end = _Block(Letter(None), depth, True), at
        if block:
            open_at = {d: one for d, one in open_at.items() if d < block.depth}
            open_at[block.depth], at, marked = block.letter, end, False
            yield block
            continue
        for letter in (
            open_at.values() if not line.strip() or (at and rows[at - 1][0] != depth) else ()
        ):
            letter.lines += [""] * any(letter.lines[-1:])
        if line.strip():
            open_at[depth].lines.append(line)
            marked = False
        at += 1


def _carries(letter: Letter, block: _Block) -> bool:
    """Whether a block is quoted by the letter above it, and is not the next of a thread."""
    inner = block.letter
    later = is_later(inner.date, letter.date)
    if block.depth or not inner.to + inner.bcc:
        return block.is_quoted
    if block.is_quoted:
        return not later
    prefix = PREFIX.match(letter.subject)
    passes_on = prefix and prefix[0][0] in "Ff" and letter.subject[prefix.end() :] == inner.subject
    if later is None:
        opens = not PREFIX.match(inner.subject) and letter.subject.endswith(inner.subject)
        return bool(passes_on or (block.is_outlook and prefix and opens))
    return not later and bool(passes_on or (block.is_outlook and prefix))


def _start_of_narration(letter: Letter) -> int:
    """Nobody writes of themselves, or of their one reader, by name; nor after they have signed."""
    names = [(party.name.split() or ["?"])[0] for party in letter.people]
    is_begun = is_signed = False
    for at, line in enumerate(letter.lines):
        told = _NARRATED.fullmatch(line) if is_begun else None
        ended = is_begun and letter.lines[at - 1][-1:] in ".!?"
        named = told and (is_signed or len(names) < 3 or told["name"] == names[0])
        if told and ended and (told["framed"] or named) and told["name"] in names:
            return at
        is_signed |= is_begun and names[:1] == line.split()[:1] and line.istitle()
        is_begun |= line[-1:] not in ","
    return len(letter.lines)


def with_body(letter: Letter, lines: list[str]) -> Letter:
    """A saved mail's headers with its text, in which any further letter is quoted."""
    letter.quoted += [block.letter for block in _blocks(lines, letter)]
    return letter


def letters(lines: list[str]) -> tuple[list[str], list[Letter]]:
    """What stands above the first mail, and the mails."""
    above = Letter(None)
    blocks = list(_blocks(lines, above))
    if not any(block.letter.to or block.letter.bcc or block.letter.subject for block in blocks):
        return [], []
    written = [line for line in above.lines if line]
    if blocks[0].is_quoted and (written[1:] or any(line[-1] in ".!?," for line in written)):
        raise SymToMError(
            "The mail at the top, above the quoted one, has no sender or recipients. "
            "Put its “From:” and “To:” lines above it."
        )
    found: list[Letter] = []
    for block in blocks:
        if found and _carries(found[-1], block):
            found[-1].quoted.append(block.letter)
        else:
            found.append(block.letter)
    for letter in found:
        last = [letter, *letter.quoted][-1]
        at = _start_of_narration(last)
        last.lines, letter.after = last.lines[:at], last.lines[at:]
    return above.lines, found
