"""The names that a real app serves, and whom it takes for its host.

Every connection goes to the test's own server on loopback: the names are only headers.
"""

import asyncio
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from websockets import InvalidStatus, connect

from benchmarks.browsing import serving
from benchmarks.classroom import Tab
from symtom.paths import SITE
from symtom.ui.launch import host_names

KEYED = {"OPENAI_API_KEY": "hosts-key", "OPENAI_MODEL": "tiny"}
STREAMLIT = [sys.executable, "-m", "streamlit", "run"]
#: `symtom app`, moved back to loopback once it has chosen its names.
KEPT_ON_LOOPBACK = """
from streamlit import config
from streamlit.web import bootstrap
from symtom.cli import main

def run(*arguments, run=bootstrap.run):
    config.set_option("server.address", "127.0.0.1")
    run(*arguments)

bootstrap.run = run
main()
"""


def offered(url, host, origin=None):
    """What a visitor under this name gets: "refused", "no key" or "the host's key"."""

    async def visit():
        origin_header = origin or f"http://{host}"
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as own:
            async with connect(
                f"ws://{host}/_stcore/stream",
                sock=own,
                proxy=None,
                origin=origin_header,
                subprotocols=["streamlit"],
                max_size=None,
            ) as stream:
                tab = Tab(stream, origin_header, [])
                await tab.rerun()
                await tab.enter("Language model", "OpenAI-compatible")
                return {"off": "no key", "idle": "the host's key"}[
                    tab.data("stepper")["model"]["state"]
                ]

    try:
        with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running on this one.
            return thread.submit(asyncio.run, visit()).result()
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        return "refused"


@pytest.mark.parametrize(
    ("command", "cwd"),
    [
        ([sys.executable, "-m", "symtom", "app"], None),
        ([*STREAMLIT, "app.py"], SITE),
        ([*STREAMLIT, str(SITE / "app.py")], None),
    ],
    ids=["symtom app", "streamlit run", "streamlit run from another folder"],
)
def test_only_loopback_names_are_served(command, cwd, tmp_path):
    with serving(command=command, cwd=cwd or tmp_path, env=KEYED) as url:
        port = urlsplit(url).port
        for name in ("rebound.test", "localhost.rebound.test", "127.0.0.1.rebound.test", "0.0.0.0"):
            assert offered(url, f"{name}:{port}") == "refused"
        assert offered(url, "rebound.test", origin=url) == "refused"
        for host in (f"127.0.0.1:{port}", f"[::1]:{port}", "localhost:9000"):
            assert offered(url, host) == "the host's key"


def test_behind_a_proxy_nobody_is_the_host():
    names = ["--server.allowedHosts", "class.test", "--server.allowedHosts", "localhost"]
    with serving(*names, env=KEYED) as url:
        assert offered(url, "class.test", origin="https://class.test") == "no key"
        assert offered(url, "localhost") == "no key"
        assert offered(url, "rebound.test") == "refused"


def test_a_host_may_share_its_key_under_the_names_that_it_lists():
    env = {"STREAMLIT_SERVER_ALLOWED_HOSTS": "class.test *.school.test", "SYMTOM_ALLOW": "key"}
    with serving(env=KEYED | env) as url:
        assert offered(url, "lab.school.test:8443") == "the host's key"
        assert offered(url, "rebound.test") == "refused"


def test_another_sites_page_is_not_the_host():
    with serving("--server.corsAllowedOrigins=https://class.test", env=KEYED) as url:
        assert offered(url, "localhost", origin="https://class.test") == "no key"
        assert offered(url, "localhost") == "the host's key"


def test_a_class_is_served_under_any_name():
    command = [sys.executable, "-c", KEPT_ON_LOOPBACK, "app"]
    with serving("--server.address", "0.0.0.0", command=command, env=KEYED) as url:
        for host in ("teachers-pc.test:8501", "192.0.2.7:8501", "localhost:8501"):
            assert offered(url, host) == "no key"


@pytest.mark.parametrize(
    ("options", "environment", "expected"),
    [
        ("", {}, []),
        ("--server.address=::1", {}, []),
        ("--server.address 127.0.0.2", {}, ["localhost", "127.0.0.1", "::1", "127.0.0.2"]),
        ("--server.port 8600 --server.address ::", {}, ["*"]),
        ("", {"STREAMLIT_SERVER_ADDRESS": "0.0.0.0"}, ["*"]),
        ("--server.address localhost", {"STREAMLIT_SERVER_ADDRESS": "0.0.0.0"}, []),
        ("--server.address 0.0.0.0 --server.address 127.0.0.1", {}, []),
        ("--server.address 0.0.0.0 --server.allowedHosts pc", {}, []),
        ("--server.address 0.0.0.0", {"STREAMLIT_SERVER_ALLOWED_HOSTS": "pc"}, []),
    ],
)
def test_the_names_follow_the_address_unless_the_host_lists_them(options, environment, expected):
    assert host_names(options.split(), environment) == expected


@pytest.mark.parametrize(("name", "expected"), [("localhost", ["*"]), ("pc", [])])
def test_an_edited_config_counts(name, expected, tmp_path, monkeypatch):
    config = tmp_path / ".streamlit/config.toml"
    config.parent.mkdir()
    config.write_text(f'[server]\naddress = "0.0.0.0"\nallowedHosts = ["{name}"]\n')
    monkeypatch.setattr("symtom.ui.launch.SITE", tmp_path)
    assert host_names([], {}) == expected
