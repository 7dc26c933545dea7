"""The one question parser: from a question as typed to a query about a story."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from symtom import conditions, values
from symtom.controls import has_surrogate
from symtom.errors import SymToMError
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import ASKED
from symtom.lexicon import conjugated
from symtom.reading.mentions import tokens_of
from symtom.reading.questions import citing, gaps, parsing, referring, rewording, sides, tidying
from symtom.reading.questions.context import Context, NotUnderstoodError, UnclearQuestionError
from symtom.reading.questions.linking import Linker
from symtom.reading.questions.masks import MASK, Masks
from symtom.reading.questions.pronouns import Pronouns
from symtom.reading.questions.slips import Slips

MAX_WORDS = 200
#: A longer sentence is not parsed, since the ways to take it apart multiply with its length.
_LONGEST_PARSED = 60
#: Stands for what is believed, so that the minds around it can be parsed.
ANYTHING = "something happened"
_CHOOSING = re.compile(r"(?:which|pick|choose|select|what is (?:true|right|correct))\b")
_BY_REFERENCE = "The graph does not hold this; it is taken to be sentence {}."
#: Verbs that share their kind of event with others, which mean something else.
_MORE_THAN_AN_EVENT = (
    "steal", "borrow", "lend", "taste", "smell", "bite", "whisper", "phone", "text", "email",
)  # fmt: skip


class Question(NamedTuple):
    """A question, as far as it was understood. Unless that is `in_full`, its core is `Open`."""

    query: q.Query
    options: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    in_full: bool = True
    #: What it asks of its chain, in its own words and in the order of a statement.
    words: str = ""
    yes_or_no: bool = True
    #: Where the model read it, the next likeliest *Asked as* lines.
    runners_up: tuple[str, ...] = ()
    #: "What present did she get?" takes it for granted that there was one.
    presupposes: bool = False
    #: It is about a conversation, and its warning says why it cannot be answered.
    unsaid: bool = False


class _Reader:
    def __init__(self, context: Context) -> None:
        self._context, self._mentions = context, context.mentions
        self.masks = Masks(context.mentions)
        self._pronouns = Pronouns(context.mentions, self.masks)
        self._warnings = self._pronouns.warnings
        self._slips = Slips(context.mentions, self._warnings)

    def _masked(self, sentence: str) -> str:
        masked = " ".join(self.masks.masked(self._slips.mended(tokens_of(sentence))))
        bare = rewording.reworded(masked, rewording.CHATTER)
        return " ".join(self._pronouns.resolved(bare.split()))

    def read(self, text: str, choices: Sequence[str]) -> Question:
        typed = tidying.tidied(text)
        whole = " . ".join(filter(None, map(self._masked, typed.sentences)))
        if " . " in whole:
            whole = rewording.reworded(whole, rewording.SENTENCES)
        *setting, asked = whole.split(" . ")
        options = tuple(choices) or typed.options
        asked = self._put_to_a_mind(asked, options)
        loose, fault = parsing.loosely(asked), None
        words = self.masks.in_words(loose.rest)
        try:
            query, options, warnings = self._in_full(asked, setting, options)
            in_full = not any(isinstance(part, p.Open) for part in query.terms())
        except (UnclearQuestionError, NotUnderstoodError) as error:
            fault = error if isinstance(error, UnclearQuestionError) else None
            about = dict.fromkeys(self.masks.entities[m] for m in MASK.findall(loose.rest))
            query = self._through(loose, p.Open(words, tuple(about)))
            in_full, warnings = False, () if fault else error.args
        untyped = loose.yes_or_no and referring.may_be_untyped(query.core, self._context)
        if untyped and (found := referring.reference(loose, self._context, self.masks)):
            query, in_full = self._through(loose, q.Told(found.sentences)), True
            warnings = () if found.sure else (_BY_REFERENCE.format(found.sentences[0]),)
        # Options, and a mind to put them to, are enough for a language model.
        if fault and not in_full and not (loose.minds and options):
            raise fault
        warnings = (*self._warnings, *warnings)
        question = Question(query, options, warnings, in_full, words, loose.yes_or_no)
        return question._replace(presupposes=gaps.names_a_sort(gaps.split(asked)))

    def minds(self, statement: str) -> tuple[str, ...]:
        """The masks of those whose belief a statement gives."""
        return tuple(mask for mask, _ in parsing.loosely(self._masked(statement)).minds)

    def _put_to_a_mind(self, asked: str, options: Sequence[str]) -> str:
        """ "Ann believes:" asks what she does, and so does "Pick one" among beliefs of hers."""
        if not options or not all(" " in option.strip() for option in options):
            return asked
        unfinished = parsing.loosely(f"{asked.rstrip(' :.[]')} {ANYTHING}")
        minds = tuple(mask for mask, _ in unfinished.minds) * (unfinished.rest == ANYTHING)
        if not minds and not MASK.search(asked) and _CHOOSING.match(asked):
            minds, *others = set(map(self.minds, options))
            minds = () if others else minds
        return f"what does {' think '.join(minds)} think is true" if minds else asked

    def _in_full(
        self, asked: str, setting: list[str], options: tuple[str, ...]
    ) -> tuple[q.Query, tuple[str, ...], tuple[str, ...]]:
        """The query, its options and its warnings."""
        short = all(said.count(" ") < _LONGEST_PARSED for said in (asked, *setting))
        if not short or not (parsed := parsing.parse(asked)):
            raise NotUnderstoodError
        linker = Linker(self._context, self.masks, parsed, list(map(sides.context, setting)))
        query = linker.query()
        if not options and query.asks != "whether":
            labels = tuple(map(self.masks.in_words, parsed.labels))
            # A state is offered in the question's own word: "shut", and not "closed".
            worded = not parsed.options or any(said in conditions.STATES for said in parsed.options)
            options = labels or (parsed.options if worded else query.among)
        elif options and not query.among and q.is_open(query.that):
            offered = tuple(map(self._offered, options))
            distinct = len(set(offered)) > 1 or not offered[1:]
            query = query.but(among=offered) if all(offered) and distinct else query
        return query, options, (*linker.warnings, *self._overstated(asked, query))

    def _overstated(self, asked: str, query: q.Query) -> Iterator[str]:
        for verb in _MORE_THAN_AN_EVENT if q.is_about_deeds(query.that) else ():
            forms = set(conjugated(verb))
            untold = forms & set(asked.split()) and not any(map(self._mentions.is_told, forms))
            if untold and self._context.holds(q.filled(query.that, ASKED, "")):
                yield f"The story does not say “{verb}”, and the graph holds only the plain deed."

    def _offered(self, option: str) -> str:
        """The entity or the value that an option names, if it names just one."""
        if len(named := self._mentions.named(option)) == 1:
            return named[0]
        value = values.known_value(option.strip(" ."))
        return value.word if value else values.FEELINGS.get(option.lower(), "")

    def _through(self, loose: parsing.Loose, that: p.Proposition) -> q.Query:
        for mask, knows in reversed(loose.minds):
            that = (p.Knows if knows else p.Thinks)((self.masks.entities[mask],), that)
        return q.Query(that)

    def unframed(self, statement: str) -> str:
        loose = parsing.loosely(self._masked(statement))
        return self.masks.in_words(loose.rest) if loose.minds else statement


def understand(text: str, context: Context, choices: Sequence[str] = ()) -> Question:
    """Raises `UnclearQuestionError` if it names someone or something that the story lacks."""
    if not text.strip():
        raise SymToMError("The question is empty.")
    if has_surrogate(text):
        raise SymToMError("The question is not valid Unicode text.")
    if len(text.split()) > MAX_WORDS or len(text) > 20 * MAX_WORDS:
        raise SymToMError(f"The question is over the limit of {MAX_WORDS} words.")
    cited = citing.lifted(text)
    question = _Reader(context).read(cited[0] if cited else text, choices)
    question = question._replace(query=cited[1](question.query)) if cited else question
    count = len(context.mentions.sentences)
    for number in q.cited(question.query) if "entence" in text else ():
        if not 1 <= number <= count:
            raise UnclearQuestionError(f"There is no sentence {number}: the story has {count}.")
    return question


def chain_of(statement: str, context: Context) -> tuple[str, ...]:
    """Whose belief an option such as "Bo believes the soup is salty" gives."""
    reader = _Reader(context)
    return tuple(map(reader.masks.unmasked, reader.minds(statement)))


def unframed(statement: str, context: Context) -> str:
    """An option such as "Bo believes the soup is salty", without the minds around it."""
    return _Reader(context).unframed(statement)
