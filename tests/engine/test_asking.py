"""Prompts, options, warnings and the messages for unclear questions."""

import pytest

import symtom

STORY = (
    "Ann and Bo are in the hall. The key is in the jar. Ann leaves. Bo moves the key to the bag."
)


def test_the_prompt_has_only_the_sentences_behind_the_chains_edges():
    answer = symtom.read(STORY).ask("Where does Bo think Ann will look for the key?")
    assert (answer.chain, answer.sentences) == (("Bo", "Ann"), [2])
    assert answer.prompt == "The key is in the jar.\nQuestion: Where is the key?\nAnswer:"


def test_the_answer_follows_the_step():
    changes = symtom.read(STORY).answers("Where will Bo look for the key?")
    assert [(step, answer.answer) for step, answer in changes] == [
        (0, "unknown"),
        (2, "jar"),
        (4, "bag"),
    ]


def test_a_prompt_never_says_that_a_claim_was_a_lie():
    trace = symtom.read(STORY + " Bo lies to Ann that the key is in the oven.")
    assert trace.ask("Where will Ann look for the key?").lines == ((5, "The key is in the oven."),)
    assert "lies" not in trace.ask("Is Bo happy?", chain=["Ann"]).prompt


def test_a_prompt_has_only_the_witnessed_part_of_a_sentence():
    story = "Ann and Bo are in the hall. Ann leaves and Bo moves the key to the bag."
    answer = symtom.read(story).ask("Does Ann think that Bo is cheerful?")
    assert answer.answer is None
    assert [line.text for line in answer.lines] == ["Ann and Bo are in the hall.", "Ann leaves."]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [(["In the bag", "In the Jar."], "In the Jar."), (["oven", "sink"], None)],
)
def test_a_choice_is_given_verbatim_or_not_at_all(choices, expected):
    assert (
        symtom.read(STORY).ask("Where will Ann look for the key?", choices=choices).answer
        == expected
    )


@pytest.mark.parametrize(
    ("question", "nearest"),
    [
        ("Where will Anna look for the key?", "Ann?"),
        ("Where will Ann look for the keyring?", "the key?"),
    ],
)
def test_an_unknown_name_gets_the_nearest_match(question, nearest):
    answer = symtom.read(STORY).ask(question)
    assert answer.answer is None
    assert answer.problem.endswith(f"Did you mean {nearest}")


@pytest.mark.parametrize(
    "question", ["Where will Ann lok for the key?", "Where will Ann look for the kay?"]
)
def test_a_slip_is_understood_and_the_line_shows_how(question):
    answer = symtom.read(STORY).ask(question)
    assert (answer.answer, answer.asked_as) == ("jar", "Ann thinks that the key is [where]?")


def test_an_unread_sentence_warns_only_from_its_step_on():
    trace = symtom.read(STORY + " Whereupon it vanishes.", reader="plain")
    assert not trace.ask("Where is the key?", step=4).warnings
    assert trace.ask("Where is the key?").warnings[0].startswith("Sentence 5")


def test_a_correction_recomputes_everything_and_a_bad_one_is_refused():
    trace = symtom.read(STORY).corrected({3: "Nothing happens."})
    assert trace.ask("Where will Ann look for the key?").answer == "bag"
    with pytest.raises(symtom.SymToMError, match="not a plain sentence"):
        trace.corrected({3: "Off she goes."})


def test_suggested_questions_start_with_a_false_belief_and_can_all_be_answered():
    trace = symtom.read(STORY)
    answers = [trace.ask(question) for question in trace.suggestions()]
    assert answers[0].answer == "jar"
    assert all(answer.answer and not answer.warnings for answer in answers)


def test_a_chain_past_the_limit_is_refused():
    with pytest.raises(symtom.SymToMError, match="limit of 10"):
        symtom.read(STORY).graph(*["Ann", "Bo"] * 6)


@pytest.mark.parametrize(
    "question",
    [
        "Where does Ann want the key?",
        "Where does Ann wish that the key had been buried?",
        "Where was the key while it rained?",
    ],
)
def test_a_question_with_words_that_are_not_accounted_for_gets_no_answer(question):
    answer = symtom.read(STORY).ask(question)
    assert (answer.answer, answer.by) == (None, None)
    assert answer.warnings


def test_a_not_in_a_question_is_never_dropped():
    assert symtom.read(STORY).ask("Where will Ann not look for the key?").answer == "bag"


def test_a_change_implies_the_state_before_it():
    trace = symtom.read("Ann and Bo are in the hall. Ann leaves. Bo turns the lamp off.")
    answer = trace.ask("Does Ann think the lamp is on?")
    assert (answer.answer, len(answer.warnings)) == ("yes", 1)


def test_of_two_unrelated_states_that_are_offered_the_newer_is_chosen():
    trace = symtom.read("Ann is in the hall. The plums are ripe. The plums become dirty.")
    assert trace.ask("Does Ann think the plums are ripe or dirty?").answer == "dirty"
