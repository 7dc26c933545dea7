"""Real processes: a run that is killed, a pool, and a Dask cluster that loses a worker."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import distributed
import psutil
import pytest

from tests.bench.support import symtom, timeless


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    path = tmp_path_factory.mktemp("workers") / "d3.jsonl"
    symtom("generate", "d3", "--stories", 400, "-o", path)
    return path


@pytest.fixture(scope="module")
def expected(data):
    symtom("bench", data, "-o", data.with_name("alone.jsonl"))
    return timeless(data.with_name("alone.jsonl"))


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(module, *arguments):
            command = [sys.executable, "-m", module, *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(command))
            stack.callback(process.kill)
            return process

        yield started


def written(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_killed_pool_leaves_no_workers_and_resumes(data, expected, start, tmp_path):
    out = tmp_path / "results.jsonl"
    bench = start("symtom", "bench", data, "-o", out, "--workers", 2)
    wait_until(lambda: written(out))
    workers = psutil.Process(bench.pid).children()
    bench.kill()
    wait_until(lambda: all(map(is_gone, workers)))
    assert len(workers) >= 2
    assert written(out) < len(expected)
    assert start("symtom", "bench", data, "-o", out, "--workers", 2, "--resume").wait() == 0
    assert timeless(out) == expected


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(
    data, expected, start, tmp_path
):
    out, card = tmp_path / "results.jsonl", tmp_path / "scheduler.json"
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    start("dask", "scheduler", *loopback, "--port", 0, "--scheduler-file", card)
    address = json.loads(wait_until(lambda: card.exists() and card.read_text()))["address"]
    options = [*loopback, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path]
    doomed = start("dask", "worker", address, *options, "--name", "doomed")
    start("dask", "worker", address, *options)
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
        workers = client.scheduler_info()["workers"]
        (victim,) = (key for key, worker in workers.items() if worker["name"] == "doomed")
        bench = start("symtom", "bench", data, "-o", out, "--scheduler", address)
        wait_until(lambda: written(out) and client.processing()[victim])
        doomed.kill()
    assert written(out) < len(expected)
    assert bench.wait(120) == 0
    assert timeless(out) == expected
