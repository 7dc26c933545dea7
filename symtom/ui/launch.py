"""Starts Streamlit on the app."""

from collections.abc import Sequence

from streamlit.web.cli import main

from symtom.paths import SITE


def launch(options: Sequence[str]) -> None:
    # Streamlit reads the .streamlit/config.toml beside app.py, from whichever folder it is run.
    main(["run", str(SITE / "app.py"), *options], prog_name="streamlit")
