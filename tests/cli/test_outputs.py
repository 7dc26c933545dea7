"""Every output is written whole or not at all, and over nothing that the user would miss."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from symtom.view.export import FORMATS
from tests.bench.support import ROWS, STORY, jsonl, lines_of

COMMANDS = {
    "trace": ["trace", "story.txt"],
    "bench": ["bench", "rows.jsonl"],
    "generate": ["generate", "d1", "--stories", 3],
}
OUT = Path("out.json")
every_command = pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)


@pytest.fixture(autouse=True)
def inputs(run):
    Path("story.txt").write_text(STORY, "utf-8")
    Path("rows.jsonl").write_text(jsonl(ROWS), "utf-8")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@contextmanager
def room_for(size):
    """Writes fail past a size, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@every_command
def test_somebodys_file_is_replaced_only_with_overwrite(run, command):
    OUT.write_text('{"notes": "on SymToM"}')
    OUT.chmod(0o640)
    before = files()
    status, _, err = run(*command, "-o", OUT)
    assert (status, files()) == (2, before)
    assert "out.json already exists" in err and "--overwrite" in err
    assert run(*command, "-o", OUT, "--overwrite").status == 0
    assert "notes" not in OUT.read_text("utf-8")
    assert (OUT.stat().st_mode & 0o777, files().keys()) == (0o640, before.keys())


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_export_replaces_an_earlier_one(run, suffix):
    out = OUT.with_suffix(suffix)
    run("trace", "story.txt", "-o", out)
    first = out.read_bytes()
    assert run("trace", "story.txt", "-o", out, "--question", "Where is the key?").status == 0
    assert run("trace", "story.txt", "-o", out, "--step", 1, "--chain", "Bo,Inés").status == 0
    assert out.read_bytes() != first


@every_command
@pytest.mark.parametrize("exists", [True, False])
def test_a_failed_write_names_the_file_and_changes_nothing(run, command, exists):
    if exists:
        run(*command, "-o", OUT)
    before = files()
    with room_for(100):
        status, _, err = run(*command, "-o", OUT, "--overwrite")
    assert (status, err, files()) == (2, "symtom: Cannot write out.json: File too large.\n", before)


@pytest.mark.parametrize("earlier", ["", "earlier results\n"])
def test_a_run_that_fills_the_disk_keeps_its_whole_lines_to_resume(run, earlier):
    run("bench", "rows.jsonl", "-o", OUT)
    size = OUT.stat().st_size
    OUT.write_text(earlier)
    with room_for(size - 200):
        assert run("bench", "rows.jsonl", "-o", OUT, "--overwrite").status == 2
    assert OUT.read_text() == earlier if earlier else len(lines_of(OUT)) == 1
    assert "Resuming after 1 of 2" in run("bench", "rows.jsonl", "-o", OUT, "--resume").out
    assert (len(lines_of(OUT)), len(files())) == (2, 3)


@pytest.mark.parametrize(
    "command",
    [*([*c, "--overwrite"] for c in COMMANDS.values()), [*COMMANDS["bench"], "--resume"]],
    ids=[*COMMANDS, "resume"],
)
def test_a_symbolic_link_stays_one(run, command):
    Path("far").mkdir()
    OUT.symlink_to("far/real")
    for _ in ("dangling", "existing"):
        assert run(*command, "-o", OUT).status == 0
        assert OUT.is_symlink() and OUT.stat().st_size
    assert list(Path("far").iterdir()) == [Path("far/real")]


@pytest.mark.parametrize("alias", [None, Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize(
    ("command", "source", "victim"),
    [
        ("trace", "saved.json", "saved.json"),
        ("bench", "test.txt", "test.txt"),
        ("bench", "test.txt", "test.trace"),
    ],
)
def test_an_input_is_never_written_over(run, command, source, victim, alias):
    run("trace", "story.txt", "-o", "saved.json")
    Path("test.txt").write_text("1 Ann entered the den.\n2 Where is Ann?\tden\t1\n")
    Path("test.trace").write_text("enter_agent_0,reality,true_belief\n")
    if alias:
        alias(OUT, victim)
    before = files()
    status, _, err = run(command, source, "-o", OUT if alias else victim, "--overwrite")
    assert (status, files()) == (2, before)
    assert "is an input" in err


def test_standard_input_is_an_input(run):
    run("trace", "story.txt", "-o", OUT)
    command = [sys.executable, "-m", "symtom", "trace", "-", "-o", OUT, "--rules", "tomi"]
    with OUT.open() as stream:
        ran = subprocess.run(command, stdin=stream, capture_output=True, text=True, check=False)
    assert "is an input" in ran.stderr


@every_command
@pytest.mark.parametrize("out", ["no/such.json", "folder.json", "loop.json", "story.txt/x.json"])
def test_an_output_that_cannot_be_written_is_named(run, command, out):
    Path("folder.json").mkdir()
    Path("loop.json").symlink_to("loop.json")
    status, printed, err = run(*command, "-o", out, "--overwrite")
    assert (status, printed) == (2, "")
    assert err.startswith(f"symtom: Cannot write {out}: ")


@every_command
def test_a_pipe_is_written_to_and_not_replaced(run, command):
    os.mkfifo(OUT)
    reader = os.open(OUT, os.O_RDONLY | os.O_NONBLOCK)
    assert run(*command, "-o", OUT).status == 0
    assert OUT.is_fifo() and os.read(reader, 1) == b"{"
    os.close(reader)
