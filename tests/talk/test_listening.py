"""Conversations, read and asked with default settings."""

import pytest

import symtom
from symtom import storage

CHAT = """
Halima: The boat hire is sorted. We push off on Saturday.
Ruben: Lovely. I passed my lifeguard exam, by the way, so you're all in safe hands.
Petra: Congratulations!
Ruben: Oh no, my parking ticket runs out. I'll go and feed the meter, back in a few minutes.
Petra: Halima, isn't there a gale forecast for that day?
Halima: There is, you're right. Let's make it Monday instead.
Petra: Suits me. I had to go to the vet last week, you know. The cat swallowed a button.
Halima: Poor thing.
Ruben: I'm back. That machine only takes coins.
Halima: It always did. The hire costs ninety pounds, by the way.
Stig: Hello, everyone! Sorry I'm so late. What did I miss?
Petra: Not much. Ruben has qualified as a lifeguard.
"""


@pytest.fixture(scope="module")
def chat():
    return symtom.read(CHAT)


def test_each_inferred_coming_and_going_is_an_assumed_line(chat):
    assert [(x.sentence, x.text) for x in chat.assumptions if "from the start" not in x.text] == [
        (4, "Ruben leaves after saying this."),
        (9, "Ruben comes back only now."),
        (11, "Stig arrives only now."),
    ]
    assert chat.people == ("Halima", "Ruben", "Petra", "Stig")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("On what day does Ruben think the boat trip is?", "Saturday"),
        ("On what day is the boat trip?", "Monday"),
        ("Who knows what day they set off?", "Halima and Petra"),
        ("Does Ruben know that Petra's pet ate something it shouldn't have?", "no"),
        ("Does Halima think Ruben knows about the cat's accident?", "no"),
        ("Is Stig aware that Ruben is now a lifeguard?", "yes"),
        ("Who doesn't know the price of the boat?", "Stig"),
        ('Who could answer "How much does the boat cost?"', "Halima, Ruben and Petra"),
        ("How much does Stig think the boat costs?", "unknown"),
        ("If Ruben had stayed, would he know what the cat swallowed?", "yes"),
        ("Would Ruben know what the cat swallowed if he had stayed?", "yes"),
        ("Before Ruben left, what day did Petra think they would set off?", "Saturday"),
        ("Did Petra hear that they push off on Saturday?", "yes"),
        ("Does Ruben know whether they push off on Saturday?", "no"),
        ("Who besides Petra knows that the cat swallowed a button?", "Halima"),
        ("Is it common knowledge that the cat swallowed a button?", "no"),
        ("Who left?", "Ruben"),
        ("What colour is Halima's kitchen?", None),
        ("Does the vet know that the hire costs ninety pounds?", None),
        ("Do most people know that the hire costs ninety pounds?", None),
        ("How does Halima know that the cat swallowed a button?", None),
    ],
)
def test_questions_in_other_words(chat, question, answer):
    assert chat.ask(question).answer == answer


@pytest.mark.parametrize(("person", "right"), [("Ruben", 1), ("Halima", 0)])
def test_long_options_of_which_one_is_unawareness(chat, person, right):
    options = [
        f"{person} believes that Petra's cat had to see the vet after swallowing a button.",
        f"{person} is unaware that Petra's cat swallowed a button, not having heard of it.",
    ]
    answer = chat.ask(f"What does {person} believe about Petra's cat?", choices=options)
    assert (answer.answer, answer.warnings) == (options[right], ())


@pytest.mark.parametrize("sentence", [4, 9])
def test_without_the_going_or_the_return_he_heard_it_all(chat, sentence):
    (number,) = (x.number for x in chat.assumptions if x.sentence == sentence)
    assert chat.without(number).ask("Does Ruben know what the cat swallowed?").answer == "yes"


def test_someone_may_be_shown_gone_by_the_words_of_another():
    trace = symtom.read("""
        Yara: How is the new flat, Milo?
        Milo: Damp, but it's mine.
        Yara: Oh, Milo's connection has dropped. He's gone.
        Ansel: While he's away, I've bought him a dehumidifier.
        Yara: He'll love that.
        Milo: Hello again, I'm back. My router died.
    """)
    assert "Milo has gone before this is said." in [x.text for x in trace.assumptions]
    assert trace.ask("Who knows what Ansel bought?").answer == "Yara and Ansel"


def test_a_joke_is_not_taken_for_a_fact_without_a_warning():
    trace = symtom.read("Yara: I won the lottery!\nMilo: You never!\nYara: No, only joking.")
    answer = trace.ask("Does Milo think that Yara won the lottery?")
    assert answer.answer != "yes" or answer.warnings


def test_a_sentence_that_the_story_lacks_cannot_be_cited(chat):
    answer = chat.ask("Is it true that Stig knows that what sentence 99 says is so?")
    assert (answer.answer, answer.problem) == (None, "There is no sentence 99: the story has 12.")


def test_someone_who_is_addressed_is_there_though_they_never_speak():
    trace = symtom.read("""
        Yara: Tobias, take the minutes for us, will you?
        Ansel: The council has turned down our grant.
        Yara: I shall have to ring Margaret about that.
    """)
    assert trace.people == ("Yara", "Tobias", "Ansel")
    assert trace.ask("Does Tobias know that the grant was refused?").answer == "yes"


@pytest.mark.parametrize("occasion", ["quiz", "Quiz"])
def test_an_occasion_with_no_article_is_asked_after_like_any_matter(occasion):
    trace = symtom.read(f"""
        Noor: {occasion} is at the Red Lion
        Ines: can't wait
        Felix leaves.
        Noor: ugh pub's flooded, they've moved the quiz to the cricket club
        Ines: ok! see you there
    """)
    answers = [
        trace.ask(f"Where does {who} think the quiz is?").answer for who in ("Felix", "Ines")
    ]
    assert answers == ["Red Lion", "cricket club"]


def test_silence_and_talk_of_travel_are_no_absence():
    trace = symtom.read("""
        Yara: I'm leaving for Lisbon next spring, did I say?
        Ansel: You did. My sister has had twins.
        Yara: How wonderful.
        Ansel: Two boys.
        Milo: Twins run in my family as well.
    """)
    assert trace.ask("Who knows that Ansel's sister gave birth?").answer == "Yara, Ansel and Milo"


def test_a_saved_conversation_keeps_its_cues_and_how_it_was_asked(chat):
    chat.questions = ["On what day does Ruben think the boat trip is?"]
    opened = storage.loads(storage.dumps(chat))
    assert opened.assumptions == chat.assumptions
    assert opened.guesses and opened.ask(chat.questions[0]).answer == "Saturday"
