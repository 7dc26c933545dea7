"""Retake the README's picture: `python -m benchmarks.screenshot`."""

from benchmarks.browsing import DESKTOP, chromium, expect_step, serving, visit
from symtom.paths import SITE


def main() -> None:
    with serving() as url, chromium() as browser:
        page = visit(browser.new_page(viewport=DESKTOP, device_scale_factor=1.5), url)
        page.keyboard.press("ArrowLeft")
        expect_step(page, 4)
        page.get_by_role("button", name="Settings").wait_for()
        page.screenshot(path=SITE / "docs" / "explore.png")


if __name__ == "__main__":
    main()
