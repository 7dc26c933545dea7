"""The Benchmark page, in Chromium."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.browsing import expect_step, press, settle
from symtom.bench.migration import ROW_HEADER
from tests.bench.support import ROWS, STORY, jsonl, saved, symtom
from tests.models.conftest import server as server

MARKUP = "<img src=//a.invalid/x> ![y](//a.invalid/y) **bold**"
NUMBERED = "".join(
    "1 Ann entered the hall.\n2 Bo entered the hall.\n3 The fig is in the red_tin.\n"
    "4 Ann exited the hall.\n5 Bo moved the fig to the blue_pot.\n6 Bo exited the hall.\n"
    f"7 {question}\t{answer}\t1\n"
    for question, answer in [
        ("Where is the fig really?", "blue_pot"),
        ("Where will Ann look for the fig?", "blue_pot"),
        ("Where will Bo look for the fig?", "red_tin"),
    ]
)


@pytest.fixture
def bench(page, app_url):
    page.set_default_timeout(60_000)
    page.goto(f"{app_url}/benchmark")
    return page


def upload(page, *paths):
    page.get_by_text("Upload", exact=True).click()
    page.locator("input[type=file]").set_input_files(paths)
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    press(page, "Run")


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def test_from_an_upload_to_a_failure_to_its_step(bench, tmp_path):
    upload(bench, saved(tmp_path / "mine.txt", NUMBERED))
    expect(bench.locator(".bench-figures")).to_contain_text("1 right · 2 wrong")
    expect(bench.locator(".bench-notes")).to_contain_text("rules: tomi")
    expect(bench.locator(".decides")).to_have_text("The fig is in the red_tin.")
    second_row = {"x": 100, "y": 88}
    settle(bench).locator(".dvn-scroller").click(position=second_row, delay=100)
    expect(bench.locator(".decides")).to_have_text("Bo moved the fig to the blue_pot.")
    press(bench, "Open in Explore")
    expect_step(bench, 5)
    question = bench.get_by_role("textbox", name="Question")
    expect(question).to_have_value("Where will Bo look for the fig?")
    press(bench, "Settings")
    expect(bench.get_by_role("radio", name=re.compile("^tomi"))).to_be_checked()
    bench.get_by_role("link", name="Benchmark").click()
    expect(bench.locator(".bench-figures")).to_contain_text("1 right · 2 wrong")


def test_a_rows_corrections_and_label_go_with_it_to_debug_and_back(bench, tmp_path):
    row = {
        "story": "Al and Bo are here.\nAl puts the pen in the jar.\nАл уходит.\n"
        "Bo moves the pen to the bag.",
        "question": "Where will Al look for the pen?",
        "answer": "bag",
        "rules": "everyday",
        "corrections": {"3": "Al leaves."},
    }
    upload(bench, saved(tmp_path / "row.jsonl", jsonl([row])))
    press(bench, "Open in Explore")
    expect(bench.locator('[data-sentence="3"]')).to_contain_text("Read as: Al leaves.")
    bench.get_by_role("link", name="Debug").click()
    expect(bench.locator(".diagnosis")).to_contain_text("Al missed sentence 4")
    with bench.expect_download() as download:
        press(bench, "Save as a bench row")
    assert json.loads(download.value.path().read_bytes()) == row | ROW_HEADER | {"id": "story"}


def test_a_generated_set_with_a_model_is_cancelled_and_plotted(bench, server):
    def respond(body):
        if len(server.requests) > 50:  # The first batch, of 32 questions, needs fewer calls.
            server.open.clear()
        return body["messages"][0]["content"].split(".\nQuestion")[0].rsplit(" the ")[-1]

    server.respond = respond
    press(bench, "Settings")
    bench.get_by_text("OpenAI-compatible").click()
    for label, text in {"URL": server.url, "Model": "tiny"}.items():
        bench.get_by_role("textbox", name=label, exact=True).fill(text)
        bench.keyboard.press("Enter")
    bench.get_by_text("Each question goes to tiny twice").wait_for()
    bench.keyboard.press("Escape")
    press(bench, "Run")
    bench.get_by_text("32 of 400 questions").wait_for()
    press(bench, "Cancel")
    bench.get_by_text("Stopped after 32 of 400 questions.").wait_for()
    graph, _, whole = bench.locator(".bench-figures > div").all()[:3]
    expect(graph).to_contain_text("32 right")
    expect(whole).to_contain_text("32 model calls")
    point = bench.locator(".st-key-card-scatter [aria-roledescription=point]")
    expect(point).to_have_attribute("aria-label", re.compile("alone: 0%; helped: 100%"))
    expect(bench.locator(".st-key-card-types")).to_contain_text("d1, order 2")


def test_two_results_files_are_compared(bench, tmp_path):
    data = saved(
        tmp_path / "set.jsonl", jsonl(r | {"story": f"{STORY} Inés returns."} for r in ROWS)
    )
    for rules in ("everyday", "tomi"):
        symtom("bench", data, "--rules", rules, "-o", tmp_path / f"{rules}.jsonl")
    upload(bench, tmp_path / "everyday.jsonl", tmp_path / "tomi.jsonl")
    choose(bench, "Compare with", "everyday.jsonl")
    expect(bench.locator(".st-key-card-table")).to_contain_text("Fixed (0)Broke (1)")
    detail = bench.locator(".bench-detail dl")
    expect(detail).to_contain_text("graphbag (wrong)autobag (wrong)beforejar")


def test_text_stays_text_and_conflicts_are_flagged(bench, tmp_path):
    row = {"story": f"{STORY} {MARKUP}", "question": f"=Where {MARKUP}?", "type": MARKUP}
    rows = [row | {"answer": MARKUP}, row | {"answer": "jar"}, row | {"rules": MARKUP}]
    upload(bench, saved(tmp_path / "odd.jsonl", jsonl(rows)))
    expect(bench.locator(".bench-detail dl")).to_contain_text(f"label{MARKUP}also labelledjar")
    expect(bench.locator(".st-key-card-table")).to_contain_text("Conflicting labels (2)")
    bench.get_by_text("Rows that were skipped: 1").click()
    expect(bench.get_by_text("odd.jsonl, line 3")).to_contain_text(MARKUP)
    with bench.expect_download() as download:
        press(bench, "Download CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as stream:
        assert next(csv.DictReader(stream))["question"] == f"'=Where {MARKUP}?"


def test_a_file_that_is_no_data_set_gets_a_message(bench, tmp_path):
    upload(bench, saved(tmp_path / "story.txt", STORY))
    expect(bench.get_by_role("alert")).to_contain_text("story.txt is not a data set")
