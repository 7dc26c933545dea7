"""The three ways to install, in a new environment outside the checkout. They need an index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.browsing import ask, enter_story, visit

ROOT = Path(__file__).parent.parent
PLAIN = "Priya puts the torch in the toolbox. Priya leaves. Arun moves the torch to the rucksack."
PROSE = (
    "Priya and her brother Arun were tidying the garage. "
    "She slid the torch into the toolbox and went off to answer the door. "
    "While she was gone, Arun quietly moved it to the rucksack. A minute later Priya came back."
)
ANSWERS = {"Where will Priya look for the torch?": "toolbox", "Where is the torch?": "rucksack"}
#: Nothing may lead the new environment back to the checkout.
ISOLATED = {"PYTHONPATH": ""}


def run(*command, cwd, story=None):
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | ISOLATED,
        input=story,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(home, *arguments, cwd=None):
    return run(home / "bin/python", "-m", "pip", *arguments, cwd=cwd or home)


def install(home, *what, cwd=None):
    """Replace SymToM, and keep the dependencies, which take most of the time."""
    pip(home, "uninstall", "--yes", "symtom")
    pip(home, "install", "--no-compile", *what, cwd=cwd)


def package_folder(home):
    where = run(home / "bin/python", "-c", "import symtom; print(symtom.__file__)", cwd=home)
    return Path(where.strip()).resolve().parent


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment").resolve()
    run(sys.executable, "-m", "venv", folder, cwd=folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def wheel(home):
    pip(home, "wheel", "--no-deps", "--wheel-dir", home / "dist", ROOT)
    [built] = (home / "dist").glob("*.whl")
    return built


def test_the_wheel_has_the_model_and_every_asset(wheel):
    folders = {"symtom/reading/prose/model": "", "assets": "symtom/site/"}
    wanted = {
        prefix + file.relative_to(ROOT).as_posix()
        for folder, prefix in folders.items()
        for file in (ROOT / folder).rglob("*.*")
    }
    assert "symtom/reading/prose/model/reader.onnx" in wanted
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_the_wheel_is_under_100_mb(wheel):
    assert wheel.stat().st_size < 100_000_000


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_answers_and_serves_every_page(source, home, wheel, start_app, page):
    install(home, wheel if source == "wheel" else f"git+{ROOT.resolve().as_uri()}")
    assert package_folder(home).is_relative_to(home)
    installed = {line.split("==")[0].lower() for line in pip(home, "freeze").splitlines()}
    assert installed & {"onnxruntime", "torch", "transformers"} == {"onnxruntime"}

    symtom = home / "bin/symtom"
    for story in (PLAIN, PROSE):
        for question, answer in ANSWERS.items():
            assert run(symtom, "ask", "-", question, story=story, cwd=home).split()[0] == answer

    check_pages(page, start_app(command=[symtom, "app"], cwd=home, env=ISOLATED))


def test_streamlit_runs_the_checkout_after_installing_its_requirements(home, start_app, page):
    install(home, "-r", "requirements.txt", cwd=ROOT)
    assert package_folder(home) == ROOT.resolve() / "symtom"
    streamlit = [home / "bin/streamlit", "run", "app.py"]
    check_pages(page, start_app(command=streamlit, cwd=ROOT, env=ISOLATED))


def check_pages(page, url):
    failed = []
    page.on("response", lambda response: response.status >= 400 and failed.append(response.url))

    def go(title):
        expect(page.locator('[data-testid="stException"], .symtom-notice')).to_have_count(0)
        page.get_by_role("link", name=title).click()

    visit(page, url)
    # The colour comes from the packaged config.toml, and the logo from the assets.
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(243, 245, 249)")
    expect(page.get_by_test_id("stHeaderLogo")).to_be_visible()
    enter_story(page, PROSE, 4)
    ask(page, "Where will Priya look for the torch?")
    expect(page.locator(".answer").first).to_contain_text("toolbox")
    expect(page.locator(".panel canvas").first).to_be_visible()

    go("Learn")
    page.get_by_role("combobox", name="Lesson").click()
    expect(page.get_by_role("option")).to_have_count(len(list(ROOT.glob("assets/lessons/*.toml"))))
    page.keyboard.press("Escape")
    expect(page.locator(".guide")).to_be_visible()

    go("Debug")
    expect(page.locator(".inspector")).to_be_visible()

    go("Benchmark")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".bench-figures")).to_contain_text("right")

    go("Explore")
    expect(page.locator(".answer").first).to_contain_text("toolbox")
    assert failed == []
