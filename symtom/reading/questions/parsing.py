"""A question's masked words as a query, with its options and the clauses beside it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from symtom import values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.reading.questions import clauses, descriptions, gaps, sides
from symtom.reading.questions.forms import Seeks
from symtom.reading.questions.keywords import keywords
from symtom.reading.questions.masks import ANY, MASK, PERSON
from symtom.reading.questions.rewording import (
    MEANINGFUL,
    MINDS,
    ORDERS,
    QUESTIONS,
    compiled,
    reworded,
)
from symtom.reading.questions.sides import Side
from symtom.words import DO

#: How many clauses may be taken off a question, and how many ways of taking one are tried.
_MOST_SIDES, _MOST_SPLITS = 3, 6

_LEAD = r"(?:(?:in|on|at|under|inside|to|with|a|an|the) )*"
_NUMBERED = r"(?:platform|gate|track|bay|terminal) \d+"
_LISTED = rf"{_LEAD}(?:{ANY}|{_NUMBERED}|[\w:£$€]+(?: (?:euros|pounds|dollars|o'clock|pm|am))?)"
_ALTERNATIVES = re.compile(rf"((?:[,:] )?)((?:{_LISTED} , )*{_LISTED}(?: ,)? or {_LISTED})(?= |$)")
_WHICH_FIRST = re.compile(
    r"(?:which|what)(?: event)? (?:happen|c[ao]me)\w* (first|earlier|last|later|second)"
    r" [,:] (.+?)(?: ,)? or (.+)"
)
_EXCLUDING = re.compile(
    r"(?:^|(?: ,)? )(?:apart from|other than|besides|except for|except|excluding|not counting"
    rf"|aside from|not including) ({PERSON}(?: and {PERSON})?)(?: ,)?"
)
_BEFORE_COMMA = re.compile(r"[^§\[,:]+[,:] (?=\S+ \S)")
_BEFORE_OPENING = re.compile(
    r"[^§\[]+? (?=(?:where|what|who|which|how|whether|if)\b|(?:does|did|is|was|will|has) §|§p)"
)
_AFTER_COMMA = re.compile(r" , [^§\[,]+$")
#: "At lunch, ..."
_A_TIME = re.compile(r"^(?: , )?(?:at|on|by|during|that|this|back|outside|away) ")
_INCLUDING = re.compile(rf"(?: ,)? (?<!not )(?:counting|including) (?:{PERSON}|the \w+er)(?: ,)?")
_PAST = re.compile(
    r"\b(?:was|were|did|had|thought|believed|expected|went|got|took)\b|(?:§p\d+|who) \w+ed\b"
)
_OUGHT = re.compile(r"\b(?:should|must|ought|(?:have|has|needs?) to (?:look|go|search))\b")
_NEXT = re.compile(r"\b(?:right|just|directly|immediately|straight) after\b")
_FUTURE = re.compile(r"\b(?:will|would|going to)\b")
#: Where they will look first is where they will look.
_FIRST_TRY = re.compile(r"\bwill\b|(?:does|do) .*\b(?:look|try|check|open|go|head|search|reach)\b")


class Parsed(NamedTuple):
    """What the words say, whatever the story. The `options` are masks or words."""

    query: q.Query
    sides: tuple[Side, ...] = ()
    order: q.Order | None = None
    order_is_inner: bool = False
    options: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    future: bool = False
    past: bool = False
    #: "Did Ann or Bo ...?", which may ask which of them, or whether either.
    either: bool = False
    #: "... counting Bo himself".
    inclusive: bool = False
    #: The words for "before" and for "after", in "Which came first, ... or ...?"
    labels: tuple[str, ...] = ()
    #: "Where should she look?", which may ask for her belief or for the truth.
    ought: bool = False
    #: It speaks of expecting, and of searching.
    expects: bool = False
    searches: bool = False


class Loose(NamedTuple):
    """A question that need not be understood in full: each mind that it goes through and whether
    that `knows`, the `rest` in the order of a statement, and whether that asks for yes or no."""

    minds: tuple[tuple[str, bool], ...]
    rest: str
    yes_or_no: bool


def _order(text: str) -> tuple[str, q.Order | None, bool]:
    """The words without any that set a time; that time; and whether it is an inner one."""
    if used := re.search(r"\b(?:did (.*))?used? to (be)?", text):
        return text.replace(used[0], f"{used[1] or ''}{'is' * bool(used[2])}"), "previous", False
    if ranked := re.match(r"(who .*) (earlier|sooner|later)( .* or .*)", text):
        return ranked[1] + ranked[3], "last" if ranked[2] == "later" else "first", False
    for pattern, order in ORDERS:
        if not any(map(text.__contains__, keywords(pattern)[0])):
            continue
        if found := compiled(rf"(\( )?(?<!the )\b(?:{pattern})\b(?(1) \))(?: ,)?").search(text):
            rest = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
            if found[0] == "first" and _FIRST_TRY.search(text):
                return rest, None, False
            # "Was everyone ever there?" is of each alone; "at some point, ..." is of all at once.
            each = order == "ever" and not (found.start() == 0 and found[0].endswith(","))
            return rest, order, each or bool(found[1]) or sides.is_of_the_past(text)
    perfect = re.search(
        r"\bnever\b|\b(?:has|have)\b.* (?:been in|held|had)\b|(?<!§c\d )\bheld\b", text
    )
    return text, "ever" if perfect else None, True


def _alternatives(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """ "... in the box or the bag?" asks where, with those options."""
    if re.search(r"\b(?:either|neither)\b", text) or not (listed := _ALTERNATIVES.search(text)):
        yield text, ()
        return
    asking = gaps.opens_a_question(gaps.split(text)) or "[" in text
    if asking and not listed[1] and (comma := text.find(" , ", listed.start())) > 0:
        listed = _ALTERNATIVES.search(text, comma) or listed  # The list comes after the question.
    phrases = re.split(r" , or | , | or ", listed[2])
    bare = tuple(re.sub(f"^{_LEAD}", "", phrase) or phrase for phrase in phrases)
    before, after = text[: listed.start()].rstrip(), text[listed.end() :]
    if asking:
        yield before + after, bare
    lead = phrases[0].removesuffix(bare[0]) if MASK.fullmatch(bare[0]) else ""
    value = values.feeling(bare[0]) if bare[0] in values.FEELINGS else values.known_value(bare[0])
    kinds = (gap for gap, (kind, _) in gaps.VALUES.items() if value and kind == value.kind)
    gap = "[who]" if bare[0].startswith("§p") else next(kinds, "[]")
    yield f"{before} {lead}{gap}{after}".strip(), bare
    if gap == "[who]":
        yield f"who {after}", bare


def _main(text: str) -> Parsed | None:
    """The main clause as it stands, or else as the question that it describes."""
    future, past = bool(_FUTURE.search(text)), bool(_PAST.search(text))
    said = reworded(text, QUESTIONS)
    described = [reworded(question, QUESTIONS) for question in descriptions.questions(said)]
    first = said.startswith(("the ", "name ")) or " the " in said[:12]
    readings = (_reading(one) for one in ([*described, said] if first else [said, *described]))
    parsed = next(filter(None, readings), None)
    return parsed and parsed._replace(
        future=future,
        past=past,
        ought=bool(_OUGHT.search(text)),
        expects=bool(
            re.search(r"\b(?:expect|hop(?:e|ing)|think.* (?:will|would) (?:find|see))", text)
        ),
        searches=bool(re.search(r"\b(?:look|search|check|try|reach|hunt|open)", text)),
    )


def _reading(text: str) -> Parsed | None:
    excluded = tuple[str, ...]()
    if viewpoint := re.match(r"⟨(\S+)⟩ (.*)", text):
        if not (inner := _main(viewpoint[2])):
            return None
        return inner._replace(
            query=inner.query.but(that=p.Thinks((viewpoint[1],), inner.query.that))
        )
    if like := re.search(r"\[like (\S+)\]", text):
        gap = f"[{getattr(values.known_value(like[1]), 'kind', '')}]"
        text = text.replace(like[0], gap if gap in gaps.VALUES else "[]")
    text, inclusive = _INCLUDING.subn("", text)
    if re.match(r"(?:.*, )?(?:who|\[who|\[how many people)", text):
        excluded = tuple(mask for found in _EXCLUDING.findall(text) for mask in MASK.findall(found))
        text = _EXCLUDING.sub("", text).strip()
    text, order, inner_order = _order(text)
    for said, options in _alternatives(text):
        if query := clauses.query(gaps.split(said.strip(" ,:"))):
            either = bool(options) and query.asks == "who" and not re.search(r"who|\[|^wh", text)
            return Parsed(
                query,
                (),
                order,
                inner_order,
                options,
                excluded,
                either=either,
                inclusive=inclusive > 0,
            )
    return None


def _without_chatter(text: str) -> str:
    """Drop words before the question proper, or after its last comma, that can change nothing."""
    for edge in (_BEFORE_COMMA.match(text), _BEFORE_OPENING.match(text), _AFTER_COMMA.search(text)):
        if not edge or compiled(MEANINGFUL).search(edge[0]):
            continue
        if _A_TIME.search(edge[0]) and _PAST.search(text):
            continue
        if edge.re is _BEFORE_COMMA or not re.search(r"\bno\b|\bnot\b(?! sure)", edge[0]):
            return text.replace(edge[0], "", 1)
    echoed = re.search(rf" , ({ANY})$", text)  # "Where is it, the key?"
    return text[: echoed.start()] if echoed and echoed[1] in text[: echoed.start()] else text


def _subject(main: str, side: str, trails: bool) -> str:
    """Who or what a clause such as "before leaving" or "after being in the box" is about."""
    things = re.findall(r"§t\d+", main) if re.match("being (?!told)", side) else []
    people = re.findall(PERSON, main)
    nearest = trails and re.search(r"\b(?:will|would|expects?)\b", main) and "think" in main
    return str(next(iter(things or people[:: -1 if nearest else 1]), ""))


def _can_be_dated(query: q.Query, text: str) -> bool:
    """ "Who left at nine?" has a time of its own, unlike "Does the train leave at nine?" """
    core = query.core
    if isinstance(core, e.Did):
        return "§x" not in text and all(x == ASKED or x[:2] == "§p" for x in core.deed.who)
    return isinstance(core, p.At) and "§x" not in text and query.asks != "whether"


def _comparing(text: str, depth: int) -> Parsed | None:
    """ "Did it happen before or after ...?", "Which happened first, ... or ...?" """
    labels: tuple[str, ...] = ()
    if race := _WHICH_FIRST.fullmatch(text):
        labels = (race[2], race[3]) if race[1] in ("first", "earlier") else (race[2], race[3])[::-1]
        text = f"{race[2]} before or after {race[3]}"
    if " before or after " not in f" {text}":
        return None
    parsed = parse(f" {text}".replace(" before or after ", " before ").strip(), depth + 1)
    query = parsed and parsed.query.but(asks="when")
    return (
        parsed._replace(query=query, options=("before", "after"), labels=labels)
        if parsed and query
        else None
    )


@lru_cache(maxsize=5_000)
def parse(text: str, depth: int = 0) -> Parsed | None:
    """A question that is understood in full, or None."""
    if depth >= _MOST_SIDES:
        return _main(text)
    if compared := _comparing(text, depth):
        return compared
    unparsed = None
    for rest, link, words, inner in islice(sides.splits(text), _MOST_SPLITS):
        if words.strip(" ,") and (main := parse(rest.strip(" ,"), depth + 1)):
            side = sides.side(link, words, _subject(rest, words, text.endswith(words)), inner)
            found = main._replace(sides=(side, *main.sides))
            if _NEXT.search(text) and q.is_about_deeds(that := main.query.that) and q.is_open(that):
                found = found._replace(order=main.order or "first")
            if side.that or side.is_motive or (side.moment and _can_be_dated(main.query, rest)):
                return found
            unparsed = unparsed or found
    whole = _main(text)
    vague = whole and any(isinstance(x, Seeks) and x.vague for x in whole.query.terms())
    if best := (unparsed if vague else None) or whole or unparsed:
        return best
    if (bare := _without_chatter(text)) != text:
        return parse(bare, depth + 1)
    # "To get it, where will she look?", "Ann needs the key, so where does she go?"
    lead = re.match(
        r"(.+?) ,(?: so| and)? ((?:where|what|which|who|will|would|does|§p\d+) .+)", text
    )
    lead = lead or re.match(
        r"(.+?)(?: ,)? (?:but|and|so|yet|although|though) (.*(?:\[\]|in|is|the))$", text
    )
    if not lead or not (main := parse(lead[2], depth + 1)):
        return None
    side = sides.side("", lead[1])
    return main._replace(sides=(side, *main.sides)) if side.that or side.is_motive else None


@lru_cache(maxsize=5_000)
def loosely(text: str) -> Loose:
    tokens = gaps.split(re.sub(r"^⟨(\S+)⟩", r"\1 think", reworded(text, QUESTIONS)))
    asking, opening = bool(tokens) and gaps.opens_a_question(tokens), tuple[str, ...]()
    start = next((at for at, token in enumerate(tokens[:-1]) if token in gaps.INVERTING), None)
    if start == 0 or (start and asking):
        end = start + 2 + (tokens[start + 1] in ("the", "a", "an"))
        auxiliary = () if tokens[start] in DO else tokens[start : start + 1]
        opening, tokens = tokens[:start], (*tokens[start + 1 : end], *auxiliary, *tokens[end:])
    rest, minds = " ".join(tokens), []
    while found := compiled(MINDS).match(rest):
        minds.append((found[1], bool(found["knows"])))
        rest = rest[found.end() :]
    return Loose(tuple(minds), " ".join((*opening, rest)), not asking and "[" not in rest)
