"""A mail, and the people in its headers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from symtom.errors import SymToMError
from symtom.reading.conversations.names import tidied
from symtom.words import key

_ADDRESS = re.compile(r"[^\s<>\[\]():;,\"'@]{1,64}@[\w.-]{1,200}")
_ITEM = re.compile(r'(?:"[^"]{0,200}"|<[^<>]{0,300}>|\([^()]{0,200}\)|[^,;])+')
_NOBODY = re.compile(r"(?i)undisclosed.recipients|\(?none\)?$|n/a$")


class Party(NamedTuple):
    name: str
    address: str = ""


def _party(item: str) -> Party:
    address = _ADDRESS.search(item)
    name = re.sub(r"mailto:|[<>\[\]\"]", "", _ADDRESS.sub("", item)).strip(" '()*")
    name = re.sub(r"(?i) (?:on behalf of|via) .*", "", name)
    return Party(name + ")" * ("(" in name), address[0].lower().rstrip(".") if address else "")


def parties(header: str, is_one: bool = False) -> list[Party]:
    """The people of a header. `email.utils` takes no list of bare names, and no semicolons.

    >>> [party.name for party in parties("Lee, Ann <a@example.org>; Bo")]
    ['Lee, Ann', 'Bo']
    """
    items = [header] if is_one else header.split(";") if ";" in header else _ITEM.findall(header)
    if not is_one and not _ADDRESS.search(header):
        items = [part for item in items for part in re.split(r"(?:^| )(?:and|&) ", item)]
    found = (_party(item) for item in items if not _NOBODY.match(item.strip()))
    return [party for party in found if party.address or any(map(str.isalnum, party.name))]


@dataclass
class Letter:
    """`quoted` holds the earlier letters that it carries, the latest first, and `after`
    the narration that follows it."""

    sender: Party | None
    to: list[Party] = field(default_factory=list)
    bcc: list[Party] = field(default_factory=list)
    subject: str = ""
    date: str = ""
    lines: list[str] = field(default_factory=list)
    quoted: list["Letter"] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    @classmethod
    def headed(cls, headers: Mapping[str, str]) -> "Letter":
        return cls(
            next(iter(parties(headers.get("from", ""), is_one=True)), None),
            parties(headers.get("to", "")) + parties(headers.get("cc", "")),
            parties(headers.get("bcc", "")),
            " ".join(headers.get("subject", "").split()),
            headers.get("date") or headers.get("sent", ""),
        )

    @property
    def people(self) -> list[Party]:
        return [*filter(None, [self.sender]), *self.to, *self.bcc]


class AddressBook:
    """One name for each address: the fullest that it is given, or else its own first part."""

    def __init__(self, letters: Iterable[Letter]) -> None:
        together = [letter.people for letter in letters]
        self._names: dict[str, str] = {}
        for party in (party for people in together for party in people if party.address):
            known = self._names.get(party.address, "")
            self._names[party.address] = max(known, party.name, key=lambda name: len(name.split()))
        self._full: dict[str, set[str]] = defaultdict(set)
        for party in (party for people in together for party in people):
            words = key(name := self._given(party))
            self._full[words[0]] |= {name} if words[1:] else set()
        seen: dict[tuple[str, ...], str] = {}
        for people in together:
            # Someone may write from two addresses, but a first name alone does not show that.
            seen = {words: address for words, address in seen.items() if not words[1:]}
            for party in (party for party in people if party.address):
                name = self._given(party)
                if (other := seen.setdefault(key(name), party.address)) != party.address:
                    raise SymToMError(
                        f"Two addresses go by “{name}”: {other} and {party.address}. "
                        "Give each its own name, or use one address if they are one person."
                    )
        self._addressed = {self._given(p) for people in together for p in people if p.address}

    def _given(self, party: Party) -> str:
        local = re.sub(r"[._]+", " ", party.address.partition("@")[0].partition("+")[0])
        return tidied(self._names.get(party.address) or party.name or local.title())

    def name(self, party: Party) -> str:
        name = self._given(party)
        fuller = sorted(self._full.get(key(name)[0], ())) if not key(name)[1:] else []
        apart = [one for one in fuller if party.address and one in self._addressed]
        if len(fuller) > 1 or apart:
            raise SymToMError(
                f"“{name}” could be taken for {' or '.join(fuller)}. Give the full name."
            )
        return fuller[0] if fuller else name
