"""Every kind of question, and the line that says how it was understood."""

from itertools import product

import pytest

import symtom

STORY = (
    "Ann, Bo and Cy are in the hall. Ann puts the key in the jar. The party is on Monday. Ann leaves. "
    "Bo moves the key to the bag. Cy leaves. Bo moves the key to the box. Bo changes the party to Friday. "
    "Bo breaks the plate. Bo wants the key."
)
KINDS = {
    "an implied viewpoint": {
        "Will Ann look in the jar?": "yes",
        "Will Ann look in the box?": "no",
        "Where does Cy go to get the key?": "bag",
        "Which container will Cy open to find the key?": "bag",
    },
    "a sentence to complete": {
        "Ann will look for the key in the ___": "jar",
        "Cy thinks the key is in the ...": "bag",
        "The plate was broken by ___.": "Bo",
    },
    "an order": {
        "Name the container Cy will search for the key.": "bag",
        "Say where Ann thinks the key is.": "jar",
        "Tell me who broke the plate.": "Bo",
    },
    "indirect and casual wording": {
        "Do you know where Cy will look for the key?": "bag",
        "I wonder where Ann thinks the key is.": "jar",
        "so wheres ann gonna look for the key": "jar",
        "Ann thinks the key is where?": "jar",
    },
    "a sentence of context": {
        "Cy needs the key. Where will he look?": "bag",
        "Ann comes back for the key. Where does she look for it?": "jar",
    },
    "typing slips": {
        "Were will Ann look for the key?": "jar",
        "Where does Cy thnik the key is?": "bag",
        "Who broke teh plate?": "Bo",
    },
    "tense and time": {
        "Where was the key at first?": "jar",
        "Where was the key previously?": "bag",
        "Where was the key before Cy left?": "bag",
        "Where was the key when Ann left?": "jar",
        "Where is the key now?": "box",
        "Was the key ever in the bag?": "yes",
        "What day was the party at first?": "Monday",
        "Did Cy leave before Ann left?": "no",
        "Did Bo break the plate after Cy left?": "yes",
    },
    "what-ifs": {
        "If Cy had stayed, where would Cy look for the key?": "box",
        "If Ann had not left, when would she think the party is?": "Friday",
    },
    "several people": {
        "Do Ann and Cy think the party is on Monday?": "yes",
        "Do Bo and Cy know where the key is?": "no",
        "Does either Ann or Bo know where the key is?": "yes",
        "When do Ann and Cy think the party is?": "Monday",
        "Do Ann and Cy agree about where the key is?": "no",
    },
    "everyone, nobody and except": {
        "Does everyone know where the key is?": "no",
        "Does anyone know where the key is?": "yes",
        "Does nobody think the key is in the oven?": "yes",
        "Does everyone except Bo think the party is on Monday?": "yes",
        "Does anyone except Bo know who broke the plate?": "no",
        "Does only Bo know where the key is?": "yes",
    },
    "who, when and how many": {
        "Who thinks the party is on Monday?": "Ann and Cy",
        "Who left first?": "Ann",
        "Who saw Bo move the key to the bag?": "Cy",
        "When is the party?": "Friday",
        "When does Cy think the party is?": "Monday",
        "How many people know where the key is?": "1",
        "How many people left?": "2",
        "How many times did Bo move the key?": "2",
    },
    "negation": {
        "Who does not know where the key is?": "Ann and Cy",
        "Who did not leave?": "Bo",
        "Doesn't Ann think the key is in the jar?": "yes",
        "Is it true that the key is not in the jar?": "yes",
        "Does Bo think that the key is not in the box?": "no",
    },
    "a false premise": {
        "Did Bo see Ann eat the key?": "no",
        "Did Ann break the plate?": "no",
        "Who moved the key to the oven?": "nobody",
        "Who stole the plate?": "nobody",
        "Is the key on the box?": "no",
    },
    "a premise that the story lacks": {
        "Where did Cy put the key?": None,
        "Where was the key before Bo left?": None,
        "Why did Ann break the plate?": None,
        "Where does Ann think the umbrella is?": None,
        "When does Bo think the wedding is?": None,
    },
}

#: Each is filled with every chain of minds.
IN_MINDS = [
    "Where {does} the key is?", "Which room {does} the key is in?", "What {does} is in the jar?",
    "When {does} the party is?", "Who {does} broke the plate?", "Who {does} has the key?",
    "What {does} Bo wants?", "How {does} Bo feels?", "{does} the key is in the bag?",
    "{does} the key is not in the bag?", "{does} the plate is broken?", "{does} Cy left?",
    "{does} the party is on Monday?", "{does} Bo moved the key to the box?",
    "{does} Cy knows where the key is?", "Where {does} the key was at first?",
    "{does} everyone knows when the party is?", "Why {does} the key is in the jar?",
    "{does} the key is in the jar or the bag?",
]  # fmt: skip
MINDS = ["does Ann think", "does Bo think Cy thinks", "does Cy think Ann thinks Bo thinks"]
OTHERS = [
    "Is it common knowledge that the key is in the box?", "Is Ann wrong about where the key is?",
    "Is it common knowledge among Ann and Cy that the party is on Monday?", "Did Bo lie to Ann?",
    "Where will Bo go?", "Will Bo choose the key or the plate?", "Is Ann asleep?", "Who is present?",
    "How many things are in the box?", "Did Ann tell Bo that the key is in the jar?",
    "Does Ann have no idea who broke the plate?", "When did Cy leave?", "Who is in the hall?",
    "Did Ann leave before or after Bo moved the key to the bag?", "Did Cy look inside the bag?",
]  # fmt: skip
GENERATED = [form.format(does=mind) for form, mind in product(IN_MINDS, MINDS)] + OTHERS


@pytest.fixture(scope="module")
def trace():
    return symtom.read(STORY, reader="plain")


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_of_question(trace, kind):
    answers = {question: trace.ask(question) for question in KINDS[kind]}
    assert {question: answer.answer for question, answer in answers.items()} == KINDS[kind]
    assert [a.question for a in answers.values() if a.answer and a.warnings] == []


@pytest.mark.parametrize(
    "question", [*GENERATED, *(q for kind in KINDS.values() for q in kind if kind[q])]
)
def test_an_asked_as_line_parses_back_to_itself(trace, question):
    first = trace.ask(question)
    assert first.query, first.warnings
    again = trace.ask("What about it?", asked_as=first.asked_as)
    assert (again.query, again.asked_as, again.answer) == (
        first.query,
        first.asked_as,
        first.answer,
    )


def test_an_asked_as_line_overrides_the_question_and_a_bad_one_is_refused(trace):
    question = "Where will Ann look for the key?"
    assert trace.ask(question, asked_as="Cy thinks that the key is [where]?").answer == "bag"
    with pytest.raises(symtom.SymToMError):
        trace.ask(question, asked_as="Colourless ideas sleep [where]?")
