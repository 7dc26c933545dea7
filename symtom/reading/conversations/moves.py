"""The words in which a direction says that someone comes, goes or hides."""

import re
from typing import Literal, NamedTuple

Way = Literal["in", "out", "hide"]

_WALK = (
    r"(?:(?:walk|rush|storm|head|wander|march|dash|burst|stalk|bolt|sweep|creep|sneak|limp|stagger"
    r"|stomp|duck|drift|saunter|stroll)(?:e?s|ed|ing)?|(?:run|step|slip|pop|nip)(?:s|[np]ing|ped)?"
    r"|hurr(?:y|ies|ied|ying)|(?:bustl|shuffl|stumbl|flounc|tipto|charg|barg|strid)(?:es?|ed|e?ing))"
)
_COME = rf"(?:com(?:es?|ing)|came|{_WALK})"
_GO = rf"(?:go(?:es|ing)?|went|{_WALK})"
#: What may follow a verb of coming or going, which then has no other object.
_ALONE = (
    r"(?=$|\s?[,.;!]| (?:and|with|by|through|from|at|to|in|into|for|without|left|right|up\w*"
    r"|down\w*|again|too|together|stage|\w+ly|\w+ing"
    r"|(?:the )?(?:room|stage|scene|call|meeting|chat))\b)"
)
_PHRASES: dict[Way, tuple[str, ...]] = {
    "in": (
        r"(?:re-?)?enter(?:s|ed|ing)?|arriv(?:es?|ed|ing)|emerg(?:es?|ing)",
        r"(?:re)?appear(?:s|ing)?(?! to| \w+ly)",
        r"return(?:s|ed|ing)?(?! to (?!the (?:room|stage|call|meeting)))",
        r"(?:re)?join(?:s|ed|ing)?(?! in\b)(?: them| the others| us)?",
        rf"(?:is|{_COME}) back(?: in| inside)?(?! to| out)",
        rf"(?:{_COME}|(?:is|are) (?:shown|led|brought)) (?:in|inside|into the room)",
        r"com(?:es?|ing) (?:out|forward|on)(?: of hiding)?|reveal(?:s|ing) \w+self",
        rf"{_COME} out (?:of hiding|from (?:behind|under)(?: \w+){{1,3}})",
    ),
    "out": (
        r"exit(?:s|ed|ing)?|leav(?:es?|ing)|left|depart(?:s|ed|ing)?|withdraw(?:s|ing)?|flees?",
        rf"{_GO} (?:back )?(?:out(?: of the \w+)?|off|away|outside|(?:up|down)stairs|home)",
        rf"{_GO} (?:below|next door|to bed)|retires?",
        r"(?:hangs?|hanging) up|(?:log|sign|drop)(?:s|[pg]?ing)? (?:off|out)|disconnects",
        r"is (?:gone|(?:led|taken|shown) (?:out|away))|go(?:es|ing)(?=\W*$)",
    ),
}
_PATTERNS = {way: re.compile(rf"(?i)(?:{'|'.join(x)}){_ALONE}") for way, x in _PHRASES.items()}
_UNSEEN = r"\bun(?:seen|noticed|observed)\b"
_HIDES = re.compile(
    r"(?i)\b(?:(?:hid(?:es?|ing|den)|conceal(?:s|ing|ed))(?: \w+sel(?:f|ves))?"
    r"(?=$|[,.;]| (?:behind|under|in|inside|among|beneath|nearby|and|to|again)\b)"
    r"|eavesdrop|overhear|listen(?:s|ing)? (?:at|outside|behind|through|from|in secret)"
    r"|secretly listen|(?:slips?|ducks?|creeps?|crouch(?:es)?) behind)"
    rf"|{_UNSEEN}.{{0,60}}\blisten|\blisten.{{0,60}}{_UNSEEN}"
)
_DENIED = re.compile(r"(?i)\b(?:not|never|nearly|almost)\b|n['’]t\b|\b(?:out of|from) hiding")
_FILLER = re.compile(r"(?i)(?:(?:\w+ly|then|all|both|also|now|has|have) ){0,3}")


class Move(NamedTuple):
    """A move, and the words `before` and `after` those that tell of it."""

    way: Way
    before: str = ""
    after: str = ""


def hides(words: str) -> bool:
    return bool(_HIDES.search(words)) and not _DENIED.search(words)


def is_unseen(words: str) -> bool:
    """Whether someone who comes in does so unknown to the others."""
    return hides(words) or bool(re.search(rf"(?i){_UNSEEN}|\bbehind\W*$", words))


def move_in(predicate: str) -> Move | None:
    """The move that a predicate tells of, in its first verb or a later one.

    >>> move_in("nods and slowly walks out, sobbing"), move_in("leaves the key on the table")
    (Move(way='out', before='nods', after=', sobbing'), None)
    """
    if hides(predicate):
        return Move("hide")
    joints = [joint.span() for joint in re.finditer(r",? (?:and|then|but) |, ", predicate[:400])]
    for end, start in [(0, 0), *joints[:5]]:
        filler = _FILLER.match(predicate, start)
        for way, pattern in _PATTERNS.items() if filler and not _DENIED.search(filler[0]) else ():
            if filler and (found := pattern.match(predicate, filler.end())):
                unseen = way == "in" and is_unseen(predicate[found.end() :])
                return Move("hide" if unseen else way, predicate[:end], predicate[found.end() :])
    return None


def starts_at_its_verb(text: str) -> bool:
    """ "Goes out" does, and "The cat goes out" does not."""
    filler = _FILLER.match(text)
    at = filler.end() if filler else 0
    return any(pattern.match(text, at) for pattern in (_HIDES, *_PATTERNS.values()))
