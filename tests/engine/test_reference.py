"""The engine against the naive reference, and changes to a story that must change no answer."""

import random
import re

import pytest

import symtom
from tests.engine.reference import CHAINS, SLOTS, Plot

_ASKING = {
    "place": ("Where is the {}?", "Where {minds} the {} is?"),
    "day": ("When is the {}?", "When {minds} the {} is?"),
    "culprit": ("Who poisoned the {}?", "Who {minds} poisoned the {}?"),
    "want": ("What does {} want?", "What {minds} {} wants?"),
}


def read(sentences, reader="plain"):
    return symtom.read(sentences, reader=reader)


def question(chain, slot):
    if not chain:
        return _ASKING[slot[0]][0].format(slot[1])
    minds = f"does {chain[0]} think" + "".join(f" {person} thinks" for person in chain[1:])
    return _ASKING[slot[0]][1].format(slot[1], minds=minds)


def beliefs(trace, chain, step):
    """A chain's edges, as the reference's slots and values."""
    found = []
    for subject, value, relation in trace.graph(*chain, step=step, multi=True).edges(
        data="relation"
    ):
        kind = {"in": "place", "is": "day", "wants": "want"}.get(relation)
        found.append(
            (("culprit", value), subject) if relation == "poisoned" else ((kind, subject), value)
        )
    return sorted(belief for belief in found if belief[0] in SLOTS)


def sampled(plot, seed, count=12):
    """Some chains, each with a slot that the story has filled in the world."""
    pairs = [(chain, slot) for chain in CHAINS for slot in plot.minds[()]]
    return random.Random(seed).sample(pairs, min(count, len(pairs)))


def answers(trace, questions):
    return [trace.ask(question).answer for question in questions]


@pytest.mark.parametrize("seed", range(150))
def test_every_mind_agrees_with_the_reference_at_every_step(seed):
    plot = Plot(seed)
    trace = read(plot.sentences)
    for step, minds in plot.expected.items():
        for chain, mind in minds.items():
            told = " ".join(plot.sentences[:step])
            assert beliefs(trace, chain, step) == sorted(mind.items()), f"{chain}: {told}"


@pytest.mark.parametrize("seed", range(40))
def test_the_answers_agree_with_the_reference(seed):
    plot = Plot(seed, 16)
    trace = read(plot.sentences)
    expected = {question(c, s): plot.minds[c].get(s, "unknown") for c, s in sampled(plot, seed)}
    assert {q: trace.ask(q).answer for q in expected} == expected, " ".join(plot.sentences)


def test_the_random_stories_have_every_kind_of_sentence():
    told = "\n".join(sentence for seed in range(150) for sentence in Plot(seed).sentences)
    kinds = [
        "secretly moves", "secretly poisons", "secretly changes", "secretly sees", "privately tells",
        "falsely tells .* is in", "falsely tells .* is on", "falsely tells .* poisoned",
        "tells .* wants", "thinks that .* thinks that .* thinks that", "enters",
    ]  # fmt: skip
    assert [kind for kind in kinds if len(re.findall(kind, told)) < 3] == []


def case(seed):
    plot = Plot(seed, 14)
    questions = [question(chain, slot) for chain, slot in sampled(plot, seed, 8)]
    return plot.sentences, questions, answers(read(plot.sentences), questions)


RENAMINGS = [
    {"Ann": "Bo", "Bo": "Cy", "Cy": "Ann", "jar": "bag", "bag": "jar", "key": "coin", "coin": "key"},
    {"Ann": "Inés María", "Bo": "Mr. Ito", "Cy": "李明", "key": "red marble", "jar": "oak chest", "party": "rehearsal", "hall": "laundry room"},
    {"Ann": "Will", "Bo": "May", "Cy": "Mark", "key": "watch", "box": "can", "coin": "ring", "party": "match"},
    {"Ann": "Xq", "Bo": "Zorblat", "key": "wug", "coin": "blicket", "tin": "dax", "soup": "toma", "apple": "fep"},
]  # fmt: skip


@pytest.mark.parametrize("seed", range(32))
def test_renaming_people_and_things_renames_the_answers(seed):
    names = RENAMINGS[seed % len(RENAMINGS)]

    def renamed(texts):
        return [text and re.sub(r"\w+", lambda m: names.get(m[0], m[0]), text) for text in texts]

    sentences, questions, before = case(seed)
    after = answers(read(renamed(sentences)), renamed(questions))
    assert after == renamed(before), (" ".join(renamed(sentences)), renamed(questions))


def with_inserted(sentences, extra, seed, start=0):
    """The `extra` sentences go in anywhere, in their own order."""
    rng, told = random.Random(seed), list(sentences)
    places = sorted(rng.randint(start, len(sentences)) for _ in extra)
    for at, sentence in reversed(list(zip(places, extra, strict=True))):
        told.insert(at, sentence)
    return told


@pytest.mark.parametrize("seed", range(20))
def test_idle_sentences_change_no_answer(seed):
    sentences, questions, before = case(seed)
    rng = random.Random(seed)
    idle = rng.choices(
        ["Ann smiles.", "Bo sighs.", "Cy yawns.", "Nothing happens."], k=rng.choice([1, 5, 80])
    )
    told = with_inserted(sentences, idle, seed)
    assert answers(read(told), questions) == before, " ".join(told)


@pytest.mark.parametrize("seed", range(20))
def test_a_far_off_bystander_changes_no_answer(seed):
    sentences, questions, before = case(seed)
    far_off = [
        "Zed is in the lighthouse.",
        "Zed puts the rope in the locker.",
        "Zed breaks the lantern.",
    ]
    # Nothing that happens may come between a deed and the "sees this" that speaks of it.
    joined = re.sub(r"\n(?=\w+ secretly sees)", " ", "\n".join(sentences)).split("\n")
    told = " ".join(with_inserted(joined, far_off, seed, start=1))
    assert answers(read(told), questions) == before, told


@pytest.mark.parametrize("seed", range(8))
def test_scenery_changes_no_answer(seed):
    sentences, questions, before = case(seed)
    scenery = ["Rain drummed on the roof.", "The sky was grey.", "Somewhere a clock ticked."]
    told = with_inserted(sentences, scenery, seed)
    assert answers(read(told, "auto"), questions) == before, " ".join(told)


WORDINGS = [
    ["Where does {a} think the key is?", "Where does {a} believe the key is?", "Where will {a} look for the key?", "According to {a}, where is the key?", "Where would {a} search for the key?", "{a} thinks the key is in the ___", "Tell me where {a} thinks the key is.", "Where does {a} expect to find the key?", "In {a}'s mind, where is the key?", "where does {a} think that the key is", "Where does {a} believe the key to be?"],
    ["Where does {a} think {b} thinks the key is?", "Where does {a} think {b} will look for the key?", "Where does {a} expect {b} to look for the key?", "According to {a}, where does {b} think the key is?", "{a} believes that {b} will look for the key in the ___"],
    ["Where is the key?", "Where is the key really?", "Where's the key now?", "Where is the key actually located?", "What is the location of the key?", "Can you tell me where the key is?"],
    ["Does {a} know where the key is?", "Is {a} aware of where the key is?", "Does {a} know the location of the key?", "Is {a} right about where the key is?", "Doesn't {a} know where the key is?"],
    ["Does {a} think the key is in the jar?", "Does {a} believe that the key is in the jar?", "Is it true that {a} thinks the key is in the jar?", "Will {a} look for the key in the jar?", "According to {a}, is the key in the jar?"],
    ["When does {a} think the party is?", "What day does {a} think the party is?", "On which day does {a} believe the party is?", "According to {a}, when is the party?", "{a} thinks the party is on ___"],
    ["Who does {a} think poisoned the soup?", "Who does {a} believe poisoned the soup?", "According to {a}, who poisoned the soup?", "{a} thinks that ___ poisoned the soup."],
    ["Who knows where the key is?", "Which people know where the key is?", "Who is aware of where the key is?", "Name everyone who knows where the key is."],
]  # fmt: skip


@pytest.mark.parametrize("wordings", WORDINGS, ids=lambda wordings: wordings[0])
def test_rewording_a_question_changes_no_answer(wordings):
    needed = {("place", "key"), ("day", "party"), ("culprit", "soup")}
    plots = (Plot(seed, 20) for seed in range(40))
    rich = [p for p in plots if needed <= set(p.minds[()]) and "jar" in "".join(p.sentences)]
    assert len(rich) >= 4
    for plot, (a, b) in zip(rich, [("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann")] * 2, strict=False):
        questions = [wording.format(a=a, b=b) for wording in wordings]
        given = dict(zip(questions, answers(read(plot.sentences), questions), strict=True))
        assert given[questions[0]] is not None, " ".join(plot.sentences)
        assert given == dict.fromkeys(questions, given[questions[0]])
