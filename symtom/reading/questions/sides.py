"""The clauses beside a question's main one: times, what-ifs and context."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.reading.questions import clauses, gaps, stamps
from symtom.reading.questions.forms import Seeks
from symtom.reading.questions.masks import ANY, MASK, PERSON
from symtom.reading.questions.rewording import CLAUSES, MOTIVE, SUPPOSITIONS, compiled, reworded
from symtom.values import PARTS_OF_DAY

#: Stands for the main clause with someone else in it: "before Bo (did)".
SAME = "="

_LINKS: dict[str, str] = {
    **dict.fromkeys(["before", "until", "till", "prior to", "by the time"], "before"),
    **dict.fromkeys(["up until", "ahead of", "at the moment just before"], "before"),
    "following": "after",
    **dict.fromkeys(["after", "once", "since", "now that", "as soon as", "upon", "on"], "after"),
    **dict.fromkeys(["when", "at the moment", "at the time", "as", "at the point"], "when"),
    **dict.fromkeys(["while", "during"], "while"),
    **dict.fromkeys(["if", "suppose", "supposing", "assuming", "imagine", "what if"], "if"),
    "suppose instead": "instead",
    **dict.fromkeys(["earlier than", "sooner than"], "before"),
    "later than": "after",
}
_LINK = re.compile(
    r"(?:^| )(?:, )?(?:(?:just|right|immediately|straight|shortly|directly) )?"
    rf"({'|'.join(sorted(_LINKS, key=len, reverse=True))})(?<! on(?! [\w-]+ing))"
    r"(?: that| when)?(?= )"
)
_DATED = re.compile(
    r" (?:on|at|in the|last|that|this) "
    rf"((?:\w+day|dawn|dusk|lunchtime|{'|'.join(PARTS_OF_DAY)}|\d{{4}})(?: \w+)?)$"
)
_RANKED = re.compile(
    r"\( (?:at )?(first|second|third|last) \)"
    r"|(?:for )?(?:the )?\b(first|second|third|last)\b(?! night)(?: time)?"
)
_MAIN_CLAUSE = re.compile(r" [,:] | (?=(?:where|what|who|which|how|will|would|does|did|is|was) )")
#: After one of these, "when" and "if" open a question inside the question.
_EMBEDDING = re.compile(r"(?:know|knows|knew|about|ask|asks|tell|tells|told|or|idea)$")


class Side(NamedTuple):
    """A clause, its `link` to the main one, and its proposition if it has one. An `inner` time is
    that of what is known, and not of the knowing."""

    link: str
    words: str
    that: p.Proposition | None
    inner: bool = False

    @property
    def moment(self) -> stamps.Moment:
        """The day or the clock time that it is, if that is all."""
        tokens = self.words.split()
        found, taken = stamps.leading(tokens)
        return found if taken == len(tokens) and found.keys() - {"part"} else {}

    @property
    def is_motive(self) -> bool:
        """Whether it only says why someone is about to look for something."""
        deed = self.that.deed if isinstance(self.that, e.Did) else None
        seeks = isinstance(self.that, Seeks) and bool(self.that.thing or not self.link)
        if seeks or isinstance(self.that, p.Wants) or isinstance(deed, e.Seek):
            return True
        if not self.link and re.match(r"to |[a-z]+ing ", self.words):
            return True
        if not self.link and isinstance(deed, e.Do) and not deed.value and not deed.uses_up:
            return True  # "Mae is craving the cookie."
        typed = self.that and not isinstance(deed or self.that, e.Gesture | e.Do | q.Both)
        return not typed and bool(compiled(MOTIVE).search(self.words))

    @property
    def may_place_something(self) -> bool:
        """Whether it names one thing with another."""
        return len({mask for mask in MASK.findall(self.words) if mask[1] not in "pr"}) > 1


def is_of_the_past(main: str) -> bool:
    """ "Does Ann know where it was ...?" asks what she knows now, of then."""
    return bool(re.match(r"(?:does|do|who knows) .*\b(?:was|were|had)\b", main))


def side(link: str, words: str, subject: str = "", inner: bool = False) -> Side:
    """ "Before leaving" and "before Bo did" lean on the main clause."""
    if link and (bare := Side(link, words, None, inner)).moment:
        return bare
    if ranked := _RANKED.search(words):
        bare = side(link, " ".join(words.replace(ranked[0], " ").split()), subject, inner)
        order = cast(q.Order, ranked[1] or ranked[2])
        timed = isinstance(bare.that, e.Did) and link not in ("", "if", "instead")
        return bare._replace(that=q.InTurn(bare.that, order)) if timed and bare.that else bare
    words = re.sub(r" (?:instead|again|later|ever|at all)\b|\bjust ", "", words.strip(" ,"))
    if not words:
        return Side(link, "", None)
    if re.fullmatch(rf"{ANY}(?: (?:did|does|had|was))?", words):
        return Side(link, words, p.Open(SAME, (words.split()[0],)) if link else None, inner)
    if link == "if" and re.search(r"\b(?:had|were|was)\b(?! to)", words):
        link = "instead"
    if re.fullmatch(r"(?:away|out|outside|gone|absent|(?:in|out of|outside|away from) \S+)", words):
        words = f"{subject} is {words}"
    elif words in ("being told", "hearing"):
        words = f"someone tells {subject}"
    said = re.sub(r"\bhad (not|never) ", r"\1 ", words)
    said = reworded(said, SUPPOSITIONS) if link in ("if", "instead") else said
    attempts = (said, f"{subject} {said}") if re.match(r"(?:[\w-]+ing|being)\b", said) else (said,)
    found = (clauses.claim(gaps.split(reworded(one, CLAUSES))) for one in reversed(attempts))
    return Side(link, words, next((x for x in found if x and not q.is_open(x)), None), inner)


def context(sentence: str) -> Side:
    """A sentence before the question."""
    link = _LINK.match(sentence)
    if link and _LINKS[link[1]] in ("if", "instead"):
        return side(_LINKS[link[1]], sentence[link.end() :])
    return side("", sentence)


def _stamped(tokens: list[str]) -> Iterator[tuple[str, str, str, bool]]:
    """ "At ten, ...", "... on Friday"."""
    for _, start, end in stamps.moments(tokens):
        if not start or end == len(tokens):
            rest = " ".join(tokens[:start] + tokens[end:])
            link = _LINKS[tokens[start]] if tokens[start] in _LINKS.keys() - {"on"} else "when"
            yield rest, link, " ".join(tokens[start:end]), is_of_the_past(rest)


def splits(text: str) -> Iterator[tuple[str, str, str, bool]]:
    """Each way to take a clause off: (the rest, its link, its words, whether it is inner)."""
    bracketed = re.search(r" \( ([^()]*) \)$", text)
    if bracketed and (opening := _LINK.match(bracketed[1])):
        yield text[: bracketed.start()], _LINKS[opening[1]], bracketed[1][opening.end() :], True
        return
    if had := re.match(rf"had ({PERSON}) (.+?) , (.+)", text):
        yield had[3], "instead", f"{had[1]} had {had[2]}", False
    if had := re.match(rf"(.+ would .+?)(?: ,)? had ({PERSON}) (.+)", text):
        yield had[1], "instead", f"{had[2]} had {had[3]}", False
    if absence := re.fullmatch(
        rf"(?:(.+) )?(?:in|during) ({PERSON}) 's absence(?: ,)?(?: (.+))?", text
    ):
        yield " ".join(filter(None, absence.group(1, 3))), "while", f"{absence[2]} is away", False
    yield from _stamped(text.split(" "))
    if dated := _DATED.search(text):
        yield text[: dated.start()], "when", dated[1], False
    for link in _LINK.finditer(text):
        main, rest, kind = text[: link.start()], text[link.end() + 1 :], _LINKS[link[1]]
        if (link[1] == "on" and not re.match(r"[\w-]+ing\b", rest)) or (
            link[1] in ("suppose", "imagine") and MASK.fullmatch(main.rpartition(" ")[2])
        ):
            continue  # "On which day ...", "Where does Ann suppose ..."
        if link[1] == "as" and re.match(
            r"\S+ (?:sees|understands|remembers) \S+(?:$| , )|far ", rest
        ):
            continue  # "As Ann sees it" is a viewpoint.
        if not main:
            for cut in sorted(_MAIN_CLAUSE.finditer(rest), key=lambda cut: cut[0] == " "):
                yield rest[cut.end() :], kind, rest[: cut.start()], False
        elif link[1] == "as" and re.search(r"(?:disguised|dressed|dressed up|labelled)$", main):
            continue
        elif not _EMBEDDING.search(main) or kind not in ("when", "if"):
            done = kind == "when" and re.match(r"had ", main)  # "Had Bo left when ...?"
            yield main, "before" if done else kind, rest, is_of_the_past(main)
            if blank := re.fullmatch(r"(.+?)(?: ,)? ((?:is|was) (?:in )?(?:the )?\[\])", rest):
                yield f"{main} {blank[2]}", kind, blank[1], False  # "The one there when ... is ___"
