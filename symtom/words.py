"""Word tables, and how names are compared."""

import re
import unicodedata
from functools import lru_cache

from symtom import lexicon


def table(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = table("the a an some")
POSSESSIVES = table("his her their its my our your")
DETERMINERS = ARTICLES | POSSESSIVES
PRONOUNS = table("he she they it him them i me we us you himself herself themselves itself")
TITLES = table("mr mrs ms miss dr prof st")
NAME_PARTICLES = table("van von de del della der di da bin ibn al la le dos")
PREPOSITIONS = table("""
    in on at to into onto from of off out inside outside under underneath beneath behind beside
    with without within by for about near through over across past towards toward around up down
    before after while during until as than like between among above below along upon via next
""")
BE = table("is are was were")
HAVE = table("has have had")
DO = table("do does did")
AUXILIARIES = BE | HAVE | DO
AUXILIARIES |= table("be been being am will would could should shall may might must cannot")
#: Words that no name or noun phrase holds, so that a phrase cannot swallow part of a clause.
FUNCTION_WORDS = (
    DETERMINERS
    | PRONOUNS
    | PREPOSITIONS
    | AUXILIARIES
    | table("""
    and or but nor so if unless because although though when whenever where which who whom whose
    that this these those what why how whether since not no never almost nearly hardly maybe
    perhaps probably possibly apparently supposedly allegedly usually often sometimes always only
    just once twice then there here away tomorrow yesterday today tonight later earlier soon
    nobody nothing someone somebody something anyone anybody anything everyone everybody
    everything none neither either each every all both other another unseen unnoticed secretly
    alone asleep instead anymore aside apart forward
""")
)
#: Nouns that look like things or places in "takes a nap" or "is in a hurry".
IDIOMS = table("""
    nap walk break shower bath look peek rest seat photo picture turn step breath sip bite call
    bus train taxi stairs lift lead blame chance hurry mood rush panic trouble way middle habit
    moment while minute lie truth secret story idea plan password race contest competition
    conversation question answer mind dark wrong mess dream stroll run swim sleep loss love
    lunch dinner breakfast supper fun hug kiss cold cough fever headache
    move change swap foot feet fire sail heart time trust faith eyes mouth ears noon midnight night
""")
#: Those of them that are things all the same, unless they are just taken.
ALSO_THINGS = table("photo picture bus train taxi")
PLACES = table("""
    room kitchen garden garage office hall hallway corridor bedroom bathroom lounge study attic
    cellar basement shed yard backyard park school classroom library workshop studio laboratory
    lab gym lobby porch patio playground house home shop store market street station church barn
    playroom sunroom storeroom staircase den outside upstairs downstairs work forest beach cafe
    area center centre tent pavilion galley foyer warehouse ward dayroom boardroom staffroom canteen
""")
#: Words for wherever the story is set, as in "comes back into the room".
ANY_PLACE = table("room house home inside indoors flat apartment building scene")
SURFACES = table("""
    table shelf counter countertop floor bench chair sofa couch bed hook windowsill sill
    mantelpiece mantel tray plate rug stool worktop ground rack nightstand peg ledge
""")
CONTAINERS = table("""
    box basket bag drawer cupboard cabinet tin jar chest crate bucket bin desk fridge refrigerator
    oven wardrobe locker suitcase briefcase backpack rucksack case envelope pocket purse wallet
    safe trunk pot bowl cup mug bottle carton tube sack pouch barrel hamper dresser container
    toolbox handbag satchel freezer vase teapot
""")
#: Where a thing can be.
WHEREABOUTS = PLACES | CONTAINERS | SURFACES
FORCES = table("wind gust breeze rain snow storm sun wave tide water river flood fog weather")
FIXTURES = table("door window wall sink mirror")
ROLES = table("""
    teacher mother father mum mom dad boy girl man woman child brother sister friend doctor nurse
    manager student pupil grandma grandpa grandmother grandfather neighbour neighbor cook chef
    guard waiter waitress clerk farmer researcher experimenter colleague aunt uncle son daughter
    husband wife boss customer visitor king queen prince princess witch wizard baby thief
    shopkeeper detective coach driver gardener granny cousin stranger
""")
#: What goes about with its owner.
WORN = table("pocket hand sleeve")
PACKAGES = table("box tin tube carton jar packet bag can bottle tub case pack package canister")
#: Nouns that say nothing of what a thing is.
GENERIC = table("item object device instrument thing space")
BAGS = table("bag backpack rucksack satchel pouch briefcase purse handbag")
MEASURES = table("piece bit slice bar pair lump loaf bunch set sheet roll stack")
CLEAR = table("transparent clear see-through glass")

OUTDOORS = table(
    "garden yard backyard park playground street forest beach patio field meadow outside"
)
#: Places so small that, if nobody goes in, putting a thing there is like putting it in a box.
ENCLOSURES = table("shed tent garage barn den")
#: What takes place or is arranged, and cannot be picked up.
OCCASIONS = (
    table("""
    meeting party exam test lecture class lesson concert match game wedding interview appointment
    rehearsal practice dinner lunch deadline flight trip show seminar workshop picnic conference
    festival race price fee rent password code score fare cost
""")
    - PLACES
)

_SEPARATORS = re.compile(r"""'s\b|[\s_\-,.;:!?()"'/]+""")


@lru_cache(maxsize=20_000)
def key(name: str) -> tuple[str, ...]:
    """The words by which a name is compared: no case, articles or punctuation.

    >>> key("the Green_Crate") == key("green crate")
    True
    """
    words = _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", name).replace("’", "'").casefold())
    split = words.split() or [name]
    return tuple(w for w in split if w not in DETERMINERS) or tuple(split)


@lru_cache(maxsize=20_000)
def head(name: str) -> str:
    """The noun that a phrase is built on: "room" in "back room of the shop"."""
    words = key(name)
    if words[1:] and (words[-1].isdigit() or len(words[-1]) == 1):
        words = words[:-1]  # "room 4", "box B"
    return words[words.index("of", 1) - 1] if "of" in words[1:] else words[-1]


@lru_cache(maxsize=20_000)
def is_proper(name: str) -> bool:
    """Whether a name stands without "the"."""
    last = name.rsplit(maxsplit=1)[-1]
    lettered = any(character.isalpha() for character in last)
    return lettered and not last[0].islower() and not (len(name) > 1 and name.isupper())


def names_a_person(name: str) -> bool:
    """A name or a role, as against "the storm", which only a story can make a character of."""
    return is_proper(name) or head(name) in ROLES


def is_plural(name: str) -> bool:
    return lexicon.looks_plural(head(name))


def is_verb_like(word: str) -> bool:
    """A guess, for splitting text before any grammar has read it."""
    known = word in lexicon.SPLITTING_FORMS or word in AUXILIARIES
    return known or lexicon.looks(word, "present", "past")


@lru_cache(maxsize=10_000)
def lemmas(text: str) -> frozenset[str]:
    """The lemmas of a text's content words."""
    return frozenset(lexicon.lemma(word) for word in key(text) if word not in FUNCTION_WORDS)


def alike(one: str, other: str) -> bool:
    """Whether two names are for the same sort of thing: "red pencils" and "pencil"."""
    return head(one) == head(other) or lexicon.lemma(head(one)) == lexicon.lemma(head(other))
