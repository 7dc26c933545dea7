"""What holds of any conversation in any form, and of any text at all."""

import time
from contextlib import suppress
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from symtom import SymToMError
from symtom.reading.plain import parse
from symtom.reading.text import decode, split
from symtom.reading.turns import turn

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
NAMES = ["Ann", "Bo Ray", "Dr. Okafor", "Zoë", "Will Park", "Mary-Jo O'Neil", "李明"]
REMARKS = [
    "Yes.", "Cy left at 5:30.", "Is it Friday?", "I added salt (not much).", "Note this: we won!",
    "It costs £4 & a bit.", "Enter the code twice.", 'He said "go.', "See http://example.org now.",
]  # fmt: skip


def clock(n):
    return f"{n // 60 % 24:02}:{n % 60:02}"


#: Each writes the turn of that number.
WRITERS = {
    "script": lambda n, name, words: f"**{name}:** {words}\n",
    "screenplay": lambda n, name, words: f"    {name.upper()}:\n  {words}\n",
    "android": lambda n, name, words: f"3/9/24, {clock(n)} - {name}: {words}",
    "iphone": lambda n, name, words: f"[09/03/2024, {clock(n)}:00] {name}: {words}",
    "log": lambda n, name, words: f"[{clock(n)}] {name}: {words}",
    "irc": lambda n, name, words: f"{clock(n)} <{name.replace(' ', '_')}> {words}",
    "zoom": lambda n, name, words: f"{clock(n)}:00 From {name} to Everyone:\n\t{words}",
    "slack": lambda n, name, words: f"{name}  {clock(n)}\n{words}",
    "discord": lambda n, name, words: f"{name} — Today at {clock(n)}\n{words}",
    "webvtt": lambda n, name, words: f"{clock(n)}.000 --> {clock(n)}.900\n<v {name}>{words}\n",
}
MAIL = "From: {1}\nTo: Flo\nBcc: Ed\n\n{2}\n".format
words = st.lists(st.sampled_from(REMARKS), min_size=1, max_size=3).map(" ".join)
talks = st.lists(
    st.tuples(st.sampled_from(NAMES), words), min_size=2, max_size=5, unique_by=lambda t: t[0]
)


def written(write, talk):
    return "\n".join(write(n, *said) for n, said in enumerate(talk))


@pytest.mark.parametrize("form", WRITERS)
@quick
@given(talks)
def test_turns_come_back_as_they_were_said(form, talk):
    assert split(written(WRITERS[form], talk)) == ("", [f"{name}: {said}" for name, said in talk])


@quick
@given(st.sampled_from(NAMES), words, st.sampled_from(["8bit", "base64", "quoted-printable"]))
def test_a_mail_is_the_same_pasted_or_saved(name, said, cte):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Bcc"] = (
        f'"{name}" <a@example.org>',
        "flo@example.org",
        "ed@x.org",
    )
    mail.set_content(said, cte=cte)
    expected = ("", [f"{name} (mail to Flo, bcc Ed): {said}"])
    assert split(decode(bytes(mail))) == split(MAIL(0, name, said)) == expected


SCRAPS = [
    "Ann", "BO", "Cy: ", "(aside)", "[Exit.]", "(to Ann)", "leaves", "left", "added", "Enter ", "Exeunt",
    "you", "9:00", "<x> ", "> ", "From: ", "To: ", "wrote:", "-->", "SCENE 2", "INT. ", "李", "🙂", "the",
    *".,:()[]*\"-_~\t", *"\n\n\n      ",
]  # fmt: skip
scraps = st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join)


@pytest.mark.parametrize("write", [*WRITERS.values(), MAIL], ids=[*WRITERS, "mail"])
@quick
@given(st.lists(st.tuples(st.sampled_from(NAMES) | scraps, scraps), min_size=2, max_size=4))
def test_any_text_is_read_or_refused(write, talk):
    with suppress(SymToMError):
        for sentence in split(written(write, talk))[1]:
            assert not turn(sentence) or parse(sentence)


def seconds(text):
    start = time.process_time()
    with suppress(SymToMError):
        split(text)
    return time.process_time() - start


@pytest.mark.parametrize("write", [*WRITERS.values(), MAIL], ids=[*WRITERS, "mail"])
def test_time_grows_with_the_turns(write):
    talk = [(f"Ann{chr(97 + n % 20)}", f"Point {n} is made. Do you agree?") for n in range(1_000)]
    assert len(split(written(write, talk))[1]) == 1_000
    assert seconds(written(write, talk)) < 30 * seconds(written(write, talk[:100])) + 0.05


@pytest.mark.parametrize("write", [*WRITERS.values(), MAIL], ids=[*WRITERS, "mail"])
def test_time_grows_with_a_line(write):
    for unit in (" ", "(", "[", "<v ", "> ", "9:00 ", "Bo and ", "(aside) a ", ":a", "*", "\n"):

        def text(count, unit=unit):
            return written(write, [("Ann", f"a{unit * count}!"), ("Bo", f"b\n{unit * count}!")])

        assert seconds(text(2_000)) < 30 * seconds(text(200)) + 0.05, unit
