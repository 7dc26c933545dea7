"""A generated data set: plots acted out, with their questions and labels."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from symtom.bench.generating.plots import PLOTS, Size
from symtom.bench.generating.simulator import Simulator
from symtom.bench.generating.wordings import reword
from symtom.bench.items import Item


def _question(chain: Sequence[str], thing: str) -> str:
    """
    >>> _question(["Ann", "Bo", "Cy"], "key")
    'Where does Ann think that Bo thinks that Cy will look for the key?'
    """
    if not chain:
        return f"Where is the {thing} really?"
    if len(chain) == 1:
        return f"Where will {chain[0]} look for the {thing}?"
    thinkers = " thinks that ".join(chain[1:])
    return f"Where does {chain[0]} think that {thinkers} will look for the {thing}?"


def generate(
    kind: str, stories: int = 100, seed: int = 0, size: Size | None = None, paraphrase: bool = False
) -> Iterator[Item]:
    """Each story has its own seed, so a longer or a reworded set has the same plots and ids."""
    plot = PLOTS[kind]
    for number in range(1, stories + 1):
        name = f"{kind}-{seed}-{number}"
        random, story = Random(name), Simulator(open_containers=plot.rules == "tomi")
        asked = plot.act(story, random, size or Size())
        text = " ".join(reword(s, random) if paraphrase else s for s in story.sentences)
        for n, (chain, thing) in enumerate(asked, 1):
            answer = story.belief(chain, thing)
            true = answer == story.belief((), thing)
            yield Item(
                id=f"{name}-{n}",
                story=text,
                question=_question(chain, thing),
                answer=answer,
                rules=plot.rules,
                type=f"{kind}, order {len(chain)}",
                order=len(chain),
                belief=None if not chain else "true" if true else "false",
            )


def lines(items: Iterable[Item]) -> Iterator[str]:
    """Items as JSON Lines."""
    return (item.model_dump_json(exclude_defaults=True) + "\n" for item in items)
