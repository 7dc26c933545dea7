"""From a model's free-form reply to an answer that can be compared with the graph's."""

import re
from collections.abc import Mapping, Sequence

import sentencex

from symtom.asking.options import choose
from symtom.language.sentences import EntityKind
from symtom.models.model import without_thought
from symtom.reading.mentions import Mentions
from symtom.words import key, table

_LEAD = re.compile(r"(?i)^(?:answer:\s*)?(?:(?:in|inside|on|at|under)\s+)?(?:(?:the|an?)\s+)?")
_HEDGES = table("not no never or either neither nor")


def short_answer(
    text: str, question: str, cast: Mapping[str, EntityKind], options: Sequence[str] = ()
) -> str | None:
    """The first sentence of a reply, reduced to the one thing in it that is news.

    A sentence that hedges or names several things stays as it is, and so matches no label.

    >>> cast = {"key": "thing", "red_box": "container", "bag": "container"}
    >>> short_answer("The key is in the red box. Bo put it there.", "Where is the key?", cast)
    'red_box'
    >>> short_answer("In the red box or the bag.", "Where is the key?", cast)
    'red box or the bag'
    """
    said = without_thought(text).replace("*", "").strip()
    sentences = sentencex.segment("en", said.partition("\n")[0])
    first = next(iter(sentences), "").strip(" .!\"'“”")
    spoken = key(first)
    if not any(spoken):
        return None
    if exact := [option for option in options if key(option) in (spoken, key(said))]:
        return exact[0]
    if verdict := re.match(r"(?i)(yes|no|unknown)\s*(?:[,.;:!–—-]|$)", first):
        return choose(verdict[1].lower(), options)
    mentions = Mentions(cast)
    asked = set(mentions.named(question)) if not options else set()
    news = set(mentions.named(first)) - asked
    if len(news) == 1 and not _HEDGES & set(spoken) and not options:
        return news.pop()
    return choose(_LEAD.sub("", first), options)
