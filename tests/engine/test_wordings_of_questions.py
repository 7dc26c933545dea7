"""Questions that take something for granted, and other ways to word times, doers and states."""

import pytest

import symtom

HALL = "Al and Bo are in the hall."
WIND = f"{HALL} Al leaves. The wind breaks the vase."
GATE = f"{HALL} The flight is at gate 4. Al leaves. The flight changes to gate 9."
TRAIN = f"{HALL} The train is 9.10. Al leaves. Bo says that the train is at 9.45."


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (HALL, "What present did Al get?", None),
        (f"{HALL} Al takes the key.", "What illness does Al have?", None),
        (f"{HALL} Al takes the pear.", "Which fruit did Al take?", "pear"),
        (HALL, "Who inherits?", None),
        (WIND, "Who broke the vase?", "wind"),
        (WIND, "Who knows that the vase is broken?", "Bo"),
        (f"{HALL} Al goes to the shop. Al returns to the hall.", "Where did Al go?", "shop"),
        ("The tin contains nails. Al looks inside the tin.", "Is Al wrong about the nails?", "no"),
        (GATE, "Does Al think the flight is gate 4 or gate 9?", "gate 4"),
        (TRAIN, "When does Al think the train is?", "9.10"),
        ("The talk is at half eight.", "Is the talk at 8:30?", "yes"),
        ("The party is on the twelfth.", "Is the party on the 12th?", "yes"),
        ("The bill is a hundred and fifty pounds.", "Is the bill £150?", "yes"),
        (f"{HALL} Al leaves, and then Bo leaves.", "Who left?", "Al and Bo"),
        (f"{HALL} Al leaves.", "Who called Al?", None),
        (
            f"{HALL} Al closes the door. Al leaves. Bo opens the door.",
            "Is Al wrong about the door?",
            "yes",
        ),
        (
            "Al is in the hall. The oven is cold.",
            "What state does Al think the oven is in?",
            "cold",
        ),
        ("Al is tall.", "Who is tall?", "Al"),
        (
            "Everyone knows that the exam is on Monday. Al leaves.",
            "Who knows when the exam is?",
            "Al",
        ),
        (
            "Al lets Bo know that the exam is on Monday.",
            "When does Bo think the exam is?",
            "Monday",
        ),
    ],
)
def test_answer(story: str, question: str, answer: str | None) -> None:
    assert symtom.read(story, reader="plain").ask(question).answer == answer


def test_a_death_is_asked_as_nobodys_deed() -> None:
    answer = symtom.read(f"{HALL} The dog dies.").ask("Does Al know that the dog died?")
    assert (answer.answer, answer.asked_as) == (
        "yes",
        "Is it true that Al knows that the dog dies?",
    )


def test_to_be_off_next_month_is_no_farewell() -> None:
    talk = "Al: Hi.\nBo: I'm off to Peru next month.\nAl: The key is in the jar."
    trace = symtom.read(talk, reader="plain")
    assert trace.ask("Where does Bo think the key is?").answer == "jar"
