"""A question on a conversation is about what its turns state, unless typed facts hold it all."""

import re
from collections.abc import Iterable, Sequence

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import Term
from symtom.minds.edges import Slot, edge
from symtom.reading.questions import tidying
from symtom.reading.questions.context import Context, UnclearQuestionError
from symtom.reading.questions.reader import Question, understand
from symtom.words import key, lemmas, table

_UNSURE = "Which turns the question is about is a guess; check its “Asked as” line."
_CITING = re.compile(r"(?i)\bsentences? \d")
_UNSAID = "No turn was found that speaks of this."
#: A question with no other words than these and names is for the graph: who came, went or spoke.
_PRESENCE = table("""
    leave left exit come back return arrive enter join present absent stay room first last speak
    talk lie conversation people many still
""")


def _things(query: q.Query, context: Context) -> set[str]:
    return {name for name in query.entities() if context.cast.get(name, "person") != "person"}


def _cited(query: q.Query) -> set[int]:
    told = (n for x in query.terms() if isinstance(x, q.Told) for n in (*x.sentences, *x.against))
    versions = (version for x in query.terms() if isinstance(x, q.Which) for version in x.versions)
    return {*told, *(number for _, sentences in versions for number in sentences)}


def _slots(terms: Iterable[Term]) -> set[Slot]:
    facts = (part for term in terms for part in term.terms() if isinstance(part, p.Proposition))
    return {found[0] for fact in facts if (found := edge(fact))}


def _holds_it_all(typed: q.Query, heard: q.Query, context: Context) -> bool:
    """Whether narration tells of the question's things, or each turn that bears on it is read as
    just such a fact, and as nothing else."""
    sentences, things = context.mentions.sentences, _things(typed, context)
    told = (x for one in sentences for x in one.events if isinstance(x, e.Handling | e.Narrate))
    narrated = (x for x in told if not isinstance(vars(x).get("that"), p.Open))
    if any(things.intersection(event.entities()) for event in narrated):
        return True
    cited = [sentences[number - 1].events for number in _cited(heard)]
    loose = any(isinstance(x, p.Open) for events in cited for one in events for x in one.terms())
    return not loose and all(_slots([typed]) & _slots(events) for events in cited)


def _are_verdicts(options: Sequence[str]) -> bool:
    return all(key(one)[:1] in (("yes",), ("no",), ("true",), ("false",)) for one in options)


def _in_full(text: str, context: Context, choices: Sequence[str] = ()) -> Question | None:
    try:
        question = understand(text, context, choices)
    except UnclearQuestionError:
        return None
    return question if question.in_full else None


def overheard(text: str, context: Context, choices: Sequence[str]) -> Question | None:
    """None leaves the question to the grammar."""
    from symtom.reading.listening import frames, questions  # Only talk loads this model.

    whole = _in_full(text, context, choices)
    if whole and _CITING.search(text):
        return whole
    framing = frames.frames(tuple(n for n, kind in context.cast.items() if kind == "person"))
    if not (asked := framing.question(text)):
        return None
    names = lemmas(" ".join(framing.people(asked.matter)))
    if (
        whole
        and whole.query.asks != "why"
        and not choices
        and lemmas(asked.matter) - names <= _PRESENCE
    ):
        return whole
    options = tuple(choices) or tidying.tidied(text).options
    if (saved := "\n".join((text, *options, ""))) not in context.guesses:
        offered = () if _are_verdicts(options) else options
        context.guesses[saved] = questions.lines(asked, offered, framing, context.passages)
    if not (found := context.guesses[saved]):
        query = q.Query(q.put_to(p.Open(asked.matter), tuple(asked.chain)))
        settled = whole and not _cited(whole.query) and _things(whole.query, context)
        return (
            whole
            if settled
            else Question(
                query,
                options,
                (_UNSAID,),
                in_full=False,
                words=asked.matter,
                yes_or_no=asked.statement,
                unsaid=True,
            )
        )
    (likelihood, line), *others = found
    if not (question := _in_full(line, context)):
        return None
    if whole and not _cited(whole.query) and _holds_it_all(whole.query, question.query, context):
        return whole
    return question._replace(
        options=options,
        words=asked.matter,
        yes_or_no=asked.statement,
        warnings=(*[_UNSURE] * (likelihood < questions.SURE), *question.warnings),
        runners_up=tuple(one for _, one in others),
    )
