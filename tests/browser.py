"""Real Chromium, for the tests of HTML pages."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    executable = shutil.which("chromium")
    if executable is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        yield browser
        browser.close()


@contextmanager
def opened(browser: Browser, path: Path, **options) -> Iterator[Page]:
    """The page of a local file. Fails if it logs an error or asks for anything but local files.

    `options` are those of `Browser.new_page`, such as `viewport`.
    """
    page = browser.new_page(offline=True, **options)
    problems: list[str] = []
    page.on("request", lambda sent: sent.url.startswith("file:") or problems.append(sent.url))
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.set_default_timeout(10_000)
    try:
        page.goto(path.resolve().as_uri())
        yield page
    finally:
        page.close()
    assert not problems, problems
