"""From a question as typed to its bare words: its options, instructions and contractions."""

import itertools
import re
from typing import NamedTuple

_OPTIONS = re.compile(r"\(([^()]*(?:/| or )[^()]*)\)\W*$")
_LETTERED = re.compile(r"\s\(?[Aa][).]\s+(.+?)((?:,?\s+(?:or )?\(?[B-Fb-f][).]\s+.+?)+)\W*$")
_INSTRUCTION = re.compile(r"(?i)(?<=[?.])\s*(?:please )?(?:answer|reply|choose)\b.*$")
_VERDICT = r"(true ?(?:or|/) ?false|t ?(?:or|/) ?f|yes ?(?:or|/) ?no|y/n|right or wrong)"
_VERDICTS = re.compile(
    rf"(?i)^(?:[\w ]{{0,20}}[,:] )?\W*{_VERDICT}\b\W*"
    rf"|[\s,.:;?–—(-]*\b(?:is (?:that|this|it) )?{_VERDICT}(?: pl\w+)?\W*$"
)
_BLANK = re.compile(
    r"(?i)_{2,}|(?<!\w)_(?!\w)|\[(?:mask|blank|\.*|…|\?)\]|<mask>|\(blank\)|\.{3,}|…"
)
_SENTENCE_END = re.compile(r"(?i)(?<!\b[md][rs])(?<!\bmrs)(?<!\bprof)(?<!\b[ap]\.m)[.!?]+\s+(?=\S)")
_SPELLED_OUT = [
    (re.compile(pattern, re.IGNORECASE), full)
    for pattern, full in (
        (r"\bcan'?t\b", "cannot"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should)n'?t\b", r"\1 not"),
        (r"'ll\b", " will"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (
            r"\b(where|what|how|who(?='?d \w+ (?:give|tell|hand|see)))'?d\b"
            r"(?!.*\b(?:look|search|check|think|be)\b)",
            r"\1 did",
        ),
        (r"\b(colou?r|room|container|box|time|day)'s(?= the)", r"\1 is"),
        (r"^(?:(?:h+m+|so{2,}|o+k+|u+m+|u+h+|e+r+m*|a+h+|o+h+|yo+)\b\W*)+", ""),
        (r"'d\b", " would"),
        (r"\b(who|he|she)'?s got\b", r"\1 has"),
        (r"\b(where|what)'?s (?=\S+(?: \S+)? (?:think|believe|reckon)\b)", r"\1 does "),
        (r"\b(what|where|who|how|there|that)'?s\b", r"\1 is"),
        (r"\bno[- ]one\b", "nobody"),
        (r"\b(any|every|some) (one|body)\b(?! of)", r"\1\2"),
        (r"\s[-–—]+\s|[–—]", " , "),
    )
]


class Typed(NamedTuple):
    """A question's sentences, of which the last asks; and the options that it lists."""

    sentences: list[str]
    options: tuple[str, ...]


def tidied(text: str) -> Typed:
    body = _INSTRUCTION.sub("", " ".join(text.replace("’", "'").split()))
    options: tuple[str, ...] = ()
    if verdicts := _VERDICTS.search(body):
        body = _VERDICTS.sub("", body)
        options = ("true", "false") if (verdicts[1] or verdicts[2])[0] in "tT" else ()
    elif listed := _OPTIONS.search(body):
        options = tuple(filter(None, map(str.strip, re.split("/|,| or ", listed[1]))))
        body = body[: listed.start()]
    elif lettered := _LETTERED.search(body):
        options = tuple(re.split(r",?\s+(?:or )?\(?[B-Fb-f][).]\s+", lettered[1] + lettered[2]))
        body = body[: lettered.start()]
    for pattern, full in _SPELLED_OUT:
        body = pattern.sub(full, body)
    body = re.sub(r"^(\W*\w+)(?:\.{3,}|…)\s", r"\1 , ", body)  # "so... where is it"
    quoteless = re.sub(
        r'"[^"]*"', lambda quote: "x" * len(quote[0]), body := _BLANK.sub(" [] ", body)
    )
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(quoteless)), len(body)]
    sentences = [body[start:end].strip() for start, end in itertools.pairwise(ends)]
    return Typed([one for one in sentences if any(map(str.isalnum, one))] or [""], options)
