"""A user who is faster than the server loses nothing."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.browsing import ask, expect_step, panel, press, settle, visit
from tests.bench.support import ROWS, jsonl, saved
from tests.browser.test_benchmark import upload
from tests.browser.test_pages import choose
from tests.browser.test_work import download, go_to, row

QUESTION = "Where is the marble really?"


class Line:
    """A page's connection to the app, which can hold back the `requests` or the `replies`."""

    def __init__(self, page):
        self._page, self._held = page, {}
        page.route_web_socket("**/_stcore/stream", self._connect)

    def _connect(self, browser):
        server = browser.connect_to_server()
        browser.on_message(lambda message: self._relay("requests", server, message))
        server.on_message(lambda message: self._relay("replies", browser, message))

    def _relay(self, kind, to, message):
        if kind in self._held:
            self._held[kind].append((to, message))
        else:
            to.send(message)

    @contextmanager
    def holding(self, kind):
        held = self._held[kind] = []
        yield
        while held:
            to, message = held.pop(0)
            to.send(message)
        del self._held[kind]


@pytest.fixture
def line(page):
    return Line(page)


either_way = pytest.mark.parametrize("held", ["requests", "replies"])


@either_way
def test_an_export_asked_for_before_an_answer_arrives_has_it(page, line, app_url, held):
    visit(page, app_url)
    with page.expect_download() as started, line.holding(held):
        ask(page, QUESTION)
        page.keyboard.press("ArrowLeft")
        press(page, "Export")
        page.get_by_role("button", name="(.svg)").click()
    figure = started.value.path().read_text("utf-8")
    assert "Sentence 4:" in figure
    assert f"{QUESTION} → box" in figure
    assert started.value.suggested_filename == "sally-and-anne.svg"


def test_a_bench_row_asked_for_before_a_redraw_has_the_new_label(page, line, app_url):
    expected = visit(page, f"{app_url}/debug").get_by_label("The answer that you expected")
    expected.fill("box")
    press(page, "Why not?")
    expect(page.get_by_text("Its label is “box”.")).to_be_visible()
    with page.expect_download() as started, line.holding("replies"):
        expected.fill("bag")
        press(page, "Why not?")
        press(page, "Save as a bench row")
    assert json.loads(started.value.path().read_bytes())["answer"] == "bag"


def test_results_asked_for_during_a_redraw_come_once_each(page, line, app_url, tmp_path):
    names = []
    page.on("download", lambda file: names.append(file.suggested_filename))
    page.goto(f"{app_url}/benchmark")
    upload(page, saved(tmp_path / "set.jsonl", jsonl(ROWS)))
    expect(page.get_by_text("Click a row")).to_be_visible()
    with page.expect_download() as started, line.holding("replies"):
        page.get_by_text("Warned (").click()
        press(page, "Download results file")
    assert len(started.value.path().read_bytes().splitlines()) == len(ROWS)
    download(page, "Download CSV")
    assert names == ["results.jsonl", "results.csv"]


def test_share_offers_no_link_from_before_a_question(page, line, new_page, app_url):
    visit(page, app_url)
    with line.holding("replies"):
        ask(page, QUESTION)
        press(page, "Share")
        expect(page.locator("code")).to_be_attached()
        expect(page.locator("code")).to_be_hidden()
    shared = visit(new_page(), page.locator("code:visible").text_content())
    expect(shared.get_by_role("textbox", name="Question")).to_have_value(QUESTION)


@either_way
@pytest.mark.parametrize("request_", ["question", "what-if"])
def test_a_late_redraw_leaves_the_step_where_the_user_went(page, line, app_url, held, request_):
    go_to(visit(page, app_url), 4)
    with line.holding(held):
        ask(page, QUESTION) if request_ == "question" else press(page, "Sally saw it")
        go_to(page, 2)
    expect(page.locator(".effects, .panel.asked[data-chain='']")).to_be_visible()
    expect_step(settle(page), 2)
    press(page, "Export")
    assert b"Sentence 2:" in download(page, "(.svg)")


def test_an_old_report_of_the_step_does_not_outrank_a_new_one(page, app_url):
    go_to(visit(page, app_url), 2)
    press(page, "Export")
    expect(page.get_by_text("Figure of step 2")).to_be_visible()
    page.keyboard.press("Escape")
    go_to(page, 4)
    ask(page, QUESTION)
    expect(panel(page)).to_contain_class("asked")
    press(page, "Export")
    assert b"Sentence 4:" in download(page, "(.svg)")


def test_requests_that_arrive_together_are_each_carried_out_once(page, line, app_url):
    go_to(visit(page, app_url), 4)
    with line.holding("requests"):
        press(page, "Sally saw it")
        go_to(page, 2)
        press(page, "Anne missed it")
        ask(page, QUESTION)
        page.get_by_role("link", name="Debug").click()
    expect(page.locator(".inspector")).to_be_visible()
    expect(page.get_by_role("textbox", name="Question")).to_have_value(QUESTION)
    expect(settle(page).locator(".sentence:has(.edited) > .number")).to_have_text(["2", "4"])
    expect_step(page, 2)


def test_a_late_answer_loses_no_typing(page, line, app_url):
    visit(page, f"{app_url}/debug")
    boxes = ["Question", "The answer that you expected", "What if sentence 5 said"]
    with line.holding("replies"):
        ask(page, QUESTION)
        press(page, "Reword")
        for name in boxes:
            page.get_by_role("textbox", name=name).fill("Half of a")
    expect(panel(page)).to_contain_class("asked")
    for name in boxes:
        expect(page.get_by_role("textbox", name=name)).to_have_value("Half of a")


def test_an_answer_that_arrives_during_a_click_does_not_swallow_it(page, line, app_url):
    visit(page, app_url)
    address = page.url
    with line.holding("replies"):
        ask(page, QUESTION)
        row(page, 2).locator(".number").hover()
        page.mouse.down()
    page.wait_for_url(lambda url: url != address and "s=2." in url)
    page.mouse.up()
    expect(panel(page)).to_contain_class("asked")
    expect_step(page, 2)


@either_way
def test_rules_chosen_before_a_what_if_is_drawn_keep_it(page, line, app_url, held):
    go_to(visit(page, app_url), 4)
    with line.holding(held):
        press(page, "Sally saw it")
        press(page, "Settings")
        page.get_by_text("hitom", exact=True).click()
    expect(page.locator(".rules")).to_have_text("Rules: hitom")
    expect(row(page, 4).locator(".edited")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Undo")
    expect(page.locator(".rules")).to_have_text("Rules: everyday")
    press(page, "Settings")
    expect(page.get_by_role("radio", name="everyday")).to_be_checked()


def ends_a_run(frame):
    return ForwardMsg.FromString(frame).WhichOneof("type") == "script_finished"


def test_the_label_dialog_outlasts_a_redraw_until_it_is_closed(page, app_url):
    with page.expect_websocket() as opened:
        visit(page, f"{app_url}/debug")
    choose(page, "Example story", "Through the window")
    expect(panel(page, "Ines")).to_be_visible()
    behind = settle(page).get_by_role("button", name="Ask", exact=True).element_handle()
    press(page, "Save as a bench row")
    box = page.get_by_label("The right answer at the story's end")
    box.fill("bag")
    behind.evaluate("button => button.click()")
    expect(settle(page).get_by_role("dialog")).to_be_visible()
    expect(box).to_have_value("bag")
    press(page, "Use this label")
    assert json.loads(download(page, "Save the row"))["answer"] == "bag"
    with opened.value.expect_event("framereceived", ends_a_run):
        page.keyboard.press("Escape")
    ask(page, "Where is the trowel?")
    expect(panel(page)).to_contain_class("asked")
    expect(settle(page).get_by_role("dialog")).to_have_count(0)
