"""Whether the model's reading of a question is true to the question's own words."""

import re
from collections.abc import Iterator
from itertools import pairwise

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED, Term
from symtom.lexicon import lemma
from symtom.reading.mentions import GENDER, tokens_of
from symtom.reading.questions import persons, stamps
from symtom.reading.questions.context import Context
from symtom.reading.questions.reader import Question
from symtom.words import AUXILIARIES, DETERMINERS, FUNCTION_WORDS, key, table

#: A question that asks for one of these kinds of value has one of its words.
_CUES = {"colour": table("colour color shade paint dye wear"), "age": table("old age year")}
_MEASURING = table("tall high wide deep far heavy big")
_ELSEWHEN = table("yesterday tomorrow year month week ago")
_WISHING = table("want wish hope prefer desire")
_EXPECTING = table("think believe expect look search go head check try reach open find know get")
_TRADING = table("buy sell own make invent")
_ASKING = table("where what who which how")
_SEVERAL = table("they them their both two three four all everyone we us our each either")
_PAST = re.compile(r"\b(?:was|were|did|had|thought|\w{3,}ed)\b")
_EARLIER = re.compile(
    r"\b(?:before|until|till|prior|at first|(?:begin|start) with|originally|initially|previously"
    r"|at the (?:start|beginning|outset))\b"
)
#: A time that only the story can place.
_OCCASION = re.compile(
    r"\b(?:(?:at|during|over) (?:the )?(?:breakfast|lunch|dinner|supper|tea|break|bed)(?:time)?"
    r"|(?:in the|that|last) (?:morning|afternoon|evening|night))\b"
)


def _is_in_kind(text: str, question: Question) -> bool:
    """A question that opens as a yes or no, or with "why", is not read as another sort."""
    said = key(re.split(r"[.!] ", text)[-1])
    if "why" in said[:2]:
        return question.query.asks == "why"
    if said[0] == "who" and question.query.asks in ("where", "what"):
        return False
    closed = said[0] in AUXILIARIES and "or" not in said and "you" not in said[:2]
    if closed and not question.options:
        return question.query.asks == "whether"
    return question.query.asks != "whether" or said[0] not in _ASKING


def _keeps_the_matter(text: str, question: Question, context: Context) -> bool:
    """The model would otherwise answer with a fact that neighbours a measure, a wish or a deed."""
    said, parts = {lemma(word) for word in key(text)}, list(question.query.terms())
    if any(not context.mentions.is_told(word) for word in said & _ELSEWHEN):
        return False
    kinds = {
        part.value.kind for part in parts if isinstance(part, p.Is) and part.value.word == ASKED
    }
    for kind, cues in _CUES.items():
        if kind in kinds and not question.options and not said & cues:
            return False
    if "how" in said and said & _MEASURING and not kinds & {"measure", "weight"}:
        return False
    if said & {"correct", "accurate"} and type(question.query.that) is q.Wrong:
        return False
    if said & _WISHING and not said & _EXPECTING:
        return any(isinstance(part, p.Wants | q.WillGo | q.WillChoose | p.Feels) for part in parts)
    moves = any(isinstance(part, e.Move | e.Take | e.Give) for part in parts)
    return not (moves and said & _TRADING)


def _keeps_the_time(text: str, query: q.Query, context: Context) -> bool:
    """A question about the past is not answered for now, nor for a time of the model's choosing."""
    said, parts = text.lower(), list(query.terms())
    if not _PAST.search(said) or isinstance(query.core, q.Told):
        return True
    if any(not context.mentions.is_told(one.split()[-1]) for one in _OCCASION.findall(said)):
        return False
    valued = any(isinstance(part, p.Is) and part.value.word != ASKED for part in parts)
    for moment, *_ in () if valued else stamps.moments(tokens_of(said)):
        placed = context.stamps.placed(moment)
        return bool(placed and placed.last == len(context.mentions.sentences))
    return not _EARLIER.search(said) or any(isinstance(part, q.Frame) for part in parts)


def is_of_another_time(text: str) -> bool:
    said = text.lower()
    timed = _EARLIER.search(said) or _OCCASION.search(said) or any(stamps.moments(tokens_of(said)))
    return bool(timed and _PAST.search(said))


def _in_the_main_clause(said: Term) -> Iterator[Term]:
    yield said
    for role in ("that", "deed", "query"):
        if inner := vars(said).get(role):
            yield from _in_the_main_clause(inner)


def _keeps_the_people(text: str, query: q.Query, context: Context) -> bool:
    """Each one whose mind or deed is asked after has a name or a pronoun in the question. Only in
    what someone saw or knows may the doer go unnamed, and then not in place of a stranger."""
    mentions, tokens = context.mentions, tokens_of(text)
    said = [token.lower() for token in tokens]
    named = {*mentions.named(text), *(span.entity for span in persons.described(said, mentions))}
    parts = list(_in_the_main_clause(query.that))
    witnessing = any(isinstance(part, q.Saw | p.Thinks | q.Judged) for part in parts)
    stranger = persons.has_a_stranger(tokens, mentions)
    asked = {
        person
        for part in parts
        if stranger or not (witnessing and isinstance(part, e.Event))
        for person in getattr(part, "who", ())
        if context.cast.get(person) == "person" and person not in named
    }
    asked -= {"I"} if {"i", "me", "my", "we"} & set(said) else set()
    asked -= {"You"} if {"you", "your"} & set(said) else set()
    if persons.has_a_strange_name(tokens, mentions):
        return False
    if stranger and any(isinstance(part, q.Quantified) for part in parts):
        return bool(_SEVERAL & set(said) - {"they", "them", "their"})
    if _SEVERAL & set(said) and not stranger:
        return True
    if stranger and query.chain[:1] and query.chain[0] in asked and not persons.leads(said):
        return False
    pronouns = [word for word in said if word in GENDER]
    return len(asked) <= len(pronouns) and all(
        any(persons.fit(person, word, mentions) >= 0 for word in pronouns) for person in asked
    )


def _makes_sense(query: q.Query, context: Context) -> bool:
    """It asks one thing, and of minds that can think."""
    parts = list(_in_the_main_clause(query.that))
    askers = sum(
        ASKED in getattr(part, "who", ()) for part in parts if isinstance(part, p.Thinks | q.Judged)
    )
    minds = (context.cast.get(name, "person") for name in query.chain)
    alone = any(isinstance(part, q.Agree) and len(part.who) == 1 for part in parts)
    return askers < 2 and not alone and all(kind == "person" for kind in minds)


def has_another_thing(text: str, question: Question, context: Context) -> bool:
    """Whether the question has a noun of the story's that no event has, and the reading has a
    thing that the question does not name. That may be another word for it, or something else."""
    mentions, tokens = context.mentions, tokens_of(text)
    unnamed = set(question.query.core.entities()).difference(mentions.named(text))
    if all(context.cast.get(name, "person") == "person" for name in unnamed):
        return False
    known = {at for span in mentions.spans(tokens) for at in range(span.start, span.end)}
    return any(
        before.lower() in DETERMINERS and at not in known and mentions.is_told(word)
        for at, (before, word) in enumerate(pairwise(tokens), 1)
        if word not in FUNCTION_WORDS and at + 1 not in known
    )


def is_faithful(text: str, question: Question, context: Context) -> bool:
    return (
        _is_in_kind(text, question)
        and _makes_sense(question.query, context)
        and _keeps_the_matter(text, question, context)
        and _keeps_the_time(text, question.query, context)
        and _keeps_the_people(text, question.query, context)
    )
