"""Building beliefs with the default reader, against the paper's pipeline with flan-t5-large.

    python -m benchmarks.readers

Each reads a story of 12 sentences, or 25 turns of talk, and builds nine graphs, with its models
already loaded and its caches empty. It downloads 3.7 GB of models.
"""

import time
from functools import partial

import symtom
from benchmarks.engine import beliefs, seconds
from benchmarks.long_stories import story
from benchmarks.talk import conversation

PROSE = """
The harbour office smelled of rope and cold coffee. Ada hung up her coat and dropped the brass key
into the top drawer. Ben, who had come in behind her, pretended to study the tide tables. When the
phone rang on the quay, she hurried out to answer it. He waited until her footsteps had faded. Then
he fished the key out and slipped it into the biscuit tin. Cleo saw everything through the window.
A gull landed on the sill. Some minutes later Ada came back, shaking the rain from her hair. "It's
in the filing cabinet," Ben told her. Cleo walked in and said nothing. The kettle began to whistle.
"""


def main() -> None:
    for reader in ("auto", "paper"):
        symtom.read("Whistling, Dev strolled into the shed.", reader=reader)
    for name, text in {"plain": story(12, 3), "prose": PROSE, "talk": conversation(25, 4)}.items():
        ours = seconds(partial(beliefs, text), time.perf_counter)
        start = time.perf_counter()
        beliefs(text, "paper")
        theirs = time.perf_counter() - start
        print(f"{name}: {ours * 1000:.1f} ms against {theirs:.1f} s, x{theirs / ours:,.0f}")


if __name__ == "__main__":
    main()
