"""Stage directions: who comes, goes and hides."""

import re
from collections.abc import Sequence
from typing import Literal

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.phrasing import capitalised, listing, the
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.names import Roster, is_name
from symtom.reading.plain import is_plain, parse
from symtom.words import FUNCTION_WORDS, PREPOSITIONS, ROLES, table

Move = Literal["in", "out", "hide"]

FORMULA = re.compile(
    r"(?i)(?:(?P<in>re-?enter|enter)|(?P<out>exit)|(?P<all>exeunt)|(?P<stay>manen?t))\b(?!-)[ ,:]*"
)
#: What ends a scene, and says nothing else.
ENDING = re.compile(
    r"(?i)(?:curtain(?: falls| down)?|black ?out|lights (?:down|out|fade)|the end|finis"
    r"|end of (?:the )?(?:play|act|scene)(?: \w+)?|fade (?:out|to black))\W{0,3}"
)
_IDLE = re.compile(
    r"(?i)(?:a |long |short |awkward ){0,2}(?:pause|beat|silence|more|flourish)\W{0,3}"
)
_WALK = (
    r"(?:go(?:es|ing)?|went|(?:walk|rush|storm|head|wander|march|dash|burst|stalk|bolt|sweep"
    r"|creep|sneak|limp|stagger|stomp|duck|drift|saunter|stroll)(?:e?s|ed|ing)?"
    r"|(?:run|step|slip|pop|nip)(?:s|ning|p?ing|ped)?|hurr(?:y|ies|ied|ying)|strid(?:es?|ing)"
    r"|(?:bustl|shuffl|stumbl|flounc|tipto|charg|barg)(?:es?|ed|e?ing))"
)
_COME = r"(?:com(?:es?|ing)|came)"
#: What may follow a verb of coming or going that has no object.
_ALONE = (
    r"(?=$|\s?[,.;!]| (?:and|with|by|through|from|at|to|in|into|for|without|left|right|up\w*|down\w*"
    r"|again|too|together|\w+ly|\w+ing|stage|(?:the )?(?:room|stage|scene|call|meeting|chat))\b)"
)
_MOVES: dict[Move, re.Pattern[str]] = {
    "in": re.compile(
        rf"(?i)(?:(?:re-?)?enter(?:s|ed|ing)?|arriv(?:es?|ed|ing)|(?:re)?appear(?:s|ing)?(?! to| \w+ly)"
        rf"|return(?:s|ed|ing)?(?! to (?:his|her|their))|emerg(?:es?|ing)|(?:re)?join(?:s|ed|ing)?"
        rf"(?! in)(?: them| the others| us)?|is back|(?:{_COME}|{_WALK}) back(?: in| inside)?(?! to)"
        rf"|(?:{_COME}|(?!go|went){_WALK}) (?:in|inside)|(?:is|are) shown in"
        rf"|{_COME} (?:out(?: of hiding)?|forward|on)|{_WALK} out (?=from|of hiding)\w+"
        rf"(?: behind| under| hiding)?|reveal(?:s|ing) \w+self){_ALONE}"
        rf"|(?:{_COME}|{_WALK}) out from\b"
    ),
    "out": re.compile(
        rf"(?i)(?:exit(?:s|ed|ing)?|leav(?:es?|ing)|left|depart(?:s|ed|ing)?|withdraws?|flees?"
        rf"|{_WALK} (?:back )?(?:out(?: of the \w+)?|off|away|outside|upstairs|downstairs|home)"
        rf"|(?:hang|log|sign|drop)(?:s|p?ing|ging)? (?:up|off|out)|disconnects|is gone){_ALONE}"
        rf"|(?:exits?|goes|going)\W*$"
    ),
}
_HIDES = re.compile(
    r"(?i)\b(?:(?:hid(?:es?|ing|den)|conceal(?:s|ing|ed))(?: \w+sel(?:f|ves))?"
    r"(?=$|[,.;]| (?:behind|under|in|inside|among|beneath|nearby|and|to|again)\b)"
    r"|eavesdrop|overhear|listen(?:s|ing)? (?:at|outside|behind|through|from|unseen|in secret)"
    r"|secretly listen|(?:slips?|ducks?|creeps?|crouch(?:es)?) behind"
    r"|un(?:seen|noticed|observed)\b.{0,60}\blisten|listen.{0,60}\bun(?:seen|noticed|observed))"
)
_UNSEEN = re.compile(r"(?i)\b(?:un(?:seen|noticed|observed)|behind(?=\W*$))")
_STAYS = re.compile(
    r"(?i)(?:(?:is|are) )?(?:discovered|seated|present|on ?stage|here|alone|remains?|stays?)"
    r"(?: behind| on ?stage)?\W*$"
)
_ELSEWHERE = re.compile(r"(?i)\b(?:not|away|absent|gone|out|outside|elsewhere|off|dead|late)\b")
_JOINER = re.compile(
    r"(?i)(?:,? (?:and(?: then)?|&|with|then|(?:followed|accompanied|attended) by|leading)|[,;]) "
)
_NEW_NAME = re.compile(
    r"(?:(?i:the|an?) )?((?:(?:Mr|Mrs|Ms|Dr|St|MR|MRS|MS|DR)\.? )?"
    r"[^\W\da-z_][\w'’-]*(?: (?:[^\W\da-z_][\w'’-]*|\d\b)){0,2})"
)
_NOBODY = FUNCTION_WORDS | table("""
    left right stage l r c centre center upstage downstage all omnes both others attendants lords
    ladies guards servants soldiers train everyone everybody later meanwhile suddenly
""")
_ALL = re.compile(r"(?i)(?:they all|all|everyone|everybody|the (?:others|rest)|omnes)\b ?")
_BUT = re.compile(r"(?i)\b(?:but|except(?: for)?|save|manen?t|leaving) ")
_FILLER = re.compile(r"(?i)(?:(?:\w+ly|then|all|both|also|now|has|have) |\([^()]{0,80}\),? )*")
#: What is left of a direction may say something more of the same people.
_MORE = {
    r"(?:and then|and|then|who) (\w+s\b.*)": "{} {}.",
    r"(?:disguised|dressed) as (.*)": "{} is disguised as {}.",
    r"(?:carrying|holding|bearing|with) (.*)": "{} has {}.",
}


def _person(text: str, roster: Roster, may_be_new: bool) -> tuple[str, str]:
    name, rest = roster.leading(text)
    new = _NEW_NAME.match(text) if may_be_new else None
    longer = new and (not name or len(text) - new.end() < len(rest) - 1)
    if new and longer and not name and is_name(new[1]) and new[1].lower() not in _NOBODY:
        rest = text[new.end() :].strip()
        if not re.search(r"(?i)['’]s\b", new[1]) and not rest.startswith("of "):
            return roster.name(new[1]), rest
    role = re.match(r"(?i)(?:the|an?) (\w+)\b(?!['’])", text) if may_be_new and not name else None
    if role and role[1] in ROLES:
        return roster.name(f"the {role[1]}"), text[role.end() :].strip()
    return (name, rest) if name else ("", text)


def _everyone_in(text: str, roster: Roster) -> list[str]:
    """The people of "Ann, out of breath, and Bo with a lamp", but not of "looking for Cy"."""
    found = []
    for piece in _JOINER.split(text)[:100]:
        name, rest = _person(piece, roster, True)
        found += [name] * bool(name)
        if not re.search(r"(?i)['’]s\b", rest) and roster.mentioned(rest):
            break
    return found


def _subjects(text: str, company: Company, may_be_new: bool) -> tuple[list[str], str]:
    """The people whom a direction starts with, and what it says of them."""
    if pronoun := re.match(r"(?i)(?:s?he|(they)(?! all)(?: both)?|(both)) ", text):
        people = list(company.present) if pronoun[1] or pronoun[2] else [company.subject]
        return list(filter(None, people)), text[pronoun.end() :]
    if everyone := _ALL.match(text):
        rest = text[everyone.end() :]
        but = _BUT.match(rest)
        kept, rest = _subjects(rest[but.end() :], company, False) if but else ([], rest)
        kept += [company.speaker] * everyone[0].lower().startswith("the ")
        return [person for person in company.present if person not in kept], rest
    people, rest, ahead = [], text, text
    while (found := _person(ahead, company.roster, may_be_new))[0]:
        people.append(found[0])
        rest = re.sub(r"^\([^()]{0,80}\) ?", "", found[1])
        joiner = re.match(r"(?:,? ?(?:and|&)|,) ", rest)
        ahead = rest[joiner.end() :] if joiner else ""
    return people, rest


def move_in(words: str) -> tuple[Move, str] | None:
    """The move that a predicate tells of, and what follows it.

    >>> move_in("slowly walks out, sobbing"), move_in("leaves the key on the table")
    (('out', ', sobbing'), None)
    """
    if _HIDES.search(words) and not re.search(
        r"(?i)\b(?:not|it|them)\b|n['’]t|out (?:of|from)", words
    ):
        if not re.match(r"(?i)(?:hid|conceal)\w+ (?:the|an?|his|her) ", words):
            return "hide", ""
    starts = [0, *(joint.end() for joint in re.finditer(r"(?:,| and| then| but) ", words))]
    for start in starts[:6]:
        filler = _FILLER.match(words, start)
        for move, pattern in _MOVES.items():
            if filler and (found := pattern.match(words, filler.end())):
                rest = words[found.end() :]
                return "hide" if move == "in" and _UNSEEN.search(words) else move, rest
    return None


def perform(company: Company, move: Move, people: Sequence[str]) -> None:
    {"in": company.enter, "out": company.leave, "hide": company.hide}[move](people)
    company.subject = people[0] if people else company.subject


def _add_what_else(company: Company, people: Sequence[str], rest: str) -> None:
    for pattern, template in _MORE.items() if len(people) == 1 else ():
        if more := re.search(rf"\b{pattern}", company.roster.recased(rest.rstrip(". "))):
            sentence = capitalised(template.format(the(people[0]), more[1]))
            said = [part for event in parse(sentence) or () for part in event.terms()]
            held = "has" in template and not company.roster.mentioned(more[1])
            if held and any(isinstance(part, p.At | e.Take) for part in said):
                company.narrate(sentence)
            elif "has" not in template and (said or "disguised" not in template):
                direct(company, sentence)
            return


def _follow_formula(company: Company, text: str) -> bool:
    if not (formula := FORMULA.match(text)):
        return False
    rest = re.sub(r"(?i)^to (?:them|him|her),? ", "", text[formula.end() :]).rstrip(". ")
    but = _BUT.search(rest) if formula["all"] or _ALL.match(rest) else None
    people = _everyone_in(rest[but.end() :] if but else rest, company.roster)
    first = rest.partition(" ")[0].lower()
    if formula["stay"] or but:
        company.clear(but=people)
    elif formula["in"] and people:
        unseen = _UNSEEN.search(rest) or _HIDES.search(rest)
        if unseen and len(people) > 1 and len(parts := _JOINER.split(rest)) > 1:
            company.enter(people[:-1] if re.search(r"(?i)followed by|;", rest) and parts else ())
        perform(
            company,
            "hide" if unseen else "in",
            [x for x in people if not unseen or x not in company.present],
        )
        _add_what_else(company, people, "" if unseen else rest)
    elif formula["in"]:
        return False
    elif _ALL.match(rest) or (formula["all"] and not people):
        company.clear()
    elif people or not rest or first in PREPOSITIONS | _NOBODY - {"the", "a"} or "," in formula[0]:
        led = [company.speaker] * (not people or first in ("with", "followed"))
        named = _everyone_in(rest.partition(" ")[2], company.roster) if first == "with" else people
        going = list(filter(None, [*led, *named]))
        perform(company, "hide" if _HIDES.search(rest) else "out", going)
    else:
        company.leave(filter(None, [company.speaker] * (not rest[1:].count(" "))))
    return True


def direct(company: Company, text: str, doer: str = "") -> None:
    """Follow one sentence of a direction. One with no subject is about the `doer`."""
    if ENDING.fullmatch(text) or _IDLE.fullmatch(text) or _follow_formula(company, text):
        return
    text = re.sub(
        r"(?i)^(?:then|suddenly|meanwhile|(?:a moment|moments) later|just then),? ", "", text
    )
    people, rest = _subjects(text, company, False)
    if not people and (new := _NEW_NAME.match(text)):
        after = re.sub(r"^(?:, [^,]{1,60},| \([^()]{0,80}\))", "", text[new.end() :]).strip()
        if (new[1].isupper() and not text.isupper() and after.islower() and "(" in text) or move_in(
            after
        ):
            people, rest = _subjects(text, company, True)
    if (
        not people
        and (doer or company.subject)
        and move_in(text)
        and not _NEW_NAME.match(text.partition(" ")[2])
    ):
        people, rest = [doer or company.subject] * _is_predicate(text), text
    rest = re.sub(r"^, [^,]{1,60}, ", "", rest)
    sentence = capitalised(company.roster.recased(text))
    sentence += "." * (sentence[-1] not in ".!?…\"”'’")
    if people and (found := move_in(rest)):
        move, tail = found
        along = re.match(r",? (?:with|followed by|accompanied by) (.*)", tail)
        party = [*people, *(_everyone_in(along[1], company.roster) if along else ())]
        before = re.split(r",? (?:and|then) ", rest[: len(rest) - len(tail)])[:-1]
        for deed in before if move != "hide" else ():
            _narrate_deed(company, people, deed)
        perform(company, move, party)
        _add_what_else(company, party, tail * (move == "in"))
        return
    if not _ELSEWHERE.search(rest) or _STAYS.match(rest):
        company.find(people, silent=True)
    company.subject = people[0] if people else company.subject
    if not (people and _STAYS.match(rest)):
        company.narrate(sentence)


def _is_predicate(text: str) -> bool:
    """Whether a direction starts at its verb, as "Goes out" does and "The cat goes out" does not."""
    start = _FILLER.match(text)
    at = start.end() if start else 0
    return bool(_HIDES.match(text, at) or any(one.match(text, at) for one in _MOVES.values()))


def _narrate_deed(company: Company, people: Sequence[str], deed: str) -> None:
    """What someone does on their way is kept, unless it is a mere gesture."""
    sentence = capitalised(f"{listing(map(the, people))} {company.roster.recased(deed)}.")
    if len(deed.split()) > 2 or is_plain(sentence):
        company.find(people)
        company.narrate(sentence)
