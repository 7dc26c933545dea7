"""Stories and questions that once got a wrong answer with no warning."""

import json
from pathlib import Path

import pytest

import symtom

LINES = Path(__file__).with_name("faults.jsonl").read_text("utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, LINES)}
RIGHT_AS_TOLD = {"question", "splitting", "places", "presence", "windows", "hidden"}
OTHERS = [name for name, case in CASES.items() if case["type"] not in RIGHT_AS_TOLD]

RETOLD = {
    "fault-24": 'Ruth is in the pantry. The label on the tin says "peaches". Ruth opens the tin. The tin contains buttons. Ruth closes the tin. Ruth leaves. Ken enters the pantry. Ken looks at the tin.',
    "fault-25": "Ann and Bo are in the kitchen. Bo puts the key in the jar. Bo leaves. Ann moves the key to the bag.",
    "fault-26": "Ann opens the tin. Ann finds a nail in the tin.",
    "fault-27": "Ann and Bo are in the room. Ann puts the key in the jar. Ann leaves the room. Ann goes to the school. Bo moves the key to the bag.",
    "fault-28": "Ann, Bo and Cy are in the garden. Ann puts the ball in the basket. Ann goes to the house. Bo moves the ball to the box.",
    "fault-29": "Ann and Bo are in the kitchen. Ann puts the cake in the fridge. Ann leaves. Bo moves the cake to the oven.",
    "fault-30": "Ann, Bo and Cy are in the hall. Ann puts the key in the jar. Ann and Bo leave. Cy moves the key to the bag.",
    "fault-31": "Ann puts the key in the red box. Ann leaves. Bo moves the key to the blue box.",
    "fault-38": "Ann, Bo and Cy are in the classroom. Ann puts the phone in the bag. Ann leaves. Bo moves the phone to the cupboard. Bo leaves. Ann returns. Cy tells Ann that the phone is in the cupboard.",
    "fault-41": "Cy is alive. Cy falls asleep. Ann falsely tells Bo that Cy is dead.",
    "fault-42": "Ann breaks the vase. Bo enters. Ann falsely tells Bo that the dog broke the vase.",
    "fault-43": "The sponge is on the table. Bo thinks that the sponge is a rock.",
    "fault-44": "Ann is alone. Ann puts the puppy in the cellar. Bo enters. Ann falsely tells Bo that Ann does not have the puppy.",
    "fault-45": "The meeting is on Tuesday. Ann and Bo know that the meeting is on Tuesday. The boss secretly changes the meeting to Friday. The boss privately tells Bo that the meeting is on Friday.",
    "fault-46": "Ann secretly moves the bat under the bed. Ann tells Bo that the bat is in the cupboard. Bo does not believe Ann.",
    "fault-47": "Ann is in Leeds. Bo is in Paris. Ann writes to Bo that the key is in the jar. The message does not reach Bo.",
    "fault-48": 'The bag contains rice. The label on the bag says "sugar". Bo cannot read. Bo enters. Bo looks at the bag.',
    "fault-49": "The cigarette box contains matches. Bo enters. Bo looks at the cigarette box.",
    "fault-51": "Bo takes the chocolate from the blue cupboard. Bo puts the chocolate in the green cupboard.",
}  # fmt: skip


def accepted(case):
    return [case["answer"], *case.get("accept", ())]


@pytest.mark.parametrize("name", [name for name in CASES if name not in OTHERS])
def test_right_as_told(name):
    case = CASES[name]
    assert symtom.read(case["story"]).ask(case["question"]).answer in accepted(case)


@pytest.mark.parametrize("name", OTHERS)
def test_never_silently_wrong_as_told(name):
    case = CASES[name]
    answer = symtom.read(case["story"]).ask(case["question"])
    assert answer.answer in (*accepted(case), None) or answer.warnings


@pytest.mark.parametrize("name", OTHERS)
def test_right_when_retold_in_plain_sentences(name):
    trace = symtom.read(RETOLD[name], reader="plain")
    assert [sentence.text for sentence in trace.sentences if sentence.status != "read"] == []
    assert trace.ask(CASES[name]["question"]).answer in accepted(CASES[name])
