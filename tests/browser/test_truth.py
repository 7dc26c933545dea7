"""What the page shows is so."""

import pytest
from playwright.sync_api import expect

from benchmarks.browsing import ask, enter_story, expect_step, panel, press, visit
from symtom.paths import ASSETS
from tests.browser.test_pages import choose
from tests.browser.test_work import P, download, go_to, row, submit_edited
from tests.view.test_costs import linked

#: Keeps on each canvas the words that were written on it since it was last cleared.
NOTE_WORDS = """
const context = CanvasRenderingContext2D.prototype;
const { clearRect, fillText } = context;
context.clearRect = function (...box) { this.canvas.words = []; clearRect.apply(this, box); };
context.fillText = function (...given) {
  this.canvas.words?.push(given[0]);
  fillText.apply(this, given);
};
"""
THINGS = ["key", "cup", "hat", "map", "toy", "ring", "coin"]
HOLDERS = ["box", "tin", "pot", "case", "crate", "chest", "sack"]


def test_a_verdict_counts_a_false_belief_that_is_not_drawn(page, app_url):
    puts = [f"Al puts the {a} in the {b}." for a, b in zip(THINGS, HOLDERS, strict=True)]
    piled = [f"Al moves the {thing} to the box." for thing in THINGS[1:]]
    told = [P, *puts, *piled, *puts, "Bo moves the pen to the bag. Al misses this."]
    enter_story(visit(page, app_url), " ".join(told), 24)
    ask(page, "Where is the key?")
    expect(panel(page).locator('[data-edge="key in box"]')).to_contain_class("feeds")
    expect(page.locator('[data-edge="pen in jar"]')).to_have_count(0)
    expect(panel(page, "Al").locator(".long")).to_have_text("≠ 1 false belief")
    expect(panel(page, "Al").locator(".undrawn")).to_have_text("1 not drawn")
    expect(panel(page, "Bo", "Al").locator(".long")).to_contain_text("wrong about Al")


def test_the_banner_counts_someone_who_is_not_shown(page, app_url):
    told = "Al, Bo, Cy and Di are in the hall. Bo sneezes. Cy coughs. Al puts the pen in the jar."
    enter_story(visit(page, app_url), told, 4)
    ask(page, "Where is the pen?")
    expect(panel(page, "Di")).to_have_count(0)
    press(page, "Di missed it")
    expect(page.locator(".effects")).to_contain_text("(not shown) Di thinks pen in jar → no idea")


@pytest.mark.parametrize(
    ("lesson", "thing"),
    [
        ("3-unexpected-contents", "pencils"),
        ("5-ignorance", "chisel"),
        ("6-lying", "biscuit"),
        ("7-peeking", "trowel"),
    ],
)
def test_a_graph_keeps_its_nodes_when_its_panel_changes_size(new_page, app_url, lesson, thing):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(NOTE_WORDS)
    visit(page, f"{app_url}/learn?lesson={lesson}")
    canvases = page.locator(".panel:visible canvas")
    nodes = sorted(canvases.first.evaluate("canvas => canvas.words"))
    assert thing in nodes
    for key in [*["Present", "Escape", "1", "ArrowRight"] * 8, *["ArrowLeft"] * 3]:
        press(page, key) if key == "Present" else page.keyboard.press(key)
        page.evaluate("new Promise(f => requestAnimationFrame(() => requestAnimationFrame(f)))")
        for words in canvases.evaluate_all("all => all.map(canvas => canvas.words)"):
            assert sorted(words) == nodes


def test_an_edit_leaves_no_unsent_question_and_no_old_explanation(page, app_url):
    visit(page, f"{app_url}/debug").get_by_label("The answer that you expected").fill("box")
    press(page, "Why not?")
    expect(page.locator(".diagnosis")).to_contain_text("Sally missed sentence 4")
    page.get_by_role("button", name="Previous sentence").click()
    expect(page.locator(".diagnosis")).to_contain_text("At step 5:")
    go_to(page, 3)
    press(page, "Switch off")
    expect(page.locator(".diagnosis")).to_contain_text("That is the graph's answer.")
    press(page, "Undo")
    expect(page.locator(".sentence.off")).to_have_count(0)
    question = page.get_by_role("textbox", name="Question")
    asked = question.input_value()
    question.fill("Where is Anne?")
    submit_edited(page, lambda text: f"{text}\nAnne tells Sally that the marble is in the box.")
    expect_step(page, 6)
    expect(question).to_have_value(asked)
    expect(page.locator(".diagnosis")).to_have_count(0)


def test_an_edges_reason_agrees_with_the_marks_on_its_sentence(page, app_url):
    enter_story(visit(page, app_url), f"{P} Al leaves and Bo moves the pen to the bag.", 3)
    panel(page, "Al").locator('[data-edge="pen in jar"]').click()
    expect(page.locator(".reason")).to_contain_text("Al missed part of sentence 3")
    enter_story(page, f"{P} Bo moves the pen to the bag. Al almost leaves.", 4)
    expect(row(page, 4)).to_contain_text("Read as: Al does nothing. ✎ Correct")
    go_to(page, 3)
    press(page, "Al missed it")
    expect(row(page, 3).locator(".edited")).to_be_visible()
    panel(page, "Bo", "Al").locator('[data-edge="pen in bag"]').click()
    expect(page.locator(".reason")).to_contain_text("because Bo thinks Al saw it in sentence 3")


def test_a_moved_sentence_is_marked(page, app_url):
    go_to(visit(page, app_url), 3)
    press(page, "Move later")
    expect(row(page, 4)).to_contain_text("Sally leaves the playroom.what if")


def test_why_not_argues_from_the_beginning_when_asked_about_it(page, app_url):
    ask(visit(page, f"{app_url}/debug"), "Where was the marble at the beginning?")
    expect(page.locator(".asked-as")).to_contain_text("At first")
    page.get_by_label("The answer that you expected").fill("box")
    press(page, "Why not?")
    expect(page.locator(".diagnosis")).to_contain_text(
        "“box” belongs to sentence 4, which is later"
    )


def test_a_figure_has_the_removed_edge_that_the_screen_has(page, app_url):
    go_to(visit(page, app_url), 4)
    expect(page.locator(".badge.gone")).to_have_count(1)
    press(page, "Export")
    assert download(page, "(.svg)").decode().count(">×<") == 1


def test_a_lesson_that_does_not_exist_and_a_costly_link_get_a_message(page, app_url):
    visit(page, f"{app_url}/learn?lesson=6-lieing")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean “6-lying”?")
    visit(page, f"{app_url}/?s={linked(1, view={'choices': ['a'] * 100_000})}")
    expect(page.get_by_role("alert")).to_contain_text("limit of 100 choices")


def test_a_comparison_counts_the_minds_that_are_not_shown(page, app_url):
    told = "Al, Bo, Cy and Di are in the hall. Al puts the pen in the jar. Bo sneezes. "
    told += "Cy privately tells Di that the pen is in the tin."
    enter_story(visit(page, f"{app_url}/debug"), told, 4)
    ask(page, "Where is the pen?")
    expect(panel(page)).to_contain_class("asked")
    choose(page, "Compare with", "Compare with rules: hitom")
    expect(page.locator(".comparison")).to_contain_text("first differ at step 4")
    enter_story(page, "Al, Bo, Cy, Di, Ed, Flo, Gus, Hal and Ivy are in the den.", 1)
    expect(page.locator(".comparison")).to_contain_text("only for the people shown")


def test_an_export_answers_from_the_choices_as_the_screen_does(new_page, app_url, tmp_path):
    view = {"question": "Where is the pen?", "choices": ["jar", "bag"]}
    token = linked(2, ["Al puts the pen in the red jar."], view=view)
    page = visit(new_page(), f"{app_url}/?s={token}")
    expect(page.locator(".answer")).to_have_text("jar")
    press(page, "Export")
    assert "→ jar" in download(page, "(.svg)").decode()
    (saved := tmp_path / "saved.html").write_bytes(download(page, "(.html)"))
    expect(visit(new_page(), saved.as_uri()).locator(".answer")).to_have_text("jar")


def test_the_logo_is_whole_in_any_font(page):
    page.set_content((ASSETS / "logo.svg").read_text(encoding="utf-8"))
    name, logo = (page.locator(tag).bounding_box() for tag in ("text", "svg"))
    assert name["x"] + name["width"] <= logo["x"] + logo["width"]
