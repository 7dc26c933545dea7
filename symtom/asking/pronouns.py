"""Works out whom and what a question's pronouns mean."""

from collections.abc import Sequence

from symtom.asking.mentions import GENDER, SEEKING, THINKING, Mentions, Token
from symtom.phrasing import the
from symtom.words import is_plural

_HOLDING = ("contain", "contains", "hold", "holds")
_WITHIN = ("in", "inside", "into", "on", "of", "open", "opened", "opens")


def resolve_pronouns(
    main: Sequence[Token], clause: Sequence[Token], mentions: Mentions
) -> tuple[list[Token], tuple[Token, ...], tuple[str, ...]]:
    """The main clause and the time clause with entities for pronouns, and any warnings."""
    tokens = [*main, *clause]
    warnings = []
    for at, token in enumerate(tokens):
        if token.entity or tokens[at + 1 : at + 2] == [Token("true")]:
            continue
        if token.word in GENDER:
            candidates = _people(token.word, tokens, at, len(main), mentions)
        elif token.word in ("it", "them", "they"):
            candidates = _things(token.word, tokens, at, len(main), mentions)
        else:
            continue
        if candidates:
            tokens[at] = Token(token.word, candidates[0], mentions.cast[candidates[0]])
        if len(candidates) > 1 and at < len(main):
            warnings.append(f"“{token.word}” in the question is taken to be {the(candidates[0])}.")
    return tokens[: len(main)], tuple(tokens[len(main) :]), tuple(warnings)


def _people(word: str, tokens: list[Token], at: int, end: int, mentions: Mentions) -> list[str]:
    """Someone else in the question, or else in the story; seldom the one named just before."""
    possible = mentions.called(word)
    before = [t.entity for t in tokens[:at] if t.entity and t.kind == "person"]
    after = [t.entity for t in tokens[end:] if t.entity and t.kind == "person"]
    named = [*reversed(before)] if at >= end else [*reversed(before[:-1]), *after]
    if fitting := [person for person in named if person in possible]:
        return fitting[:1]
    others = [person for person in possible if person not in before[-1:]] or possible
    called = (mentions.is_called(person, word) for person in before[-1:])
    surely = [person for person in others if mentions.is_called(person, word)]
    nested = any(token.word in SEEKING | THINKING for token in tokens[at + 1 : at + 4])
    return surely or (before[-1:] if any(called) and not nested else others)


def _things(word: str, tokens: list[Token], at: int, end: int, mentions: Mentions) -> list[str]:
    """ "In it" is a container; any other "it" is the thing that the story is about."""
    holds = any(token.word in _HOLDING for token in tokens[at + 1 : at + 2])
    holder = holds or (at > 0 and tokens[at - 1].word in _WITHIN)
    kinds = ("container", "thing") if holder else ("thing", "container")
    other_clause = tokens[end:] if at < end else tokens[:end]
    if named := [t.entity for t in other_clause if t.entity and t.kind == kinds[0]]:
        return named[:1]
    own = {token.entity for token in (tokens[:end] if at < end else tokens[end:])}
    found = [name for name in mentions.prominent(*kinds) if name not in own]
    return [name for name in found if is_plural(name) == (word != "it")] or found
