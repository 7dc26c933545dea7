"""The page's speed as ratios in one run: against a stock app, and against story length.

    python -m benchmarks.page_speed [--baseline APP.py]

A step is timed from outside the browser, from a click until the page says that it is drawn.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, Page

import symtom
from benchmarks import browsing
from benchmarks.long_stories import QUESTION, story
from symtom.view.scene import frame, standalone

T = TypeVar("T")

STOCK_DRAWN = """step => [...document.querySelectorAll("iframe")].filter(({contentWindow: w}) =>
    w.network && w.edges.get().some(edge => edge.label === `step-${step}`)).length === 10"""
DRAWN = """step => [...document.querySelectorAll(".st-key-stepper div")].some(({shadowRoot}) =>
    shadowRoot?.querySelector(`[data-step="${step}"]`))"""
#: Stories, as (sentences, people).
SIZES = [(10, 3), (1500, 3), (150, 2), (150, 5), (1500, 20)]
STEPS, VISITS = 9, 3


def timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def step_time(page: Page, button: str, drawn: str, steps: Iterable[int]) -> float:
    times = []
    for step in steps:
        page.wait_for_timeout(150)  # Nobody clicks again before the last frame has shown.
        target = page.get_by_role("button", name=button).element_handle()
        start = time.perf_counter()
        target.dispatch_event("click")
        page.wait_for_function(drawn, arg=step)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def first_screens(browser: Browser, url: str, drawn: str, step: int) -> tuple[float, float, Page]:
    """The server's very first visit, the median of later ones, and the last page, still open."""
    times, page = [], None
    for _ in range(1 + VISITS):
        if page:
            page.close()
        page = browser.new_page(viewport=browsing.DESKTOP)
        page.set_default_timeout(120_000)
        start = time.perf_counter()
        page.goto(url)
        page.wait_for_function(drawn, arg=step)
        times.append(time.perf_counter() - start)
    assert page
    return times[0], statistics.median(times[1:]), page


def our_step(page: Page, sentences: int, people: int) -> tuple[float, float]:
    """The seconds to open a story, and those for one of its last steps."""
    opening, _ = timed(lambda: browsing.enter_story(page, story(sentences, people), sentences))
    browsing.ask(page, QUESTION)
    browsing.settle(page).get_by_text("about key").wait_for()
    page.get_by_role("slider", name="Step").fill(str(sentences - STEPS))
    steps = range(sentences - STEPS + 1, sentences + 1)
    return opening, step_time(page, "Next sentence", DRAWN, steps)


def payload(sentences: int, people: int) -> tuple[float, int]:
    """The seconds to build a scene, and its bytes. The second question has a growing prompt."""
    questions = [QUESTION, "How does Ada feel?"]
    trace = symtom.read(story(sentences, people))
    seconds, scene = timed(lambda: standalone(frame(trace, questions), questions))
    return seconds, len(json.dumps(scene))


def report_growth() -> None:
    for people in (2, 5, 20):
        (quick, small), (slow, large) = (
            min(payload(sentences, people) for _ in range(3)) for sentences in (150, 1500)
        )
        print(
            f"150 to 1,500 sentences, {people} people: {large / small:.1f} times the data "
            f"({large / 1e6:.1f} MB), {slow / quick:.1f} times the time ({slow:.2f} s)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default=Path(__file__).with_name("stock_page.py"))
    stock = [str(parser.parse_args().baseline), "--server.address=127.0.0.1"]
    streamlit = [sys.executable, "-m", "streamlit", "run", "--browser.gatherUsageStats=false"]
    with browsing.chromium() as browser:
        with browsing.serving(*stock, command=streamlit) as url:
            stock_cold, stock_warm, page = first_screens(browser, url, STOCK_DRAWN, 0)
            stock_step = step_time(page, "Next", STOCK_DRAWN, range(1, STEPS + 1))
            page.close()
        with browsing.serving() as url:
            cold, warm, page = first_screens(browser, url, DRAWN, 5)
            timings = {size: our_step(page, *size) for size in SIZES}
    print(f"First screen: {warm:.2f} s, {warm / stock_warm:.2f} of the stock app's")
    print(f"On a server's first visit: {cold:.2f} s, {cold / stock_cold:.2f} of the stock app's")
    print(f"A stock step: {stock_step * 1000:.0f} ms")
    for (sentences, people), (opening, step) in timings.items():
        print(
            f"{sentences:,} sentences, {people} people: opens in {opening:.1f} s; a step takes "
            f"{step * 1000:.0f} ms, {stock_step / step:.0f} times faster than stock, "
            f"{step / timings[SIZES[0]][1]:.1f} times the shortest story's"
        )
    report_growth()


if __name__ == "__main__":
    main()
