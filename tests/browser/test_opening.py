"""Long prose can be stepped through while the rest of it is read."""

from playwright.sync_api import expect

from benchmarks.browsing import ask, expect_step, press, submit_story, visit
from benchmarks.long_stories import story
from tests.browser.test_work import change, go_to, row

SENTENCES = 400
LONG = story(SENTENCES, 3, prose=True)


def begin(page, app_url, text):
    submit_story(visit(page, app_url), text)
    expect(page.get_by_text("These are the first 20 of")).to_be_visible()
    expect(page.get_by_role("slider", name="Step")).to_have_attribute("max", "20")


def test_the_first_steps_come_at_once_and_what_is_done_to_them_is_kept(page, app_url):
    begin(page, app_url, LONG)
    ask(page, "Where does Ben think the key is?")
    change(page, 2, "Read as…", "The key is in the teapot.")
    expect(page.get_by_role("slider", name="Step")).to_have_attribute("max", str(SENTENCES))
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect_step(page, 2)
    expect(page.get_by_role("textbox", name="Question")).to_have_value(
        "Where does Ben think the key is?"
    )
    go_to(page, 2)
    expect(row(page, 2)).to_contain_text("teapot")


def test_cancelling_gives_the_text_back(page, app_url):
    begin(page, app_url, text := story(4_000, 3, prose=True))
    press(page, "Cancel")
    expect(page.get_by_role("textbox", name="Type or paste a story")).to_have_value(text)
    page.keyboard.press("Escape")
    expect(row(page, 1)).to_contain_text("Sally")


def test_a_story_refused_half_way_comes_back_with_the_reason(page, app_url):
    crowd = " ".join(f"Q{a}{b}ra enters the hall." for a in "aeiouy" for b in "bdfgklmnpt")
    submit_story(visit(page, app_url), f"{LONG} {crowd}")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("50")
    expect(page.get_by_role("textbox", name="Type or paste a story")).to_have_value(
        f"{LONG} {crowd}"
    )
