"""The paper's effect: language models on ToMi's whole stories and on the filtered prompts.

python -m benchmarks.filtered_prompt ToMi/val.txt
"""

import symtom
from benchmarks import tomi
from symtom.answering.answerers import predict


def main() -> None:
    parser = tomi.parser(__doc__, stories=100)
    parser.add_argument(
        "--models", nargs="+", default=["google/flan-t5-base", "google/flan-t5-small"]
    )
    options = parser.parse_args()
    questions = tomi.sample(options.data, options.stories, options.seed)
    traces = {story: symtom.read(story, "tomi") for story in {q.story for q in questions}}
    cases = [(traces[q.story], traces[q.story].ask(q.text)) for q in questions]
    columns = {"graph": [answer.answer for _, answer in cases]}
    for name in options.models:
        model = tomi.model(name, options.cache)
        for view in ("filtered", "whole"):
            predictions = predict("local", cases, model, whole=view == "whole")
            columns[f"{name}, {view}"] = [prediction.answer for prediction in predictions]
            calls = [call for prediction in predictions for call in prediction.calls]
            print(
                f"{name}, {view}: {sum(c.prompt_tokens or 0 for c in calls) / len(calls):.0f}"
                f" tokens and {sum(c.seconds for c in calls) / len(calls):.2f} s a prompt,"
                f" {sum(bool(c.error) for c in calls)} errors",
                flush=True,
            )
    print(tomi.table(questions, columns))


if __name__ == "__main__":
    main()
