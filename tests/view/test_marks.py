"""What panels show: false beliefs, ignorance, verdicts, and one layout for them all."""

import json
from itertools import combinations

import pytest

import symtom
from benchmarks.long_stories import QUESTION, story
from symtom.ui.examples import examples, rules_offer
from symtom.view.scene import frame, standalone
from symtom.view.wording import brief


def example(name):
    return symtom.read(examples()[name].text, examples()[name].rules)


def panel(trace, *chain):
    return next(p for p in frame(trace, chains=[chain]).board().panels if p.shown.chain == chain)


def statuses(trace, *chain, step=None):
    marks = panel(trace, *chain).marks
    return {brief(m.fact): m.status for m in marks if m.holds_at(trace.step(step))}


@pytest.mark.parametrize("name", examples())
def test_each_example_makes_its_point_with_no_warning(name):
    answer = example(name).ask(examples()[name].question)
    assert (answer.answer, answer.warnings) == (examples()[name].answer, ())


def test_a_belief_turns_false_when_the_world_moves_on():
    trace = example("sally-anne")
    assert statuses(trace, "Sally", step=3)["marble in basket"] == "held"
    assert statuses(trace, "Sally", step=4)["marble in basket"] == "false"
    assert "marble in box" not in statuses(trace, "Sally")


def test_ignorance_is_a_missing_edge_and_no_false_belief():
    trace = example("empty-box")
    assert statuses(trace, "Tomas")["chisel in bucket"] == "missing"
    assert "false" not in statuses(trace, "Tomas").values()
    assert [panel(trace, "Tomas").verdict(step).tone for step in (2, 6, 7)] == [
        "right",
        "wrong",
        "unsure",
    ]


def test_a_label_misleads_only_if_the_contents_differ():
    told = (
        'The label on the tin says "sweets". The tin contains {}. Leo enters. Leo reads the label.'
    )
    assert statuses(symtom.read(told.format("buttons")), "Leo")["sweets in tin"] == "false"
    assert statuses(symtom.read(told.format("sweets")), "Leo")["sweets in tin"] == "held"


def test_hearsay_that_the_story_never_settles_is_not_false():
    trace = symtom.read("Ann tells Bo that the key is in the jar.")
    assert statuses(trace, "Bo")["key in jar"] == "held"


def test_a_second_order_panel_is_judged_against_the_mind_that_it_is_about():
    trace = example("sally-anne")
    assert statuses(trace, "Anne", "Sally")["marble in basket"] == "false"
    assert panel(trace, "Anne", "Sally").verdict(5).text == "✓ right about Sally"
    assert panel(trace, "Sally", "Anne").verdict(5).text == "≠ wrong about Anne"


@pytest.mark.parametrize("seed", range(3))
def test_lifetimes_give_the_engines_graph_and_prompt_at_every_step(seed):
    trace, questions = symtom.read(story(40, 3, seed=seed)), [QUESTION, "How does Ada feel?"]
    questions += [
        f"What is in the {name}?" for name, kind in trace.cast.items() if kind == "container"
    ]
    framing = frame(trace, questions, everything=True)
    for shown in framing.board().panels:
        for step in range(41):
            drawn = {m.fact for m in shown.marks if m.holds_at(step) and m.status != "missing"}
            assert drawn == {belief.fact for belief in trace.minds[shown.shown.chain].at(step)}
    for asked in standalone(framing, questions)["questions"]:
        for step in range(41):
            state = [state for state in asked["states"] if state["since"] <= step][-1]
            lines, edges = (
                [one["text"] for one in asked[name] if one["since"] <= step < one["until"]]
                for name in ("witnessed" if state.get("openEnded") else "lines", "edges")
            )
            answer = trace.ask(asked["text"], step)
            assert "\n".join([*lines, asked["ending"]]) == answer.prompt
            assert edges == [brief(edge.fact) for edge in answer.edges]


@pytest.mark.parametrize(
    "told", [story(150, 20), *(one.text for one in examples().values())], ids=lambda told: told[:16]
)
def test_nodes_neither_overlap_nor_leave_the_panel(told):
    layout = frame(symtom.read(told), everything=True).board().layout
    for one, other in combinations(layout.nodes, 2):
        assert (
            abs(one.x - other.x) >= (one.width + other.width) / 2
            or abs(one.y - other.y) >= (one.height + other.height) / 2
        )
    assert all(n.width / 2 <= n.x <= layout.width - n.width / 2 for n in layout.nodes)


@pytest.mark.parametrize("label", ["tea", "Danish butter cookies"])
@pytest.mark.parametrize("last", ["moves the buttons to the sewing box", "takes the buttons"])
def test_edges_pass_between_nodes(label, last):
    told = (
        f'Ida puts the buttons in the tin. The label on the tin says "{label}". Ida is distracted. '
        f"Leo moves the buttons to the sock. Leo moves the buttons to the drawer. Leo {last}."
    )
    layout = frame(symtom.read(told)).board().layout
    for edge in layout.edges.values():
        others = set(layout.nodes) - {edge.start, edge.end}
        assert not [n for n in others for t in range(50) if n.covers(edge.point(t / 50), 0)]


def test_someone_who_takes_part_in_nothing_is_shown_only_on_request():
    trace = symtom.read("Aiden loves the tangerine. Bo puts the fig in the jar. Cy leaves.")
    assert frame(trace).people == ("Bo", "Cy")
    assert "Aiden" in frame(trace, ["Where will Aiden look for the fig?"]).people
    assert frame(trace, people=["Aiden"]).people == ("Aiden",)
    assert frame(symtom.read("Aiden loves the tangerine.")).people == ("Aiden",)


def test_a_large_story_is_cut_down_to_what_is_asked_about():
    trace = symtom.read(story(300, 20))
    framing = frame(trace, ["Where does Uli think Tam thinks Sol thinks Rue thinks the ring is?"])
    board = framing.board()
    assert framing.people == ("Sol", "Tam", "Uli")
    assert board.panels[-1].shown.chain == ("Uli", "Tam", "Sol", "Rue")
    assert "ring" in {node.name for node in board.layout.nodes}
    assert board.left_out == len(trace.cast) - len(board.layout.nodes) > 10


def test_the_data_sent_grows_in_line_with_the_story():
    def size(sentences):
        questions = [QUESTION, "How does Ada feel?"]
        return len(
            json.dumps(standalone(frame(symtom.read(story(sentences, 3)), questions), questions))
        )

    assert size(1000) < 12 * size(100)


def test_a_benchmarks_story_gets_an_offer_of_its_own_rules():
    tomi = example("tomi-style")
    hitom = symtom.read(
        "Al entered the den. Al made no movements and stayed in the den for 1 minute."
    )
    assert rules_offer(tomi.under("everyday"))["rules"] == "tomi"
    assert rules_offer(hitom)["rules"] == "hitom"
    assert rules_offer(tomi) is rules_offer(example("sally-anne")) is None
