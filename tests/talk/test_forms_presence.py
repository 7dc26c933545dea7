"""Who a form itself says is there, and who hears each turn."""

import pytest

import symtom
from symtom.reading import conversations
from symtom.reading.text import split

#: In what is expected, "|" stands between two sentences.
CASES = {
    "an aside in mid-turn": (
        "ANN: Welcome. (aside) What a bore. (aloud) Do sit.\nBO: Thanks.",
        "Ann: Welcome.|Ann (aside): What a bore.|Ann: Do sit.|Bo: Thanks.",
    ),
    "a whisper and its answer": (
        "Ann (whispers to Bo): Run.\nBo (whispering): Where?\nCy (softly): I heard nothing.",
        "Ann (privately to Bo): Run.|Bo (privately to Ann): Where?|Cy (softly): I heard nothing.",
    ),
    "other private cues": (
        "Ann (in Bo's ear): One.\nBo (to himself): Two.\nCy (taking Ann aside): Three.\n"
        "Ann (so that Bo cannot hear): Four.\nAnn (to Bo, laughing): Five.",
        "Ann (privately to Bo): One.|Bo (aside): Two.|Cy (privately to Ann): Three.|"
        "Ann (privately to Cy): Four.|Ann (to Bo): Five.",
    ),
    "brackets that are words": (
        "Ann (leaving): I paid (to my surprise) ten pounds (all I had left).\nBo: Oh (going by that).",
        "Ann: I paid (to my surprise) ten pounds (all I had left).|Ann leaves.|Bo: Oh (going by that).",
    ),
    "a deed in a cue": (
        "ANN: (puts the key in the jar) There.\nBO: (sadly) I see.",
        "Ann puts the key in the jar.|Ann: There.|Bo (sadly): I see.",
    ),
    "all but one": (
        "Enter ANN, BO and CY.\nANN: Go.\nExeunt all but CY.\nCY: Alone.\nRe-enter BO.\nBO: Not so.",
        "Ann, Bo and Cy enter.|Ann: Go.|Ann and Bo leave.|Cy: Alone.|Bo enters.|Bo: Not so.",
    ),
    "manet": (
        "Enter Ann, Bo and Cy.\nANN: Go.\n[Exeunt. Manet Cy.]\nCY: Alone.",
        "Ann, Bo and Cy enter.|Ann: Go.|Ann and Bo leave.|Cy: Alone.",
    ),
    "who is named, and who is only mentioned": (
        "ANN: Who is there?\nEnter MR. ITO, looking for Cy and Di.\nMR. ITO: I.\n"
        "Enter a servant with Ann's hat.\nExit Ito, followed by the servant.\nCY: Well.",
        "Ann: Who is there?|Mr. Ito enters.|Mr. Ito: I.|The servant enters.|"
        "Mr. Ito and the servant leave.|Cy: Well.",
    ),
    "hiding": (
        "ANN: Someone comes.\n[She hides behind the screen.]\nEnter BO.\nBO: Nobody here.\n"
        "ANN: (aside) Ha.\n[Ann comes out from behind the screen.]\nANN: Boo.",
        "Ann: Someone comes.|Ann leaves.|Ann secretly listens.|Bo enters.|Bo: Nobody here.|"
        "Ann (aside): Ha.|Ann enters.|Ann: Boo.",
    ),
    "coming in unseen": (
        "ANN: So.\nEnter CY, unseen.\nBO: So.",
        "Ann: So.|Cy is away.|Cy secretly listens.|Bo: So.",
    ),
    "hiding a thing": (
        "ANN: So.\n(Ann hides the key in the jar and leaves.)\nBO: So.",
        "Ann: So.|Ann hides the key in the jar.|Ann leaves.|Bo: So.",
    ),
    "going to a place": (
        "ANN: So.\n(Bo goes to the window.)\n(Ann leaves the key on the desk.)\nBO: So.",
        'Ann: So.|Kept as told: "Bo goes to the window".|Ann leaves the key on the desk.|Bo: So.',
    ),
    "scenes and a cast list": (
        "THE MOVE\n\nCHARACTERS\nANN, a driver\nBO, her son\nCY - a neighbour\nDI, who is talked of\n\n"
        "SCENE I. A yard.\nEnter ANN and BO.\nANN: One.\nSCENE II. A street.\nCY: Two.\nBO: Three.",
        "Di is away.|Ann and Bo enter.|Ann: One.|Ann and Bo leave.|Cy and Bo enter.|Cy: Two.|Bo: Three.",
    ),
    "first and second": (
        "Enter FIRST CITIZEN and SECOND CITIZEN.\nFIRST CITIZEN: One.\nExit FIRST CITIZEN.\nSECOND CITIZEN: Two.",
        "The first citizen and the second citizen enter.|The first citizen: One.|"
        "The first citizen leaves.|The second citizen: Two.",
    ),
    "a screenplay": (
        "INT. KITCHEN - DAY\n\nANN washes a cup. DI (60s) sits nearby.\n\nANN\nOne.\n\nBO (O.S.)\nTwo.\n\nBo enters.\n\n"
        "CY (V.O.)\nThree.\n\nCUT TO:\n\nEXT. GARDEN - NIGHT\n\nBO\n(to Ann)\nFour.",
        "Ann and Di enter the kitchen.|Ann washes a cup.|Di (60s) sits nearby.|Ann: One.|Bo enters the kitchen.|Bo: Two.|"
        "Bo leaves.|Bo enters the kitchen.|Cy is away.|Cy (aside): Three.|Ann, Di and Bo leave.|"
        "Bo and Ann enter the garden.|Bo (to Ann): Four.",
    ),
    "several things in a direction": (
        "PYM: One.\n[The door opens and MISS AMY FINCH comes in.]\nAMY: Two.\nExit COLONEL PYM; enter BO with a tray.",
        "Pym: One.|The door opens.|Amy enters.|Amy: Two.|Pym leaves.|Bo enters.|Bo has a tray.",
    ),
    "a direct message": (
        "10:00:01 From Ann to Bo(Direct Message):\n\tOne.\n10:00:02 From Bo to Ann (privately) : Two.\n"
        "10:00:03 From Cy to Everyone: Three.",
        "Ann (privately to Bo): One.|Bo (privately to Ann): Two.|Cy: Three.",
    ),
    "private lines and actions on IRC": (
        "9:00 -!- ann [a@b] has joined #x\n9:00 -!- Irssi: #x: Total of 3 nicks\n9:01 <bo> one\n"
        "9:02 [msg(bo)] two\n9:03 [cy(c@d)] three\n9:04  * bo waves\n9:05 <bo> /msg cy four",
        "Ann enters.|Bo: one|Ann (privately to Bo): two|Cy (privately to Ann): three|Bo waves.|"
        "Bo (privately to Cy): four",
    ),
    "breakout rooms": (
        "9:00 Ann: One.\n9:01 Bo and Cy were moved to Breakout Room 1\n9:01 Di joined breakout room 2\n"
        "9:02 Bo: Two.\n9:02 Di: Three.\n9:03 Ann: Four.\n9:04 Breakout rooms closed\n9:05 Cy: Five.",
        "Ann: One.|Bo and Cy leave.|Di leaves.|Bo (privately to Cy): Two.|Di (aside): Three.|"
        "Ann: Four.|Bo, Cy and Di enter.|Cy: Five.",
    ),
    "silent members": (
        "Stand-up\nParticipants: Ann, Bo, Cy\nApologies: Di\n\n[9:00] Ann: One.\n[9:01] Ed added Flo\n[9:02] Bo: Two.",
        "Cy and Ed are here.|Di is away.|Ann: One.|Flo enters.|Bo: Two.",
    ),
    "numbers and odd names": (
        "1/2/24, 10:00 - Ann created group \"Trip\"\n1/2/24, 10:00 - Ann added \u202a+44 7700 900123\u202c, mum at work and you\n"
        "1/2/24, 10:01 - +44 7700 900123: Bo left\n1/2/24, 10:02 - mum at work: Listen. Ann: you drive (leaving)",
        "Ann enters.|Phone-447700900123 and Mum-At-Work enter.|Phone-447700900123: Bo left|"
        "Mum-At-Work: Listen. Ann – you drive leaving",
    ),
    "the owner of a log": (
        "1/2/24, 10:00 - Ann: One.\n1/2/24, 10:01 - Ann added you\n1/2/24, 10:02 - Bo: Two.",
        "Ann: One.|Bo enters.|Bo: Two.",
    ),
    "narration in a log": (
        "[9:00] Ann: One.\nBo puts the key in the jar.\n[9:01] Bo: Two,\nor three.\n[9:02] Ann locks the door.",
        "Ann: One.|Bo puts the key in the jar.|Bo: Two, or three.|Ann locks the door.",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_sentences(text, expected):
    assert split(text)[1] == expected.split("|")
    assert split(expected.replace("|", "\n")) == ("", expected.split("|"))


def believed(text, *chains):
    trace = symtom.read(text, reader="plain")
    asked = (
        " think ".join(chain.split()[:2]) + " thinks ".join(["", *chain.split()[2:]])
        for chain in chains
    )
    return [
        trace.ask(f"Where does {one} think{'s' * (' ' in one)} the key is?").answer for one in asked
    ]


def test_an_eavesdropper_hears_unknown_to_the_others():
    play = "Enter ANN, BO and CY.\n[Cy hides.]\nANN: The key is in the jar."
    assert believed(play, "Bo", "Cy", "Ann Cy", "Cy Bo") == ["jar", "jar", "unknown", "jar"]


def test_a_new_member_has_no_history_and_a_silent_one_has_all():
    log = "9:00 Ann added Bo\n9:01 Ann: The key is in the jar.\n9:02 Ann added Cy\n9:03 Ann: Hm."
    assert believed(log, "Bo", "Cy") == ["jar", "unknown"]


def test_a_new_scene_clears_the_stage():
    play = "SCENE 1\nANN: One.\nBO: Two.\nSCENE 2\nCY: The key is in the jar.\nBO: Three."
    assert believed(play, "Ann", "Bo") == ["unknown", "jar"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nHello there.", "who is speaking"),
        ("9:00 Sam: One.\n9:01 Sam Lee: Two.", "“Sam” and “Sam Lee”"),
        ("9:00 Sam (IT): One.\n9:01 Sam (Sales): Two.", "two people"),
        ("SAM LEE: One.\nSAM RAY: Two.\nExit Sam.", "could be Sam Lee or Sam Ray"),
        ("9:00 <ann> one\n9:01 <bo> two\n9:02 *cy* three", "could be Ann or Bo"),
    ],
)
def test_what_is_ambiguous_is_refused(text, cause):
    with pytest.raises(symtom.SymToMError, match=cause):
        split(text)


@pytest.mark.parametrize(
    "text",
    [
        "9:00 Ann enters the hall.\n9:05 Bo leaves.\n9:10 Ann tells Cy: the key is gone.",
        "Paris, 9:00\nAnn puts the key in the jar.\nRome, 10:00\nBo leaves.",
        "Monday 9:00\nAnn puts the key in the jar.\nMonday 10:00\nI leave.",
        "THE KEY\nAnn puts the key in the jar.\nTHE LOCK\nBo leaves.",
        "ANN ENTERS. BO LEAVES.\nBO RETURNS. ANN LEAVES.",
        "Enter the code, says the sign.\nExit signs glow. Ann leaves (sadly).",
        "From: the hall\nTo: the shed\nAnn carries the box.",
        "Ann finds a label.\nFrom: Bo\nShe puts it in the jar.",
        "Ann joined the club.\nBo left.\nNote: Cy added salt.",
        "The key --> the jar.\nAnn waits till 5:30.",
        "Ann: Hi.\nBo: Hello.\nBo goes to the shed.\nAnn left the room with the key.",
    ],
)
def test_an_ordinary_story_is_left_alone(text):
    assert conversations.split(text) is None
