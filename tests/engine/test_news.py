"""Speech that only alludes to its content passes on the speaker's own latest news."""

import pytest

import symtom

VASE = "Ann, Bo and Di are in the hall. Ann leaves. Bo breaks the vase. "


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (f'{VASE}Di privately tells Ann that "so".', "Who does Ann think broke the vase?", "Bo"),
        (
            f"{VASE}Bo privately falsely tells Ann that the cat breaks the vase. "
            'Ann privately tells Cy that "the same thing".',
            "Who does Cy think broke the vase?",
            "cat",
        ),
        (
            "The fair is on Monday. Ann thinks that the fair is on Friday. "
            'Ann privately tells Cy that "so". Cy believes Ann.',
            "When does Cy think the fair is?",
            "Friday",
        ),
        (
            "Ann knows that the fee is 9 euros. Bo privately tells Ann that the fee is 5 euros. "
            'Ann does not believe Bo. Ann privately tells Cy that "the news". Cy believes Ann.',
            "How much does Cy think the fee is?",
            "9 euros",
        ),
    ],
)
def test_an_allusion_is_to_what_the_speaker_holds(story, question, answer):
    assert symtom.read(story, reader="plain").ask(question).answer == answer


def test_telling_where_a_thing_is_tells_nothing_else_of_it():
    trace = symtom.read(f"{VASE}Di privately tells Ann where the vase is.")
    assert trace.ask("Who does Ann think broke the vase?").answer == "unknown"
