"""The Explore page, used as a visitor would."""

import re
from random import Random
from string import ascii_lowercase

from playwright.sync_api import expect

from benchmarks.browsing import (
    ask,
    enter_story,
    expect_step,
    panel,
    press,
    settle,
    submit_story,
    visit,
)
from benchmarks.long_stories import story

MARKUP = "<img src=x.png> ![a](x.png) **b** $c$"
TOMI_STYLE = """1 Wanda entered the cellar.
2 Yusuf entered the cellar.
3 Zoe likes the melon
4 The radish is in the green_tub.
5 Yusuf exited the cellar.
6 Wanda moved the radish to the blue_tool_chest.
7 Zoe entered the patio."""


def badge(page, edge, *chain):
    return panel(page, *chain).locator(f'[data-edge="{edge}"]')


def test_a_pasted_story_lights_up_its_graph_edges_sentences_and_prompt(page, app_url):
    enter_story(visit(page, app_url), TOMI_STYLE, 7)
    press(page, "Use the tomi rules")
    expect(page.locator(".rules")).to_have_text("Rules: tomi")
    page.keyboard.press("Home")
    for step in range(1, 8):
        page.keyboard.press("ArrowRight")
        expect_step(page, step)
    ask(page, "Where does Wanda think that Yusuf searches for the radish?")
    expect(page.locator(".panel.asked")).to_have_attribute("data-chain", "Wanda,Yusuf")
    expect(page.locator(".panel:visible")).to_have_count(10)
    expect(page.locator(".badge.feeds.false")).to_have_attribute("data-edge", "radish in green_tub")
    expect(page.locator(".sentence.feeds")).to_have_attribute("data-sentence", "4")
    expect(page.locator(".answer")).to_have_text("green_tub")
    prompt = "The radish is in the green_tub.\nQuestion: Where is the radish?\nAnswer:"
    expect(page.locator(".prompt")).to_have_js_property("textContent", prompt)
    assert settle(page).locator(".question").bounding_box()["y"] < 720

    ask(page, "Where was the radish at the beginning?")
    expect(badge(page, "radish in green_tub")).to_contain_class("past feeds")
    ask(page, "Where will Yusuf look for the radish?")
    page.locator('[data-sentence="2"]').click()
    expect(page.locator(".answer")).to_have_text("unknown")
    expect(page.locator(".badge.feeds, .sentence.feeds")).to_have_count(0)
    ask(page, "Where does Yusuf think Wanda thinks Yusuf thinks the radish is?")
    expect(panel(page, "Yusuf", "Wanda", "Yusuf")).to_be_visible()
    ask(page, "Where will Yusef look for the radish?")
    expect(page.locator(".pipeline .caution")).to_contain_text("is taken to be Yusuf")
    ask(page, "Where will Bertram look for the radish?")
    expect(page.locator(".problem")).to_contain_text("Bertram")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("radio", name="tomi").first).to_be_checked()
    page.get_by_text("hitom", exact=True).click()
    expect(page.locator(".rules")).to_have_text("Rules: hitom")


def test_stepping_and_pointing_need_no_server(page, app_url):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    visit(page, app_url)
    before, spot = len(sent), badge(page, "basket in playroom").bounding_box()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".notes")).to_contain_text("Sally missed it: left at sentence 3.")
    expect(page.locator(".notes del")).to_have_text("− marble in basket")
    press(page, "Previous sentence")
    expect_step(page, 3)
    assert badge(page, "basket in playroom").bounding_box() == spot
    press(page, "Play")
    expect_step(page, 5)

    stale = badge(page, "marble in basket", "Sally")
    stale.click()
    expect(page.locator(".sentence.lit")).to_have_attribute("data-sentence", "2")
    expect(page.locator(".reason")).to_contain_text("Sally missed sentence 4")
    page.locator('[data-sentence="4"]').hover()
    expect(badge(page, "marble in box")).to_contain_class("lit")
    expect(stale).not_to_contain_class("lit")

    page.get_by_role("textbox", name="Question").press("Home")
    press(page, "Enlarge: Sally thinks")
    expect_step(page, 5)
    page.keyboard.press("ArrowLeft")
    page.locator(".enlarged .badge.missing").click()
    expect(page.locator(".reason")).to_contain_text("Sally has no idea that the box is in")
    assert len(sent) == before


def test_a_what_if_shows_its_effects_survives_a_reload_and_is_undone(page, app_url):
    visit(page, app_url).locator('[data-sentence="3"]').click()
    press(page, "Switch off")
    expect(page.locator(".effects")).to_contain_text(
        "Sally thinks marble in basket → marble in box"
    )
    press(page, "Undo")
    expect(page.locator(".effects")).to_have_count(0)
    press(page, "Move later")
    expect(page.locator(".answer")).to_have_text("box")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("link", name="Debug").click()
    expect(page.locator(".inspector")).to_contain_text("Anne moves the marble to the box.")
    expect(page).to_have_url(re.compile(r"/debug\?(?=.*step=3)(?=.*s=2\.)"))
    settle(page).reload()
    expect_step(page, 3)
    press(page, "Reset")
    expect(page.locator('[data-sentence="3"]')).to_contain_text("Sally leaves")


def test_a_correction_recomputes_everything_and_travels_in_a_link(new_page, app_url):
    page = visit(new_page(), app_url)
    enter_story(
        page,
        "Al and Bo are here. Al puts the pen in the jar. Ал уходит. Bo moves the pen to the bag.",
        4,
    )
    ask(page, "Where will Al look for the pen?")
    expect(page.locator(".pipeline .caution")).to_contain_text("Sentence 3")
    expect(page.locator('[data-sentence="3"] .flag')).to_be_visible()
    press(page, "Correct the reading of sentence 3")
    editor = page.get_by_label("Read sentence 3 as")
    editor.fill("Al, gone, whoosh")
    editor.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not a plain sentence")
    expect(editor).to_have_value("Al, gone, whoosh")
    editor.fill("Al leaves.")
    editor.press("Enter")
    expect(page.locator(".pipeline .caution")).to_have_count(0)
    press(page, "Next sentence")
    page.get_by_role("button", name="Share").click()
    shared = page.locator("code:visible", has_text="step=4").text_content()
    expect(page.get_by_text("It opens only on this computer.")).to_be_visible()

    fresh = visit(new_page(), shared)
    expect_step(fresh, 4)
    expect(fresh.locator(".answer")).to_have_text("jar")
    expect(fresh.locator('[data-sentence="3"]')).to_contain_text("Read as: Al leaves.")
    expect(visit(fresh, shared[:-30]).get_by_role("alert")).to_contain_text("link is damaged")


def test_a_story_too_long_for_a_link_survives_a_reload_and_is_shared_as_a_file(page, app_url):
    letters = Random(0)
    noise = ["".join(letters.choices(ascii_lowercase, k=30)) for _ in range(330)]
    told = story(20, 20) + "".join(f" Ada likes the {word}." for word in noise)
    enter_story(visit(page, app_url), told, 350)
    page.get_by_text("Showing 3 of 20 people").click()
    page.get_by_role("checkbox", checked=False).first.click()
    expect(page.get_by_text("Showing 4 of 20 people")).to_be_visible()
    expect(page).to_have_url(re.compile("s=tab"))
    settle(page).reload()
    expect_step(page, 350)
    expect(page.locator(".grid .panel")).to_have_count(16)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("too long for a link")).to_be_visible()


def test_bad_input_gets_a_message_and_loses_nothing(page, app_url):
    submit_story(visit(page, app_url), "Al leaves. " * 5001)
    expect(page.get_by_role("alert")).to_contain_text("limit of 5,000 sentences")
    for name, content, message in [
        ("story.docx", b"PK\x03\x04", "Word"),
        ("trace.json", b'{"format": "symtom-trace", "version": 99}', "newer"),
    ]:
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator(".sentence")).to_have_count(5)
    file = {
        "name": "story.txt",
        "mimeType": "text/plain",
        "buffer": "Inés leaves.".encode("utf-16"),
    }
    page.locator("input[type=file]").set_input_files(file)
    expect(panel(page, "Inés")).to_be_visible()


def test_markup_in_a_story_or_a_question_stays_text(new_page, app_url, tmp_path):
    def expect_text_only(page):
        expect(page.locator(".story h2")).to_have_text(MARKUP)
        expect(page.locator(".sentence .text").last).to_have_text(f"{MARKUP}.")
        expect(page.locator('img[src$="x.png"], .stepper :is(i, strong), .katex')).to_have_count(0)

    told = f'# {MARKUP}\nAl is in the den.\nThe label on the tin says "<i>tea</i>".\n{MARKUP}.'
    page = visit(new_page(), app_url)
    enter_story(page, told, 3)
    ask(page, f"Where will {MARKUP} look?")
    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("button", name="(.html)").click()
    download.value.save_as(tmp_path / "story.html")
    expect_text_only(page)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Debug").click()
    expect(page.locator(".inspector")).to_be_visible()
    expect_text_only(page)
    expect_text_only(visit(new_page(offline=True), (tmp_path / "story.html").as_uri()))


def test_presenting_keeps_the_current_sentence_in_view(new_page, app_url):
    page = visit(new_page(viewport={"width": 1280, "height": 720}), app_url)
    enter_story(page, story(9, 2), 9)
    press(page, "Present")
    expect(page.locator(".presenting .sentence.now")).to_be_in_viewport(ratio=0.9)
