"""Fixtures for tests in a real browser: the app on a free loopback port, and Chromium."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest
from playwright.sync_api import Browser, Page

from benchmarks.browsing import DESKTOP, chromium, chromium_path, serving


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    if not chromium_path():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("Chromium is not on PATH.")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def app_url(browser: Browser) -> Iterator[str]:
    """One app with default settings, shared by all tests. Each page is its own visitor."""
    with serving() as url:
        yield url


@pytest.fixture
def start_app(browser: Browser) -> Iterator[Callable[..., str]]:
    """Start an app of one's own: `start_app(*arguments, env={...})` gives its URL."""
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(serving(*arguments, **options))


@pytest.fixture
def new_page(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Open a page in a fresh profile. A script error or an outside request fails the test."""
    faults: list[str] = []

    def note_request(url: str) -> None:
        if not url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            faults.append(f"outside request: {url}")

    with ExitStack() as contexts:

        def open_page(**options: Any) -> Page:
            context = contexts.enter_context(browser.new_context(**{"viewport": DESKTOP} | options))
            context.on("request", lambda request: note_request(request.url))
            context.on("weberror", lambda error: faults.append(str(error.error)))
            return context.new_page()

        yield open_page
    assert not faults


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()
