"""What stands around the talk is nobody, though it may say who hears."""

import pytest

from symtom.language import events as e
from symtom.reading import conversations
from symtom.reading.plain import parse
from symtom.reading.text import split

ANN, BO = "Ann Lee <ann@example.org>", "Bo Ray <bo@example.org>"
#: In what is expected, "|" stands between two sentences.
CASES = {
    "gmail's print view": (
        f"{ANN}\tSat, Mar 9, 2024 at 8:00 AM\nTo: {BO}\n\nIs it locked?\n\n"
        f"{BO}\nSat, Mar 9, 2024 at 8:30 AM\nTo: {ANN}\n\nIt is now.",
        "Ann Lee (mail to Bo Ray): Is it locked?|Bo Ray (mail to Ann Lee): It is now.",
    ),
    "a mail server's warning": (
        f"From: {ANN}\nTo: {BO}\n\nWARNING: This message came from outside the firm.\n\n"
        "Team,\n\nWe open at ten.",
        "Ann Lee (mail to Bo Ray): We open at ten.",
    ),
    "a radio script": (
        "SCENE 2. EXT. PIER. DUSK.\n1. GRAMS: A WALTZ.\n2. ANN: Cold, eh?\n3. BO: Very.\n"
        "4. SOUND: GULLS CRY. BO WALKS OFF.\n5. ANN: Typical.\n6. MUSIC: FADES.",
        "Ann: Cold, eh?|Bo: Very.|Bo leaves.|Ann: Typical.",
    ),
    "minutes": (
        "Chess club\nVenue: Hall\nPresent:\n- Ann (captain)\n- Bo\n- Cy\nApologies: Di\n\n"
        "Agenda\n1. New clocks\n\nAnn: We need four.\nBo: Three will do.",
        "Cy is here.|Di is away.|Ann: We need four.|Bo: Three will do.",
    ),
    "a chair who speaks": (
        "Present: Ann, Bo\nAbsent: none\nChair: Welcome.\nAnn: Thanks.\nBo: Hello.",
        "Chair: Welcome.|Ann: Thanks.|Bo: Hello.",
    ),
    "a private chat in a paste": (
        "Cy  9:00 AM\nMorning\n\nDM between Ann and Bo\n\nAnn  9:01 AM\nI got the job\n\n"
        "#general\n\nBo  9:02 AM\nTea?",
        "Cy: Morning|Ann (privately to Bo): I got the job|Bo: Tea?",
    ),
    "reactions in words": (
        "[9:00 AM] Ann\nCake is here.\nheart 4\n\n[9:01 AM] Bo\nEdited\nOn my way.",
        "Ann: Cake is here.|Bo: On my way.",
    ),
    "someone's place": (
        "INT. ANN'S GARAGE - DAY\n\nANN\nHold this.\n\nBO\nGot it.",
        "Ann and Bo enter the garage.|Ann: Hold this.|Bo: Got it.",
    ),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_only_people_take_part(text: str, expected: str) -> None:
    assert split(text)[1] == expected.split("|")


def test_scenery_is_nobody_and_furniture_is_no_other_place() -> None:
    play = "(A painted ceiling. ANN and BO sit at the desk. BO is near the fire.)\nANN: Well?\nBO: Not yet."
    assert all(map(parse, split(play)[1]))
    events = [event for sentence in split(play)[1] for event in parse(sentence) or ()]
    assert {name for event in events for name in event.who} == {"Ann", "Bo"}
    assert not any(getattr(x.that, "goal", "") for x in events if isinstance(x, e.Narrate))


@pytest.mark.parametrize(
    "story",
    [
        "Ann wraps a box.\nPresent: a red scarf\nBo opens it.",
        "Ann enters the hall.\nMusic: something slow.\nSound: rain.\nBo leaves.",
        "Ann reads the card.\nApologies: Bo, Cy\nShe sighs.",
    ],
)
def test_a_story_with_such_labels_stays_a_story(story: str) -> None:
    assert conversations.split(story) is None
