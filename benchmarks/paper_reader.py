"""The paper's pipeline beside the default reader on ToMi, for accuracy and time.

python -m benchmarks.paper_reader ToMi/val.txt
"""

import time

import symtom
from benchmarks import tomi
from symtom.models import DEFAULTS, load_nli
from symtom.trace import Trace


def main() -> None:
    parser = tomi.parser(__doc__, stories=20)
    parser.add_argument("--model", default=DEFAULTS["paper"])
    options = parser.parse_args()
    questions = tomi.sample(options.data, options.stories, options.seed)
    stories = list(dict.fromkeys(question.story for question in questions))
    model = tomi.model(options.model, options.cache)
    load_nli()  # Loading is not timed.
    columns = {}
    for reader in ("auto", "paper"):
        traces: dict[tuple[str, ...], Trace] = {}
        start, cpu = time.perf_counter(), time.process_time()
        for story in stories:
            traces[story] = symtom.read(story, "tomi", reader, model=model)
        seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
        count = sum(map(len, stories))
        print(
            f"{reader}: {count} sentences, {1000 * seconds / count:.2f} ms each"
            f" ({1000 * cpu / count:.2f} ms of CPU),"
            f" {sum(len(trace.calls) for trace in traces.values())} calls"
            + " (cached replies take no time)"
            * bool(options.cache),
            flush=True,
        )
        columns[reader] = [traces[q.story].ask(q.text).answer for q in questions]
    print(tomi.table(questions, columns))


if __name__ == "__main__":
    main()
