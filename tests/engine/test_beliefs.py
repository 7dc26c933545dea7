"""The rules of belief, each as a short story and what a careful adult would answer."""

import pytest

import symtom

HALL = "Ann and Bo are in the hall. The key is in the jar. "
SWAP = HALL + "Ann leaves. Bo moves the key to the bag. "
TIN = 'Ann is in the shed. The tin contains nails. The label on the tin says "tea". '

CASES = {
    "a missed move": (SWAP + "Ann returns.", {
        "Where will Ann look for the key?": "jar",
        "Where does Bo think Ann will look for the key?": "jar",
        "Where does Ann think Bo thinks the key is?": "jar",
        "Where does Bo expect Ann to search for the key?": "jar",
        "According to Ann, where is the key?": "jar",
        "When Ann comes back, where will she look for the key?": "jar",
        "Will Ann look in the bag or the jar?": "jar",
        "Where is the key really?": "bag",
        "Where was the key at first?": "jar",
        "Where was the key before Bo moved it?": "jar",
        "Where did Bo put the key?": "bag",
        "Who moved the key?": "Bo",
        "Who knows where the key is?": "Bo",
        "Does Ann know where the key is?": "no",
        "Does Ann know that the key is in the jar?": "no",
        "Does Ann believe the key is in the jar?": "yes",
        "Does Ann know that the key has been moved?": "no",
        "Does Ann have a false belief about the key?": "yes",
        "Is Bo right about where the key is?": "yes",
        "Did Ann see Bo move the key?": "no",
        "Which room does Ann think the key is in?": "hall",
    }),
    "a story with no place": ("Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag.", {
        "Where does Bo think Ann will look for the key?": "jar",
        "Where does Ann think Bo will look for the key?": "jar",
    }),
    "a place named late": ("Ann puts the key in the jar. Bo enters the hall. Ann moves the key to the bag.", {
        "Where will Bo look for the key?": "bag",
    }),
    "leaving a thing is not leaving": (HALL + "Bo left the key in the box. Ann moves the key to the bag.", {
        "Where will Bo look for the key?": "bag",
    }),
    "ignorance": ("Ann puts the key in the jar. Bo enters.", {
        "Where does Bo think the key is?": "unknown",
        "Does Bo think the key is in the jar?": "no",
    }),
    "a surface is in plain view": (HALL + "Ann leaves. Bo puts the key on the table. Ann returns.", {
        "Where does Bo think Ann thinks the key is?": "table",
    }),
    "a clear container": (SWAP + "The bag is transparent. Ann returns.", {
        "Where will Ann look for the key?": "bag",
    }),
    "finding it empty": (SWAP + "Ann returns. Ann looks inside the jar.", {
        "Where does Ann think the key is?": "unknown",
        "Does Ann know that the jar is empty?": "yes",
        "Where did Ann look for the key?": "jar",
    }),
    "a reminder tells nobody": (SWAP + "Ann returns. The key is still in the bag.", {
        "Where will Ann look for the key?": "jar",
    }),
    "carrying": (HALL + "Ann puts the jar in the bag. Ann goes to the attic. Bo carries the bag to the shed.", {
        "Which room is the key in?": "shed",
        "Which room does Ann think the key is in?": "hall",
        "Is the key in the bag?": "yes",
    }),
    "a pocket goes with its owner": (HALL + "Bo puts the key in his pocket. Bo goes to the shed.", {
        "Which room is the key in?": "shed",
        "Who has the key?": "Bo",
    }),
    "two people's bags": ("Ann puts the key in her bag. Ann leaves. Bo moves the key to his bag.", {
        "Where is the key?": "Bo's bag",
        "Does Ann know where the key is?": "no",
    }),
    "handing over": ("Ann, Bo and Cy are in the hall. Ann gives the key to Bo. Ann leaves. Bo hands Cy the key.", {
        "Who does Ann think has the key?": "Bo",
        "Who has the key?": "Cy",
        "Who had the key first?": "Ann",
    }),
    "secret watching": (HALL + "Ann leaves. Ann secretly watches Bo. Bo moves the key to the bag.", {
        "Where will Ann look for the key?": "bag",
        "Where does Bo think Ann will look for the key?": "jar",
        "Where does Ann think Bo thinks Ann will look for the key?": "jar",
    }),
    "watching secretly in the same room": (HALL + "Ann secretly watches Bo. Bo moves the key to the bag.", {
        "Where will Ann look for the key?": "bag",
        "Where does Bo think Ann will look for the key?": "jar",
    }),
    "coming back alone": (SWAP + "Ann is alone. Ann moves the key to the oven.", {
        "Where will Bo look for the key?": "bag",
    }),
    "first seen looking at a package": ("Ann puts the candles in the crayon box. Bo looks at the box.", {
        "What does Bo think is in the box?": "crayons",
    }),
    "a swap": (HALL + "The coin is on the table. Ann leaves. Bo swaps the key and the coin.", {
        "Where is the key?": "table",
        "What is in the jar?": "coin",
        "What does Ann think is in the jar?": "key",
    }),
    "a replacement": (HALL + "Ann leaves. Bo replaces the key with a nail.", {
        "What is in the jar?": "nail",
        "Who has the key?": "Bo",
    }),
    "eating": ("Ann puts the cake in the tin. Ann leaves. Bo eats the cake.", {
        "Where is the cake?": "nowhere",
        "Is the cake in the tin?": "no",
        "Where will Ann look for the cake?": "tin",
    }),
    "names that are also words": ("Will and A are in the room. Will puts the key in the can. Will leaves. A moves the key to the bag.", {
        "Where does A think Will will look for the key?": "can",
        "where will will look for the key": "can",
        "Will Will look in the can or the bag?": "can",
        "Who is in the room?": "A",
    }),
    "a spotted watcher": (SWAP + "Ann secretly sees this. Bo spots Ann.", {
        "Where does Bo think Ann will look for the key?": "bag",
        "Where does Ann think Bo thinks Ann will look for the key?": "jar",
    }),
    "sleep shows": (HALL + "Ann falls asleep. Bo moves the key to the bag. Ann wakes up.", {
        "Where does Bo think Ann will look for the key?": "jar",
    }),
    "not noticing does not show": (HALL + "Bo moves the key to the bag. Ann does not notice.", {
        "Where will Ann look for the key?": "jar",
        "Where does Bo think Ann will look for the key?": "bag",
    }),
    "a stated seeing overrides absence": (HALL + "Ann leaves. Ann sees Bo move the key to the bag.", {
        "Where will Ann look for the key?": "bag",
    }),
    "telling aloud": (SWAP + "Ann and Cy enter the hall. Bo tells Ann that the key is in the bag.", {
        "Where does Cy think Ann thinks the key is?": "bag",
    }),
    "telling privately": (SWAP + "Cy enters the hall. Bo phones Ann. Bo tells Ann where the key is.", {
        "Where will Ann look for the key?": "bag",
        "Where will Cy look for the key?": "unknown",
    }),
    "a lie": (SWAP + "Ann returns. Bo tells Ann that the key is in the oven.", {
        "Where will Ann look for the key?": "oven",
        "Where does Bo think the key is?": "bag",
        "Where does Bo think Ann thinks the key is?": "oven",
        "Where does Ann think Bo thinks the key is?": "oven",
        "Did Bo tell the truth?": "no",
        "Does Ann believe Bo?": "yes",
    }),
    "a lie to a witness": (HALL + "Bo tells Ann that the key is in the oven.", {
        "Where does Bo think Ann thinks the key is?": "jar",
    }),
    "a lie to a secret watcher": (SWAP + "Ann secretly sees this. Ann returns. Bo tells Ann that the key is in the oven.", {
        "Where will Ann look for the key?": "bag",
        "Where does Bo think Ann will look for the key?": "oven",
    }),
    "stale news": (SWAP + "Bo leaves. Ann phones Bo. Ann tells Bo that the key is in the jar.", {
        "Where will Bo look for the key?": "bag",
    }),
    "a topic": ("Ann, Bo and Cy are in the hall. Ann privately tells Bo about the merger.", {
        "Does Bo know about the merger?": "yes",
        "Does Cy think Bo knows about the merger?": "no",
    }),
    "a label": (TIN + "Bo enters the shed. Ann looks inside the tin.", {
        "What does Ann think is in the tin?": "nails",
        "What did Ann think was in the tin at first?": "tea",
        "What does Bo think is in the tin?": "tea",
        "What does Bo think Ann thinks is in the tin?": "tea",
        "What does the label say?": "tea",
        "What is in the tin?": "nails",
    }),
    "packaging": ("Ann is in the hall. The crayon box contains candles.", {
        "What does Ann think is in the box?": "crayons",
    }),
    "never opened": (HALL + "Ann has never opened the jar.", {
        "Where does Ann think the key is?": "unknown",
        "Where does Bo think the key is?": "jar",
    }),
    "states": ("Ann locks the door. The door is dirty. Ann leaves. Bo unlocks the door. Ann returns.", {
        "Does Ann think the door is locked?": "yes",
        "Is the door locked now?": "no",
        "Is the door dirty?": "yes",
        "Does Ann think the door is locked or unlocked?": "locked",
    }),
    "non-events": (HALL + "Bo almost moves the key to the bag. Bo plans to leave. Bo does not take the key.", {
        "Where does Bo think the key is?": "jar",
    }),
    "a flashback": (HALL + "Bo moves the key to the bag. Before that, Ann had left the hall.", {
        "Where will Ann look for the key?": "jar",
    }),
    "before leaving": (HALL + "Ann leaves. Bo leaves. Before she left, Ann moved the key to the bag.", {
        "Where will Bo look for the key?": "bag",
    }),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_everyday(name):
    story, expected = CASES[name]
    trace = symtom.read(story, reader="plain")
    answers = {question: trace.ask(question) for question in expected}
    assert {question: answer.answer for question, answer in answers.items()} == expected
    assert not [answer.warnings for answer in answers.values() if answer.warnings]


def test_under_tomi_arriving_reveals_the_containers():
    trace = symtom.read(SWAP + "Ann enters the hall.", "tomi")
    assert trace.ask("Where does Bo think that Ann searches for the key?").answer == "bag"


def test_a_container_is_in_the_room_of_whoever_uses_it():
    story = "Ann entered the hall. Cy entered the shed. The key is in the jar. Ann moved the key to the bag."
    trace = symtom.read(story, "tomi")
    assert trace.ask("Where will Cy look for the key?").answer == "unknown"
    assert trace.graph("Ann", step=3).has_edge("key", "jar")


def test_under_hitom_the_later_leaver_is_believed_and_claims_stop_at_the_second_order():
    story = (
        SWAP + "Bo leaves. Ann and Bo enter the lobby. Bo publicly claimed that key is in the oven."
    )
    trace = symtom.read(story, "hitom")
    assert trace.ask("Where does Bo think Ann thinks the key is?").answer == "oven"
    assert trace.ask("Where does Bo think Ann thinks Bo thinks the key is?").answer == "jar"


def test_an_impossible_move_is_read_sensibly_and_flagged():
    trace = symtom.read(HALL + "Bo leaves the hall. Bo moves the key to the bag.")
    answer = trace.ask("Where will Ann look for the key?")
    assert answer.answer == "bag"
    assert answer.warnings[0].startswith("Sentence 4")


def test_every_edge_has_its_source_sentence():
    graph = symtom.read(SWAP).graph("Bo", step=4)
    assert graph.edges["key", "bag"] == {"relation": "in", "sentence": 4, "how": "seen"}


def test_witnesses_and_beliefs_are_explained():
    trace = symtom.read(SWAP + "Bo phones Ann. Bo tells Ann that the key is in the oven.")
    [(_, (ann, bo))] = trace.witnesses(4)
    assert (ann.role, ann.reason, bo.role) == ("missed", "left at sentence 3", "saw")
    assert trace.why(("Ann",), ("key", "where"), 4) == (
        "Ann thinks the key is in the jar, because Ann was there when sentence 2 said so; "
        "Ann missed sentence 4 (left at sentence 3)."
    )
    assert "because Bo said so in sentence 6" in trace.why(("Ann",), ("key", "where"))


def test_coming_back_without_having_left_is_flagged():
    trace = symtom.read(HALL + "Bo moves the key to the bag. Ann comes back.")
    answer = trace.ask("Where will Ann look for the key?")
    assert answer.answer == "jar"
    assert "out during sentence 3" in answer.warnings[0]


@pytest.mark.parametrize(
    ("ending", "question", "expected"),
    [
        ("Ann sees the move on a camera.", "Where will Ann look for the key?", "bag"),
        ("Bo replaces the key with a nail.", "What was in the bag before?", "key"),
        ("Bo hands the bag to Cy.", "Where does Cy think the key is?", "unknown"),
        ("Cy sees this.", "Where does Cy think Ann will look for the key?", "jar"),
        ("Bo takes the key.", "Does Ann know that the key was taken?", "no"),
        ('The bag is labelled "tea".', "What does the bag say?", "tea"),
        ("Bo snatches the key.", "Does Ann know who has the key?", "no"),
        ("Bo leaves the key in the bag.", "Did Bo leave?", "no"),
        ("The lamp is on. Bo turns the lamp off.", "Was the lamp on at first?", "yes"),
        ("The can has a paint label. Ann returns.", "What does Ann think is in the can?", "paint"),
    ],
)
def test_other_wordings(ending, question, expected):
    assert symtom.read(SWAP + ending, reader="plain").ask(question).answer == expected
