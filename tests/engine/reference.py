"""The rules of belief, done the paper's way: one dict a chain, updated case by case.

This is written from `docs/rules.md` and imports nothing of SymToM. It tells a random story as it
goes, and avoids what the rules leave open.
"""

import random
from itertools import pairwise, product

PEOPLE = ("Ann", "Bo", "Cy")
CHAINS = [
    chain
    for order in range(4)
    for chain in product(PEOPLE, repeat=order)
    if all(a != b for a, b in pairwise(chain))
]
#: Each slot is a kind of fact and its subject, and these are the values that it can have.
SLOTS = {
    ("place", "key"): ("jar", "bag", "box"),
    ("place", "coin"): ("tin", "drawer", "basket"),
    ("day", "party"): ("Monday", "Friday", "Sunday"),
    ("culprit", "soup"): PEOPLE,
    ("culprit", "wine"): PEOPLE,
    ("want", "Ann"): ("apple",),
    ("want", "Bo"): ("pear",),
}
CHANGING = [slot for slot in SLOTS if slot[0] in ("place", "day")]

_STATED = {
    "place": "the {} is in the {}",
    "day": "the {} is on {}",
    "culprit": "{1} poisoned the {0}",
    "want": "{} wants the {}",
}
_DONE = {
    "place": "moves the {} to the {}",
    "day": "changes the {} to {}",
    "culprit": "poisons the {}",
}


def stated(slot, value):
    return _STATED[slot[0]].format(slot[1], value)


class Plot:
    """`sentences` is the story, and `expected` has every chain's beliefs by step."""

    def __init__(self, seed, length=12):
        self.random = random.Random(seed)
        self.sentences = ["Ann, Bo and Cy are in the hall."]
        self.minds = {chain: {} for chain in CHAINS}
        self.expected = {}
        self.present, self.never_left = list(PEOPLE), set(PEOPLE)
        #: By slot: who has seen it for themselves, and which of them have been out since.
        self.saw = {slot: set() for slot in SLOTS}
        self.out_since = {slot: set() for slot in SLOTS}
        self.spoken_of = set()
        #: By slot: who last filled it, and who knows that without having to guess.
        self.left = {}
        moves = [self.come_or_go] * 3 + [self.do] * 4 + [self.speak] * 5 + [self.think, self.want]
        while len(self.sentences) < length:
            self.random.choice(moves)()
            self.expected[len(self.sentences)] = {c: dict(m) for c, m in self.minds.items()}

    def learn(self, slot, value, people, first=()):
        """Every chain of these `people` learns it; with `first`, only as that person sees it."""
        for chain in CHAINS:
            rest = chain[len(first) :]
            if chain and chain[: len(first)] == first and set(rest) <= set(people):
                self.minds[chain][slot] = value

    def guess(self, slot, value, leaver, people, first=()):
        """Those with no view of the `leaver` take them to think that it is where it was found."""
        for chain in CHAINS:
            between = chain[len(first) : -1]
            theirs = chain[1:] and chain[-1] == leaver and chain[: len(first)] == first
            if theirs and set(between) <= set(people):
                self.minds[chain].setdefault(slot, value)

    def come_or_go(self):
        person = self.random.choice(PEOPLE)
        if person not in self.present:
            self.present.append(person)
            self.sentences.append(f"{person} enters the hall.")
        elif self.present[1:]:
            self.present.remove(person)
            self.never_left.discard(person)
            for slot in SLOTS:
                self.out_since[slot].add(person)
            self.sentences.append(f"{person} leaves the hall.")

    def do(self):
        doer = self.random.choice(self.present)
        slot = self.random.choice([slot for slot in SLOTS if slot[0] in _DONE])
        value = doer if slot[0] == "culprit" else self.random.choice(SLOTS[slot])
        now = self.minds[()].get(slot)
        if value == now or (slot[0] == "culprit" and now):
            return
        secret = self.random.random() < 0.3
        witnesses = [doer] if secret else list(self.present)
        deed = _DONE[slot[0]].format(slot[1], value)
        self.sentences.append(f"{doer} {'secretly ' * secret}{deed}.")
        leaver, onlookers = self.left.get(slot, (doer, [doer]))
        guessed = slot[0] == "place" and doer not in onlookers and leaver not in witnesses
        if guessed:
            self.guess(slot, now, leaver, witnesses)
        self.left[slot] = (doer, PEOPLE if secret else witnesses)
        self.minds[()][slot] = value
        self.learn(slot, value, witnesses)
        self.saw[slot] |= set(witnesses)
        self.out_since[slot] -= set(witnesses)
        away = [person for person in PEOPLE if person not in self.present]
        if away and not secret and self.random.random() < 0.3:
            watcher = self.random.choice(away)
            self.sentences.append(f"{watcher} secretly sees this.")
            self.learn(slot, value, witnesses, first=(watcher,))
            if guessed:
                self.guess(slot, now, leaver, witnesses, first=(watcher,))
            self.saw[slot].add(watcher)
            self.out_since[slot].discard(watcher)

    def speak(self):
        speaker, listener = self.random.sample(PEOPLE, 2)
        if speaker not in self.present or not self.minds[(speaker,)]:
            return
        slot, held = self.random.choice(list(self.minds[(speaker,)].items()))
        value = self.random.choice(SLOTS[slot])
        value = held if self.random.random() < 0.4 else value
        private = listener not in self.present or self.random.random() < 0.5
        hearers = {listener} if private else set(self.present) - {speaker}
        witnesses = hearers & self.saw[slot]
        # One who has been out takes the word of one who has not. Other clashes are left alone.
        outdated = private and speaker in self.never_left and witnesses <= self.out_since[slot]
        if witnesses and not (outdated and slot in CHANGING):
            return
        if slot[0] == "culprit" and (slot in self.spoken_of or value in hearers):
            return
        self.spoken_of.add(slot)
        manner = "privately " * private + "falsely " * (value != held)
        self.sentences.append(f"{speaker} {manner}tells {listener} that {stated(slot, value)}.")
        self.learn(slot, value, {speaker, *hearers})
        self.minds[(speaker,)][slot] = held

    def think(self):
        chain, slot = self.random.choice(CHAINS[1:]), self.random.choice(CHANGING)
        value = self.random.choice(SLOTS[slot])
        thinks = "".join(f"{person} thinks that " for person in chain)
        self.sentences.append(f"{thinks}{stated(slot, value)}.")
        self.minds[chain][slot] = value

    def want(self):
        slot = self.random.choice([slot for slot in SLOTS if slot[0] == "want"])
        if slot not in self.minds[()]:
            [value] = SLOTS[slot]
            self.sentences.append(f"{stated(slot, value)}.")
            self.minds[()][slot] = self.minds[(slot[1],)][slot] = value
            self.saw[slot].add(slot[1])
