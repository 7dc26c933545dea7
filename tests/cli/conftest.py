"""Runs the command in a scratch folder."""

from typing import NamedTuple

import pytest

from symtom.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def command(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as refusal:
            status = refusal.code
        return Ran(status, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return command
