"""The few words that best stand for something said."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from symtom.values import COLOURS, WEEKDAYS
from symtom.words import ARTICLES, AUXILIARIES, FUNCTION_WORDS, POSSESSIVES, PREPOSITIONS, table

MOST_LETTERS = 30
#: Words that weigh less than this tell nothing.
TELLING = 3.5
_LIGHT, _PLAIN, _SPECIFIC = 0.7, 2.0, 3.0

#: These are left out of a label, which then reads like a headline.
_DROPPED = (ARTICLES | POSSESSIVES | AUXILIARIES - {"cannot"}) | table("""
    really actually just very quite already finally totally pretty also still even basically
    literally definitely honestly me us i we i'm i've i'll i'd we're we've we'll we'd it's
    that's there's he's she's they're they've you're you've he'll she'll they'll you'll it'll
""")
_NEGATIONS = table("not no never cannot nobody neither without")
#: The words of greetings, reactions and partings, and those that only keep talk going.
_IDLE = (FUNCTION_WORDS | _DROPPED) | table("""
    oh ah aw ha haha hah lol wow hmm um uh er ooh ugh oops hey hi hello hiya bye goodbye cheers brb
    yes yeah yep yup nope ok okay sure right well alright fine please thanks thank sorry excuse
    pardon welcome congratulations congrats goodness gosh god dear guys folks anyway anyways
    good great nice lovely wonderful amazing awesome fantastic brilliant cool perfect excellent
    glad happy exciting excited interesting incredible impressive beautiful huge brave terrible
    awful funny fun true exactly absolutely indeed agree agreed sound sounds love luck shame
    see hear heard know knew think thought thinking mean guess suppose hope say said saying tell
    telling told talk talking chat chatting catch catching speaking mention miss missed mind wait
    let let's can get got go going gonna gotta come back way thing things bit lot much more many
    too now again ever sec second minute moment honest idea news course care worry worries
    case point sense kind sort one ones any such own else end mostly regards best
""")
_COMMON = table("""
    want wanted need needs needed make made makes take took takes taking keep kept put give gave
    went gone goes came comes coming getting gets look looks looking feel feels felt try trying
    tried use used start started plan run leave leaving step grab head join late time day days
    week month year last first new old big little long morning afternoon evening night people
    tomorrow yesterday today tonight home work place stuff better few change stay
""")
_EXACT = table(f"""
    two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty
    sixty seventy eighty ninety hundred thousand million dozen noon midnight third fourth fifth
    ninth eighth twelfth {" ".join([*WEEKDAYS, *COLOURS])}
""")
_NUMBER = re.compile(r".*\d.*|\w+(?:teen|[xnte]th)|(?:twenty|thirty|forty|fifty)-\w+")
_WORD = re.compile(r"[$£€#]?\w+(?:['’.:,/&-]\w+)*%?")
_BREAK = re.compile(
    r"(?i)[,;:.!?…]\s|\s[-–]\s|[—()]|\s(?=(?:but|because|since|though|although|so|which|while"
    r"|before I|and (?:I|we|my|our|he|she|they|it|then))\b)"
)
#: After one of these, words are not plainly so, and a label must say that.
_HEDGES = table("if unless maybe perhaps might")
_MOST_WORDS = 120


class Gist(NamedTuple):
    weight: float
    label: str


class _Word(NamedTuple):
    text: str
    weight: float


def _is_negation(word: str) -> bool:
    return word in _NEGATIONS or word.endswith("n't")


def _weight(word: str, opens: bool, names: Container[str]) -> float:
    said = word.lower().replace("’", "'")
    if word in names:
        return 0 if opens else _LIGHT
    if said in _COMMON:
        return _LIGHT
    if said in _IDLE or _is_negation(said):
        return 0
    if not word.isascii() and word.lower() == word.upper():  # A script that has no spaces.
        return len(word) * _LIGHT
    named = word[0].isupper() and not opens
    return _SPECIFIC if named or said in _EXACT or _NUMBER.fullmatch(said) else _PLAIN


def _stretches(words: Sequence[_Word]) -> Iterator[Gist]:
    """Each run of a clause's words that fits in a label, less for cutting a phrase in two."""
    kept = [at for at, word in enumerate(words) if word.text.lower() not in _DROPPED - _HEDGES]
    qualifier = ""
    for place, first in enumerate(kept):
        said = words[first].text.lower().replace("’", "'")
        if not words[first].weight:
            if _is_negation(said) or said in _HEDGES:
                qualifier = words[first].text
            continue
        label, weight = qualifier, -1.0 * bool(first and words[first - 1].weight >= _PLAIN)
        for last in kept[place:]:
            label = f"{label} {words[last].text}".lstrip()
            if len(label) > MOST_LETTERS and last > first:
                break
            weight += words[last].weight
            following = words[last + 1 : last + 2]
            cut = any(word.weight >= _PLAIN for word in following)
            if words[last].weight and words[last].text.lower() not in PREPOSITIONS:
                yield Gist(weight - 1.5 * cut, label)


def _shortened(words: str) -> str:
    return words if len(words) <= MOST_LETTERS else words[: MOST_LETTERS - 1].rstrip() + "…"


def gist(sentence: str, names: Container[str] = ()) -> Gist:
    """Its most telling words, and how much it tells. The `names` are of those who are talking.

    >>> gist("Oh, and my aunt lent us eight thousand pounds!").label
    'lent eight thousand pounds'
    >>> gist("Sadly I can't afford the flight to Oslo.").label
    "can't afford flight to Oslo"
    >>> gist("Wow, that sounds amazing, Bo.", ["Bo"]).weight < TELLING
    True
    """
    found: list[Gist] = []
    total, left = 0.0, _MOST_WORDS
    for number, clause in enumerate(_BREAK.split(sentence)):
        said = _WORD.findall(clause)[:left]
        left -= len(said)
        called = len(said) == 1 and said[0] in names
        words = [
            _Word(word, _weight(word, called or (not at and not number), names))
            for at, word in enumerate(said)
        ]
        total += sum(word.weight for word in words)
        found += _stretches(words)
    best = max(found, key=lambda one: one.weight, default=Gist(0, sentence))
    if len(sentence.rstrip(".!")) <= MOST_LETTERS:
        best = best._replace(label=sentence.rstrip("."))
    # A bare "Friday" or "40 euros" is an answer, and tells as much as a longer statement.
    brief = best.weight >= _SPECIFIC and total == best.weight
    weight = max(best.weight + (total - best.weight) / 4, TELLING * brief)
    return Gist(weight, _shortened(best.label) or sentence[:MOST_LETTERS])
