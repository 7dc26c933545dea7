"""What an entity's name tells of it: the properties that the rules of belief go by."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from symtom import lexicon, words
from symtom.language.events import Event, Label
from symtom.language.propositions import At, Contains, Labelled
from symtom.language.sentences import EntityKind, Traits
from symtom.values import COLOURS, MATERIALS
from symtom.words import head, table

#: What a package may be named for; a plural or a brand ("Smarties tube") counts as well.
GOODS = table("""
    cereal crayon egg biscuit cookie chocolate candy sweet milk juice tea coffee sugar flour salt
    rice pasta jam honey pencil shoe match plaster band-aid bandage pizza cake crisp chip cracker
    soup paint tissue toothpaste shampoo soap pill medicine wine water soda cola popcorn raisin
    peanut butter ice-cream cream yogurt yoghurt jewellery jewelry cigar chalk lego sewing pickle
    doughnut donut mint gum toffee spice pepper oil vinegar ketchup lemonade cocoa puzzle battery
    margarine
""")
_COUNTED = table("""
    crayon egg biscuit cookie sweet pencil shoe plaster band-aid bandage crisp chip cracker tissue
    pill raisin peanut cigar pickle doughnut donut mint
""")
#: Words before "box" or "bag" that say what it is like, or where it goes.
_NOT_GOODS = (
    COLOURS
    | MATERIALS
    | words.PLACES
    | words.CONTAINERS
    | table("""
    storage gift lunch gym sports tote duffel duffle shopping carrier travel display music post
    mail shipping packing moving delivery mystery memory property prop treasure beach plain other
    big small little large old new top bottom left right first second tall round square
""")
)


def _packaged_goods(container: str, has_contents: bool) -> str:
    """What a container's name says that it is for: "crayons" for a crayon box.

    Any noun may say so, if the story goes on to say what the container really holds.
    """
    said = container.split()
    if len(said) < 2 or head(container) not in words.PACKAGES:
        return ""
    if said[1] == "of":
        return " ".join(said[2:])
    goods, lower = said[-2], said[-2].lower()
    if lower in GOODS:
        return lexicon.with_s(goods) if lower in _COUNTED else goods
    if lower in _NOT_GOODS or goods.endswith(("'s", "’s")):
        return ""
    if goods[0].isupper() or (words.is_plural(goods) and lexicon.lemma(lower) in GOODS):
        return goods
    return (
        lexicon.plural(lower)
        if has_contents and lexicon.parts(lower) & {"NOUN", "ADJ"} == {"NOUN"}
        else ""
    )


@lru_cache(maxsize=20_000)
def _by_name(name: str) -> Traits:
    """Those that hold in any story."""
    noun = head(name)
    return Traits(
        see_through=not words.CLEAR.isdisjoint(name.lower().split()[:-1]),
        portable=noun in words.BAGS,
        worn=noun in words.WORN,
        vague=name in words.ANY_PLACE,
        outdoors=noun in words.OUTDOORS,
    )


def traits(cast: Mapping[str, EntityKind], events: Iterable[Event]) -> dict[str, Traits]:
    labels: dict[str, str] = {}
    contents: dict[str, list[At]] = defaultdict(list)
    for event in events:
        said = getattr(event, "that", event)
        if isinstance(said, Labelled | Label):
            labels.setdefault(said.thing, said.goods)
        elif isinstance(said, At):
            contents[said.goal].append(said)

    def of(name: str) -> Traits:
        inside, by_name = contents.get(name, ()), _by_name(name)
        news = any(isinstance(said, Contains) for said in inside)
        goods = _packaged_goods(name, news) if cast[name] in ("container", "thing") else ""
        promised, owner = labels.get(name) or goods, name.partition("'s ")[0]
        if not promised and cast.get(owner) != "person":
            return by_name
        return by_name._replace(
            suggests=goods,
            fits=frozenset(s.thing for s in inside if promised and words.alike(s.thing, promised)),
            owner=owner if cast.get(owner) == "person" else "",
        )

    return {name: of(name) for name in cast}
