"""Stage directions: whom they are about, and what they do to the company."""

import re
from collections.abc import Sequence

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.phrasing import capitalised, listing, the
from symtom.phrasing.sentences import plain
from symtom.reading.conversations.company import Company
from symtom.reading.conversations.moves import (
    Move,
    Way,
    hides,
    is_unseen,
    move_in,
    starts_at_its_verb,
)
from symtom.reading.conversations.names import Roster, is_name
from symtom.reading.plain import parse
from symtom.reading.splitter import Splitter
from symtom.words import FIXTURES, FUNCTION_WORDS, PRONOUNS, SURFACES, head, key, table

FORMULA = re.compile(
    r"(?i)(?:(?P<in>re-?enter|enter)|(?P<out>exit)|(?P<all>exeunt)|(?P<stay>manen?t))\b(?!-)[ ,:]*"
)
ENDING = re.compile(
    r"(?i)(?:curtain(?: falls| down)?|black ?out|lights (?:down|out|fade)|the end|finis"
    r"|end of (?:the )?(?:play|act|scene)(?: \w+)?|fade (?:out|to black))\W{0,3}"
)
_IDLE = re.compile(r"(?i)(?:a |long |short |awkward ){0,2}(?:pause|beat|silence|flourish)\W{0,3}")
_LEAD_IN = re.compile(r"(?i)^(?:then|suddenly|meanwhile|(?:a moment|moments) later|just then),? ")
_STAYS = re.compile(
    r"(?i)(?:(?:is|are) )?(?:discovered|seated|present|on ?stage|here|alone|remains?|stays?)"
    r"(?: behind| on ?stage)?\W*$"
)
_ELSEWHERE = re.compile(r"(?i)\b(?:not|away|absent|gone|out|outside|elsewhere|off|dead|late)\b")
_JOINER = re.compile(
    r"(?i)(?:,? (?:and(?: then)?|&|with|then|(?:followed|accompanied|attended) by|leading)|[,;]) "
)
_CLAUSE_END = re.compile(r"(?:,? (?:and then|and|as|while|then)|[,;]) ")
_CAPITALISED = r"[^\W\da-z_][\w'’-]*"
_NEW_NAME = re.compile(
    rf"(?i:(?:the|an?) )?((?i:(?:mrs?|ms|dr|st)\.? )?{_CAPITALISED}"
    rf"(?: {_CAPITALISED}| \d\b){{0,2}})"
    r"|(?i:the|an?) (\w+)\b(?!['’])"
)
_NOBODY = FUNCTION_WORDS | table("""
    left right stage l r c centre center upstage downstage all omnes both others attendants lords
    ladies guards servants soldiers train everyone everybody later meanwhile suddenly
""")
_ALL = re.compile(r"(?i)(?:they all|all|everyone|everybody|the (?:others|rest)|omnes)\b ?")
_BUT = re.compile(r"(?i)\b(?:but|except(?: for)?|save|manen?t|leaving) ")
_NEXT_FORMULA = re.compile(r"(?:[,;]|, then) (?=(?i:re-?enter|enter|exit|exeunt) [A-Z])")
_EMERGES = re.compile(r"(?i)\b(?:(?:climb|jump|leap|spring|step|crawl|burst)\w* (?:out|forward))\b")
_FURNITURE = (
    FIXTURES
    | SURFACES
    | table("""
    piano fire fireplace window door sink stove mirror bar desk fridge armchair settee dresser
    sideboard bookcase
""")
)
_BESIDE = re.compile(r"\b(?:is|are|sits?|stands?) (?:at|by|near|beside|next to) the (\w+)\.$")
_OWNER = re.compile(r"(?i)['’]s\b")
#: The rest of an entrance may say more of who enters. It is kept if it gives one of these terms.
_MORE = (
    (r"(?:and then|and|then|who) (\w+s\b.*)", "{} {}.", e.Action),
    (r"(?:disguised|dressed) as (.*)", "{} is disguised as {}.", p.Disguised),
    (r"(?:carrying|holding|bearing|with) ((?:an?|the) .*)", "{} has {}.", p.At | e.Take),
)


def sentences(direction: str) -> list[str]:
    return Splitter().passage([re.sub(r"(?i)(?<=exeunt)\W{1,3}(?=manen?t )", " ", direction)])


def _person(text: str, roster: Roster, may_be_new: bool) -> tuple[str, str]:
    """The person whom a text starts with, if any, and the rest of it."""
    name, rest = roster.leading(text)
    new = _NEW_NAME.match(text) if may_be_new and not name else None
    if not new:
        return name, rest
    raw, rest = new[1] or f"the {new[2]}", text[new.end() :].strip()
    describes = _OWNER.search(raw) or rest.startswith("of ") or raw.lower() in _NOBODY
    return (roster.name(raw), rest) if is_name(raw) and not describes else ("", text)


def _everyone_in(text: str, roster: Roster) -> list[str]:
    """The people of "Ann, out of breath, and Bo with a lamp", but not of "looking for Cy"."""
    found = []
    for piece in _JOINER.split(text)[:100]:
        name, rest = _person(piece, roster, True)
        found += [name] * bool(name)
        if not _OWNER.search(rest) and roster.mentioned(rest):
            break
    return found


def _named(text: str, roster: Roster, may_be_new: bool) -> tuple[list[str], str]:
    people, rest, ahead = [], text, text[:1_000]
    while (found := _person(ahead, roster, may_be_new))[0]:
        people.append(found[0])
        rest = re.sub(r"^\([^()]{0,80}\) ?", "", found[1])
        joiner = re.match(r"(?:,? ?(?:and|&)|,) ", rest)
        ahead = rest[joiner.end() :] if joiner else ""
    return people, re.sub(r"^, [^,]{1,60}, ", "", rest)


def _subjects(text: str, company: Company) -> tuple[list[str], str]:
    """The people whom a direction starts with, and what it says of them."""
    if everyone := _ALL.match(text):
        rest = text[everyone.end() :]
        but = _BUT.match(rest)
        kept, rest = _named(rest[but.end() :], company.roster, False) if but else ([], rest)
        kept += [company.speaker] * everyone[0].lower().startswith("the ")
        return [person for person in company.present if person not in kept], rest
    if pronoun := re.match(r"(?i)(?:s?he|(they|both)) ", text):
        people = company.present if pronoun[1] else [company.subject]
        return list(filter(None, people)), text[pronoun.end() :]
    # A stranger is somebody if they come or go, or are introduced as in "DI (60s)".
    strangers, rest = _named(text, Roster(()), True)
    introduced = re.match(r"[A-Z][A-Z .'’-]{1,40} \(", text) and not text.isupper()
    return _named(text, company.roster, bool(strangers and (introduced or move_in(rest))))


def perform(company: Company, way: Way, people: Sequence[str]) -> None:
    {"in": company.enter, "out": company.leave, "hide": company.hide}[way](people)
    company.subject = people[0] if people else company.subject


def _add_what_else(company: Company, people: Sequence[str], rest: str) -> None:
    rest = company.roster.recased(rest.rstrip(". "))
    for pattern, template, kind in _MORE if len(people) == 1 else ():
        if more := re.search(rf"\b{pattern}", rest):
            sentence = capitalised(template.format(the(people[0]), more[1]))
            terms = (part for event in parse(sentence) or () for part in event.terms())
            if any(isinstance(part, kind) for part in terms):
                company.narrate(sentence)
                return


def _enter(company: Company, people: list[str], rest: str) -> None:
    """In "Enter Ann, followed by Bo, unseen", only Bo is unseen."""
    apart = re.split(r"(?i)followed by|;", rest, maxsplit=1)
    unseen = (_everyone_in(apart[-1].strip(), company.roster) or people) * is_unseen(apart[-1])
    perform(company, "in", [person for person in people if person not in unseen])
    perform(company, "hide", unseen)
    _add_what_else(company, people, rest)


def _follow_formula(company: Company, text: str) -> bool:
    if not (formula := FORMULA.match(text)):
        return False
    rest = re.sub(r"(?i)^to (?:them|him|her),? ", "", text[formula.end() :]).rstrip(". ")
    everyone, along = _ALL.match(rest), re.match(r"(?:with|followed by) ", rest)
    but = _BUT.search(rest) if formula["all"] or everyone else None
    start = but or along
    people = _everyone_in(rest[start.end() if start else 0 :], company.roster)
    if formula["in"]:
        _enter(company, people, rest)
        return bool(people)
    if formula["stay"] or but:
        company.clear(but=people)
    elif everyone or (formula["all"] and (along or not people)):
        company.clear()
    elif not people and _NEW_NAME.match(rest) and rest.split()[0].lower() in ("the", "a", "an"):
        return False
    else:
        going = [company.speaker] * bool(company.speaker and (along or not people)) + people
        perform(company, "hide" if hides(rest) else "out", going)
    return True


def _follow_move(company: Company, people: list[str], move: Move) -> None:
    """What they do before they go is kept, unless it is a mere gesture."""
    if len(move.before.split()) > 2:
        company.find(people * (move.way != "in"))
        deed = f"{listing(map(the, people))} {company.roster.recased(move.before)}."
        company.narrate(capitalised(deed))
    along = re.match(r",? (?:with|followed by|accompanied by) (.*)", move.after)
    party = [*people, *(_everyone_in(along[1], company.roster) if along else ())]
    perform(company, move.way, party)
    _add_what_else(company, party, move.after * (move.way == "in"))


def _clauses(company: Company, text: str) -> list[str]:
    """ "The door opens and Bo comes in" is two directions, and "Ann and Bo come in" is one."""
    for joint in list(_CLAUSE_END.finditer(text[:400]))[:8]:
        before, after = text[: joint.start()], text[joint.end() :]
        people, rest = _named(after, company.roster, False)
        is_clause = " " in before and _named(before, Roster(()), True)[1].strip(" ,")
        if people and is_clause and starts_at_its_verb(rest):
            return [before, after]
    return [text]


def direct(company: Company, text: str, doer: str = "") -> None:
    """Follow one sentence of a direction. One with no subject is about the `doer`."""
    for part in filter(None, _NEXT_FORMULA.split(_LEAD_IN.sub("", text))):
        if not (ENDING.fullmatch(part) or _IDLE.fullmatch(part) or _follow_formula(company, part)):
            _follow(company, part, doer)


def _keeps_on_stage(told: str, roster: Roster) -> str:
    """In a plain sentence, whoever goes to the window or sits at the table is in another place,
    and "A cramped kitchen" tells what someone called A did."""
    events = parse(told) or ()
    goals = [event.goal for event in events if isinstance(event, e.Be | e.Go)]
    facts = (event.that for event in events if isinstance(event, e.Narrate))
    goals += [at.goal for at in facts if isinstance(at, p.At) and roster.mentioned(at.thing)]
    goals += _BESIDE.findall(told) if roster.mentioned(told) else []
    near = any(goal and head(goal) in _FURNITURE for goal in goals)
    deeds = any(isinstance(event, e.Do | e.Gesture) for event in events)
    is_scenery = deeds and not roster.mentioned(told) and key(told)[0] not in PRONOUNS
    return plain(e.Narrate(that=p.Open(told.rstrip(".")))) if near or is_scenery else told


def _follow(company: Company, text: str, doer: str) -> None:
    for clause in _clauses(company, text):
        people, rest = _subjects(clause, company)
        if people and company.hiding.keys() >= set(people) and _EMERGES.search(rest):
            perform(company, "in", people)
            continue
        if not people and starts_at_its_verb(clause):
            people, rest = list(filter(None, [doer or company.subject])), clause
        if people and (move := move_in(rest)):
            _follow_move(company, people, move)
            continue
        stays = people and _STAYS.match(rest)
        if stays or not (company.is_under_way or _ELSEWHERE.search(rest)):
            company.find(people, silent=True)
        company.subject = people[0] if people else company.subject
        if not stays:
            told = capitalised(company.roster.recased(clause))
            told += "." * (told[-1] not in ".!?…\"”'’")
            company.narrate(_keeps_on_stage(told, company.roster))
