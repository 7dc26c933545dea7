"""A file is taken for what it is: a story, a trace or neither, and in which encoding."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import symtom
from symtom import storage
from symtom.reading.encodings import ENCODINGS, decoded
from tests.bench.support import jsonl, lines_of

STORY = "Łucja puts the key in the jar. Łucja leaves. Bo moves the key to the bag."
QUESTION = "Where will Łucja look for the key?"
pytestmark = pytest.mark.filterwarnings("error::UnicodeWarning")


@pytest.mark.parametrize("note", ["{Note}", "{ a note }", '{"Note"}', "{}", "{1:2}"])
def test_a_story_may_open_with_a_brace(note):
    trace = symtom.load(f"{note} Al leaves.".encode(), reader="plain")
    assert trace.sentences[-1].text.endswith("Al leaves.")


@pytest.mark.parametrize("size", [1, 5, 9, 30, -3])
def test_a_trace_cut_anywhere_is_no_story(size):
    with pytest.raises(symtom.SymToMError, match="damaged"):
        symtom.load(storage.dumps(symtom.read(STORY)).encode()[:size])


@pytest.mark.parametrize("opening", ["```json\n", "// exported today\n"])
def test_a_trace_with_something_before_it_is_no_story(opening):
    with pytest.raises(symtom.SymToMError, match="edited"):
        symtom.load((opening + storage.dumps(symtom.read(STORY))).encode())


def test_rich_text_is_named(run):
    Path("story.rtf").write_bytes(rb"{\rtf1\ansi\deff0 {\fonttbl {\f0 Times;}} Al leaves.\par}")
    status, _, err = run("trace", "story.rtf")
    assert status == 2 and "RTF" in err and "plain text" in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_trace_opens_in_any_form_of_unicode(encoding):
    indented = json.dumps(
        json.loads(storage.dumps(symtom.read(STORY))), indent=1, ensure_ascii=False
    )
    trace = symtom.load(f"\r\n{indented}".encode(encoding))
    assert (len(trace), trace.ask(QUESTION).answer) == (3, "jar")


def test_a_trace_that_is_not_unicode_is_refused():
    with pytest.raises(symtom.SymToMError, match="another encoding"):
        symtom.load(storage.dumps(symtom.read(STORY)).encode("cp1250"))


@given(st.text(), st.sampled_from([None, *ENCODINGS]), st.sampled_from(["utf-8", "utf-16"]))
def test_unicode_is_always_read_as_unicode(text, chosen, form):
    text = f"# coding: cp1252 {text}"
    assert decoded(text.encode(form), chosen, pytest.fail).text == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_on_offer_is_read(encoding):
    text = "Łé Я Ω ש ع ก 日本 한 leaves.".encode(encoding, "ignore").decode(encoding)
    assert decoded(text.encode(encoding), encoding, pytest.fail).text == text


def test_python_warns_of_an_assumed_encoding_and_takes_another():
    with pytest.warns(UnicodeWarning, match="Windows-1252") as warned:
        symtom.load(STORY.encode("cp1250"))
    assert warned[0].filename == __file__
    assert symtom.load(STORY.encode("cp1250"), encoding="Windows-1250").people[0] == "Łucja"


def test_the_command_names_an_assumed_encoding_and_takes_another(run):
    Path("story.txt").write_text(STORY, "cp1250")
    status, out, err = run("trace", "story.txt")
    assert status == 0 and "£ucja" in out and "Windows-1252" in err and "--encoding" in err
    status, out, err = run("ask", "story.txt", QUESTION, "--encoding", "cp1250")
    assert (status, out.splitlines()[0], err) == (0, "jar", "")


@pytest.mark.parametrize(
    "content",
    [
        jsonl([{"story": STORY, "question": QUESTION, "answer": "jar"}]),
        f"story;question;answer\n{STORY};{QUESTION};jar\n",
        f"1 {STORY}\n2 {QUESTION}\tjar\t1\n",
    ],
    ids=["JSON Lines", "CSV", "numbered"],
)
def test_so_does_the_bench(run, content):
    Path("rows").write_text(content, "cp1250")
    assert "rows is not Unicode, and was read as Windows-1252" in run("bench", "rows").out
    assert "Unicode" not in run("bench", "rows", "--encoding", "cp1250", "-o", "out").out
    assert [(r["story"], r["verdict"]) for r in lines_of(Path("out"))] == [(STORY, "right")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_data_set_is_not_cut_inside_a_character(run, encoding, shift):
    row = {"story": "Al leaves.", "question": "Where is Al?", "note": "日本語" * 2000}
    Path("rows").write_text(" " * shift + jsonl([row] * 100), encoding)
    status, out, _ = run("bench", "rows", "--encoding", "cp932", "--sample", 1)
    assert status == 0 and "questions: 100; rules: everyday\n" in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "choose its encoding"),
        (["--encoding", "utf-8"], "not a text file"),
        (["--encoding", "klingon"], "no encoding 'klingon'"),
        (["--encoding", "base64"], "no encoding 'base64'"),
    ],
)
def test_an_encoding_that_does_not_fit_gets_a_message(run, options, message):
    Path("story.txt").write_text("Źdźbło leaves.", "cp1250")
    status, _, err = run("trace", "story.txt", *options)
    assert status == 2 and message in err
