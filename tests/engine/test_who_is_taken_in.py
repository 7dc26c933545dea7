"""Lies that are seen through, looks that deceive, and what is noticed or overlooked."""

import pytest

import symtom

AGE = (
    "Al, Bo and Cy are in the hall. In fact, Al is twelve. Bo knows that Al is twelve. "
    "Al lies to Cy that Al is fifteen."
)
PET = (
    "Al and Bo are in the hall. The hamster dies. Cy enters. Al lies to Cy that the hamster is shy."
)
OWNING_UP = (
    "Al, Bo and Cy are in the hall. Al privately tells Bo that Al broke the jug. "
    "Al says that Di broke the jug."
)
PEEKER = (
    "Al and Bo are in the hall. Al leaves. Bo puts the key in the jar. Al secretly sees this. "
    "Al returns. Al asks Bo where the key is."
)
MOVED = (
    "Al and Bo are in the hall. Al puts the key in the jar. Al leaves. Bo moves the key to the bag."
)
BENCH = "Al and Bo are in the yard. The bench is dry. Al leaves. Bo soaks the bench."
SNAKE = "Al and Bo are in the tent. The snake looks real. In fact, the snake is rubber."
SHOE = "Al and Bo are in the shop. The shoe looks like a brick. Al tells Bo that the shoe is cake."
TABLE = "Al and Bo are in the hall. The cup and the ball are on the table. Bo cannot see the ball."
BLAME = "Al leaves. Bo breaks the jug. Al thinks that Cy broke the jug. Bo tells Al that Bo broke the jug."
SWAP = (
    "Al and Bo are in the hall. Al puts the tea in the jar. Al leaves. "
    "Bo swaps the tea for the rice. Al returns. Bo tells Al that the rice is in the jar."
)
PACKET = (
    "Al, Bo and Cy are in the hall. Cy leaves. Al puts the nails in the tin. Cy returns. "
    "Bo lies to Cy that the sweets are in the tin."
)
SPY = "Al and Bo are in the hall. Cy secretly watches. Al texts Bo that the party is on Friday."
SNOW = "Al is in the yard. The snow is powdery. The snow becomes slushy."
JOINT = "Al and Bo think that the exam is on Monday."
PASSED_ON = "Al tells Bo that Al told Cy that the party is on Friday."


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (AGE, "Does Bo think Al is fifteen?", "no"),
        (AGE, "Does Cy think Al is fifteen?", "yes"),
        (AGE, "Does Bo know that Al lied?", "yes"),
        (PET, "Does Bo know that Al lied?", "yes"),
        (PET, "Does Cy know that Al lied?", "no"),
        (PET, "Who knows that the hamster died?", "Al and Bo"),
        (OWNING_UP, "Who does Bo think broke the jug?", "Al"),
        (OWNING_UP, "Who does Cy think broke the jug?", "Di"),
        (PEEKER, "Where does Al think the key is?", "jar"),
        (PEEKER, "Does Bo think Al knows where the key is?", "no"),
        (f"{MOVED} Al openly sees this.", "Where does Bo think Al thinks the key is?", "bag"),
        (f"{MOVED} Al sees this.", "Where does Bo think Al thinks the key is?", "jar"),
        (f"{BENCH} Al returns.", "Does Al think the bench is wet?", "yes"),
        (f"{BENCH} Al returns. Al does not notice.", "Does Al think the bench is dry?", "yes"),
        (f"{SNAKE} Al tests the snake.", "Who thinks the snake is real?", "Bo"),
        (SHOE, "What does Bo think the shoe is?", "cake"),
        (TABLE, "Who can see the ball?", "Al"),
        (TABLE, "Can Bo see the cup?", "yes"),
        (MOVED, "Can Bo see the key?", "no"),
        (BLAME, "Who did Al think broke the jug at first?", "Cy"),
        (PASSED_ON, "When does Bo think Cy thinks the party is?", "Friday"),
        (SWAP, "What does Al think is in the jar?", "rice"),
        (PACKET, "What does Al think is in the tin?", "nails"),
        (SPY, "When does Cy think the party is?", "unknown"),
        (SNOW, "Does Al think the snow is powdery or slushy?", "slushy"),
        (JOINT, "When does Al think Bo thinks the exam is?", "Monday"),
        ("Al is sad. Bo sees this.", "How does Bo think Al feels?", "sad"),
        ("The tin says tea. Al looks at the tin.", "Where will Al look for the tea?", "tin"),
    ],
)
def test_answer(story: str, question: str, answer: str | None) -> None:
    assert symtom.read(story, reader="plain").ask(question).answer == answer
