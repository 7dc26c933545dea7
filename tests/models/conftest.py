"""Real small models, a real server on loopback, and a scripted one for the faults."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

import symtom
from symtom.models import Reply, load_model, load_nli
from symtom.models.endpoint import Endpoint
from symtom.models.loading import connect

CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    """No test may use the developer's own key or endpoint."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "SYMTOM_")):
            monkeypatch.delenv(name)


@pytest.fixture
def story():
    return "Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag."


@pytest.fixture
def case(story):
    trace = symtom.read(story)
    return trace, trace.ask("Where will Ann look for the key?")


@pytest.fixture
def flan():
    return load_model("local", "google/flan-t5-small")


@pytest.fixture
def chat():
    return load_model("local", CHAT)


@pytest.fixture
def nli():
    return load_nli()


@pytest.fixture
def scripted_model():
    """Makes a model whose replies are a function of its prompts."""

    def make(respond):
        def complete(prompts, max_tokens):
            model.prompts += prompts
            said = [(prompt, respond(prompt)) for prompt in prompts]
            return [
                Reply("fake", p, **(r if isinstance(r, dict) else {"text": r})) for p, r in said
            ]

        model = SimpleNamespace(name="fake", prompts=[], complete=complete)
        return model

    return make


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def dead_url():
    """A port of our own that refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    """`transformers serve`, as an endpoint."""
    port, log = free_port(), tmp_path_factory.mktemp("serve") / "log"
    command = [Path(sys.executable).with_name("transformers"), "serve", CHAT]
    options = ["--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"]
    with log.open("w") as output:
        server = subprocess.Popen([*command, *options], stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 240
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield Endpoint(f"http://127.0.0.1:{port}/v1", CHAT, timeout=180)
    finally:
        server.kill()
        server.wait()


class Scripted(ThreadingHTTPServer):
    """Answers by `respond(body)`: a reply's text, or (status, body), or (status, body, headers)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.respond = lambda body: "jar"
        self.open = threading.Event()  # Clear it to hold replies back.
        self.open.set()

    def model(self, **settings):
        return connect(Endpoint(self.url, "tiny", **settings))

    def handle_error(self, request, client_address):
        """A client that timed out has hung up."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(SimpleNamespace(headers=self.headers, body=body))
        self.server.open.wait(60)
        reply = self.server.respond(body)
        if isinstance(reply, str):
            choice = {"message": {"content": reply}, "finish_reason": "stop"}
            usage = {"prompt_tokens": 17, "completion_tokens": 2}
            reply = 200, {"choices": [choice], "usage": usage}
        status, content, *extra = reply
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        headers = {"Content-Type": "application/json", "Retry-After-Ms": "1", **dict(*extra)}
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(data))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


def scripted():
    with Scripted() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.open.set()
        server.shutdown()


server = pytest.fixture(scripted, name="server")
other_server = pytest.fixture(scripted, name="other_server")
