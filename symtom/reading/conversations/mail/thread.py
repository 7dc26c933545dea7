"""Puts mails in order, and gives each reader what is quoted in them, once."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from symtom.errors import SymToMError
from symtom.reading.conversations.entries import Conversation, Entry, Mailed
from symtom.reading.conversations.mail.body import joined, paragraphs
from symtom.reading.conversations.mail.dates import moment
from symtom.reading.conversations.mail.letter import AddressBook, Letter, Party
from symtom.reading.conversations.mail.pasted import PREFIX
from symtom.reading.conversations.stamps import narration
from symtom.reading.plain import is_plain
from symtom.reading.splitter import check_length
from symtom.words import AUXILIARIES, is_verb_like

#: How many mails back to look for the one that a few quoted lines come from.
_RECENT = 50
#: Fewer letters than this could start any mail.
_DISTINCTIVE = 20


def _in_order(letters: list[Letter]) -> list[Letter]:
    first, last = letters[0].subject, letters[-1].subject
    backwards = bool(
        PREFIX.match(first) and last and not PREFIX.match(last) and first.endswith(last)
    )
    given = list(range(len(letters)))[:: -1 if backwards else 1]
    orders = []
    for day_first in (True, False):
        dated = {at: when for at in given if (when := moment(letters[at].date, day_first))}
        if len(dated) == len(given):
            orders.append(sorted(given, key=dated.__getitem__))
    likely = [order for order in orders if order in (given, given[::-1])] or orders or [given]
    replies = any(PREFIX.match(letter.subject) for letter in letters)
    if likely[0] != likely[-1] and not (replies and given in likely):
        raise SymToMError(
            f"The order of these mails depends on whether “{letters[0].date}” gives the day or the "
            "month first. Write the months as words."
        )
    return [letters[at] for at in (given if given in likely else likely[0])]


def _states_something(subject: str) -> bool:
    said = subject.split()
    verbs = (
        word in AUXILIARIES or (word.islower() and is_verb_like(word) and at + 2 < len(said))
        for at, word in enumerate(said[1:])
    )
    return not PREFIX.match(subject) and len(said) > 2 and (any(verbs) or is_plain(subject))


@dataclass
class _Sent:
    mail: Mailed
    #: Its letters and digits, by which it is known again however it is wrapped.
    gist: str
    readers: set[str]
    #: Who has had only a part of it, by that part's gist.
    partly: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def _gist(words: str) -> str:
    return re.sub(r"[\W_]+", "", words.casefold())


class _Thread:
    def __init__(self, letters: list[Letter]) -> None:
        self._book = AddressBook(one for letter in letters for one in (letter, *letter.quoted))
        self.entries: list[Entry] = []
        self._sent: list[_Sent] = []
        self._by_gist: dict[tuple[str, str], _Sent] = {}

    def _names(self, people: list[Party], but: tuple[str, ...] = ()) -> tuple[str, ...]:
        return tuple(x for x in dict.fromkeys(map(self._book.name, people)) if x not in but)

    def _sender(self, letter: Letter) -> str:
        return self._book.name(letter.sender) if letter.sender else ""

    def _original(self, sender: str, parts: list[str]) -> _Sent | None:
        gists = list(map(_gist, parts))
        recent = (
            one for one in reversed(self._sent[-_RECENT:]) if sender in ("", one.mail.speaker)
        )
        whole = "".join(gists)

        def fits(sent: _Sent) -> bool:
            """The quotation may be trimmed, or have gained a footer."""
            lengthened = len(sent.gist) > _DISTINCTIVE and whole.startswith(sent.gist)
            return lengthened or all(gist in sent.gist for gist in gists)

        return self._by_gist.get((sender, whole)) or next(filter(fits, recent), None)

    def _send(self, letter: Letter, sender: str, parts: list[str], to: tuple[str, ...]) -> _Sent:
        subject = [letter.subject] * (not PREFIX.match(letter.subject) and bool(letter.subject))
        subject *= not (parts or letter.quoted) or _states_something(letter.subject)
        blind = self._names(letter.bcc, (sender, *to))
        mail = Mailed(sender, joined(subject + parts), to, blind)
        sent = _Sent(mail, _gist("".join(parts)), {sender, *to, *blind})
        self._by_gist[sender, sent.gist] = sent
        self._sent.append(sent)
        self.entries += [mail] * bool(mail.words)
        return sent

    def _pass_on(
        self, sent: _Sent, parts: list[str], by: str, to: tuple[str, ...], blind: tuple[str, ...]
    ) -> None:
        gist = _gist("".join(parts))
        is_whole = gist.startswith(sent.gist)
        had = sent.readers if is_whole else sent.partly[gist]
        to, blind = (
            tuple(x for x in some if x not in had and x not in sent.readers) for some in (to, blind)
        )
        words = sent.mail.words if is_whole else joined(parts)
        if words and (to or blind):
            self.entries.append(sent.mail._replace(words=words, relay=(by, *to), blind=blind))
            had.update(to, blind)
            check_length(len(self.entries))

    def deliver(self, letter: Letter) -> None:
        named = f"The mail “{letter.subject}”" if letter.subject else "A mail here"
        if not letter.sender:
            raise SymToMError(f"{named} has no sender. Add a “From:” line to it.")
        if not letter.to and not letter.bcc:
            raise SymToMError(f"{named} has no recipients. Add a “To:” line to it.")
        chain = [letter, *letter.quoted][::-1]
        carried: list[tuple[_Sent, list[str]]] = []
        #: How many of those each person has been given.
        given: dict[str, int] = defaultdict(int)
        for at, one in enumerate(chain):
            sender = self._sender(one)
            parts = paragraphs(one.lines, sender or "?")
            sent = self._original(sender, parts) if one is not letter and parts else None
            if not sent:
                quoter = next(
                    filter(None, map(self._sender, chain[at + 1 : at + 9])), self._sender(letter)
                )
                sender = sender or self._unattributed(letter)
                to = self._names(one.to, (sender,)) or (quoter,) * (
                    quoter != sender and not one.bcc
                )
                blind = self._names(one.bcc, (sender, *to))
                for earlier, words in carried[min((given[x] for x in to + blind), default=at) :]:
                    self._pass_on(earlier, words, sender, to, blind)
                given |= dict.fromkeys(to + blind, at)
                sent = self._send(one, sender, parts, to)
            carried.append((sent, parts))
        self.entries += narration([line.strip(" []()") for line in letter.after])

    def _unattributed(self, letter: Letter) -> str:
        """Quoted lines with no name are from whoever is answered, or else the writer's own."""
        answers = re.match(r"(?i)re\b", letter.subject) and letter.to
        return self._book.name(letter.to[0]) if answers else self._sender(letter)


def delivered(letters: list[Letter]) -> Conversation:
    thread, ordered = _Thread(letters), _in_order(letters)
    for letter in ordered:
        thread.deliver(letter)
    title = ordered[0].subject
    while prefix := PREFIX.match(title):
        title = title[prefix.end() :]
    return Conversation(title, thread.entries)
