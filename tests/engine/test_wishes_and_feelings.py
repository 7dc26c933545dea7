"""Wishes, the feelings that follow from them, and states that change."""

import pytest

import symtom

TRIP = "Ann and Bo are in the hall. Ann wants to go to the park. Cy wants to go to the library."
GIFT = (
    "Bo dislikes the scarf. Ann puts the scarf in the bag. Ann gives the bag to Bo. Bo looks happy."
)
GUESS = "Bo thinks that Ann wants the kite. Ann tells Bo that Ann wants the drum."
CORD = "The cord is sound. Ann leaves. The cord becomes frayed. Bo sees this."
SWAP = "Ann puts the tea in the jar. Bo swaps the tea for the rice."


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (TRIP, "Where does Ann want to go?", "park"),
        (TRIP, "Who wants to go to the library?", "Cy"),
        (TRIP, "Where does Bo think Ann wants to go?", "unknown"),
        (TRIP, "Where does Bo want to go?", None),
        (
            "Ann wants the tea. Ann no longer wants the tea. Ann wants the jam.",
            "What does Ann want?",
            "jam",
        ),
        ("Ann wants the tea. Ann no longer wants the tea.", "What does Ann want to avoid?", None),
        (GUESS, "What does Bo think Ann wants?", "drum"),
        ("Ann is gloomy. Bo is merry.", "Who is sad?", "Ann"),
        ("Ann feels hurt. Bo smiles.", "Who is hurt?", "Ann"),
        ("Bo fears the spider. The spider is in the jar.", "How does Bo feel?", "afraid"),
        (GIFT, "How does Bo feel?", "sad"),
        (GIFT, "How does Bo look?", "happy"),
        (CORD, "Who knows that the cord is frayed?", "Bo"),
        ("The soup is thick. The soup becomes thin.", "Is the soup thick?", "no"),
        (SWAP, "Who swapped the tea for the rice?", "Bo"),
        (SWAP, "Does Ann have a false belief about the jar?", "no"),
        (f"{SWAP} Ann secretly sees this.", "What does Bo think Ann thinks is in the jar?", "tea"),
    ],
)
def test_answer(story: str, question: str, answer: str | None) -> None:
    assert symtom.read(story).ask(question).answer == answer
