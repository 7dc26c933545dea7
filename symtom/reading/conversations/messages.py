"""The words of a chat message, without what the app adds to them."""

import re
from collections.abc import Iterable

from symtom.reading.conversations.entries import Entry, Said

#: A line that stands for something else, or that is part of the app's window.
_NO_WORDS = re.compile(
    r"(?i)<[^<>]{1,30} (?:omitted|weggelassen|omis|omitido|omessi|weggelaten)>"
    r"|<attached: [^<>]+>|null"
    r"|(?:.{1,120} )?(?:image|video|audio|sticker|gif|document|contact card|video note) omitted"
    r"|\S{1,120} \(file attached\)"
    r"|(?:this message was|you) deleted(?: this message| by admin.*)?\.?"
    r"|missed (?:group )?(?:voice|video) call.*|waiting for this message.*|live location shared"
    r"|reacted to [\"“].*|replying to [\"“].*|removed a .{1,20} reaction.*|replied to a thread:.*"
    r"|\d+ repl(?:y|ies)(?:\W*last reply.*|\W*\d+ \w+ ago.*|\W*view thread)?"
    r"|last reply .*|view thread|new messages|add reaction|(?::[\w+-]+: ?\d* ?)+"
    r"|\{(?:reactions|attachments)\}"
    r"|(?:image|\S+\.(?:png|jpe?g|gif|pdf))|message #[\w-]+"
)
_EDITED = re.compile(r"(?i) ?(?:<this message was edited>|\(edited\))")


def words_of(lines: Iterable[str]) -> str:
    """A message's lines as one. A line that lacks a stop before a new sentence is given one."""
    kept: list[str] = []
    for line in (_EDITED.sub("", " ".join(line.split())) for line in lines):
        if line and not (len(line) < 400 and _NO_WORDS.fullmatch(line)):
            if kept and kept[-1][-1].isalnum() and line[0].isupper():
                kept[-1] += "."
            kept.append(line)
    return " ".join(kept)


def message(speaker: str, lines: Iterable[str], to: tuple[str, ...] = (), cue: str = "") -> Said:
    return Said(speaker, words_of(lines), cue, to, typed=True)


def has_turns(entries: Iterable[Entry]) -> bool:
    return any(isinstance(entry, Said) and entry.words for entry in entries)
