"""A conversation is stepped, asked about, changed and shared like any other story."""

from playwright.sync_api import expect

from benchmarks.browsing import ask, enter_story, panel, press, settle, visit
from tests.browser.test_work import change, go_to, row
from tests.view.test_talk import TALK, knows


def test_a_conversation_shows_who_missed_what_and_takes_what_ifs(new_page, app_url):
    page = visit(new_page(viewport={"width": 1280, "height": 720}), app_url)
    enter_story(page, TALK, 9)
    expect(row(page, 8).locator(".speaker")).to_have_text("Ann")
    expect(row(page, 8).locator(".cue")).to_contain_text("to Bo")
    expect(row(page, 6)).to_contain_text("<b>cello</b>")

    ask(page, knows("Bo", 5))
    expect(page.locator(".grounds")).to_have_text("Bo missed sentence 5 (left at sentence 4).")
    expect(page.locator(".prompt")).not_to_contain_text("dentist")
    lacked = panel(page, "Bo").locator(".leaf.lacked.cited")
    lacked.click()
    expect(page.locator(".reason")).to_contain_text("Well, thanks for asking.")
    go_to(page, 4)
    expect(page.locator(".leaf.cited")).to_have_count(0)

    go_to(page, 5)
    press(page, "Bo heard it")
    expect(page.locator(".answer")).to_have_text("yes")
    expect(page.locator(".prompt mark")).to_contain_text("dentist")
    expect(page.locator(".sentence.feeds")).to_have_attribute("data-sentence", "5")
    expect(panel(page, "Bo").locator(".badge.feeds")).to_have_text("5")
    shared = visit(new_page(), settle(page).url)
    expect(shared.locator(".grounds")).to_contain_text("Bo overheard sentence 5")
    expect(shared.locator(".grid .panel")).to_have_count(3)

    press(page, "Reset")
    expect(page.locator(".answer")).to_have_text("no")
    change(page, 4, "Read as…", "Nothing happens.")
    page.keyboard.press("End")
    expect(page.locator(".grounds")).to_have_text("Bo heard sentence 5.")
    expect(lacked).to_have_count(0)
