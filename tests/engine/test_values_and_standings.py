"""Prices, names, standings and culprits, as they are changed, told and asked after."""

import pytest

import symtom

HALL = "Ann, Bo and Cy are in the hall."
CASES = [
    (f"{HALL} The vase is 9 pesos. Bo leaves. Ann changes the vase to 4 pesos.", "How much does Bo think the vase costs?", "9 pesos"),
    (f"{HALL} The dose is two drops.", "How much is the dose?", "two drops"),
    (f"{HALL} The parcel is 3 kg.", "How much does the parcel weigh?", "3 kg"),
    (f"{HALL} Ann tells Bo that Cy is forty.", "How old does Bo think Cy is?", "forty"),
    (f"{HALL} The lamp is £25.", "How old is the lamp?", None),
    (f'{HALL} The kitten is "Pip".', "What is the kitten called?", "Pip"),
    (f"{HALL} The train is at platform 3. Bo leaves. Ann changes the train to platform 8.", "Where does Bo think the train is?", "platform 3"),
    (f"{HALL} Ann tells Bo that Di is fired. Cy tells Bo that Di is promoted.", "Does Bo think Di is fired?", "no"),
    (f"{HALL} Ann tells Bo that the mill is haunted.", "Does Bo think the mill is haunted?", "yes"),
    (f"{HALL} Cy becomes ill.", "Does Ann know that Cy is ill?", "yes"),
    (f"{HALL} Ann tells Bo that the exam is on Monday. Ann changes the exam to Friday.", "When was the exam at first?", "Monday"),
    (f"{HALL} Ann says that the exam is on Monday. Ann says that the exam is on Friday.", "When does Ann think the exam is?", "Friday"),
    ("Ann and Bo know that the gate is red.", "What colour does Ann think Bo thinks the gate is?", "red"),
    (f"{HALL} The review is in the library. Bo leaves. Ann moves the review to the office.", "Where does Cy think the review is?", "office"),
    ("The coach and Di are in the gym. The match is at 2 pm.", "When does Di think the match is?", "2 pm"),
    (f"{HALL} Ann gobbles the bun.", "Who ate the bun?", "Ann"),
    (f"{HALL} Ann bakes the bun.", "Who baked the bun?", "Ann"),
    (f"{HALL} Ann breaks the jug.", "Did Bo buy the jug?", None),
    (f"{HALL} Bo leaves. Ann breaks the jug. Bo returns. Bo says that Cy breaks the jug.", "Who does Ann think Bo thinks broke the jug?", "Cy"),
    (f"{HALL} The code is 12. Bo leaves. Bo secretly watches. Bo leaves. Ann changes the code to 34.", "What does Bo think the code is?", "12"),
]  # fmt: skip


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_answer(story: str, question: str, answer: str | None) -> None:
    assert symtom.read(story, reader="plain").ask(question).answer == answer
