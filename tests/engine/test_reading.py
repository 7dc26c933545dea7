"""The plain reader, and stories as people save and type them."""

import json
import textwrap
import unicodedata

import pytest

import symtom
from symtom import storage
from symtom.language.events import Gesture, Move, Put
from symtom.reading.plain import parse

LINES = [
    "Inés and Mr. Ito are in the laundry room.",
    "Inés puts the key in the biscuit tin.",
    'The label on the bag says "tea".',
    "Inés leaves the laundry room.",
    "Mr. Ito moves the key to the bag.",
    "Inés doesn't see this.",
]
TEXT = " ".join(LINES)
UNSTOPPED = [line[:-1] for line in LINES]
SAVED = {
    "CRLF": "\r\n".join(LINES).encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "cp1252": TEXT.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "curly quotes": TEXT.replace('"tea"', "“tea”").replace("'", "’").encode(),
    "no-break spaces": TEXT.replace(" ", "\u00a0").encode(),
    "lower case": TEXT.lower().encode(),
    "upper case": TEXT.upper().encode(),
    "numbered": "\n".join(f"{n}. {line}" for n, line in enumerate(UNSTOPPED, 1)).encode(),
    "bulleted": "\n\n".join(f"• {line}" for line in UNSTOPPED).encode(),
    "no full stops": "\n".join(UNSTOPPED).encode(),
    "lower case, no full stops": "\n".join(UNSTOPPED).lower().encode(),
    "a title": f"The Lost Key\n{TEXT}".encode(),
    "a title set apart": f"Inés and the key\n\n{TEXT}".encode(),
    "a title in sentence case": f"The lost key\n{TEXT}".encode(),
    "a heading": f"# The lost key\n\n{TEXT}".encode(),
    **{f"wrapped at {n}": textwrap.fill(TEXT, n).encode() for n in range(14, 80, 3)},
}


@pytest.mark.parametrize("form", SAVED)
def test_a_story_as_people_save_it_reads_as_the_clean_one(form):
    trace, clean = symtom.load(SAVED[form], reader="plain"), symtom.read(TEXT)
    assert [s.events for s in trace.sentences] == [s.events for s in clean.sentences]
    assert trace.ask("where does MR. ITO think inés will look for the key").answer == "biscuit tin"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"PK\x03\x04word/document.xml", "Word"),
        (bytes(range(256)) * 8, "not a text file|binary"),
        (b"a" * 1_000_001, "1 MB"),
        (b"Ann leaves. " * 5001, "5,000 sentences"),
        ("".join(f"Ann{n} enters. " for n in range(51)).encode(), "50 characters"),
        (b'{"format": "symtom-trace", "version": 1, "sent', "damaged"),
        (b'{"format": "symtom-trace", "version": 99}', "newer"),
        (b'{"story": "Ann leaves."}', "not a SymToM trace"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_a_message_that_names_the_cause(data, cause):
    with pytest.raises(symtom.SymToMError, match=cause):
        symtom.load(data)


@pytest.mark.parametrize("change", [{"goal": None}, {"type": "Fly"}, {"who": 3}, {"wings": 2}])
def test_a_trace_whose_event_is_ill_typed_is_refused(change):
    record = json.loads(storage.dumps(symtom.read(TEXT)))
    record["sentences"][1]["events"][0] |= change
    with pytest.raises(symtom.SymToMError, match="damaged"):
        storage.loads(json.dumps(record))


def test_a_trace_whose_event_lacks_a_part_is_refused():
    record = json.loads(storage.dumps(symtom.read(TEXT)))
    record["sentences"][1]["events"][0]["goal"] = ""
    with pytest.raises(symtom.SymToMError, match="sentence 2"):
        storage.loads(json.dumps(record))


@pytest.mark.parametrize(
    "sentence",
    [
        "Bo moves the key to the box while Ann sleeps.",
        "Bo moves the key to the box, grinning.",
        "Bo moves the key to the box if it rains.",
        "Maybe Bo moves the key to the box.",
        "Reluctantly Bo leaves.",
        "Bo moves it to the box.",
        "Bo takes a shower.",
        "The rain would not stop.",
        "The wind moves the hat to the hedge.",
        "Bo set foot in the hall.",
        "Bo is in a hurry.",
        "Bo leaves the door ajar and the cat gets out through it.",
        "Bo tells Ann that the key is in the box and leaves.",
    ],
)
def test_what_is_not_matched_in_full_is_not_plain(sentence):
    assert parse(sentence) is None


def test_a_deed_with_no_object_is_a_gesture():
    assert parse("Bo had eaten.") == (Gesture(("Bo",), "eat", "ate", when="had"),)


def test_putting_is_not_moving():
    assert parse("Bo puts the key in the box.") == (Put(("Bo",), "key", "in", "box"),)
    assert parse("Bo moves the key to the box.") == (Move(("Bo",), "key", "in", "box"),)


def test_a_reading_that_does_not_fit_the_cast_is_marked():
    trace = symtom.read("Bo puts the key in the box. Bo leaves the key.", reader="plain")
    assert [sentence.status for sentence in trace.sentences] == ["read", "unread"]


def test_a_shorter_name_is_the_same_entity_unless_it_is_another_room():
    story = "Ada Obi enters the old storage room. Ada puts the key in the red box. Ada opens the box. Bo enters the storage room."
    assert set(symtom.read(story).cast) == {
        "Ada Obi",
        "Bo",
        "old storage room",
        "storage room",
        "key",
        "red box",
    }


def test_a_heading_in_the_middle_does_not_join_the_next_name():
    story = "Ann and Bo are in the hall. Chapter Two\nAnn puts the key in the jar."
    assert symtom.read(story, reader="plain").people == ("Ann", "Bo")


def test_a_first_sentence_without_its_full_stop_is_no_title():
    trace = symtom.read("Ann stashed her key somewhere safe\n\nBo enters.", reader="plain")
    assert (trace.title, len(trace)) == ("", 2)


def test_a_short_name_that_fits_two_things_is_a_guess():
    story = "Ann puts the key in the red box. Ann puts the coin in the blue box. Ann opens the box."
    assert "the red box or the blue box" in symtom.read(story).sentences[2].note
