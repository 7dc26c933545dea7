"""Each format, as published and as people save it."""

import csv
import gzip
import io
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from symtom.bench.datasets import open_dataset
from symtom.bench.results import read_results
from symtom.errors import SymToMError
from tests.bench.support import ROWS, STORY, jsonl, saved

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

TABLE = [list(ROWS[0]), *(list(row.values()) for row in ROWS)]
NUMBERED = """\
1 Ann entered the hall.
2 The fig is in the red_tin.
3 Where is the fig really?\tred_tin\t1
4 Ann moved the fig to the blue_pot.
5 Where does Ann think that Bo searches for the fig?\tred_tin\t1
1 Cy entered the den.
2 Where is Cy?\tden\t1
"""
TRACE = "x,reality,true_belief\nx,y,second_order_1_tom,false_belief\nx,memory,true_belief\n"
HITOM = {
    "deception": True,
    "story_length": 1,
    "question_order": 1,
    "sample_id": 7,
    "story": "Read this first.\n1 The fig is in the red_tin.\n2 Bo moved the fig to the pot.\n\n",
    "question": "Where does Ann really think the fig is?",
    "choices": "A. pot, B. red_tin",
    "answer": "red_tin",
}
EXPLORETOM = [
    [
        "story_structure",
        "infilled_story",
        "question",
        "expected_answer",
        "qprop=params",
        "qprop=nth_order",
    ],
    [
        "Bo moved the fig to the pot, which is here.",
        "Off it went.",
        "In which container will Ann search for the fig?",
        "tin",
        "(['Ann'], 'fig', 'container_location-False')",
        "1",
    ],
    [
        "Bo left.",
        "He went.",
        "Where was it before While this action was happening?",
        "tin",
        "",
        "-1",
    ],
    ["Bo left.", "He went.", "Where was it?", "tin", "(None, 'fig', 'memory-room_location')", "-1"],
]
BIGTOM = (
    "Ana lit a lamp. It went out.;Is it lit or out?;Ana thinks it is out.;Ana thinks it is lit.\n"
)


def table(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def rows_in(content, name="data", telling=""):
    with tempfile.TemporaryDirectory() as folder:
        return list(open_dataset(saved(Path(folder, name), content), telling).rows)


SAME_ROWS = {
    "JSON Lines": jsonl(ROWS),
    "gzip": gzip.compress(jsonl(ROWS).encode()),
    "JSON Lines with a BOM and gaps": "\ufeff\n" + jsonl(ROWS).replace("\n", "\r\n\r\n"),
    "JSON Lines in UTF-16": jsonl(ROWS).encode("utf-16"),
    "JSON list": json.dumps(ROWS),
    "JSON list, a record a line": "[\n" + ",\n".join(map(json.dumps, ROWS)) + "\n]",
    "JSON under data": json.dumps({"data": ROWS}, indent=2),
    "CSV": table(TABLE),
    "CSV in cp1252 with semicolons": table(TABLE, delimiter=";").encode("cp1252"),
    "TSV in UTF-16": table(TABLE, delimiter="\t").encode("utf-16"),
    "CSV with old Mac line ends": table(TABLE, lineterminator="\r"),
    "CSV with a title and gaps": table([["My set"], [], *TABLE[:2], ["", ""], TABLE[2]]),
    "CSV with other headers": table([[" ID", "Context", "QUESTION", "Correct Answer"], *TABLE[1:]]),
    "two CSV files joined": table(TABLE[:2]) + table(TABLE[::2]),
    "xlsx with a title": workbook([["Notes"]], [["My set"], [], *TABLE]),
    "xlsx on two sheets": workbook(TABLE[:2], TABLE[::2]),
}


@pytest.mark.parametrize("form", SAME_ROWS)
def test_every_way_of_saving_gives_the_same_items(form):
    items = [row.item for row in rows_in(SAME_ROWS[form])]
    assert [item.model_dump(exclude_defaults=True) for item in items] == ROWS


@pytest.mark.parametrize("shift", range(3))
def test_a_long_file_keeps_its_accents_wherever_its_start_is_cut(shift):
    row = ROWS[0] | {"story": "Inés " + "字" * 400_000}
    assert rows_in(" " * shift + jsonl([row]))[0].item.story == row["story"]


def test_what_pandas_writes():
    (row,) = rows_in("story,question,choices\nS,Q,\"['a, b', 'c']\"\n")
    assert row.item.choices == ("a, b", "c")
    assert rows_in('{"story": "S", "question": "Q", "answer": NaN}')[0].item.answer is None


def test_lists_and_numbers_in_cells():
    header = ["id", "story", "question", "answer", "choices", "tags", "order", "belief"]
    rows = [
        [1, STORY, "How many?", 2.0, "1 | 2", "x, y", 1, False],
        [2, "S", "Q", "a, b", '["a, b", "c"]'],
    ]
    first, second = (row.item for row in rows_in(workbook([header, *rows])))
    assert (first.id, first.answer, first.order, first.belief) == ("1", "2", 1, "false")
    assert (first.choices, first.tags, second.choices) == (("1", "2"), ("x", "y"), ("a, b", "c"))


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        ('{"story": "cut', "not valid JSON"),
        ("[1, 2]", "not an object"),
        ('{"story": "S"}', "has no question"),
        ('{"story": " ", "question": "Q"}', "has no story"),
        ('{"story": 3, "question": "Q"}', "story cannot be used"),
        ('{"story": "\\ud800", "question": "Q"}', "not text"),
        ('{"story": "S", "question": "Q", "tags": ["\\ud800"]}', "tags cannot be used"),
        ('{"story": "S", "question": "Q", "rules": "mine"}', "no rule set"),
        ('{"story": "S", "question": "Q", "answer": "B", "choices": ["x", "y"]}', "its choices"),
        pytest.param("[" * 100_000 + "1", "not valid JSON", id="nested"),
    ],
)
@pytest.mark.parametrize("line", [1, 2])
def test_a_bad_line_is_reported_and_the_rest_is_read(bad, problem, line):
    lines = jsonl(ROWS).splitlines()
    lines.insert(line - 1, bad)
    rows = rows_in("\n".join(lines))
    assert [row.item.id for row in rows if row.item] == ["a", "b"]
    assert rows[line - 1].place == f"line {line}"
    assert problem in rows[line - 1].problem


def test_bad_csv_rows_name_their_lines():
    rows = rows_in('story,question\n"One.\nTwo.",Q\nUp, down.,Q\nS,Q\n"Never closed,Q\nS,Q\n')
    assert [(row.place, bool(row.item)) for row in rows] == [
        ("line 2", True), ("line 4", False), ("line 5", True), ("lines 6 to 7", False),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (bytes(range(256)) * 9, "not a text file"),
        (gzip.compress(jsonl(ROWS).encode())[:-12], "incomplete gzip"),
        (workbook(TABLE)[:300], "damaged"),
        (b"%PDF-1.7", "PDF"),
        (b"tale,query\nS,Q\n", "needs the columns"),
        (b"story,question,Story\nS,Q,T\n", "two columns named story"),
        (json.dumps({"data": ROWS}, indent=1)[:-9].encode(), "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_names_the_cause(content, message):
    with pytest.raises(SymToMError, match=message):
        rows_in(content)


def test_numbered_text_with_its_trace(tmp_path):
    saved(tmp_path / "val.trace", TRACE)
    dataset = open_dataset(saved(tmp_path / "val.txt.gz", gzip.compress(NUMBERED.encode())))
    first, second, third = (row.item for row in dataset.rows)
    assert dataset.rules == "tomi"
    assert (first.answer, first.type, len(first.story.splitlines())) == ("red_tin", "reality", 2)
    assert (second.type, second.order, second.belief) == ("second-order tom", 2, "false")
    assert second.story == first.story + "\nAnn moved the fig to the blue_pot."
    assert third.story == "Cy entered the den."


def test_numbered_text_whose_tabs_became_spaces():
    assert rows_in(NUMBERED.expandtabs()) == rows_in(NUMBERED)


def test_a_story_that_lost_a_line_is_not_run_and_the_trace_stays_in_step(tmp_path):
    saved(tmp_path / "val.trace", TRACE)
    rows = list(open_dataset(saved(tmp_path / "val.txt", NUMBERED.replace("3 W", "W"))).rows)
    assert [row.item and row.item.type for row in rows] == [None, None, "memory"]
    assert "jump at line 4" in rows[1].problem


@pytest.mark.parametrize("trace", [TRACE * 2, TRACE.splitlines()[0]])
def test_another_files_trace_is_refused(tmp_path, trace):
    saved(tmp_path / "val.trace", trace)
    with pytest.raises(SymToMError, match="one line for each"):
        list(open_dataset(saved(tmp_path / "val.txt", NUMBERED)).rows)


def test_hitom(tmp_path):
    dataset = open_dataset(saved(tmp_path / "h.json", json.dumps({"data": [HITOM]}, indent=1)))
    item = next(dataset.rows).item
    assert item.story == "The fig is in the red_tin.\nBo moved the fig to the pot."
    assert (dataset.rules, item.id, item.choices) == ("hitom", 7, ("pot", "red_tin"))
    assert (item.order, item.belief, item.type) == (1, "false", "deception")


def test_exploretom_in_either_telling():
    belief, garbled, memory = rows_in(table(EXPLORETOM))
    assert (belief.item.type, belief.item.belief, belief.item.answer) == (
        "container",
        "false",
        "tin",
    )
    assert (memory.item.type, memory.item.order, memory.item.story) == ("memory", 0, "Bo left.")
    assert "garbled" in garbled.problem
    assert rows_in(table(EXPLORETOM), telling="prose")[0].item.story == "Off it went."


def test_bigtom_does_not_list_the_right_answer_first():
    item = rows_in(BIGTOM, "forward_belief_false.csv")[0].item
    assert item.choices == ("Ana thinks it is lit.", "Ana thinks it is out.")
    assert (item.answer, item.belief, item.type) == (item.choices[1], "false", "forward belief")


texts = st.text(st.sampled_from("ab é字,;|\"'\n{}[]?1"), max_size=12).map(lambda t: f"x{t}x")
WRITERS = [
    lambda rows: jsonl(dict(zip(rows[0], row, strict=True)) for row in rows[1:]),
    lambda rows: json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]], indent=1),
    table,
    lambda rows: table(rows, delimiter=";").encode("utf-16"),
    workbook,
]


@quick
@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=4), st.sampled_from(WRITERS))
def test_any_text_survives_any_format(rows, write):
    items = [row.item for row in rows_in(write([("story", "question", "answer"), *rows]))]
    assert [(item.story, item.question, item.answer) for item in items] == rows


words = st.text("abc_", min_size=1, max_size=5)


@quick
@given(st.lists(st.tuples(st.lists(words, min_size=1, max_size=4), words), min_size=1, max_size=4))
def test_any_numbered_stories_survive(stories):
    told = (enumerate([*story, f"Where?\t{answer}\t1"], 1) for story, answer in stories)
    rows = rows_in("".join(f"{number} {line}\n" for lines in told for number, line in lines))
    assert [(row.item.story.splitlines(), row.item.answer) for row in rows] == stories


SAMPLES = [jsonl(ROWS), table(TABLE), NUMBERED, json.dumps([HITOM]), table(EXPLORETOM), BIGTOM * 2]


@pytest.mark.parametrize(
    "sample", [*map(str.encode, SAMPLES), SAME_ROWS["gzip"], workbook(TABLE)], ids=range(8)
)
@quick
@given(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=3) | texts.map(str.encode))
def test_a_damaged_file_gives_rows_or_a_message(sample, where, lost, gained):
    at = int(where * len(sample))
    with suppress(SymToMError):
        for row in rows_in(sample[:at] + gained + sample[at + lost :]):
            assert bool(row.item) != bool(row.problem)
            assert not row.item or row.item.model_dump_json()


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


@quick
@given(
    st.dictionaries(st.sampled_from([*HITOM, "id", "tags", "rules", "corrections"]), json_values)
)
def test_a_field_of_any_type_gives_an_item_or_a_problem(fields):
    for record in (HITOM, ROWS[0]):
        (row,) = rows_in(json.dumps(record | fields))
        assert bool(row.item) != bool(row.problem)


@quick
@given(st.dictionaries(st.sampled_from(["version", "outcomes", "story", "settings"]), json_values))
def test_an_incomplete_result_is_reported_by_line(fields):
    with tempfile.TemporaryDirectory() as folder:
        record = {"format": "symtom-result", "version": 1} | fields
        (problem,) = read_results(saved(Path(folder, "r.jsonl"), json.dumps(record)))
    assert problem.startswith("r.jsonl, line 1: ")
