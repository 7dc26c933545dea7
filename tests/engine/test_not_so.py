"""What only passes for so, and what is no longer so, are not so."""

import pytest

import symtom
from symtom import storage

HALL = "Ann and Bo are in the hall. "
NURSE = HALL + "Di is disguised as a nurse. Di enters the hall. "
PICNIC = HALL + "The picnic is on Sunday. The picnic is at noon. Bo leaves. "
OFF = PICNIC + "Ann cancels the picnic. "
ROOM = HALL + "The meeting is in the library. The meeting is on Monday. "
# fmt: off
CASES = [
    (NURSE, "Is Di really a nurse?", "no"),
    (NURSE, "Is Di a real nurse?", "no"),
    (NURSE, "Is the nurse really a nurse?", "no"),
    (NURSE, "Is Di the nurse?", "yes"),
    (NURSE, "Is Di disguised as a nurse?", "yes"),
    (NURSE, "Does Bo think Di is a nurse?", "yes"),
    (NURSE, "Does Di know that Di is not a nurse?", "yes"),
    (NURSE + "Ann tells Bo that Di is a nurse.", "Does Bo know that Di is disguised?", "no"),
    (NURSE + "Ann tells Bo that Di is not a nurse.", "Does Bo think Di is a nurse?", "no"),
    (NURSE + "Ann tells Bo that Di is the nurse.", "Does Bo know that Di is disguised?", "yes"),
    (HALL + "Ann dresses up as an astronaut.", "Is Ann an astronaut?", "no"),
    (OFF, "When is the picnic?", "cancelled"),
    (OFF, "Is the picnic on Sunday?", "no"),
    (OFF, "Is the picnic still on?", "no"),
    (OFF, "Does Ann think the picnic is at noon?", "no"),
    (OFF, "When does Bo think the picnic is?", "Sunday at noon"),
    (OFF, "When does Ann think Bo thinks the picnic is?", "Sunday at noon"),
    (OFF, "Does Bo know when the picnic is?", "no"),
    (OFF, "What day was the picnic at first?", "Sunday"),
    (OFF + "Ann tells Bo that the picnic is cancelled.", "Does Bo think the picnic is on Sunday?", "no"),
    (OFF + "Ann confirms the picnic.", "Is the picnic on Sunday?", "yes"),
    (OFF + "Ann changes the picnic to Monday.", "What day is the picnic?", "Monday"),
    (OFF + "Ann changes the picnic to Monday.", "Is the picnic cancelled?", "no"),
    (PICNIC + "Ann calls off the picnic.", "Is the picnic on Sunday?", "no"),
    (PICNIC + "The picnic is called off.", "Is the picnic on Sunday?", "no"),
    (PICNIC + "The picnic is off.", "Is the picnic cancelled?", "yes"),
    (PICNIC + "Ann postpones the picnic.", "When is the picnic?", "postponed"),
    (PICNIC + "Ann postpones the picnic to Monday.", "What day is the picnic?", "Monday"),
    (PICNIC + "Ann falsely tells Bo that the picnic is cancelled.", "Is the picnic on Sunday?", "yes"),
    (PICNIC + "Bo thinks that the picnic is cancelled.", "When does Bo think the picnic is?", "cancelled"),
    (ROOM + "Ann cancels the meeting.", "Is the meeting in the library?", "no"),
    (ROOM + "Ann postpones the meeting.", "Where is the meeting?", "library"),
    (HALL + "The lamp is in the box. The lamp is off.", "Where is the lamp?", "box"),
]
# fmt: on


@pytest.mark.parametrize(("story", "question", "expected"), CASES)
def test_the_answer_holds_as_asked_and_as_saved(story, question, expected):
    trace = symtom.read(story, reader="plain")
    answer = trace.ask(question)
    assert answer.answer == expected
    assert trace.ask("?", asked_as=answer.asked_as).answer == expected
    assert storage.loads(storage.dumps(trace)).ask(question).answer == expected


def test_the_prompt_tells_of_the_cancelling():
    assert "cancel" in symtom.read(OFF, reader="plain").ask("When is the picnic?").prompt
