"""From a question as typed to its bare words: its options, instructions and contractions."""

import itertools
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

_OPTIONS = re.compile(r"\(([^()]*(?:/| or )[^()]*)\)\W*$")
_LETTERED = re.compile(r"\s\(?[Aa][).]\s+(.+?)((?:,?\s+(?:or )?\(?[B-Fb-f][).]\s+.+?)+)\W*$")
_INSTRUCTION = re.compile(r"([?.])\s*(?i:(?:please )?(?:answer|reply|choose))\b.*$")
_VERDICT = r"(true ?(?:or|/) ?false|t ?(?:or|/) ?f|yes ?(?:or|/) ?no|y/n|right or wrong)"
#: Every verdict has this in it, which is much quicker to look for.
_VERDICT_SIGN = re.compile(r"(?:or|/) ?[fnw]")
_VERDICTS = (
    rf"(?i)^(?:[\w ]{{0,20}}[,:] )?\W*{_VERDICT}\b\W*"
    rf"|[\s,.:;?–—(-]*\b(?:is (?:that|this|it) )?{_VERDICT}(?: pl\w+)?\W*$"
)
_BLANK_SIGN = re.compile(r"[_\[<(…]|\.\.\.")
_BLANK = re.compile(
    r"(?i)_{2,}|(?<!\w)_(?!\w)|\[(?:mask|blank|\.*|…|\?)\]|<mask>|\(blank\)|\.{3,}|…"
)
#: "So... where is it?"
_TRAILING_OFF = re.compile(r"^(\W*\w+)(?:\.{3,}|…)\s")
_QUOTATION = re.compile(r'"[^"]*"')
_STOP = re.compile(r"[.!?]\s+\S")
_SENTENCE_END = re.compile(r"(?i)(?<!\b[md][rs])(?<!\bmrs)(?<!\bprof)(?<!\b[ap]\.m)[.!?]+\s+(?=\S)")
#: Each row opens with the letters, of any case, without one of which its pattern cannot match.
_SPELLED_OUT = [
    (("n't", "cant"), r"\bcan'?t\b", "cannot"),
    (("n't", "wont"), r"\bwon'?t\b", "will not"),
    (
        ("n't", "ont", "snt", "dnt", "ent"),
        r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should)n'?t\b",
        r"\1 not",
    ),
    (("'ll",), r"'ll\b", " will"),
    (("'re",), r"'re\b", " are"),
    (("'ve",), r"'ve\b", " have"),
    (
        ("'d", "whered", "whatd", "howd", "whod"),
        r"\b(where|what|how|who(?='?d \w+ (?:give|tell|hand|see)))'?d\b"
        r"(?!.*\b(?:look|search|check|think|be)\b)",
        r"\1 did",
    ),
    (("'s",), r"\b(colou?r|room|container|box|time|day)'s(?= the)", r"\1 is"),
    (("",), r"^(?:(?:h+m+|so{2,}|o+k+|u+m+|u+h+|e+r+m*|a+h+|o+h+|yo+)\b\W*)+", ""),
    (("'d",), r"'d\b", " would"),
    (("s got",), r"\b(who|he|she)'?s got\b", r"\1 has"),
    (
        ("'s", "wheres", "whats"),
        r"\b(where|what)'?s (?=\S+(?: \S+)? (?:think|believe|reckon)\b)",
        r"\1 does ",
    ),
    (("'s", "ats", "eres", "whos", "hows"), r"\b(what|where|who|how|there|that)'?s\b", r"\1 is"),
    (("no one", "no-one"), r"\bno[- ]one\b", "nobody"),
    ((" one", " body"), r"\b(any|every|some) (one|body)\b(?! of)", r"\1\2"),
    (("-", "–", "—"), r"\s[-–—]+\s|[–—]", " , "),
]


class Typed(NamedTuple):
    """A question's sentences, of which the last asks; and the options that it lists."""

    sentences: Sequence[str]
    options: tuple[str, ...]


@cache
def _caseless(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def _spelled_out(text: str) -> str:
    lower = text.lower()
    for cues, pattern, full in _SPELLED_OUT:
        for cue in cues:
            if cue in lower:
                text = _caseless(pattern).sub(full, text)
                lower = text.lower()
                break
    return text


@lru_cache(maxsize=5_000)
def tidied(text: str) -> Typed:
    body = _INSTRUCTION.sub(lambda found: found[1], " ".join(text.replace("’", "'").split()))
    options: tuple[str, ...] = ()
    if _VERDICT_SIGN.search(body.lower()) and (verdicts := re.search(_VERDICTS, body)):
        body = verdicts.re.sub("", body)
        options = ("true", "false") if (verdicts[1] or verdicts[2])[0] in "tT" else ()
    elif listed := _OPTIONS.search(body):
        options = tuple(filter(None, map(str.strip, re.split("/|,| or ", listed[1]))))
        body = body[: listed.start()]
    elif (")" in body or "." in body) and (lettered := _LETTERED.search(body)):
        options = tuple(re.split(r",?\s+(?:or )?\(?[B-Fb-f][).]\s+", lettered[1] + lettered[2]))
        body = body[: lettered.start()]
    body = _spelled_out(body)
    if _BLANK_SIGN.search(body):
        body = _BLANK.sub(" [] ", _TRAILING_OFF.sub(r"\1 , ", body))
    if not _STOP.search(body):
        return Typed([body.strip() if any(map(str.isalnum, body)) else ""], options)
    quoteless = _QUOTATION.sub(lambda quote: "x" * len(quote[0]), body)
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(quoteless)), len(body)]
    sentences = [body[start:end].strip() for start, end in itertools.pairwise(ends)]
    return Typed([one for one in sentences if any(map(str.isalnum, one))] or [""], options)
