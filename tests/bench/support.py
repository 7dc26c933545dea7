"""What the bench's tests share: a story, a scripted model, and running the command."""

import json

from symtom.cli import main
from symtom.models import Reply

STORY = (
    "Inés and Bo are in the café. Inés puts the key in the jar. Inés leaves. "
    "Bo moves the key to the bag."
)
ROWS = [
    {"id": "a", "story": STORY, "question": "Where will Inés look for the key?", "answer": "jar"},
    {"id": "b", "story": STORY, "question": "Where is the key?", "answer": "bag"},
]


def jsonl(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def symtom(*arguments):
    return main(list(map(str, arguments)))


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def timeless(path):
    """A results file without what differs from run to run."""
    results = lines_of(path)
    for result in results:
        for outcome in result["outcomes"].values():
            del outcome["seconds"]
    return results


def last_container(prompt):
    """What a model with no theory of mind says: the container that was named last."""
    return max(("jar", "bag"), key=prompt.rfind)


class Realist:
    name = "realist"

    def __init__(self):
        self.batches = []

    def complete(self, prompts, max_tokens):
        self.batches.append(list(prompts))
        return [Reply(self.name, p, last_container(p), 10, 1, 0.5) for p in prompts]
