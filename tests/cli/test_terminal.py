"""Control characters are spelled out, wherever they come from and wherever they are printed."""

import json
import re
from pathlib import Path

import pytest

import symtom
from symtom import storage
from tests.bench.support import ROWS, jsonl
from tests.models.conftest import no_settings as no_settings
from tests.models.conftest import server as server

STORY = "Al puts the pen in the jar. Al leaves. Bo moves the pen to the bag."
QUESTION = "Where will Al look for the pen?"
CONTROLS = "\x1a\x9b\x1b\x7f\x07"


def saved_trace(word, written):
    trace = storage.dumps(symtom.read(STORY)).replace(word, json.dumps(written)[1:-1])
    Path("trace.json").write_text(trace, "utf-8")
    return "trace.json"


def is_spelled_out(ran):
    printed = ran.out + ran.err
    return "\\u009b" in printed and not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", printed)


@pytest.mark.parametrize(
    "command",
    [["trace"], ["trace", "--question", QUESTION], ["ask", QUESTION], ["ask", QUESTION, "--json"]],
)
def test_from_a_story_or_a_saved_trace(run, command):
    Path("story.txt").write_text(STORY.replace("jar.", "jar\x1a\x9b."), "utf-8-sig")
    ran = run(command[0], saved_trace("jar", f"j{CONTROLS}\rar"), *command[1:])
    assert ran.status == 0 and is_spelled_out(ran)
    assert is_spelled_out(run("trace", "story.txt"))


def test_json_keeps_its_meaning(run):
    ran = run("ask", saved_trace("jar", f"j{CONTROLS}ar"), QUESTION, "--json")
    assert json.loads(ran.out)["answer"] == f"j{CONTROLS}ar"


@pytest.mark.parametrize("arguments", [[CONTROLS], ["story.txt", CONTROLS]])
def test_from_an_argument(run, arguments):
    assert is_spelled_out(run("trace", *arguments))


def test_from_a_data_set(run):
    rows = [ROWS[0] | {"type": f"a{CONTROLS}"}, ROWS[1] | {"rules": CONTROLS}]
    Path(f"{CONTROLS}.jsonl").write_text(jsonl(rows), "utf-8")
    assert is_spelled_out(run("bench", f"{CONTROLS}.jsonl"))


def test_from_a_models_reply(run, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.respond = lambda body: f"j{CONTROLS}ar"
    Path("story.txt").write_text(STORY)
    assert is_spelled_out(run("ask", "story.txt", QUESTION, "--answerer", "openai", "--model", "m"))


@pytest.mark.parametrize("word", ["jar", "everyday", "title", "leaves."])
def test_half_a_character_in_a_trace_gets_a_message(run, word):
    status, _, err = run("trace", saved_trace(word, word + "\ud800"), "-o", "out.svg")
    assert status == 2 and "lone surrogate" in err


def test_a_whole_character_in_two_halves_is_text(run):
    assert "jar😀" in run("trace", saved_trace("jar", "jar😀")).out


def test_a_question_that_is_not_text_gets_a_message(run):
    ran = run("trace", saved_trace("jar", "jar"), "--question", "Where\udc9b?", "-o", "out.json")
    assert ran.status == 2 and "not text" in ran.err


@pytest.mark.parametrize("field", ["choices", "tags", "corrections"])
def test_half_a_character_inside_a_row_makes_it_a_bad_row(run, field):
    half = {"1": "Al\ud800 leaves."} if field == "corrections" else ["jar", "\ud800"]
    Path("rows.jsonl").write_text(f"{json.dumps(ROWS[0] | {field: half})}\n{json.dumps(ROWS[1])}")
    status, out, _ = run("bench", "rows.jsonl", "-o", "out.jsonl")
    assert status == 0 and "bad rows skipped: 1" in out
