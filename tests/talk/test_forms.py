"""One conversation gives the same sentences in every form, however it was saved."""

import io
import zipfile

import pytest

import symtom
from symtom.reading.text import decode, split

TALK = [
    "Ann: The van is booked. It comes at noon.",
    "Bo: Good, I will bring rope.",
    "Bo leaves.",
    "Zoë enters.",
    "Zoë: Do we need boxes?",
    "Ann: Only six.",
]

FORMS = {
    "turns": "\n".join(TALK),
    "cues before": """\
Ann: The van is booked. It comes at noon.
Bo [leaving]: Good, I will bring rope.
Zoë (entering): Do we need boxes?
Ann: Only six.""",
    "cues after": """\
ANN: The van is booked. (beat) It comes at noon.
BO: Good, I will bring rope. (He walks out.)
ZOË: [comes in] Do we need boxes?
ANN: Only six.""",
    "markdown": """\
**Ann:** The van is booked. It comes at noon.

**Bo**: Good, I will bring rope.

*Bo leaves the room.*

*Zoë walks in.*

**Zoë:** Do we need boxes?

**Ann:** Only six.""",
    "bare notices": """\
Ann: The van is booked. It comes at noon.
Bo: Good, I will bring rope.
-- Bo has left the call --
Zoë joined the call.
Zoë: Do we need boxes?
Ann: Only six.""",
    "play with stops": """\
ACT I

ANN. The van is booked.
It comes at noon.

BO. Good, I will bring rope.   [_Exit._

Enter ZOË, in haste.

ZOË. Do we need boxes?

ANN. Only six.

CURTAIN""",
    "play with names apart": """\
SCENE 1. A yard.
ANN
The van is booked.
It comes at noon.
BO
Good, I will bring rope.
Exit
Enter ZOË
ZOË
Do we need boxes?
ANN
Only six.""",
    "screenplay": """\
FADE IN:

                    ANN
          The van is booked. It comes
          at noon.

                    BO
          Good, I will bring rope.

Bo hurries off. ZOË (30s) walks in.

                    ZOË
               (beat)
          Do we need boxes?

                    ANN (CONT'D)
          Only six.

                                        FADE OUT.""",
    "android": """\
3/9/24, 9:01\u202fAM - Messages and calls are end-to-end encrypted. No one else can read them.
3/9/24, 9:02\u202fAM - Ann: The van is booked.
It comes at noon.
3/9/24, 9:03\u202fAM - Ann: <Media omitted>
3/9/24, 9:03\u202fAM - Bo: Good, I will bring rope. <This message was edited>
3/9/24, 9:04\u202fAM - Bo left
3/9/24, 9:04\u202fAM - Ann changed the subject from "Move" to "Move: Sunday"
3/9/24, 9:05\u202fAM - Ann added Zoë
3/9/24, 9:06\u202fAM - Zoë: This message was deleted
3/9/24, 9:06\u202fAM - Zoë: Do we need boxes?
3/9/24, 9:07\u202fAM - Ann: Only six.""",
    "iphone": """\
[09.03.24, 09:01:00] Movers: \u200eMessages and calls are end-to-end encrypted.
[09.03.24, 09:02:10] Ann: The van is booked
It comes at noon.
\u200e[09.03.24, 09:02:30] Ann: \u200eimage omitted
[09.03.24, 09:03:00] Bo 🚚: Good, I will bring rope.
[09.03.24, 09:04:00] Bo 🚚: \u200eBo 🚚 left
[09.03.24, 09:05:00] ~\u202fZoë: \u200eYou added ~\u202fZoë
[09.03.24, 09:06:00] ~\u202fZoë: Do we need boxes?
[09.03.24, 09:07:00] Ann: Only six.""",
    "slack": """\
Saturday, March 9th

Ann  9:02 AM
The van is booked.
It comes at noon.
:+1:
2

Bo :truck:  9:03 AM
Good, I will bring rope. (edited)
2 replies
Last reply 3 days ago
9:04
left #move.
Today
Zoë  9:05 AM
was added to #move by Ann.
9:06
Do we need boxes?
Ann  9:07 AM
Only six.""",
    "slack with times apart": """\
Ann
  9:02 AM
The van is booked. It comes at noon.
Bo
  9:03 AM
Good, I will bring rope.
Bo
  9:04 AM
left #move.
Zoë
  9:05 AM
joined #move.
Zoë
  9:06 AM
Do we need boxes?
Ann
  9:07 AM
Only six.""",
    "discord": """\
Ann — 09/03/2024 09:02
The van is booked. It comes at noon.
Bo — Yesterday at 9:03 AM
Good, I will bring rope.
Bo left the group. — Yesterday at 9:04 AM
Ann added Zoë to the group. — Today at 9:05 AM
Zoë — Today at 9:06 AM
Do we need boxes?
Ann — Today at 9:07 AM
Only six.""",
    "old zoom": """\
09:02:00\t From  Ann : The van is booked. It comes at noon.
09:03:00\t From  Bo  to  Everyone : Good, I will bring rope.
09:04:00\t Bo left the meeting
09:05:00\t Zoë (she/her) joined the meeting
09:06:00\t From  Zoë (she/her) : Do we need boxes?
09:07:00\t From  Ann : Only six.""",
    "new zoom": """\
2024-03-09 09:02:00 From Ann to Everyone:
\tThe van is booked.
\tIt comes at noon.

2024-03-09 09:02:30 From Bo to Everyone:
\tReacted to "The van is..." with 👍

2024-03-09 09:03:00 From Bo to Everyone:
\tGood, I will bring rope.

2024-03-09 09:04:00 Bo has disconnected
2024-03-09 09:05:00 Zoë was admitted from the waiting room
2024-03-09 09:06:00 From Zoë To Everyone:
\tDo we need boxes?

2024-03-09 09:07:00 From Ann to Everyone:
\tOnly six.""",
    "teams": """\
Ann   0:03
The van is booked. It comes at noon.

Bo   0:09
Good, I will bring rope.

Bo left the meeting

Zoë joined the meeting

Zoë   1:15
Do we need boxes?

Ann   1:20
Only six.""",
    "irssi": """\
--- Log opened Sat Mar 09 09:00:00 2024
09:02 <@ann> The van is \x02booked\x02. It comes at noon.
09:03 < bo> Good, I will bring rope.
09:04 -!- bo [~bo@example.org] has quit [Ping timeout: 240 seconds]
09:05 -!- zoë [~z@example.org] has joined #move
09:05 -!- mode/#move [+v zoë] by ann
09:05 -!- zoë is now known as zed
09:06 <+zed> Do we need boxes?
09:07 <@ann> Only six.""",
    "weechat": """\
2024-03-09 09:02:00\t@ann\tThe van is booked. It comes at noon.
2024-03-09 09:03:00\tbo\tGood, I will bring rope.
2024-03-09 09:04:00\t<--\tann has kicked bo (see you)
2024-03-09 09:05:00\t-->\tzoë (~z@example.org) has joined #move
2024-03-09 09:05:00\t--\tMode #move [+v zoë] by ann
2024-03-09 09:06:00\t+zoë\tDo we need boxes?
2024-03-09 09:07:00\t@ann\tOnly six.""",
    "znc": """\
[09:02:00] <ann> The van is booked. It comes at noon.
[09:03:00] <bo> Good, I will bring rope.
[09:04:00] *** Parts: bo (~bo@example.org) (Leaving)
[09:05:00] *** Joins: zoë (~z@example.org)
[09:06:00] <zoë> Do we need boxes?
[09:07:00] <ann> Only six.""",
    "hexchat": """\
**** BEGIN LOGGING AT Sat Mar  9 09:00:00 2024

Mar 09 09:02:00 <ann>\tThe van is booked. It comes at noon.
Mar 09 09:03:00 <bo>\tGood, I will bring rope.
Mar 09 09:04:00 *\tbo (~bo@example.org) has left #move
Mar 09 09:05:00 *\tzoë (~z@example.org) has joined
Mar 09 09:06:00 <zoë>\tDo we need boxes?
Mar 09 09:07:00 <ann>\tOnly six.""",
    "irc with no times": """\
<ann> The van is booked. It comes at noon.
<bo> Good, I will bring rope.
* bo was kicked by ann (bye)
* Joins: zoë (z@example.org)
<zoë> Do we need boxes?
<ann> Only six.""",
    "webvtt": """\
WEBVTT

a1/1-0
00:00:01.000 --> 00:00:03.000 align:start
<v Ann>The van is booked. It comes</v>

a1/1-1
00:00:03.000 --> 00:00:04.000
<v Ann>at <i>noon</i>.</v>

00:05.000 --> 00:07.000
<v.loud Bo>Good, I will
bring rope.

00:07.000 --> 00:08.000
[Bo leaves]

00:08.000 --> 00:09.000
[music]

NOTE Zoë joined the call

00:09.000 --> 00:10.000
<v Zoë>Do we need boxes?</v> <v Ann>Only six.</v>""",
    "subrip": """\
1
00:00:01,000 --> 00:00:03,000
ANN: The van is booked.

2
00:00:03,000 --> 00:00:04,000
It comes at noon.

3
00:00:05,000 --> 00:00:07,000
BO: Good, I will bring rope.

4
00:00:07,000 --> 00:00:08,000
(Bo goes out. Zoë comes in.)

5
00:00:09,000 --> 00:00:10,000
- ZOË: Do we need boxes?
- ANN: Only six.""",
}

STAMPS = [
    "9:0{} ", "[09:0{}] ", "(9:0{}:30 pm) ", "09:0{} - ", "09:0{} | ", "9.0{} ", "[9:0{} AM]",
    "2024-03-09T09:0{}:00Z ", "[2024-03-09 09:0{}:00.120 +0100] ", "09/03/2024, 09:0{} - ",
    "9.3.2024 klo 9.0{} - ", "2024/3/9 下午9:0{} - ", "9/3/24, 9:0{}\u00a0p.\u00a0m. - ",
    "[9:0{} pm, 09/03/2024] ", "9 Mar 2024, 09:0{} - ", "[March 9th, 2024 at 9:0{} PM] ",
    "24. 3. 9. 오후 9:0{} - ", "Sat 09:0{} ", "09-03-2024 09:0{}: ",
]  # fmt: skip
every_form = pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)


@every_form
def test_every_form(text):
    assert split(text) == ("", TALK)


@every_form
@pytest.mark.parametrize("title", ["Moving day\n\n", "Moving day\n", "# Moving day\n"])
def test_a_title_above_it(text, title):
    assert split(title + text) == ("Moving day", TALK)


@every_form
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-8", " \n")]
)
def test_as_it_is_saved(text, encoding, end):
    assert split(decode(f"\n{text}\n\n".replace("\n", end).encode(encoding))) == ("", TALK)


@pytest.mark.parametrize("stamp", STAMPS)
def test_every_spelling_of_the_time(stamp):
    lines = [line.replace("leaves.", "left").replace("enters.", "joined") for line in TALK]
    assert split("\n".join(stamp.format(n) + line for n, line in enumerate(lines))) == ("", TALK)


@pytest.mark.parametrize("name", ["_chat.txt", "WhatsApp Chat with Movers.txt"])
def test_a_zipped_export(name):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("photo.jpg", bytes(2_000_000))
        archive.writestr(name, FORMS["iphone"])
    assert [one.text for one in symtom.load(packed.getvalue(), reader="plain").sentences] == TALK


@pytest.mark.parametrize(("name", "cause"), [("_chat.txt", "limit"), ("word/document.xml", "Word")])
def test_other_zip_files(name, cause):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, "a" * 5_000_000)
    with pytest.raises(symtom.SymToMError, match=cause):
        decode(packed.getvalue())
