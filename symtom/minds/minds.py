"""Every chain's mind, each computed when first asked for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from symtom.errors import MAX_ORDER, SymToMError
from symtom.language.sentences import EntityKind
from symtom.minds.mind import Mind
from symtom.minds.percepts import Chain, Percept, perceive


def collapse(people: Iterable[str]) -> Chain:
    """People know their own minds: what Bob thinks Bob thinks is what Bob thinks."""
    chain = tuple(person for person, _ in groupby(people))
    if len(chain) > MAX_ORDER:
        raise SymToMError(f"The belief chain is over the limit of {MAX_ORDER} people.")
    return chain


class Minds:
    """The world and the beliefs that a history gives."""

    def __init__(self, history: Sequence[Percept], cast: Mapping[str, EntityKind]) -> None:
        self._history, self._cast = history, cast
        self._minds: dict[Chain, Mind] = {}

    def __getitem__(self, chain: Chain) -> Mind:
        if chain not in self._minds:
            outer = self[chain[:-1]] if chain else None
            history = perceive(chain[-1], outer.history) if outer else self._history
            self._minds[chain] = Mind(chain, history, self._cast, outer)
        return self._minds[chain]
