"""The default reader on stories as people write them. None of these is in the training data."""

import subprocess
import sys

import pytest

import symtom
from symtom import storage
from symtom.phrasing.sentences import plain
from symtom.reading.plain import parse
from symtom.reading.prose.schema import MODEL
from tests.engine.strategies import unlinked

RING = (
    "Sunlight poured through the window. Odile dropped her ring into the sugar bowl and hurried "
    "off to work. Later her brother Anselm fished it out and hid it in a flowerpot."
)
STORIES = {
    RING: {
        "Where will Odile look for her ring?": "sugar bowl",
        "Where does Anselm think she will look for it?": "sugar bowl",
        "Where does her brother think the ring is?": "flowerpot",
    },
    "Wilma hides the biscuits in the oven. When Fergus comes home, she tells him, "
    '"They are in the cupboard."': {
        "Where will Fergus look for the biscuits?": "cupboard",
        "Where are the biscuits?": "oven",
    },
    "Tariq put his wallet in the drawer and went out. He spied through the keyhole as Bea "
    "moved it to her handbag.": {
        "Where does Tariq think the wallet is?": "handbag",
        "Where does Bea think Tariq thinks the wallet is?": "drawer",
    },
    "Pia left the spanner in the toolbox. Ulf thought about moving it to the shelf, but he didn't.": {
        "Where is the spanner?": "toolbox",
    },
}


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story[:20])
def test_pronouns_dialogue_and_several_events_in_a_sentence(story):
    trace = symtom.read(story)
    assert {question: trace.ask(question).answer for question in STORIES[story]} == STORIES[story]
    for event in (event for sentence in trace.sentences for event in sentence.events):
        assert list(map(unlinked, parse(plain(event)))) == [unlinked(event)]


def test_scenery_is_no_event_and_no_object():
    trace = symtom.read(RING)
    assert trace.read_as(1) == "Nothing happens."
    assert "window" not in trace.cast


def test_a_prompt_has_the_plain_reading_of_a_sentence_that_cannot_stand_alone():
    answer = symtom.read(RING).ask("Where is the ring?")
    assert answer.lines == ((3, "Anselm puts the ring in the flowerpot."),)


def test_pronouns_are_linked_throughout_a_story_longer_than_the_models_window():
    scenery = "The clock on the wall ticked on, and dust settled softly over everything. " * 60
    trace = symtom.read(scenery + RING + " " + scenery)
    assert trace.ask("Where will Odile look for her ring?").answer == "sugar bowl"


@pytest.mark.parametrize(
    "sentence",
    [
        "Luego Marta esconde la llave debajo del felpudo.",
        "然后小明把钥匙放进了抽屉里。",
        "Danach legt Uwe den Schlüssel weg.",
    ],
)
def test_other_languages_are_sent_to_the_llm_reader(sentence):
    trace = symtom.read(f"Ann puts the key in the jar. {sentence}")
    assert "--reader llm" in trace.ask("Where is the key?").warnings[0]


def test_a_guess_warns_only_the_answers_that_it_could_affect():
    record = storage.dumps(
        symtom.read("Ann puts the key in the jar. Ann puts the coin in the bag.")
    )
    doubtful = record.replace('"read"', '"guess"', 1).replace(
        '"doubts": []', '"doubts": ["key"]', 1
    )
    trace = storage.loads(doubtful)
    assert trace.ask("Where is the key?").warnings[0].startswith("Sentence 1")
    assert not trace.ask("Where is the coin?").warnings


def test_plain_stories_and_saved_traces_load_no_model(tmp_path):
    saved = tmp_path / "ring.json"
    saved.write_text(storage.dumps(symtom.read(RING)), encoding="utf-8")
    script = (
        "import sys, symtom; symtom.read('Ann leaves.');"
        "print(symtom.load(sys.argv[1]).ask('Where is the ring?').answer,"
        "{'onnxruntime', 'torch', 'streamlit', 'openai'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", script, saved], capture_output=True, text=True)
    assert printed.stdout == "flowerpot set()\n"


def test_the_weights_fit_in_git():
    assert max(file.stat().st_size for file in MODEL.parent.iterdir()) <= 50_000_000


def test_a_place_mentioned_in_passing_is_where_the_story_opens():
    trace = symtom.read(
        "Hedda slid the medal into a drawer, glad that the boathouse was so quiet. "
        "Piet enters the gym. Ove enters the boathouse. Hedda moves the medal to the bag."
    )
    assert trace.ask("Where will Ove look for the medal?").answer == "bag"
    assert trace.ask("Where will Piet look for the medal?").answer == "unknown"


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        ("Humming away, Greta tucked the lens into the top drawer.", "Is the lens in the top drawer?", "yes"),
        ("Into the study came Uri. Uri ducked out of the study. Into the garage came Uri.", "Where is Uri?", "garage"),
        ("On Monday Quirin came in and hid the deeds in the safe. He told nobody.", "Who hid the deeds?", "Quirin"),
        ("2 May. Put the medals in the tin.\n4 May. Moved them to the wardrobe.", "Where were the medals on 2 May?", "tin"),
    ],
)  # fmt: skip
def test_words_beside_a_name_are_kept_apart_from_it(story, question, answer):
    assert symtom.read(story).ask(question).answer == answer
