"""From replies to answers, and the NLI answerer with a real model."""

import pytest

import symtom
from symtom.answering.answerers import predict
from symtom.answering.prediction import Case
from symtom.answering.replies import short_answer
from symtom.asking import hypotheses
from symtom.language.events import Link
from symtom.language.sentences import Sentence
from symtom.reading.slots import triple
from symtom.trace import Trace

CAST = {"Ann": "person", "key": "thing", "red_jar": "container", "bag": "container"}


@pytest.mark.parametrize(
    ("reply", "options", "expected"),
    [
        ("Ann will look in the **red jar**. Bo moved it to the bag.", (), "red_jar"),
        ("The key is in the bag. Ann will look in the jar.", (), "bag"),
        ("<think>The bag?</think>\nThe jar.", (), "red_jar"),
        ("It is not in the bag.", (), "It is not in the bag"),
        ("In the cellar", (), "cellar"),
        ("No, she does not.", (), "no"),
        ("Yes.", ("she does", "she does not"), "she does"),
        ("I would say the bag", ("red jar", "bag"), "bag"),
        ("cellar", ("red jar", "bag"), None),
        ("...", (), None),
    ],
)
def test_short_answers(reply, options, expected):
    assert short_answer(reply, "Where will Ann look for the key?", CAST, options) == expected


def test_a_repeated_prompt_is_sent_once_and_a_step_hides_what_follows(case, scripted_model):
    trace, answer = case
    model = scripted_model(lambda prompt: "jar")
    predict(
        "local", [case, (trace, trace.ask("Where does Bo think Ann will look for the key?"))], model
    )
    assert model.prompts == [answer.prompt]
    predict("local", [Case(trace, trace.ask(answer.question, 2), 2)], model, whole=True)
    assert "Ann leaves." in model.prompts[1] and "bag" not in model.prompts[1]


def test_a_question_that_is_not_understood_has_only_a_whole_story_prompt(case, scripted_model):
    trace, model = case[0], scripted_model(lambda prompt: "jar")
    cases = [(trace, trace.ask("Where will Zed look for the key?"))]
    [filtered] = predict("local", cases, model)
    assert (filtered.answer, filtered.calls) == (None, ()) and "Zed" in filtered.warnings[0]
    assert predict("local", cases, model, whole=True)[0].answer == "jar"


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        ("Does Bo think Ann believes that the key is red? (yes/no)", (), ["The key is red."]),
        ("Is the key made of brass?", (), ["The key is made of brass."]),
        ("Does Ann know where the key is?", (), [None]),
        ("Does Ann think the key is red or blue?", ("red", "blue"),
         ["The key is red.", "The key is blue."]),
        ("What of the key?", ("Ann believes it is red.", "Ann does not think it is red."),
         ["It is red.", "Ann does not think it is red."]),
    ],
)  # fmt: skip
def test_claims_lose_their_belief_frame(case, question, options, expected):
    trace = case[0]
    answer = trace.ask(question, choices=options)
    found = (
        hypotheses.for_options(answer, options, trace.desk.context)
        if options
        else [hypotheses.for_yes(answer)]
    )
    assert found == expected


def test_a_claim_keeps_the_options_own_words():
    trace = symtom.read("Ann and Bo are in the hall. Ann puts the old brass key in the jar.")
    options = ["Ann believes her key is at 18°C.", "Bo thinks that Ann thinks that the key is HOT."]
    answer = trace.ask("What of the key?", choices=options)
    claims = hypotheses.for_options(answer, options, trace.desk.context)
    assert claims == ["Her key is at 18°C.", "The key is HOT."]


def witnessed_by(*lines, about="news"):
    """A trace in which each sentence has just the given witnesses, and no edge that helps."""
    sentences = [
        Sentence(text, (Link(tuple(who.split()), that=triple(about, "number", str(at))),), "prose")
        for at, (text, who) in enumerate(lines)
    ]
    return Trace(sentences, {})


def by_nli(trace, question, choices=(), step=None):
    return predict("nli", [Case(trace, trace.ask(question, step, choices), step, choices)])[0]


@pytest.mark.parametrize(
    ("person", "step", "state"), [("Ann", 3, "dry"), ("Bo", 3, "wet"), ("Bo", 1, "dry")]
)
def test_the_latest_witnessed_sentence_decides(person, step, state):
    trace = witnessed_by(
        ("The laundry on the line is completely dry.", "Ann Bo"),
        ("A sudden shower leaves the laundry soaking wet.", "Bo"),
        ("A dog barks somewhere.", "Ann Bo"),
    )
    choices = [f"{person} believes the laundry is {option}." for option in ("dry", "wet")]
    question = f"Does {person} believe the laundry is dry or wet?"
    prediction = by_nli(trace, question, choices, step)
    assert prediction.answer == f"{person} believes the laundry is {state}."
    assert any("shower" in call.prompt for call in prediction.calls) == (state == "wet")
    assert not any("dog" in call.prompt for call in prediction.calls)


def test_a_swap_that_names_both_gives_the_new_one():
    trace = witnessed_by(
        ("The flask contains green tea.", "Ann Bo"),
        ("Bo removes the green tea from the flask and replaces it with black coffee.", "Bo"),
    )
    choices = ["The flask contains green tea.", "The flask contains black coffee."]
    assert by_nli(trace, "What does Bo believe about the flask?", choices).answer == choices[1]


@pytest.mark.parametrize("entity", ["kite", "news"])
def test_yes_or_no_on_a_state_that_the_graph_does_not_hold(entity):
    trace = witnessed_by(
        ("Ann and Bo own a kite.", "Ann Bo"), ("Bo tears a hole in the kite.", "Bo"), about=entity
    )
    assert by_nli(trace, "Does Bo believe that the kite is damaged?").answer == "yes"
    assert by_nli(trace, "Does Ann believe that the kite is damaged?").answer == "no"
    assert by_nli(trace, "Is the kite in perfect condition?").answer == "no"
    unsettled = by_nli(trace, "Is the moon visible?")
    assert unsettled.answer is None and unsettled.warnings


def test_nli_is_not_loaded_for_what_the_graph_holds(story):
    trace = symtom.read(story)
    questions = ["Where is the key?", "Does Ann think the key is in the jar?"]
    predictions = predict("nli", [(trace, trace.ask(q)) for q in questions], "./no/such/folder")
    assert [(p.answer, p.calls) for p in predictions] == [("bag", ()), ("yes", ())]
