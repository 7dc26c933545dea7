"""Each kind of assumption is listed, and switching it off changes what it decided."""

from dataclasses import replace

import pytest

import symtom
from symtom import storage
from symtom.assuming import actions, deciding, play
from symtom.language import assumptions as a
from symtom.reading.turn_cues import Cue, with_cues

KEY = "Ann and Bo are in the hall. Ann puts the key in the jar. "
TALK = "Ann: The key is in the jar.\nBo: Good.\nAnn: It is a fine day.\nBo: So it is.\n"

#: The story, the line, a question, and its answers with the assumption and without it.
CASES = {
    a.Opening: ("Ann puts the key in the jar. Bo enters the hall. Ann moves the key to the bag.", "The story opens in the hall.", "Where does Bo think the key is?", "bag", "unknown"),
    a.AllAlong: ("Ann is in the hall. Ann puts the key in the jar. Bo leaves the hall.", "Bo is in the hall from the start.", "Where does Bo think the key is?", "jar", "unknown"),
    a.Home: ("Ann is in the hall. The key is in the jar.", "The jar is in the hall.", "Is the key in the hall?", "yes", None),
    a.SlippedOut: (KEY + "Ann moves the key to the bag. Bo comes back.", "Bo has gone out before this.", "Where does Bo think the key is?", "unknown", "bag"),
    a.Newcomer: (TALK + "Cy: Hello everyone!", "Cy arrives only now.", "Where does Cy think the key is?", "unknown", "jar"),
    a.Goes: (TALK + "Bo: Back in a minute.\nAnn: The coin is in the tin.", "Bo leaves after saying this.", "Where does Bo think the coin is?", "unknown", "tin"),
    a.Gone: (TALK + "Ann: And he has gone.\nAnn: The coin is in the tin.", "Bo has gone before this is said.", "Where does Bo think the coin is?", "unknown", "tin"),
    a.Back: (TALK + "Bo: Back in a minute.\nAnn: The coin is in the tin.\nBo: Done.", "Bo comes back only now.", "Where does Bo think the coin is?", "unknown", "tin"),
    a.Refers: (KEY + "Ann moves the key to the bag. Bo does not see this.", "What Bo misses is sentence 3.", "Where does Bo think the key is?", "jar", "bag"),
    a.Retells: (KEY + "Bo leaves. Ann moves the key to the bag. Bo returns. Ann had moved the key to the bag.", "This tells again of sentence 4.", "How many times did Ann move the key to the bag?", "1", "2"),
    a.Suggests: ("The egg box contains stones. Bo enters. Bo looks at the egg box.", "The egg box looks as if it holds eggs.", "What does Bo think is in the egg box?", "eggs", "unknown"),
    a.AsLeft: ("Ann puts the key in the jar. Ann leaves. Bo enters. Bo moves the key to the bag.", "Bo can tell how Ann left the key.", "Where does Bo think Ann thinks the key is?", "jar", "unknown"),
    a.Expects: ("Ann is in the hall. Ann wants the apple. Ann heads for the box.", "Ann expects the apple to be in the box.", "Where does Ann think the apple is?", "box", None),
}  # fmt: skip
each_kind = pytest.mark.parametrize("kind", CASES, ids=lambda kind: kind.__name__)


def assumed(kind):
    trace = symtom.read(CASES[kind][0], reader="plain")
    if kind is a.Gone:  # Only the model finds this cue.
        sentences = list(trace.as_read[0])
        sentences[4] = replace(
            sentences[4], events=with_cues(sentences[4].events, [Cue("gone", "Bo")])
        )
        trace = symtom.Trace(sentences, {}, reader="plain")
    lines = {line.text: line for line in trace.assumptions if type(line.assumption) is kind}
    assert CASES[kind][1] in lines
    return trace, lines[CASES[kind][1]]


def test_every_kind_has_a_case():
    assert {kind.__name__ for kind in a.Assumption.__subclasses__()} == {k.__name__ for k in CASES}


@each_kind
def test_switching_it_off_changes_the_answer(kind):
    trace, line = assumed(kind)
    question, *answers = CASES[kind][2:]
    without = trace.without(line.number)
    assert [trace.ask(question).answer, without.ask(question).answer] == answers


@each_kind
def test_switching_it_off_renumbers_nothing_and_is_kept(kind):
    trace, line = assumed(kind)
    without = trace.without(line.number)
    expected = [(one.number, one.text, one != line) for one in trace.assumptions]
    for kept in (
        without,
        storage.loads(storage.dumps(without)),
        without.corrected({}),
        without.under("everyday"),
    ):
        assert [
            (one.number, one.text, one.on) for one in kept.assumptions[: len(expected)]
        ] == expected


def test_a_story_that_leaves_nothing_unsaid_assumes_nothing():
    assert symtom.read("Ann and Bo are in the hall. Ann leaves the hall.").assumptions == []


@pytest.mark.parametrize("number", [0, -1, 99])
def test_an_assumption_that_does_not_exist_is_refused(number):
    with pytest.raises(symtom.SymToMError, match=f"no assumption {number}"):
        symtom.read(CASES[a.AllAlong][0]).without(number)


#: The scene's name, a late doer, a container's room and a slip, each revealed after it mattered.
TANGLED = (
    "Ann puts the key in the jar. The coin is in the tin. Bo leaves the hall. "
    "Cy moves the key to the bag. Ann comes back. Bo enters the shed. Bo opens the tin."
)


def test_a_story_is_walked_once_and_played_once_however_much_it_reveals(monkeypatch):
    taken = {deciding: [], play: []}
    for module, times in taken.items():

        def counted(stage, time, times=times):
            times.append(time)
            actions.perform(stage, time)

        monkeypatch.setattr(module, "perform", counted)
    trace = symtom.read(TANGLED, reader="plain")
    kinds = {type(line.assumption) for line in trace.assumptions}
    assert kinds >= {a.Opening, a.AllAlong, a.Home, a.SlippedOut}
    assert taken[deciding] == taken[play] == list(range(7))


def test_what_was_decided_of_an_unnamed_scene_takes_its_name():
    story = "Ann puts the key in the jar. Bo opens the jar. Ann leaves the hall."
    assert [line.text for line in symtom.read(story, reader="plain").assumptions] == [
        "Bo is in the hall from the start.",
        "The story opens in the hall.",
    ]


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        ("Ann comes back to the hall. Bo sees this. Ann puts the key in the jar.", "Where does Bo think the key is?", "jar"),
        ("Ann goes to the shed. Bo puts the key in the jar.", "Where does Bo think Ann is?", "shed"),
    ],
)  # fmt: skip
def test_one_assumption_brings_on_another_that_waited_for_it(story, question, answer):
    assert symtom.read(story, reader="plain").ask(question).answer == answer
