"""The LLM reader: a model rewrites any prose, in any language, as plain sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from symtom.errors import SymToMError
from symtom.language.sentences import Sentence
from symtom.models.model import EMPTY, TOO_LONG, Model, Reply, without_thought
from symtom.reading.modelled import ModelReading
from symtom.reading.readers import corrected
from symtom.words import is_proper, key

_CHUNK_SENTENCES = 40
_CHUNK_CHARACTERS = 5_000
_TOKENS_A_SENTENCE = 48
#: How much of the story before a chunk goes with it.
_RECAP_SENTENCES = 3
_RECAP_NAMES = 60

#: The forms that the model is shown. The plain reader accepts each of them.
EXAMPLES = (
    "Ann enters the kitchen.", "Ann leaves the kitchen.", "Ann is in the hall.",
    "The key is in the box.", "Ann moves the key to the bag.", "Ann takes the key.",
    "Ann gives the key to Bo.", "Ann carries the bag to the hall.", "Ann opens the box.",
    "Ann looks inside the box.", 'The label on the box says "tea".', "The door is locked.",
    'Ann changes the key ("paints it red").', "Ann tells Bo that the key is in the box.",
    "Ann privately falsely tells Bo that the key is in the bag.", "Ann secretly watches Bo.",
    "Ann spots Bo.", "Ann is distracted.", "Ann pays attention again.", "Ann sees this.",
    "Ann does not see this.", "Earlier, Ann takes the key.", "The meeting is on Tuesday.",
    "Bo changes the meeting to Friday.", "In fact, Cy is alive.", "Ann breaks the vase.",
    "The sponge looks like a rock.", "Ann is disguised as the pedlar.",
    "Ann thinks that Bo broke the vase.", "Bo does not believe Ann.", "Bo cannot read.",
    "Ann writes to Bo that the price is 40 euros.", "The message does not reach Bo.",
    "Ann wants the apple.", "Ann feels sad.", "Nothing happens.",
)  # fmt: skip
_TASK = f"""\
Rewrite each numbered sentence of a story as plain English sentences of these forms only:
{" ".join(EXAMPLES)}
Use no pronouns. Spell people's names as the story does, and give each thing one name throughout.
For scenery, plans and what did not happen, write: Nothing happens.
Reply with one line for each sentence: its number, a colon, and its plain sentences."""
_LINE = re.compile(r"(?m)^[\s*#>-]*(\d{1,5})\**[.:)]\**[ \t]*(.*)$")


def read_llm(texts: Sequence[str], model: Model) -> ModelReading:
    """One call for each chunk of the story, and one more if its reply has faults."""
    reader = _Reader(texts, model)
    for chunk in _chunks(texts):
        reader.read(chunk)
    return ModelReading(reader.sentences, calls=reader.calls)


def _chunks(texts: Sequence[str]) -> Iterator[range]:
    """Runs of sentence numbers."""
    start, size = 1, 0
    for number, text in enumerate(texts, 1):
        full = number - start == _CHUNK_SENTENCES or size + len(text) > _CHUNK_CHARACTERS
        if full and number > start:
            yield range(start, number)
            start, size = number, 0
        size += len(text)
    yield range(start, len(texts) + 1)


class _Reader:
    def __init__(self, texts: Sequence[str], model: Model) -> None:
        self._texts, self._model = texts, model
        self._story = " ".join(key(" ".join(texts)))
        self._names: dict[str, None] = {}
        self.sentences: list[Sentence] = []
        self.calls: list[Reply] = []

    def read(self, chunk: range) -> None:
        prompt = self._prompt(chunk)
        reply = self._call(prompt, len(chunk))
        if reply.error.startswith(TOO_LONG) and len(chunk) > 1:
            self.read(chunk[: len(chunk) // 2])
            self.read(chunk[len(chunk) // 2 :])
            return
        if reply.error and not reply.error.startswith(EMPTY):
            raise SymToMError(reply.error)
        read = self._validated(chunk, reply)
        if faulty := [number for number in chunk if read[number].status == "unread"]:
            faults = "\n".join(f"Sentence {number}: {read[number].note}." for number in faulty)
            again = f"Your last reply had these faults. Reply for these sentences only.\n{faults}"
            retry = self._call(f"{prompt}\n\n{again}", len(faulty))
            if retry.error and len(faulty) == len(chunk):
                raise SymToMError(retry.error)
            for number, sentence in self._validated(faulty, retry).items():
                stages = {"first reading": read[number].stages["reading"], **sentence.stages}
                read[number] = replace(sentence, stages=stages)
        for sentence in read.values():
            self.sentences.append(sentence)
            self._names |= dict.fromkeys(n for event in sentence.events for n in event.entities())

    def _call(self, prompt: str, sentences: int) -> Reply:
        self.calls += self._model.complete([prompt], _TOKENS_A_SENTENCE * (sentences + 1))
        return self.calls[-1]

    def _prompt(self, chunk: range) -> str:
        parts = [_TASK]
        if recent := self.sentences[-_RECAP_SENTENCES:]:
            names = ", ".join(list(self._names)[-_RECAP_NAMES:])
            before = " ".join(sentence.text for sentence in recent)
            parts.append(f"Names so far: {names}\nThe story just before, not to rewrite: {before}")
        numbered = "\n".join(f"{number}: {self._texts[number - 1]}" for number in chunk)
        return "\n\n".join([*parts, f"Story:\n{numbered}"])

    def _validated(self, numbers: Sequence[int], reply: Reply) -> dict[int, Sentence]:
        lines = _LINE.findall(without_thought(reply.text))
        # The last line of a reply that was cut may be half a reading, and still parse.
        lines = lines[:-1] if reply.cut else lines
        return {
            number: self._sentence(
                self._texts[number - 1],
                " ".join(dict.fromkeys(text.strip() for at, text in lines if int(at) == number)),
                reply.error,
            )
            for number in numbers
        }

    def _sentence(self, text: str, reading: str, failure: str) -> Sentence:
        unread = Sentence(text, (), "llm", "unread", 0.0, stages={"reading": reading})
        if not reading:
            return replace(unread, note=failure.rstrip(".") or "the reply had no line for it")
        try:
            events = corrected(unread, reading).events
        except SymToMError:
            return replace(unread, note=f"“{reading}” is not in the plain forms")
        read = replace(unread, events=events, status="read", confidence=1.0)
        people = (n for x in events for n in (*x.who, *getattr(x, "others", ())))
        strangers = [p for p in people if is_proper(p) and " ".join(key(p)) not in self._story]
        if strangers:
            note = f"the model's reading names {strangers[0]}, and the story does not"
            return replace(read, status="guess", confidence=0.5, note=note)
        return read
