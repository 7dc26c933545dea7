"""Starts Streamlit on the app."""

import argparse
import os
import tomllib
from collections.abc import Mapping, Sequence

from streamlit.web.cli import main

from symtom.models.hosting import is_loopback
from symtom.paths import SITE


def launch(options: Sequence[str]) -> None:
    # Streamlit reads the .streamlit/config.toml beside app.py, from whichever folder it is run.
    hosts = [f"--server.allowedHosts={name}" for name in host_names(options, os.environ)]
    main(["run", str(SITE / "app.py"), *hosts, *options], prog_name="streamlit")


def host_names(options: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    """The names to serve in place of config.toml's, if those do not suit the host's address."""
    server = tomllib.loads((SITE / ".streamlit/config.toml").read_text("utf-8")).get("server", {})
    listed = server.get("allowedHosts", [])
    parser = argparse.ArgumentParser(prog="symtom app", add_help=False, allow_abbrev=False)
    parser.add_argument("--server.address", dest="address")
    parser.add_argument("--server.allowedHosts", dest="name")
    parser.set_defaults(
        address=environment.get("STREAMLIT_SERVER_ADDRESS") or server.get("address")
    )
    given, _ = parser.parse_known_args(options)
    if (
        given.name is not None
        or environment.get("STREAMLIT_SERVER_ALLOWED_HOSTS", "").strip()
        or not all(map(is_loopback, listed))
    ):
        return []  # The host has chosen.
    if not is_loopback(given.address):
        return ["*"]  # We cannot know what a class calls this computer, and none of it is the host.
    return [] if given.address in listed else [*listed, given.address]
