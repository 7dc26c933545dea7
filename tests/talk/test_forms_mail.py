"""Mail: who reads what, and who knows that they do."""

from email.message import EmailMessage

import pytest

import symtom
from symtom import storage
from symtom.reading.text import decode, split

THREAD = [
    "Ann Lee (mail to Bo Ray): The key is in the jar.",
    "Ann Lee (mail to Bo Ray, forwarded by Bo Ray to Zoë Orr): The key is in the jar.",
    "Bo Ray (mail to Ann Lee and Zoë Orr): Noted. I have copied Zoë.",
]
ANN, BO, ZOE = "Ann Lee <ann@example.org>", "Bo Ray <bo@example.org>", "Zoë Orr <zoe@example.org>"
FIRST = f"From: {ANN}\nTo: {BO}\nSubject: Key\n\nHi Bo,\n\nThe key is in\nthe jar.\n\nBest wishes,\nAnn\nHead of Keys\n"
REPLY = f"From: {BO}\nTo: {ANN}\nCc: {ZOE}\nSubject: Re: Key\n\nNoted. I have copied Zoë.\n\nSent from my phone\n"
QUOTE = f"\nOn Sat, 9 Mar 2024 at 09:00, {ANN}\nwrote:\n\n> Hi Bo,\n>\n> The key is in the jar.\n>\n> Best wishes,\n> Ann\n"
PASTED = {
    "gmail": REPLY + QUOTE,
    "oldest first": f"{FIRST}\n-----\n\n{REPLY}{QUOTE}",
    "newest first": f"{REPLY}{QUOTE}\n{FIRST}",
    "quoted with no name": f"{FIRST}\n{REPLY}\n> The key is in the jar.",
    "quoted under its sender": f"{FIRST}\n{REPLY}\n> From: {ANN}\n> The key is in the jar.",
    "original message": f"{REPLY}\n-----Original Message-----\n{FIRST}",
    "outlook": (
        "From: Ray, Bo <bo@example.org>\nSent: Saturday, March 9, 2024 1:05 PM\n"
        "To: Lee, Ann <ann@example.org>; Orr, Zoë\n <zoe@example.org>\nSubject: RE: Key\n\n"
        "Noted. I have copied Zoë.\n\nBo\n\n________________________________\n"
        "From: Ann Lee [mailto:ann@example.org]\nSent: 09 March 2024 09:00\nTo: Bo Ray\n"
        "Subject: Key\n\nThe key is in the jar.\n\n-- \nAnn Lee, Keys Ltd."
    ),
}


def saved(sender, to, subject, date, body, **how):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"], mail["Date"] = sender, to, subject, date
    mail.set_content(body, **how)
    return mail


def reply(body="Noted. I have copied Zoë.\n" + QUOTE, **how):
    return saved(BO, f"{ANN}, {ZOE}", "Re: Key", "Sat, 9 Mar 2024 08:30:00 -0500", body, **how)


def first():
    return saved(ANN, BO, "Key", "Sat, 9 Mar 2024 09:00:00 +0000", "The key is in the jar.")


def with_attachment(mail, *content, **how):
    mail.add_attachment(*content, **how)
    return mail


PAGE = (
    "<html><style>p {color: red}</style><div>Noted. I have copied <b>Zo&euml;</b>.</div><br>"
    "<div>On Sat, Mar 9, 2024 at 9:00 AM Ann Lee &lt;ann@example.org&gt; wrote:<br></div>"
    "<blockquote><p>The key is\nin the jar.</p></blockquote></html>"
)
ENVELOPE = b"From x@example.org Sat Mar  9 09:00:00 2024\n"
FILES = {
    "eml": bytes(reply()),
    "crlf": bytes(reply(cte="quoted-printable")).replace(b"\n", b"\r\n"),
    "latin": bytes(reply(charset="iso-8859-1", cte="8bit")),
    "base64": bytes(reply(charset="cp1252", cte="base64")),
    "html": bytes(reply(PAGE, subtype="html")),
    "photo": bytes(with_attachment(reply(), bytes(1_500_000), "image", "png")),
    "attached": bytes(with_attachment(reply("Noted. I have copied Zoë."), first())),
    "mbox": ENVELOPE + bytes(reply()) + b"\n" + ENVELOPE + bytes(first()),
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_pasted_thread(text):
    assert split(text) == ("Key", THREAD)
    assert split("Our mails\n\n" + text.replace("\n", "\r\n")) == ("Our mails", THREAD)


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_a_saved_thread(data):
    assert split(decode(data)) == ("Key", THREAD)


@pytest.mark.parametrize("name", ["eml", "crlf", "html", "mbox"])
def test_a_pasted_source(name):
    assert split(FILES[name].decode()) == ("Key", THREAD)


def test_a_forward_is_passed_on_once():
    forward = f"From: {BO}\nTo: Cy\nBcc: Di\nSubject: Fwd: Key\n\nSee below.\n\n--- Forwarded message ---\n{FIRST}\n"
    assert split(f"{FIRST}\n{forward}{forward}")[1] == [
        THREAD[0],
        "Ann Lee (mail to Bo Ray, forwarded by Bo Ray to Cy, bcc Di): The key is in the jar.",
        *["Bo Ray (mail to Cy, bcc Di): See below."] * 2,
    ]


def test_only_the_quoted_part_is_passed_on():
    text = (
        "From: Ann\nTo: Bo\n\nThe van is red. The code is 12.\n\n"
        "From: Bo\nTo: Ann, Cy\n\nAnn wrote:\n> The van is red.\n\nIt is blue.\nP.S. Bring rope."
    )
    assert split(text)[1][1:] == [
        "Ann (mail to Bo, forwarded by Bo to Cy): The van is red.",
        "Bo (mail to Ann and Cy): It is blue. P.S. Bring rope.",
    ]


def test_a_subject_that_says_something_is_read():
    text = "From: Ann\nTo: Bo\nSubject: The van is late\n\nSorry about that. I will ring them."
    assert split(text)[1] == [
        "Ann (mail to Bo): The van is late. Sorry about that. I will ring them."
    ]


@pytest.mark.parametrize(
    ("cue", "knowing", "unknowing"),
    [
        (
            "mail to Bo, bcc Cy and Di",
            "Bo|Cy|Ann Cy|Cy Bo|Cy Ann|Cy Ann Cy|Ann Cy Bo|Ann Cy Ann Cy",
            "Ed|Bo Cy|Cy Di|Cy Bo Cy|Bo Ann Cy|Cy Ann Di",
        ),
        (
            "mail to Bo, forwarded by Bo to Cy, bcc Di",
            "Cy|Di|Bo Cy|Cy Ann|Cy Bo Cy|Di Cy|Bo Di|Di Cy Bo|Di Bo Di",
            "Ed|Ann Cy|Cy Di|Cy Ann Cy|Bo Ann Cy|Di Cy Di",
        ),
    ],
)
def test_who_knows_of_a_copy(cue, knowing, unknowing):
    text = f"Ann and Ed are in the hall.\nAnn ({cue}): The key is in the jar. Bye for now!"
    trace = symtom.read(text, reader="plain")
    for one in (trace, trace.corrected({2: trace.read_as(2)}), storage.loads(storage.dumps(trace))):
        assert one.sentences[1].events == trace.sentences[1].events
        for chains, knows in ((knowing, True), (unknowing, False)):
            for chain in chains.split("|"):
                assert one.graph(*chain.split()).has_edge("key", "jar") == knows, chain
    assert not trace.assumptions


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"To: {BO}\nSubject: Key\n\nHello.", "no sender"),
        (f"From: {BO}\nSubject: Key\n\nHello.", "no recipients"),
        (f"Thanks, that helps.\n\n-----Original Message-----\n{FIRST}", "at the top"),
        ("From: Sam <s@example.org>\nTo: Sam <s@example.com>\n\nHello.", "Two addresses"),
        ("From: Sam\nTo: Sam Lee, Sam Ray\n\nHello.", "Sam Lee or Sam Ray"),
        (
            "From: Ann\nTo: Bo\nDate: 1/2/2024\n\nOne.\n\nFrom: Bo\nTo: Ann\nDate: 2/1/2024\n\nTwo.",
            "month first",
        ),
    ],
)
def test_what_is_ambiguous_is_refused(text, cause):
    with pytest.raises(symtom.SymToMError, match=cause):
        split(text)


def test_narration_under_a_mail():
    text = "From: Ann\nTo: Bo\n\nThe key is in the jar.\n\nBo moves the key to the bag."
    assert split(text)[1] == ["Ann (mail to Bo): The key is in the jar.", text.splitlines()[-1]]


def test_an_old_mail_does_not_undo_a_newer_one():
    trace = symtom.read(
        "Ann (mail to Bo): The party is on Monday.\n"
        "Ann (mail to Bo and Cy): The party is on Friday.\n"
        "Ann (mail to Bo, forwarded by Bo to Cy and Di): The party is on Monday.",
        reader="plain",
    )
    days = [
        trace.ask(f"When does {x} think the party is?").answer for x in ("Ann", "Bo", "Cy", "Di")
    ]
    assert days == ["Friday", "Friday", "Friday", "Monday"]
