"""Beliefs about anything, corrections of questions and assumptions, and stepping by clause."""

import pytest
from playwright.sync_api import expect

import symtom
from benchmarks.browsing import ask, enter_story, expect_step, panel, press, settle, visit
from symtom.ui.examples import examples
from symtom.view.export import FORMATS, Export

PEN = "Al puts the pen in the jar. Al leaves. Bo moves the pen to the bag."
RUN_ON = (
    "Ann and Bo are in the den. Ann put the key in the jar, she left the den, "
    "Bo moved the key to the bag, and then Bo left."
)


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 1280, "height": 720})


@pytest.fixture
def offline(new_page, tmp_path):
    def open_export(trace, question):
        (path := tmp_path / "story.html").write_bytes(
            FORMATS[".html"].write(Export(trace, question=question))
        )
        return visit(new_page(offline=True), path.as_uri())

    return open_export


@pytest.mark.parametrize(
    ("name", "person", "belief", "source", "truth"),
    [
        ("meeting", "Cy", "meeting is Tuesday", 2, "meeting is Friday"),
        ("vase", "Cy", "Bo broke vase", 6, "Ann broke vase"),
        ("disguise", "Greta", "pedlar spilled soup", 5, "Hilda spilled soup"),
    ],
)
def test_a_typed_story_steps_draws_highlights_and_answers(
    page, app_url, name, person, belief, source, truth
):
    example = examples()[name]
    count = len(symtom.read(example.text))
    enter_story(visit(page, app_url), example.text, count)
    ask(page, example.question)
    expect(page.locator(".asked-as")).to_contain_text(f"Asked as: {person} thinks that")
    page.keyboard.press("Home")
    expect(page.locator(".badge")).to_have_count(0)
    for step in range(1, count + 1):
        page.keyboard.press("ArrowRight")
        expect_step(page, step)
    expect(panel(page).locator(f'[data-edge="{truth}"]')).to_be_visible()
    expect(page.locator(".panel.asked")).to_have_attribute("data-chain", person)
    expect(page.locator(".badge.feeds.false")).to_have_attribute("data-edge", belief)
    expect(page.locator(".sentence.feeds")).to_have_attribute("data-sentence", str(source))
    expect(page.locator(".answer")).to_have_text(example.answer)
    expect(page.locator(".answer")).to_be_in_viewport(ratio=1)


def test_a_question_and_an_assumption_are_corrected_and_survive_a_reload(page, app_url):
    enter_story(visit(page, app_url), PEN, 3)
    ask(page, "Al, the pen, eh?")
    expect(page.locator(".asked-as")).to_contain_text("Not understood")
    press(page, "Correct how the question is asked")
    line = page.get_by_label("Ask it as")
    line.fill("Zed thinks that the pen is [where]?")
    line.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Zed")
    expect(line).to_have_value("Zed thinks that the pen is [where]?")
    line.fill("Al thinks that Bo thinks that the pen is [where]?")
    line.press("Enter")
    expect(page.locator(".answer")).to_have_text("jar")
    expect(page.locator(".asked-as .flag")).to_have_text("✎ corrected")

    page.get_by_role("switch", name="Bo is there from the start").click()
    expect(page.locator(".answer")).to_have_text("unknown")
    press(page, "Undo")
    expect(page.locator(".answer")).to_have_text("jar")
    address = settle(page).url
    press(page, "Redo")
    page.wait_for_url(lambda url: url != address)
    expect(page.locator(".answer")).to_have_text("unknown")
    page.reload()
    expect(page.get_by_role("switch", name="Not assumed")).not_to_be_checked()
    expect(page.locator(".answer")).to_have_text("unknown")


def test_a_run_on_sentence_steps_clause_by_clause_under_its_number(page, app_url, offline):
    question = "Where is the key?"
    enter_story(visit(page, app_url), RUN_ON, 2)
    page.get_by_text("she left the den,").click()
    ask(page, question)
    expect(page.locator(".asked-as")).to_contain_text("The key is [where]?")
    saved = offline(symtom.read(RUN_ON), question)
    saved.get_by_text("she left the den,").click()
    for shown in (page, saved):
        expect(shown.locator(".clause.current")).to_have_text("she left the den,")
        expect(shown.locator(".answer")).to_have_text("jar")
        shown.keyboard.press("ArrowRight")
        expect(shown.locator(".notes h2")).to_have_text("What clause 3 of 4 changed")
        expect(shown.locator(".notes del")).to_have_text("− key in jar")
        expect(shown.locator(".answer")).to_have_text("bag")
        expect(panel(shown).locator('[data-edge="key in bag"]')).to_contain_class("fresh")
        expect_step(shown, 2)
        for _ in range(3):
            shown.keyboard.press("ArrowLeft")
        expect_step(shown, 1)


def test_the_offline_page_shows_corrections_and_says_when_a_list_is_cut(offline):
    things = "".join(f" Bo puts the x{n} in the bag." for n in range(45))
    page = offline(symtom.read(PEN + things).without(1), "What is in the bag?")
    expect(page.locator(".asked-as")).to_contain_text("Asked as:")
    expect(page.locator(".answer")).to_contain_text("x44")
    expect(page.locator(".cut")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".cut")).to_contain_text("at most 30 things")
    page.keyboard.press("Home")
    expect(page.locator(".assumed").first).to_contain_text(
        "Not assumed: Bo is there from the start."
    )
    expect(page.get_by_role("switch")).to_have_count(0)
