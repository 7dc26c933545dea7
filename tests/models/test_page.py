"""A model's answers in the real page."""

import pytest
from playwright.sync_api import expect

from benchmarks.browsing import ask, enter_story, expect_step, press, visit

HOSTS_KEY = "sk-host-0123456789"


@pytest.fixture
def asking(start_app, new_page, server, story):
    """Opens a visitor's page at the end of the story, with a question and the host's model."""
    env = {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": HOSTS_KEY, "OPENAI_MODEL": "tiny"}
    url = start_app(env=env)

    def open_page(typed_url=""):
        page = visit(new_page(), url)
        enter_story(page, story, 3)
        page.get_by_role("button", name="Settings").click()
        page.get_by_text("OpenAI-compatible").click()
        expect(page.get_by_text(f"sent to 127.0.0.1:{server.server_port}")).to_be_visible()
        if typed_url:
            page.get_by_role("textbox", name="URL").fill(typed_url)
            page.keyboard.press("Enter")
            expect(page.get_by_text(f"sent to {typed_url.split('/')[2]}")).to_be_visible()
        page.keyboard.press("Escape")
        ask(page, "Where will Ann look for the key?")
        page.get_by_role("slider", name="Step").press("End")
        expect_step(page, 3)
        return page

    return open_page


def test_answers_come_when_asked_for_and_faults_keep_the_step(asking, server, other_server):
    server.respond = lambda body: "Surely the bag" if "Bo" in str(body) else "Surely the jar"
    page = asking()
    expect(page.get_by_role("button", name="Ask tiny")).to_be_visible()
    assert not server.requests

    server.open.clear()
    press(page, "Ask tiny")
    expect(page.get_by_text("Waiting for the model")).to_be_visible()
    for key, step in (("ArrowLeft", 2), ("ArrowRight", 3)):
        page.get_by_role("slider", name="Step").press(key)
        expect_step(page, step)
    server.open.set()
    expect(page.locator(".reply")).to_contain_text(["jar ✓ agrees", "bag ≠ differs"])
    press(page, "LLM, whole story: details")
    sent = next(r.body for r in server.requests if "Bo" in str(r.body))["messages"][0]["content"]
    for shown in (sent, "Surely the bag", "17 + 2 tokens"):
        expect(page.locator("pre", has_text="Raw reply")).to_contain_text(shown)
    assert [r.headers["Authorization"] for r in server.requests] == [f"Bearer {HOSTS_KEY}"] * 2
    assert HOSTS_KEY not in page.content() + page.url

    other_server.respond = lambda body: (401, {})
    visitor = asking(other_server.url)
    press(visitor, "Ask tiny")
    expect(visitor.get_by_text("refused the API key").first).to_be_visible()
    expect_step(visitor, 3)
    expect(visitor.locator(".reply .verdict")).to_have_count(0)
    assert all(HOSTS_KEY not in str(request.headers) for request in other_server.requests)
    assert len(server.requests) == 2
