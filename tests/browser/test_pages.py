"""Learn, Debug, the files that the page gives out, and use without a mouse or without sight."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import symtom
from benchmarks.browsing import ask, expect_step, panel, press, visit
from symtom.paths import ASSETS
from symtom.ui.examples import examples


def choose(page, box, option):
    page.get_by_role("combobox", name=box).click()
    page.get_by_role("option", name=option).click()


def serious_faults(page):
    results = (
        Axe().run(page, context={"fromShadowDom": [".st-key-stepper div", ".stepper"]}).response
    )
    assert results["passes"]
    return [
        (fault["id"], [node["html"] for node in fault["nodes"]])
        for fault in results["violations"]
        if fault["impact"] in ("serious", "critical")
    ]


def test_a_whole_lesson_by_keyboard_and_the_next_by_clicker(page, app_url):
    visit(page, f"{app_url}/learn?lesson=4-second-order")
    mei = panel(page, "Mei").locator(".picture")
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".asking")).to_have_text("Where does Mei think the van is?")
    expect(mei).to_be_hidden()
    assert serious_faults(page) == []
    page.keyboard.press("2")
    expect(page.locator(".feedback")).to_contain_text("Right.")
    expect(mei).to_be_visible()
    page.keyboard.press("Enter")
    expect(panel(page, "Jamal", "Mei").locator(".picture")).to_be_hidden()
    page.keyboard.press("2")
    expect(page.locator(".feedback")).to_contain_text("Not “station”.")
    expect(page.locator(".feedback")).to_contain_text("Mei missed sentence 4")
    expect(page.locator(".panel.asked")).to_have_attribute("data-chain", "Jamal,Mei")

    press(page, "Present")
    press(page, "Next lesson")
    expect(page.locator(".presenting .guide h2")).to_have_text("Ignorance is not false belief")
    for _ in range(5):
        page.keyboard.press("PageDown")
    expect(page.locator(".feedback")).to_contain_text("Uma has no idea")
    page.keyboard.press("Escape")
    press(page, "Open this story in Explore")
    expect(panel(page, "Uma", "Wen")).to_be_visible()


def test_markup_in_a_lesson_stays_text(page, start_app, tmp_path):
    markup = "<img src=x.png> ![a](x.png) **b** $c$"
    (tmp_path / "odd.toml").write_text(
        f'title = "{markup}"\ncredit = "{markup}"\nstory = "Al puts the pen in the jar."\n'
        f'[[cards]]\nstep = 1\nsay = "{markup}"\nthen = "{markup}"\n'
        f'question = "Where is the pen?"\noptions = ["jar", "{markup}"]'
    )
    visit(page, f"{start_app(env={'SYMTOM_LESSONS': str(tmp_path)})}/learn?lesson=odd")
    page.keyboard.press("2")
    expect(page.locator(".feedback")).to_contain_text(f"Not “{markup}”.")
    page.get_by_role("combobox", name="Lesson").click()
    expect(page.get_by_role("option", name=markup)).to_be_visible()
    expect(page.locator('img[src$="x.png"], .stepper strong, .katex')).to_have_count(0)


def test_debug_finds_where_an_answer_was_lost_and_where_two_settings_part(page, start_app):
    # The server's first visit is to this page, which Streamlit would run without app.py.
    url = start_app(
        str(ASSETS / "stories" / "empty-box.txt"),
        "--question",
        "Where does Tomas think the chisel is?",
    )
    visit(page, f"{url}/debug").get_by_label("The answer that you expected").fill("bucket")
    press(page, "Why not?")
    press(page, "Go to sentence 4")
    expect(page.locator(".inspector")).to_contain_text("Wen – workshop – bucket – chisel")
    expect(page.locator(".inspector del").first).to_have_text("− chisel in chest")
    choose(page, "Compare with", "rules: tomi")
    press(page, "Jump there")
    expect_step(page, 6)
    expect(panel(page, "Tomas").locator(".long")).to_have_text(
        ["≠ 1 false belief", "✓ matches reality"]
    )
    assert serious_faults(page) == []


def test_exports_are_of_the_step_shown_and_the_page_steps_offline(new_page, app_url, tmp_path):
    page = visit(new_page(), app_url)
    choose(page, "Example story", "Through the window")
    expect(panel(page, "Ines")).to_be_visible()
    ask(page, "Where does Ines think Kwame thinks Ines thinks the trowel is?")
    expect(panel(page, "Ines", "Kwame", "Ines")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text("Figure of step 4")).to_be_visible()
    for suffix in (".svg", ".html"):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"({suffix})").click()
        download.value.save_as(tmp_path / f"story{suffix}")
    assert "Sentence 4: Ines secretly watches" in (tmp_path / "story.svg").read_text("utf-8")

    offline = visit(new_page(offline=True), (tmp_path / "story.html").as_uri())
    expect_step(offline, 4)
    offline.keyboard.press("End")
    expect(offline.locator(".panel.asked")).to_have_attribute("data-chain", "Ines,Kwame,Ines")
    offline.get_by_label("Question").select_option("Where will Ines look for the trowel?")
    expect(offline.locator(".answer")).to_have_text("bucket")
    expect(
        panel(offline, "Ines").get_by_label("trowel in bucket, just changed, peeked")
    ).to_be_visible()


def test_a_trace_steps_in_a_notebook(page):
    page.set_content(symtom.read(examples()["lying"].text)._repr_html_())
    cell = page.frame_locator("iframe")
    cell.get_by_role("button", name="Previous sentence").click()
    expect(cell.locator("[data-step]")).to_have_attribute("data-step", "5")


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 390)])
def test_explore_is_accessible_and_fits_the_screen(new_page, app_url, theme, width):
    page = visit(new_page(color_scheme=theme, viewport={"width": width, "height": 720}), app_url)
    expect(page.locator(".stepper")).to_have_attribute("data-theme", theme)
    assert page.locator(".stepper").evaluate("root => root.scrollWidth <= innerWidth")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Enlarge: Anne thinks Sally thinks").press("Enter")
    edges = page.get_by_role("group", name="Edges", exact=True)
    edges.get_by_role("button", name="marble in basket, false belief, from sentence 2").press(
        "Enter"
    )
    expect(page.locator(".reason")).to_contain_text("Anne thinks Sally thinks the marble")
    assert serious_faults(page) == []
