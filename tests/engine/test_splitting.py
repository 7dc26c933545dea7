"""Splitting neither loses nor joins sentences, and keeps a turn of talk whole."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from symtom import SymToMError
from symtom.reading.splitter import Splitter
from symtom.reading.text import split
from symtom.reading.turns import turn

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
NAMES = "Ken May Jan Gen Sal Ed Al Cal Del Ida Art Col Rev Bo".split()  # noqa: SIM905

#: "|" stands for a space between two sentences.
ONE_LINE = [
    *(f"Bo gives the key to {name}.|Ann leaves." for name in NAMES),
    *(f"{start}.|Ann leaves." for start in ("Bo says no", "Bo comes in", "Bo sat", "Bo eats a fig", "Bo is ill", "Bo follows me", "Bo shoots, a miss", "So do I")),
    "bo gives the key to ken.|ann leaves.",
    "BO GIVES THE KEY TO KEN.|ANN LEAVES.",
    "Bo gives the key to Ken.|then ann leaves.",
    "Bo talks to Ann and Gen.|Ann and Cy leave.",
    "Bo greets Ken.|Élise swam off.",
    "Bo says no.|5 minutes later, Ann leaves.",
    "Bo waits until 5 p.m.|Ann leaves.",
    "Bo lives on Elm St.|Ann leaves.",
    "Bo packs pens, keys, etc.|Ann leaves.",
    "Bo fiddles with box B.|Ann leaves.",
    'Bo says "Give it to Ken."|Ann leaves.',
    *(f"Ann leaves{dots}|Bo moves the key to the bag." for dots in ("…", "...", " . . .", "....", " …")),
    "Ann comes in…|Bo leaves.",
    "Ann greets Ken...|Bo leaves.",
    "ann leaves...|bo moves the key to the bag.",
    'Bo holds a 6" ruler.|Bo moves the key.|Bo drops a 2" nail.',
    "Bo holds a 6” ruler.|Bo moves the key.|Bo drops a 2” nail.",
    "Bo holds a 6' pole.|Bo moves the key.|Bo drops a 2' rope.",
    'Bo holds a 6" ruler.|Ann says "Stop. Put it down."|Bo drops a 2" nail.',
    'Bo says "hello.|Bo moves the key.|Bo drops a 2" nail.',
    "Bo says “hello.|Bo moves the key.|Ann says “Stop. Now.”|Bo leaves.",
    "Bo loves the '90s.|Bo moves the key.|Bo takes the boys' hats.",
    "Ann is sad :( today.|Bo moves the key.|Ann is glad :) now.",
    # What is one sentence stays one.
    "Mr. Ito greets Dr. Okafor at 5 p.m. on Friday.|Ann leaves.",
    "At 5 p.m. Ann leaves.",
    "Ann leaves at 5 p.m. Friday and goes home.",
    "Ann is in room No. 4 on Jan. 5 and sees fig. 2 there.",
    "Gen. Patton enters.|Ann thinks Gen. Patton left.|Ann gives the key to Gen. Patton.",
    "Ann goes to St. Paul and meets J. K. Rowling.|John F. Kennedy leaves.",
    "Ann packs pens, keys, etc. and leaves.",
    "Ann waits 5 min. and leaves.",
    'Ann says "Ask Ken. Bo has the 6" nail. Take it."|Bo leaves.',
    "Ann says 'The boys' hats are here. Take them.'|Bo leaves.",
    'The label says "room 6" on it.|Bo leaves.|Bo drops a 2" nail.',
    '"Wait…" Ann said.',
    "Ann waits… and waits... and leaves.",
    "Ann gives the key to... Bo.|The winner is… Ann.",
    "I think… I left it.",
    # Turns.
    "Ann: Hi. I am late.|Bo: Hello.",
    "Ann enters.|Bo waves.|Ann (softly): Hi. It is late.|Dr. Okafor [to Ann]: Hello. Are you well?",
    "Ann: The key is in the jar.|Bo leaves.",
    "Ann: Hi. The key is in the jar. I put it there.|Bo leaves.",
    'Ann: The key is in the jar.|Bo says "I know."',
    "Ann: I gave it to…|Bo: To Ken?|Ann: No. Remember: I said so.",
    'The note says "Hi. Bo: come here."|Ann leaves.',
    "Note: Ann is in the hall.|I think so.",
]  # fmt: skip


@pytest.mark.parametrize("marked", ONE_LINE)
def test_one_line(marked):
    assert split(marked.replace("|", " "))[1] == marked.split("|")


def test_an_ellipsis_with_no_space_after_it():
    assert split("Ann leaves...Bo waits…Cy enters.")[1] == [
        "Ann leaves...",
        "Bo waits…",
        "Cy enters.",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann: Hi there", "Bo: The key is in the jar. Cy moved it. Really!", "Cy leaves."],
        ["Ann enters", "Bo (turning. Slowly): Hi. Nice day", "She walks off.", "Bo: what for", "Cy leaves"],
        ['Ann: He said "go.', "Bo: Who? Ken.", "(Bo leaves.)"],
        ["[09:00] Tom joined", "[09:03] Tom: Morning. Legal said yes", "09:04 <zed> ok. bye", "09:05 -!- zed has left"],
        ["Ann puts the key in the jar", "Ann leaves…", 'Bo holds a 6" ruler.', "Bo waits", "Bo leaves"],
    ],
)  # fmt: skip
def test_lines_that_are_a_sentence_each(lines):
    assert Splitter().split("\n".join(lines)) == ("", lines)


@pytest.mark.parametrize(
    "marked",
    [
        "Ann: Hi. The key is in the\njar. It is safe.|Bo: Good.",
        "Ann: Hi. The key is with my friend Alf\nPenny, the baker.|Bo: Good.",
        "Ann puts the key in the jar,\nand Bo leaves.|Cy waits.",
        "Ann tells\nBo: the key is in the jar.|Bo leaves.",
        "Ann has two\ntins: one is red, the other blue.|Bo leaves.",
        "Ann says “Stop.\nPut it down.”|Bo leaves.",
    ],
)
def test_wrapped_lines(marked):
    assert split(marked.replace("|", "\n"))[1] == marked.replace("\n", " ").split("|")


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Who comes next?\tBo moves the key to the bag.", ["Who comes next?", "Bo moves the key to the bag."]),
        ("Who comes next?\tBo leaves.\t2", ["Who comes next?", "Bo leaves.", "2"]),
        ("Bo leaves. Where is the key?\tjar\t1", ["Bo leaves.", "Where is the key?", "jar 1"]),
        ("2 Where will Mr. Ito look for the key?\tgreen_jar\t1", []),
        ("Where is the key?\tgreen jar\t1 3", []),
    ],
)  # fmt: skip
def test_only_a_tomi_question_is_left_out(line, kept):
    assert split(f"Ann enters.\n{line}\n\nAnn leaves.")[1] == ["Ann enters.", *kept, "Ann leaves."]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Ann: Hi. I am late.", ("Ann", "", "Hi. I am late.")),
        ("Mr. Ito (to Bo, softly): Note: no.", ("Mr. Ito", "to Bo, softly", "Note: no.")),
        ("INSPECTOR GALE [aside]: 3 of them", ("INSPECTOR GALE", "aside", "3 of them")),
        ("Ann: (aside) Ha!", ("Ann", "", "(aside) Ha!")),
        ("[09:03] Keiko: Morning.", ("Keiko", "", "Morning.")),
        ("21:02 <mira> hi", ("mira", "", "hi")),
        *((f"{name}: Hi.", (name, "", "Hi.")) for name in ("May", "Will", "李明", "ann", "The teacher", "Speaker 2", "Mr. Hall", "Doris Day", "Jan van Dijk", "Mary-Jo O'Neil", "B")),
    ],
)  # fmt: skip
def test_a_turn(text, parts):
    assert turn(text) == parts


@pytest.mark.parametrize(
    "label",
    [
        *("Title", "Note", "Question", "Q", "Answer", "Story", "SCENE", "Chapter 2", "Chapter Two", "Monday", "Step 1"),
        *("The label says", "Ann tells Bo", "ANN TELLS BO", "Ann says", "Then Ann", "Ann leaves. Bo", "At 5"),
        *("From", "To", "Subject", "Later", "Monday Morning", "Kitchen", "Living Room", "Short version", "The end"),
    ],
)  # fmt: skip
def test_a_label_is_no_speaker(label):
    assert turn(f"{label}: the key is in the jar.") is None


@pytest.mark.parametrize(
    "text", ["Ann:", "Ann leaves at 5:30.", "http://example.org", "Ann :) bye"]
)
def test_a_colon_makes_no_turn(text):
    assert turn(text) is None


def test_the_limit_counts_turns_and_not_their_sentences():
    assert len(split("Ann: Hi. It is late. Go.\n" * 2_000)[1]) == 2_000
    with pytest.raises(SymToMError, match="limit"):
        split("Ann: Hi.\n" * 5_001)


@pytest.mark.parametrize(
    "unit", ["Gen. ", "a… ", '6" ', '"a ', "( ", ".", ". ", "?\t", "a", "A: b. "]
)
def test_time_grows_with_the_length(unit):
    def seconds(count):
        start = time.process_time()
        split(f"Ann {unit * count}")
        return time.process_time() - start

    assert seconds(4_000) < 30 * seconds(400) + 0.05


names = st.sampled_from([*NAMES, "Mr. Ito", "Dr. Okafor"])
things = st.sampled_from(["the fig", 'a 6" ruler', "a 2' pole", "key No. 4", "the boys' art"])
deeds = st.one_of(
    st.builds("gives {} to {}".format, things, names),
    st.builds("drops {}".format, things),
    st.sampled_from(["says no", "comes in", "sat", "waits… and waits", "leaves at 5 p.m. on Friday", 'says "Stop. Go" twice']),
)  # fmt: skip
narration = st.builds("{} {}{}".format, names, deeds, st.sampled_from([".", ".", "!", "…", "..."]))
turns = st.builds("{}: {}".format, names, st.lists(narration, min_size=1, max_size=3).map(" ".join))


@quick
@given(st.lists(narration, min_size=1, max_size=6), st.sampled_from([" ", "\n", "\n\n"]))
def test_joined_sentences_split_back_into_themselves(sentences, gap):
    assert split(gap.join(sentences)) == ("", sentences)


@quick
@given(st.lists(turns | narration, min_size=2, max_size=6))
def test_a_script_splits_into_its_lines(lines):
    assert split("\n".join(lines)) == ("", lines)


SCRAPS = ["Ken", "no", "Mr", "the", "leaves", "Ann:", "I", "李", '6"', *".…?!\"“”'()[]:,\t\n", "...", *"      "]  # fmt: skip


@quick
@given(st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join))
def test_no_word_is_lost(text):
    title, sentences = split(f"Bo enters.\n{text}")
    assert [*filter(str.isalnum, title + "".join(sentences))] == [
        *filter(str.isalnum, f"Bo enters {text}")
    ]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("3 March. Rain all day.\n5 March. Sun at last.", "3 March."),
        ("0730 Flares stowed aft.\n1000 Wind rising.", "0730 Flares stowed aft."),
        ("1 May enters the shed.\n2 April leaves.", "May enters the shed."),
    ],
)
def test_a_date_or_an_hour_is_not_a_lines_number(text, first):
    assert split(text)[1][0] == first
