"""Starting the app and Chromium, and using the page, for benchmarks and browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

DESKTOP: ViewportSize = {"width": 1440, "height": 900}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_PATIENCE_S = 60
_UNFINISHED = (
    "[data-waiting], [data-testid=stSkeleton], "
    "[data-test-script-state]:not([data-test-script-state=notRunning])"
)

# A long story is read at low priority, which on a busy machine takes many times as long.
expect.set_options(timeout=_PATIENCE_S * 1000)


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium_path(), args=_QUIET)


@contextmanager
def serving(
    *arguments: str,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    command: Sequence[str] = (sys.executable, "-m", "symtom", "app"),
) -> Iterator[str]:
    """Run an app on a free port until the block ends, and give its URL once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [f"--server.port={port}", "--server.headless=true"]
    environment = {**os.environ, **(env or {})}
    with subprocess.Popen(
        [*command, *arguments, *options], env=environment, cwd=cwd, stdout=subprocess.DEVNULL
    ) as server:
        try:
            deadline = time.monotonic() + _PATIENCE_S
            while not _listens(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("The app did not start.")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def settle(page: Page) -> Page:
    """Wait until the stepper's requests are answered, and the run in progress is all drawn."""
    expect(page.locator(_UNFINISHED)).to_have_count(0)
    page.evaluate("new Promise(drawn => requestAnimationFrame(drawn))")
    return page


def visit(page: Page, url: str) -> Page:
    """Open a page of the app, and wait until its first step is drawn."""
    page.goto(url)
    page.wait_for_selector("[data-step]", timeout=_PATIENCE_S * 1000)
    return settle(page)


def expect_step(page: Page, step: int) -> None:
    expect(page.locator("[data-step]")).to_have_attribute("data-step", str(step))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def panel(page: Page, *chain: str) -> Locator:
    return page.locator(f'.panel[data-chain="{",".join(chain)}"]')


def submit_story(page: Page, story: str) -> None:
    press(page, "Edit")
    page.get_by_role("textbox", name="Type or paste a story").fill(story)
    press(page, "Read the story")


def enter_story(page: Page, story: str, sentences: int) -> None:
    submit_story(page, story)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("slider", name="Step")).to_have_attribute("max", str(sentences))
    settle(page)


def ask(page: Page, question: str) -> None:
    box = page.get_by_role("textbox", name="Question")
    box.fill(question)
    box.press("Enter")
