"""A question's times and people are placed in the story, or else it has no answer."""

import pytest

import symtom
from symtom.reading.questions.checking import is_faithful
from symtom.reading.questions.reader import understand

LOG = """Al and Bo are in the hall. At nine, Al puts the key in the box. Al leaves.
At eleven, Bo moves the key to the bag. At two, Bo moves the key to the tin."""
WEEK = """Al and Bo are in the hall. On Monday, Al puts the key in the box. The party is on Friday.
On Wednesday, Bo moves the key to the bag. On Saturday, Bo moves the key to the tin."""
MOVED = """Al and Mrs. Oh are in the hall. Al puts the key in the box. Al leaves.
Mrs. Oh moves the key to the bag. Al returns."""
TIN = """Al is in the hall. The label on the tin says "tea". The tin contains nails.
Al opens the tin."""


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (LOG, "Where was the key at ten?", "box"),
        (LOG, "At 1145, where was the key?", "bag"),
        (LOG, "Where was the key at 2 pm?", "tin"),
        (LOG, "Where was the key before eleven?", "box"),
        (LOG, "Where was the key at eight?", None),
        (LOG, "Where was the key on Friday?", None),
        (LOG, "At lunch, where was the key?", None),
        (LOG, "Who moved the key at eleven?", "Bo"),
        (LOG, "Who put the key in the box at nine?", "Al"),
        (WEEK.replace("On Saturday", "On Tuesday"), "Where was the key on Thursday?", None),
        (LOG, "Who moved the key at ten?", None),
        (LOG, "Had Bo moved the key by ten?", "no"),
        (LOG, "Where will Al look for the key on Friday?", "box"),
        (WEEK, "Where was the key on Tuesday?", "box"),
        (WEEK, "Where was the key on Friday?", "bag"),
        (WEEK, "Is the party on Friday?", "yes"),
        (MOVED, "Up until Al left, where was the key?", "box"),
        (MOVED, "Where will she look for the key?", "bag"),
        (MOVED, "Where does Mrs. Oh think he will go for the key?", "box"),
        (MOVED, "Do she and Al agree about where the key is?", "no"),
        (MOVED, "Do both friends know where the key is?", "no"),
        (MOVED, "Al did not see the move, did he?", "no"),
        (MOVED, "Who put it there?", "Mrs. Oh"),
        (MOVED, "Who has it right?", "Mrs. Oh"),
        (MOVED, "Al gets the key out of the ___", "box"),
        (MOVED, "Al feels for the key in his", "box"),
        (MOVED.replace("Mrs. Oh", "Mum"), "Where does his mother think the key is?", "bag"),
        (TIN, "What was supposed to be in it?", "tea"),
        (TIN, "What should be in the tin?", "tea"),
        (TIN, "According to the label, what is in it?", "tea"),
        (TIN, "What would a stranger expect to find in it?", "tea"),
        (TIN, "What did Al expect to find before opening it?", "tea"),
        (TIN, "What does Al expect to find when he opens it?", "tea"),
        (TIN, "Before lifting the lid, what did Al think was inside?", "tea"),
        (MOVED, "After Al leaves, where does Mrs. Oh look for the key?", "bag"),
        (MOVED, "The key began in the ___", "box"),
        (WEEK, "Does Al know the day?", "yes"),
        (TIN, "What had Al expected?", "tea"),
        (TIN, "After opening it, what does Al think is inside?", "nails"),
        (TIN, "Who knows the real contents?", "Al"),
    ],
)
def test_answers(story: str, question: str, answer: str | None) -> None:
    assert symtom.read(story).ask(question).answer == answer


@pytest.mark.parametrize(
    ("question", "line", "faithful"),
    [
        ("Where does Al reckon it lurks?", "Al thinks that the key is [where]?", True),
        ("Where does he reckon it lurks?", "Al thinks that the key is [where]?", True),
        ("Where does he reckon it lurks?", "Mrs. Oh thinks that the key is [where]?", False),
        ("Where does the vicar reckon it lurks?", "Al thinks that the key is [where]?", False),
        ("Where did it lurk before Al's prank?", "The key is [where]?", False),
        ("Where did it lurk before Cy's prank?", "Before Al leaves, the key is [where]?", False),
        ("Does the crowd know its lair?", "Does everyone know where the key is?", False),
        ("Where did it lurk at ten?", "The key is [where]?", False),
        ("Where did it lurk at lunch?", "At first, the key is [where]?", False),
    ],
)
def test_a_guessed_reading_keeps_the_people_and_the_time(
    question: str, line: str, faithful: bool
) -> None:
    context = symtom.read(MOVED, reader="plain").desk.context
    assert is_faithful(question, understand(line, context), context) is faithful
