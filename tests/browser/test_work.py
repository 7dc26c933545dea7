"""Edits on the page are neither lost nor crossed."""

import json
import re

from playwright.sync_api import expect

from benchmarks.browsing import ask, enter_story, expect_step, panel, press, settle, visit
from tests.browser.test_pages import choose
from tests.view.test_costs import SLIPPED, linked

P = "Al and Bo are in the hall. Al puts the pen in the jar."


def row(page, number):
    return page.locator(f'[data-sentence="{number}"]')


def go_to(page, number):
    row(page, number).locator(".number").click()
    expect_step(page, number)


def change(page, number, tool, text):
    go_to(page, number)
    press(page, tool)
    page.locator("#editor").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#editor")).to_have_count(0)


def flip_sally(page):
    ask(page, "Where will Sally look for the marble?")
    expect(panel(page, "Sally")).to_contain_class("asked")
    go_to(page, 4)
    press(page, "Sally saw it")
    expect(row(page, 4).locator(".edited")).to_be_visible()


def submit_edited(page, edit=lambda text: text):
    press(page, "Edit")
    box = page.get_by_role("textbox", name="Type or paste a story")
    expect(box).not_to_have_value("")
    box.fill(edit(box.input_value()))
    press(page, "Read the story")
    expect(page.get_by_role("dialog")).to_have_count(0)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def upload(page, content):
    press(page, "Edit")
    file = {"name": "file", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_correction_stays_on_one_twin_outlasts_a_rewording_and_stays_in_its_story(page, app_url):
    enter_story(visit(page, app_url), f"{P} Al leaves. Al enters. Al leaves. Bo enters.", 6)
    change(page, 5, "Read as…", "Bo leaves.")
    submit_edited(page, lambda text: f"The cup is red.\n{text}")
    expect(row(page, 6).locator(".corrected")).to_be_visible()
    expect(page.locator(".flag.corrected")).to_have_count(1)
    change(page, 6, "Reword", "Al smiles.")
    expect(page.locator(".flag.corrected")).to_have_count(0)
    press(page, "Reset")
    expect(row(page, 6)).to_contain_text("Read as: Bo leaves.")
    enter_story(page, "Cy is in the den. Al enters the den. Al leaves.", 3)
    expect(page.locator(".flag.corrected")).to_have_count(0)


def test_what_ifs_outlast_an_edit_and_are_still_what_ifs(page, app_url):
    flip_sally(visit(page, app_url))
    change(page, 2, "Reword", "Sally puts the marble in the tin.")
    go_to(page, 5)
    press(page, "Switch off")
    expect(page.locator(".sentence.off")).to_have_count(1)
    for edit, count in [(str, 5), (lambda text: f"{text}\nAnne smiles.", 6)]:
        submit_edited(page, edit)
        expect(page.locator(".sentence")).to_have_count(count)
        expect(page.locator(".flag.edited")).to_have_count(2)
        expect(page.locator(".sentence.off")).to_have_count(1)
        expect(page.locator(".answer")).to_have_text("box")
    press(page, "Reset")
    expect(page.locator(".answer")).to_have_text("basket")


def test_confirming_a_reading_leaves_a_flip_a_what_if(page, app_url):
    flip_sally(visit(page, app_url))
    press(page, "Read as…")
    expect(page.locator("#editor")).to_have_value("Anne moves the marble to the box.")
    page.keyboard.press("Enter")
    expect(page.locator("#editor")).to_have_count(0)
    press(page, "Reset")
    expect(page.locator(".answer")).to_have_text("basket")
    expect(page.locator(".sentence .flag")).to_have_count(0)


def test_a_flip_goes_through_a_saved_trace_a_reload_and_a_link(new_page, app_url):
    flip_sally(page := visit(new_page(), app_url))
    press(page, "Export")
    saved = download(page, "(.json)")
    upload(page := visit(new_page(), app_url), saved)
    expect(row(page, 4).locator(".edited")).to_be_visible()
    expect(page).to_have_url(re.compile(r"s=2\."))
    page.reload()
    expect(page.locator(".answer")).to_have_text("box")
    press(page, "Share")
    page = visit(new_page(), page.locator("code:visible").text_content())
    expect(page.locator(".answer")).to_have_text("box")
    press(page, "Reset")
    expect(page.locator(".answer")).to_have_text("basket")


def test_the_figure_and_the_offline_page_of_a_what_if_say_so(new_page, app_url, tmp_path):
    flip_sally(page := visit(new_page(), app_url))
    press(page, "Export")
    assert b"What if: not the story as told" in download(page, "(.svg)")
    (saved := tmp_path / "saved.html").write_bytes(download(page, "(.html)"))
    offline = visit(new_page(offline=True), saved.as_uri())
    expect(offline.locator(".banner")).to_contain_text("witnesses flipped")


def test_a_link_shows_its_authors_reading_and_not_todays(page, app_url):
    move = {"type": "Move", "who": ["Al"], "thing": "pen", "relation": "in", "goal": "bag"}
    sentence = {"text": SLIPPED, "events": [move], "reader": "prose"}
    visit(page, f"{app_url}/?s={linked(2, [sentence])}")
    expect(row(page, 1)).to_contain_text("into the jar")
    expect(row(page, 1)).to_contain_text("Read as: Al moves the pen to the bag.")


def test_an_open_export_or_share_follows_the_step(page, app_url):
    go_to(visit(page, app_url), 4)
    press(page, "Export")
    expect(page.get_by_text("Figure of step 4")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    assert b"Sentence 2:" in download(page, "(.svg)")
    page.keyboard.press("Escape")
    press(page, "Share")
    expect(page.locator("code")).to_contain_text("step=2")
    page.keyboard.press("ArrowLeft")
    assert "step=1" in page.locator("code:visible").text_content()


def test_a_new_story_does_not_keep_an_examples_rules_but_keeps_chosen_ones(page, app_url):
    choose(visit(page, app_url), "Example story", re.compile("ToMi"))
    expect(page.locator(".rules")).to_have_text("Rules: tomi")
    rest = "Al leaves the hall. Bo moves the pen to the bag. Al enters the hall."
    enter_story(page, f"{P} {rest}", 5)
    ask(page, "Where will Al look for the pen?")
    expect(page.locator(".answer")).to_have_text("jar")
    press(page, "Settings")
    page.get_by_text("hitom", exact=True).click()
    expect(page.locator(".rules")).to_have_text("Rules: hitom")
    page.keyboard.press("Escape")
    enter_story(page, "Cy is in the den. Di enters.", 2)
    expect(page.locator(".rules")).to_have_text("Rules: hitom")
    enter_story(visit(page, page.url), f"{P} {rest}", 5)
    expect(page.locator(".rules")).to_have_text("Rules: hitom")


def test_a_bench_row_asks_for_its_label_and_takes_none_from_another_story(page, app_url):
    visit(page, f"{app_url}/debug").get_by_label("The answer that you expected").fill("box")
    press(page, "Why not?")
    expect(page.get_by_text("Its label is “box”.")).to_be_visible()
    enter_story(page, "Sally and Anne are in the den. Sally puts the marble in the jar.", 2)
    expect(page.get_by_text("Its label is")).to_have_count(0)
    press(page, "Save as a bench row")
    page.get_by_label("The right answer at the story's end").fill("bag")
    press(page, "Use this label")
    assert json.loads(download(page, "Save the row"))["answer"] == "bag"


def test_a_redraw_behind_the_editor_loses_no_typing(page, app_url):
    visit(page, f"{app_url}/debug").get_by_label("The answer that you expected").fill("box")
    behind = page.get_by_role("button", name="Why not?", exact=True).element_handle()
    press(page, "Edit")
    box = page.get_by_role("textbox", name="Type or paste a story")
    box.fill(P)
    behind.evaluate("button => button.click()")
    expect(page.get_by_text("Its label is “box”.")).to_be_attached()
    settle(page)
    expect(box).to_have_value(P)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    enter_story(page, P, 2)


def test_a_file_that_is_not_unicode_is_shown_before_it_opens(page, app_url):
    page.set_viewport_size({"width": 1280, "height": 720})
    upload(visit(page, app_url), "Łucja leaves.".encode("cp1250"))
    expect(page.get_by_role("alert")).to_contain_text("read as Windows-1252")
    expect(page.get_by_text("£ucja leaves.")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Open the file")).to_be_in_viewport()
    choose(page, "Encoding", "Windows-1250")
    expect(page.get_by_text("Łucja leaves.")).to_be_visible()
    press(page, "Open the file")
    expect(panel(page, "Łucja")).to_be_visible()


def test_a_file_is_taken_for_what_it_is(page, app_url):
    press(visit(page, app_url), "Export")
    saved = download(page, "(.json)").decode()
    page.keyboard.press("Escape")
    upload(page, b"{Note} Al leaves.")
    expect(page.locator(".sentence")).to_have_count(1)
    upload(page, saved.encode("utf-16"))
    expect(page.locator(".sentence")).to_have_count(5)
    upload(page, rb"{\rtf1 Al leaves.}")
    expect(page.get_by_role("alert")).to_contain_text("Rich Text")
