"""The method's last step: the embedded model answers from what the chain witnessed, or declines."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from symtom.asking.claims import Claims
from symtom.asking.options import choose
from symtom.reading.prose import encoder
from symtom.reading.prose.encoder import Scores, softmax

#: The classes of the model's output, in order.
CONTRADICTION, ENTAILMENT, NEUTRAL = range(3)
#: It declines below these likelihoods, by the sort of answer.
_LEAST_LIKELY = {"options": 0.5, "yes or no": 0.9, "words": 0.9}
#: Only a choice among options is ever sure, and from this likelihood.
_SURE = 0.98


class Choice(NamedTuple):
    likelihood: float
    answer: str | None


@lru_cache(maxsize=2_000)
def _judged(premise: str, statement: str) -> Scores:
    return encoder.judge(premise, statement)


def weighed(claims: Claims, options: Sequence[str], of_a_mind: bool) -> list[Choice]:
    """Each answer with its likelihood, the likeliest first. None is to decline."""
    scores = np.stack([_judged(claims.premise, statement) for statement in claims.statements])
    if claims.answers:
        support = scores[:, ENTAILMENT] - np.logaddexp(scores[:, CONTRADICTION], scores[:, NEUTRAL])
        # One of the options is taken to be right; of the prompt's own words, none may be.
        shares = softmax(support if options else np.append(support, np.float32(0))).tolist()
        found = list(map(Choice, shares, [*claims.answers, None]))
    else:
        shares = softmax(scores[0]).tolist()
        # With no belief, "Does she think so?" is no; of the world, there is no telling.
        unsaid = shares[NEUTRAL]
        found = [
            Choice(shares[ENTAILMENT], choose("yes", options)),
            Choice(shares[CONTRADICTION] + unsaid * of_a_mind, choose("no", options)),
            Choice(unsaid * (not of_a_mind), None),
        ]
    return sorted(found, key=lambda choice: -choice.likelihood)


def chosen(claims: Claims, options: Sequence[str], of_a_mind: bool) -> tuple[str | None, bool]:
    """The answer, if any, and whether it is sure."""
    likelihood, answer = weighed(claims, options, of_a_mind)[0]
    sort = "yes or no" if not claims.answers else "options" if options else "words"
    if likelihood < _LEAST_LIKELY[sort]:
        return None, False
    return answer, sort == "options" and likelihood >= _SURE
