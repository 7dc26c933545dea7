"""Works out what a question asks: whose mind, about what, and when.

Questions are worded too freely for a table of forms, so this finds the story's entities in the
question, and reads the structure from the few words between them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from symtom import words
from symtom.asking.mentions import (
    COMMON,
    KNOWING,
    SEEKING,
    THINKING,
    Mentions,
    Token,
    UnclearQuestionError,
)
from symtom.asking.pronouns import resolve_pronouns
from symtom.errors import SymToMError
from symtom.minds.minds import collapse
from symtom.minds.percepts import Chain
from symtom.words import key, table

MAX_WORDS = 200

Form = Literal["where", "room", "container", "contents", "label", "who", "whether", "open"]

_AUXILIARIES = words.AUXILIARIES - {"be", "been", "being"} | {"can"}
_JUDGING = table("not unaware false true wrong mistaken correct")
_ASKING = table("where what which who whom whose")
_WRITING = table("label written printed sticker")
_WITHIN = table("in inside contain contains contained contents")
_HOLDING = table("full hold holds holding on under find has have see discover")
_TIME_LINKS = table("before after while when once until upon")
_AT_FIRST = table("beginning start originally initially outset original initial begin")
_OPTIONS = re.compile(r"\(([^()]*(?:/| or )[^()]*)\)\W*$")
_INSTRUCTION = re.compile(r"(?i)(?<=\?)\s*(?:please )?(?:answer|reply|choose)\b.*$")


@dataclass(frozen=True)
class Question:
    """A question, understood.

    `core` is what is left once the chain and the time clause are taken out. `knows` is set when
    the last mind is asked whether it knows. `when` is "", "first", or the word that opens the
    time `clause`.
    """

    text: str
    chain: Chain
    form: Form
    core: tuple[Token, ...]
    knows: bool = False
    when: str = ""
    clause: tuple[Token, ...] = ()
    options: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.core if not token.entity]

    @property
    def clause_text(self) -> str:
        """The question as typed, from after its last verb of thinking."""
        typed = self.text.rstrip("? ").split()
        cut = max(
            (at for at, word in enumerate(typed) if word.lower() in THINKING | KNOWING), default=0
        )
        return " ".join(typed[cut + 1 :]).removeprefix("that ")

    @property
    def entities(self) -> list[str]:
        return list(dict.fromkeys(token.entity for token in self.core if token.entity))


def understand(
    text: str, mentions: Mentions, choices: Sequence[str] = (), chain: Chain | None = None
) -> Question:
    """Parse a question. A `chain` asks it of that mind instead of the one that it names."""
    if not text.strip():
        raise SymToMError("The question is empty.")
    if len(text.split()) > MAX_WORDS or len(text) > 20 * MAX_WORDS:
        raise SymToMError(f"The question is over the limit of {MAX_WORDS} words.")
    body = _INSTRUCTION.sub("", " ".join(text.split()))
    options = tuple(choices)
    if listed := _OPTIONS.search(body):
        options = options or tuple(filter(None, map(str.strip, re.split("/|,| or ", listed[1]))))
        body = body[: listed.start()]
    topical = re.search(r"(?i)\b(?:knows?|belief|heard) (?:about|on)\b", body)
    main, when, clause = (mentions.find(body), "", ()) if topical else _split_time(body, mentions)
    main, clause, warnings = resolve_pronouns(main, clause, mentions)
    people, core, knows = _take_chain(main)
    if not when and _at_first(main):
        when = "first"
    question = Question(
        body.strip(), collapse(people if chain is None else chain), _form(main, core), core,
        knows, when, clause, options, warnings,
    )  # fmt: skip
    _check_names(body, main, mentions)
    return _with_alternatives(question)


def _split_time(text: str, mentions: Mentions) -> tuple[list[Token], str, tuple[Token, ...]]:
    opening, comma, rest = text.partition(",")
    lead = mentions.find(opening)
    if comma and lead and lead[0].word in _TIME_LINKS | {"if"} and not lead[0].entity:
        return mentions.find(rest), lead[0].word, tuple(lead[1:])
    tokens = mentions.find(text)
    for at, token in enumerate(tokens):
        if at and token.word in _TIME_LINKS and not token.entity:
            return tokens[:at], token.word, tuple(tokens[at + 1 :])
    return tokens, "", ()


def _at_first(tokens: list[Token]) -> bool:
    plain = [token.word for token in tokens if not token.entity]
    past = not {"will", "would", "going"} & set(plain) and {
        "was",
        "were",
        "did",
        "had",
        "at",
    } & set(plain)
    return bool(_AT_FIRST & set(plain)) or ("first" in plain and bool(past))


def _take_chain(tokens: list[Token]) -> tuple[list[str], tuple[Token, ...], bool]:
    """The people who think, know or look, in order; and the question without them."""
    people: list[str] = []
    core: list[Token] = []
    spoken = [token.word for token in tokens]
    knows = False
    skip = 0
    for at, token in enumerate(tokens):
        if at < skip:
            continue
        if token.kind != "person" or not token.entity:
            core.append(token)
            continue
        end = next((i for i in range(at + 1, len(tokens)) if tokens[i].entity), len(tokens))
        following = spoken[at + 1 : end]
        verbs = [i for i, word in enumerate(following, 1) if word in THINKING | KNOWING]
        if spoken[at - 2 : at] == ["according", "to"]:
            people.insert(0, token.entity)
            del core[-2:]
        elif "or" in spoken[:at]:
            core.append(token)  # "... or does she think ...?" asks the same mind again.
        elif verbs or _seeks(following, spoken, bool(people)):
            people.append(token.entity)
            knows = not KNOWING.isdisjoint(following)
            skip = at + 1 + max(verbs, default=0)
            core += [Token(word) for word in spoken[at + 1 : skip] if word in _JUDGING]
        elif following or end == len(tokens) or words.is_proper(tokens[end].entity or "?"):
            core.append(token)  # Otherwise an owner, as in "Sally's ball".
    return people, tuple(core), knows


def _seeks(following: list[str], all_words: list[str], nested: bool) -> bool:
    """Whether the words after a person say that they will look for something."""
    if not SEEKING & set(following):
        return False
    future = {"will", "would", "going", "should", "likely", "might"} & set(all_words)
    return bool(future) or "for" in following or (nested and "to" in following)


def _form(tokens: list[Token], core: tuple[Token, ...]) -> Form:
    spoken = [token.word for token in tokens]
    plain = {token.word for token in tokens if not token.entity}
    asking = next((at for at, word in enumerate(spoken) if word in _ASKING), None)
    start = next((at for at, word in enumerate(spoken) if word in _AUXILIARIES), len(tokens))
    if asking is None or start < min(asking, 2) or {"about", "belief", "on"} <= plain:
        return "whether" if start < len(tokens) and spoken[0] not in ("why", "how") else "open"
    word, noun = spoken[asking], " ".join(spoken[asking + 1 : asking + 2])
    kinds = {token.kind for token in core}
    forms: list[tuple[object, Form]] = [
        (word == "where", "where"),
        (word.startswith("who"), "who"),
        (noun == "room", "room"),
        (noun in words.CONTAINERS, "container"),
        (noun == "place" or "location" in plain, "where"),
        ("topic" in kinds, "whether"),
        (plain & _WRITING and ("say" in plain or not plain & _WITHIN), "label"),
        (
            "say" in plain and not plain & _WITHIN and all(t.kind != "person" for t in tokens),
            "label",
        ),
        (plain & SEEKING and "thing" in kinds and "container" not in kinds, "container"),
        (plain & (_WITHIN | _HOLDING) or (plain & THINKING and "do" not in plain), "contents"),
    ]
    return next((form for applies, form in forms if applies), "open")


def _check_names(text: str, tokens: list[Token], mentions: Mentions) -> None:
    """A word in a person's position that is nobody in the story."""
    mixed_case = not text.isupper() and not text.istitle()
    capitals = {key(word)[0] for word in text.split()[1:] if word[0].isupper() and mixed_case}
    for at, token in enumerate(tokens):
        after = tokens[at + 1].word if at + 1 < len(tokens) else ""
        before = tokens[at - 1] if at else Token("")
        thinks = after in (THINKING | KNOWING | {"look", "search"}) - {"belief", "view", "mind"}
        subject = (
            before.word in _AUXILIARIES
            and thinks
            and not any(t.kind == "person" for t in tokens[:at])
        )
        stranger = subject or (token.word in capitals and (thinks or after in ("will", "would")))
        if not token.entity and stranger and token.word not in COMMON | {"most", "likely"}:
            raise UnclearQuestionError(mentions.nearest(token.word.capitalize(), ["person"]))


def _with_alternatives(question: Question) -> Question:
    """ "... in the box or the bag?" asks where, with those options."""
    core = question.core
    at = next((i for i, token in enumerate(core) if token.word == "or" and not token.entity), None)
    if at is None or at + 1 == len(core) or core[at + 1].word == "not":
        return question
    right = next((token for token in core[at + 1 :] if token.entity), core[-1])
    left = core[at - 1]
    options = question.options or tuple(token.entity or token.word for token in (left, right))
    form = question.form
    if form == "whether":
        holders = {"container", "surface", "place"}
        form = "open"
        if left.kind in holders and right.kind in holders:
            form = "where"
        elif (
            any(token.kind == "container" for token in core[: at - 1])
            and left.word not in words.STATES
        ):
            form = "contents"
        elif left.kind == "person":
            form = "who"
    rest = core if form == "open" else core[: at - 1]
    return replace(question, core=rest, options=options, form=form)
