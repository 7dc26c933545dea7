"""What must hold of every story."""

import contextlib
import signal
import time
from itertools import pairwise, product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import symtom
from symtom import storage
from symtom.language.assumptions import AsLeft
from symtom.phrasing.sentences import CLAUSES, plain
from symtom.reading.plain import parse
from tests.engine.strategies import (
    EVENTS,
    FURNITURE,
    PEOPLE,
    THING,
    events,
    plots,
    quick,
    tell,
    timed,
    unlinked,
)

CHAINS = [
    chain
    for order in range(4)
    for chain in product(PEOPLE, repeat=order)
    if all(a != b for a, b in pairwise(chain))
]


def reference(steps, reveal):
    """The paper's way: one graph for each chain, updated when all its people are witnesses."""
    graphs = {chain: {} for chain in CHAINS}
    where = {}
    for verb, person, argument, _, _ in steps:
        room = where.get(person)
        where[person] = {"enter": argument, "leave": None}.get(verb, room)
        update = {}
        if verb == "move":
            update = dict([argument])
        elif verb == "enter" and reveal:
            room = argument
            update = {t: c for t, c in graphs[()].items() if c in FURNITURE[room]}
        for chain, graph in graphs.items():
            if all(where.get(p) == room for p in chain):
                graph.update(update)
        yield {chain: dict(graph) for chain, graph in graphs.items()}


def things(trace, chain, step=None):
    graph = trace.graph(*chain, step=step)
    return {thing: holder for thing, holder in graph.edges if thing in THING.values()}


def edges(trace, chain):
    return set(trace.graph(*chain).edges)


def read(sentences, rules="everyday"):
    return symtom.read(sentences, rules, reader="plain")


@pytest.mark.parametrize("rules", ["everyday", "tomi"])
@quick
@given(plots())
def test_the_engine_agrees_with_one_graph_per_chain_at_every_step(rules, steps):
    trace = read(tell(steps), rules)
    for line in trace.assumptions:  # The paper guesses at nobody's belief.
        trace = trace.without(line.number) if isinstance(line.assumption, AsLeft) else trace
    for step, graphs in enumerate(reference(steps, rules == "tomi"), len(PEOPLE) + 1):
        assert {chain: things(trace, chain, step) for chain in CHAINS} == graphs


@quick
@given(plots(asymmetric=True))
def test_an_unwitnessed_event_changes_nothing_in_a_mind(steps):
    trace = read(tell(steps))
    for step in range(1, len(trace) + 1):
        for _, parts in trace.witnesses(step):
            for person in (part.person for part in parts if part.role == "missed"):
                for chain in (chain for chain in CHAINS if chain[:1] == (person,)):
                    before, after = (trace.graph(*chain, step=s).edges for s in (step - 1, step))
                    assert set(before) == set(after)


@quick
@given(plots(asymmetric=True), st.sampled_from(PEOPLE))
def test_a_secret_watcher_changes_nobody_elses_graphs(steps, watcher):
    unwatched = [(*step[:3], None if step[3] == watcher else step[3], step[4]) for step in steps]
    with_watcher, without = read(tell(steps)), read(tell(unwatched))
    for chain in CHAINS:
        if chain[:1] != (watcher,):
            assert edges(with_watcher, chain) == edges(without, chain)


@quick
@given(plots(asymmetric=True), st.permutations(PEOPLE), st.sampled_from(["everyday", "hitom"]))
def test_a_lie_changes_neither_the_world_nor_the_liar(steps, people, rules):
    liar, listener, _ = people
    story = tell(steps)
    lie = f"{liar} falsely tells {listener} that the key is in the oven."
    before, after = read(story, rules), read([*story, lie], rules)
    for chain in ((), (liar,)):
        assert edges(after, chain) == edges(before, chain)


@pytest.mark.parametrize("family", EVENTS)
@settings(quick, max_examples=25)
@given(data=st.data())
def test_every_event_survives_printing_and_parsing(family, data):
    for event in data.draw(st.lists(timed(EVENTS[family]), min_size=4, max_size=4)):
        assert list(map(unlinked, parse(plain(event)) or ())) == [event], plain(event)


def test_the_random_events_cover_every_type():
    drawn = set()
    for family in EVENTS.values():

        @settings(quick, max_examples=60)
        @given(family)
        def note(event):
            drawn.update(map(type, event.terms()))

        note()
    assert sorted(kind.__name__ for kind in CLAUSES.keys() - drawn) == []


QUESTIONS = [
    "Where does Ann think Bo will look for the key?",
    "What does the teacher think is in the box?",
    "Who has the red ball?",
    "Who knows where the key is?",
    "Does Bo know that the key is in the box?",
    "Where was the key before Ann moved it?",
    "Does Ann think the key is broken?",
    "Which room is the key in?",
    "Did Ann see Bo move the marbles?",
    "Does Bo know that the key has been moved?",
    "When does Ann think the meeting is?",
    "Who does Bo think broke the key?",
    "What does Ann want?",
    "How does Bo feel?",
    "Why does Ann think the key is in the box?",
    "How many people know where the key is?",
    "Is it common knowledge that the key is in the box?",
    "If Ann had stayed, where would she look for the key?",
    "Who does Bo think the pedlar is?",
]


@settings(quick, max_examples=80)
@given(st.lists(events, min_size=1, max_size=25), st.sampled_from(["everyday", "tomi", "hitom"]))
@example(parse('Bo tells Ann that the label says "tea".'), "everyday")
def test_any_events_make_a_trace_that_answers_explains_and_reopens(batch, rules):
    trace = read([plain(event) for event in batch], rules)
    reopened = storage.loads(storage.dumps(trace))
    for question in [*QUESTIONS, *trace.suggestions()]:
        answer = trace.ask(question)
        assert answer.to_dict() == reopened.ask(question).to_dict()
        assert answer.answer or answer.warnings
    for person in trace.people:
        for belief in trace.mind(person).at(len(trace)):
            assert f"entence {belief.sentence}" in trace.why((person,), belief.slot)
    assert all(trace.witnesses(number) for number in range(1, len(trace) + 1))
    for assumed in trace.assumptions:
        without = trace.without(assumed.number)
        assert not without.assumptions[assumed.number - 1].on
        again = storage.loads(storage.dumps(without))
        assert again.ask(QUESTIONS[0]).to_dict() == without.ask(QUESTIONS[0]).to_dict()


WORDS = """Ann Bo the key box moves to in is tells that and not where who does think will look for
    , . ? " ' ( ) / or before 's \n \t 1. - # her it of Mr. <b> é 李 ___ [where] [ ] : ; … if had
    everyone except nobody knows wants when why how many In fact meeting Friday"""
_phrases = st.lists(st.sampled_from(WORDS.split(" ")), max_size=4).map(" ".join)
noise = (
    st.text(max_size=60)
    | st.lists(_phrases, max_size=5).map("\n".join)
    | st.lists(st.sampled_from(WORDS.split(" ")), max_size=25).map(" ".join)
)


@settings(quick, max_examples=150)
@given(noise, noise)
@example("", "/")
@example("", "nobody is not")
def test_any_text_is_read_or_refused_with_a_message(story, question):
    known = read(["Ann puts the key in the box.", "Bo leaves."])
    with contextlib.suppress(symtom.SymToMError):
        answer = known.ask(question)
        assert answer.answer or answer.warnings
    with contextlib.suppress(symtom.SymToMError):
        answer = known.ask("Where is the key?", asked_as=question)
        assert answer.answer or answer.warnings
    with contextlib.suppress(symtom.SymToMError):
        trace = symtom.read(story)
        assert all(s.events or s.status != "read" or s.reader == "prose" for s in trace.sentences)


@pytest.fixture
def no_hanging():
    """Fails a test that would otherwise run for hours."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("It hangs.", pytrace=False))
    signal.setitimer(signal.ITIMER_VIRTUAL, 5)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


@pytest.mark.usefixtures("no_hanging")
@pytest.mark.parametrize(
    "piece",
    ["Ann thinks that", "Ann and", "the key in", "Ann tells Bo that", "does Bo know", "not", "before Ann left", "Ann leaves and", "if", "Bo's", "where", "the box or", '"', "(", "Ann:", "Ann believes Bo"],
)  # fmt: skip
@pytest.mark.parametrize("times", [11, 45])
def test_repetitive_text_is_read_or_refused_quickly(piece, times):
    known = read(["Ann puts the key in the box.", "Bo leaves."])
    known.ask("Did Ann juggle the key?")  # Loads the tables, which is not what is timed.
    text = f"{piece} " * times + "the key is in the box"
    started = time.process_time()
    for attempt in (
        lambda: symtom.read(f"{text}.", reader="plain"),
        lambda: symtom.read(f"{text} zog and of.", reader="plain"),
        lambda: known.ask(f"{text}?"),
        lambda: known.ask(f"Where does {text}?"),
        lambda: known.ask("Where is the key?", asked_as=text),
    ):
        with contextlib.suppress(symtom.SymToMError):
            attempt()
    assert time.process_time() - started < 2
