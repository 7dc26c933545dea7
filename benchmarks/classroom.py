"""A class at once against one app: its faults, its latency against one visitor's, and its memory.

    python -m benchmarks.classroom [--visitors 30] [--rounds 6] [--pause 0] [STREAMLIT OPTIONS]

As many Chromium pages would measure the browsers, so each visitor speaks Streamlit's websocket
protocol, and sends what the page sends. Latency therefore leaves out static files and drawing.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import time
import zlib
from base64 import urlsafe_b64decode
from collections import defaultdict
from collections.abc import Awaitable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice, permutations, product
from typing import Any
from urllib.parse import urlencode, urlsplit

import psutil  # type: ignore[import-untyped]
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets import ClientConnection, Origin, Subprotocol, WebSocketException, connect

from benchmarks.browsing import serving

MOST_MB = 600
_PATIENCE_S = 180
_STORIES = {
    "plain": "{away} and {mover} are in the garage. {away} puts the torch in the {first}. "
    "{away} leaves the garage. {mover} moves the torch to the {second}. {away} enters the garage.",
    "prose": "{away} and her brother {mover} were tidying the garage. "
    "She slid the torch into the {first} and went off to answer the door. "
    "While she was gone, {mover} quietly moved it to the {second}. "
    "A minute later {away} came back.",
}
_ANSWERS = {
    "Where is the torch really?": "{second}",
    "Where will {away} look for the torch?": "{first}",
    "Where does {mover} think {away} will look for the torch?": "{first}",
    "Who moved the torch?": "{mover}",
}
_CONTAINERS = list(permutations(["toolbox", "basket", "drawer", "bucket", "suitcase"], 2))
#: A visitor's names and key are each a stem and then that visitor's own tag.
_STEMS = {"away": "Zari", "mover": "Yoru", "key": "sk-visitor-"}
_TAGS = ["".join(letters) for letters in product("nlmrstdvkb", "aeiou", repeat=2)]
_TAGGED = re.compile(f"(?i)(?:{'|'.join(_STEMS.values())})([a-z]{{4}})".encode())


class Fault(Exception):
    """The app showed an error, or not what it should have."""


class Tab:
    """What Streamlit's page keeps of a session: its elements, widget values and message cache."""

    def __init__(self, socket: ClientConnection, url: str, received: list[bytes]) -> None:
        self._socket, self._received = socket, received
        self._client = ClientState()
        self._client.context_info.url = url
        self._elements: dict[tuple[int, ...], ForwardMsg] = {}
        self._cache: dict[str, ForwardMsg] = {}
        self._values: dict[str, WidgetState] = {}

    def _shown(self) -> Iterable[tuple[str, Any, str]]:
        """The kind, the content and the fragment of each element."""
        for message in self._elements.values():
            element = message.delta.new_element
            if kind := element.WhichOneof("type"):
                yield kind, getattr(element, kind), message.delta.fragment_id

    def _find(self, name: str) -> tuple[Any, str]:
        for kind, element, fragment in self._shown():
            label = "component_name" if kind == "bidi_component" else "label"
            if getattr(element, label, None) == name:
                return element, fragment
        raise Fault(f"The page has no “{name}”.")

    def data(self, component: str) -> dict[str, Any]:
        found: dict[str, Any] = json.loads(self._find(f"symtom.{component}")[0].json)
        return found

    def fill(self, label: str, text: str) -> None:
        widget = self._find(label)[0].id
        self._values[widget] = WidgetState(id=widget, string_value=text)

    async def enter(self, label: str, text: str) -> None:
        self.fill(label, text)
        await self.rerun()

    async def press(self, label: str) -> None:
        button, fragment = self._find(label)
        await self.rerun(WidgetState(id=button.id, trigger_value=True), fragment=fragment)

    async def ask(self, question: str) -> None:
        scene, widget = self.data("stepper"), self._find("symtom.stepper")[0].id
        action = {"type": "ask", "text": question, "serial": scene["heard"]["serial"] + 1}
        mail = {"work": scene["heard"]["work"], "requests": [action], "at": scene["start"]}
        self._values[widget] = WidgetState(id=widget, json_value=json.dumps({"mail": mail}))
        await self.rerun()

    async def rerun(self, *triggers: WidgetState, fragment: str = "") -> None:
        """Ask for a run of the script, and take in the page until that has finished."""
        request = BackMsg(rerun_script=self._client)
        request.rerun_script.fragment_id = fragment
        request.rerun_script.cached_message_hashes.extend(self._cache)
        present = {getattr(element, "id", None) for _, element, _ in self._shown()}
        values = [value for widget, value in self._values.items() if widget in present]
        request.rerun_script.widget_states.widgets.extend([*values, *triggers])
        self._elements.clear()  # Each action here ends in a run of the whole script.
        async with asyncio.timeout(_PATIENCE_S):
            await self._socket.send(request.SerializeToString())
            while not self._take(await self._socket.recv(decode=False)):
                pass
        self._check()
        if token := self.data("keeper")["address"]:
            self._client.query_string = urlencode({"s": token})
            # A link is compressed, which would hide a stranger's name in it.
            self._received.append(zlib.decompress(urlsafe_b64decode(token.split(".")[1] + "==")))

    def _take(self, frame: bytes) -> bool:
        """Apply a message, and say whether it ends the run."""
        self._received.append(frame)
        message = ForwardMsg.FromString(frame)
        path = tuple(message.metadata.delta_path)
        if message.metadata.cacheable:
            self._cache[message.hash] = message
        match message.WhichOneof("type"):
            case "navigation":
                self._client.page_script_hash = message.navigation.page_script_hash
            case "delta":
                self._elements[path] = message
            case "ref_hash":
                self._elements[path] = self._cache[message.ref_hash]
            case "script_finished":
                return bool(message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN)
        return False

    def _check(self) -> None:
        for kind, element, _ in self._shown():
            if kind == "exception":
                raise Fault(f"{element.type}: {element.message}")
            if kind == "html" and 'role="alert"' in element.body:
                raise Fault(re.sub("<.*?>", "", element.body))
        if message := self.data("stepper")["message"]:
            raise Fault(message)


@dataclass
class Visit:
    """One visitor's story, key and questions, and what came of them."""

    number: int
    #: The mean wait before each action, in seconds.
    pause: float = 0
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    received: list[bytes] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    right: int = 0

    @property
    def words(self) -> dict[str, str]:
        first, second = _CONTAINERS[self.number % len(_CONTAINERS)]
        own = {name: stem + _TAGS[self.number] for name, stem in _STEMS.items()}
        return own | {"first": first, "second": second}

    async def _timed(self, name: str, action: Awaitable[None]) -> None:
        await asyncio.sleep(random.uniform(0, 2 * self.pause))
        start = time.perf_counter()
        await action
        self.seconds[name].append(time.perf_counter() - start)

    async def _use(self, tab: Tab) -> None:
        words, kind = self.words, list(_STORIES)[self.number % len(_STORIES)]
        await self._timed("Open the page", tab.rerun())
        await self._timed("Use a widget", tab.enter("Language model", "OpenAI-compatible"))
        # The model is never called: that takes a press of its own button.
        tab.fill("Model", "any")
        await self._timed("Use a widget", tab.enter("API key", words["key"]))
        if tab.data("stepper")["model"]["state"] != "idle":
            raise Fault("The key was not taken.")
        await self._timed("Use a widget", tab.press("Edit"))
        tab.fill("Type or paste a story", _STORIES[kind].format(**words))
        await self._timed(f"Read a {kind} story", tab.press("Read the story"))
        for pair in _ANSWERS.items():
            question, expected = (text.format(**words) for text in pair)
            await self._timed("Ask a question", tab.ask(question))
            [asked] = tab.data("stepper")["questions"]
            answer = asked["states"][-1]["answer"]
            if (asked["text"], answer) == (question, expected):
                self.right += 1
            else:
                self.faults.append(f"{kind}: “{asked['text']}” got {answer}, not {expected}.")

    async def attend(self, url: str) -> None:
        try:
            async with connect(
                f"ws://{urlsplit(url).netloc}/_stcore/stream",
                origin=Origin(url),
                subprotocols=[Subprotocol("streamlit")],
                proxy=None,
                open_timeout=_PATIENCE_S,
                ping_interval=None,
                max_size=None,
            ) as socket:
                await self._use(Tab(socket, url, self.received))
        except (Fault, OSError, WebSocketException) as error:
            self.faults.append(f"{type(error).__name__}: {error}")

    def strangers(self) -> set[str]:
        """The other visitors' names and keys that reached this one."""
        others = set(_TAGS) - {_TAGS[self.number]}
        found = (match for frame in self.received for match in _TAGGED.finditer(frame))
        return {match[0].decode() for match in found if match[1].decode().lower() in others}


def attend(url: str, visits: Sequence[Visit]) -> list[str]:
    """Make these visits at once, and give their faults."""

    async def together() -> None:
        await asyncio.gather(*(visit.attend(url) for visit in visits))

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running on this one.
        thread.submit(asyncio.run, together()).result()
    for visit in visits:
        visit.faults += [f"Received another's “{word}”." for word in sorted(visit.strangers())]
    return [f"Visitor {visit.number}: {fault}" for visit in visits for fault in visit.faults]


def _latencies(alone: Sequence[Visit], crowd: Sequence[Visit]) -> Iterable[str]:
    for name in dict.fromkeys(name for visit in alone for name in visit.seconds):
        one, many = (
            [s for visit in group for s in visit.seconds[name]] for group in (alone, crowd)
        )
        if many:
            usual, busy = statistics.median(one), statistics.median(many)
            yield (
                f"{name}: {usual:.2f} s alone; in class {busy:.2f} s, {busy / usual:.0f} times "
                f"that, and {max(many):.2f} s at worst"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    # By the fifth round of thirty, Streamlit holds as many closed sessions as it ever will.
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--pause", type=float, default=0, help="mean seconds before each action")
    options, streamlit_options = parser.parse_known_args()
    if not 0 < options.visitors * options.rounds <= (most := len(_TAGS) - 6):
        parser.error(f"Visitors times rounds must be from 1 to {most:,}.")
    numbers = iter(range(len(_TAGS)))
    crowd: list[Visit] = []
    memory: list[float] = []
    with serving(*streamlit_options) as url:
        [server] = psutil.Process().children()
        # The first two load the app and the prose model, and are not timed.
        alone = [Visit(number) for number in islice(numbers, 6)]
        faults = [fault for visit in alone for fault in attend(url, [visit])]
        print(f"After single visitors: {server.memory_info().rss / 1e6:.0f} MB", flush=True)
        for count in range(1, options.rounds + 1):
            visits = [Visit(number, options.pause) for number in islice(numbers, options.visitors)]
            start, worked = time.perf_counter(), sum(server.cpu_times()[:2])
            faults += attend(url, visits)
            memory.append(server.memory_info().rss / 1e6)
            print(
                f"Round {count}: {time.perf_counter() - start:.1f} s, "
                f"{sum(server.cpu_times()[:2]) - worked:.1f} s of the server's processor time, "
                f"{memory[-1]:.0f} MB",
                flush=True,
            )
            for visit in visits:
                visit.received.clear()
            crowd += visits
    print(*_latencies(alone[2:], crowd), sep="\n")
    print(f"{sum(visit.right for visit in crowd)} of {len(crowd) * len(_ANSWERS)} answers right")
    if max(memory) > MOST_MB:
        faults.append(f"The server took over {MOST_MB} MB.")
    if faults:
        raise SystemExit("\n".join(faults))
    print("No errors, and nobody received another's names or key")


if __name__ == "__main__":
    main()
