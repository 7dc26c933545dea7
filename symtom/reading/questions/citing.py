"""*Asked as* lines that cite sentences at length. The citation is lifted out, so that the grammar
has only the minds around it to parse, and is then put back in."""

import re
from collections.abc import Callable
from typing import TypeVar

from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import Term

T = TypeVar("T", bound=Term)

_NUMBERS = r"sentences? (\d{1,5}(?:(?:,|,? and) \d{1,5})*)"
_VERSION = re.compile(rf'["“]([^"“”]+)["”] \({_NUMBERS}\)')
_WHICH = re.compile(
    rf"(?i)the answer(?P<asked> is \[what\])?: (?:{_VERSION.pattern}(?:, then )?)+"
    r'(?:, or else ["“](?P<otherwise>[^"“”]+)["”])?'
)
_AGAINST = re.compile(rf"(?i)(?<=is so), as against {_NUMBERS}")
_DENIED = re.compile(rf"(?i){_NUMBERS} says? is not so")
_STAND_IN = "what sentence 1 says is so"


def _numbers(listed: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", listed)))


def _changed(term: T, change: Callable[[Term], Term | None]) -> T:
    """A time or a what-if may cite a sentence of its own, which stays."""
    anchor = vars(term).get("anchor")

    def inside(part: Term) -> Term:
        return part if part is anchor else (change(part) or _changed(part, change))

    return term.mapped(inside)


def lifted(line: str) -> tuple[str, Callable[[q.Query], q.Query]] | None:
    """The line with a stand-in for its citation, and what puts that back into its query."""
    if "as against" in line and (found := _AGAINST.search(line)):
        against = _numbers(found[1])
        return line.replace(found[0], ""), lambda query: _changed(
            query, lambda x: x.but(against=against) if isinstance(x, q.Told) else None
        )
    if " is not so" in line and _DENIED.search(line):
        return line.replace(" is not so", " is so"), lambda query: _changed(
            query, lambda x: q.Told((), x.sentences) if isinstance(x, q.Told) else None
        )
    if "he answer" not in line or not (found := _WHICH.search(line)):
        return None
    versions = tuple((said, _numbers(n)) for said, n in _VERSION.findall(found[0]))
    which = q.Which(versions, found["otherwise"] or "")
    if found["asked"]:
        opening = "" if line[: found.start()].endswith("that ") else "is it true that "
        return line.replace(found[0], opening + _STAND_IN), lambda query: _changed(
            query.but(asks="what"), lambda x: which if isinstance(x, q.Told) else None
        )

    judged = q.Wrong if f"wrong about {found[0]}" in line else q.Right
    line = re.sub(r"(?:is|are) wrong about(?= the answer)", "knows", line)

    def knowing(part: Term) -> Term | None:
        if isinstance(part, p.Knows) and isinstance(part.that, q.Told):
            return judged(part.who, q.Query(which, "what"))
        return None

    return line.replace(found[0], f"that {_STAND_IN}"), lambda query: _changed(query, knowing)
