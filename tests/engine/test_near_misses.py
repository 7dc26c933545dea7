"""Wordings that lie close to another, and must not get its answer."""

import pytest

import symtom

HALL = "Ann, Bo and Cy are in the hall. "
KEY = HALL + "Ann puts the key in the jar. Ann leaves. Bo moves the key to the bag. "
TALK = HALL + "The talk is at 2 pm. The book costs $25. Ann leaves. Bo moves the talk to 4:30 pm. "
GUARD = HALL + "Cy is disguised as a guard. Di enters the hall. Cy takes the ring. "
ROOMS = "Ann is in the attic. Bo is in the cellar. Bo goes to the attic. "
# fmt: off
CASES = [
    (TALK, "Is the talk at 16:30?", "yes"),
    (TALK, "Is the talk at half past four?", "yes"),
    (TALK, "Is the talk at 4:30 am?", "no"),
    (TALK, "Does Ann think the talk is at 2pm?", "yes"),
    (TALK, "Does Ann think the talk is at two?", "yes"),
    (TALK, "Does the book cost twenty-five dollars?", "yes"),
    (TALK, "Does the book cost 25 euros?", "no"),
    (TALK, "When will Ann turn up for the talk?", "2 pm"),
    (TALK + "Bo tells Di that the talk is at 16:30.", "Did Bo lie?", "no"),
    (TALK + "The talk is delayed to 6 pm.", "When is the talk?", "6 pm"),
    ("The quiz is on Monday. Ann and Bo are in the hall. Ann leaves. Bo moves the quiz to Friday.", "When does Ann think the quiz is?", "Monday"),
    (HALL + "The interview is in the library. Bo changes the interview to the canteen.", "Where is the interview?", "canteen"),
    (KEY, "Does Ann correctly believe that the key is in the jar?", "no"),
    (KEY, "Does Bo wrongly think the key is in the bag?", "no"),
    (KEY, "Who wrongly thinks the key is in the jar?", "Ann"),
    (KEY, "Where did the key start?", "jar"),
    (KEY, "In which sentence did Ann leave?", "sentence 3"),
    (KEY, "In which mood did Ann leave?", None),
    (KEY, "Was Ann fooled?", "yes"),
    (KEY, "Did anyone see Ann leave?", "yes"),
    (KEY, "Did Bo meet Cy?", None),
    (KEY + "Ann returns.", "Who stayed in the hall?", "Bo and Cy"),
    (KEY + "Ann returns.", "How many people were in the hall the whole time?", "2"),
    (KEY + "Cy leaves. Ann returns.", "Who left while Ann was out?", "Cy"),
    (KEY + "Di enters the hall.", "Was everyone ever in the hall at the same time?", "no"),
    (KEY + "Di enters the hall. Di moves the key to the tin.", "If Di had not come in, where would the key be?", "bag"),
    (KEY + "Cy tells Ann that the key is in the bag.", "Who told the truth?", "Cy"),
    (KEY + "Cy texts Ann that the key is in the bag.", "Did Cy text Ann?", "yes"),
    (KEY + "Cy tells Ann that the key is in the bag.", "If Cy had not told Ann, where would she look?", "jar"),
    (KEY + "Bo empties the bag.", "Is the key in the bag?", "no"),
    (HALL + "The key is in the jar. Bo leaves at 5 pm. Ann moves the key to the bag.", "Where does Bo think the key is?", "jar"),
    (HALL + "The key is in the jar. Bo throws the peel away. Ann moves the key to the bag.", "Where does Bo think the key is?", "bag"),
    (HALL + "The key is in the jar. Bo pretends that the key is in the bag.", "Where does Bo think the key is?", "jar"),
    (HALL + "The key is in the jar. Bo leaves. Bo eats a pear. Ann moves the key to the bag.", "Where does Bo think the key is?", "jar"),
    (HALL + "The key is in the jar. Bo leaves. Bo phones his sister. Ann moves the key to the bag.", "Where does Bo think the key is?", "jar"),
    (KEY, "Did Cy take the key out of the jar?", "no"),
    (KEY, "In Ann's absence, who moved the key?", "Bo"),
    (GUARD, "Does Di know that the guard is Cy?", "no"),
    (KEY + "Cy leaves. Ann returns.", "Who left and came back?", "Ann"),
    (KEY + "Cy leaves. Bo leaves.", "Who left right after Ann?", "Cy"),
    (KEY + "Bo moves the key to the jar.", "Has the key been in the jar the whole time?", "no"),
    (KEY + "Ann returns. Ann leaves.", "The first time Ann left, where was the key?", "jar"),
    (KEY, "Where is the key? Thanks!", "bag"),
    (HALL + "Ann closes the case. Ann leaves. Bo opens the case.", "Does Ann think the case is closed?", "yes"),
    (HALL + "Ann closes the case. Ann leaves. Bo opens the case.", "Is the case closed?", "no"),
    (KEY + "Bo tells Cy about the key. Bo leaves.", "Did Bo tell Cy about the key before he left?", "yes"),
    (HALL + "Ann gives the cup to Bo.", "Who has never had the cup?", "Cy"),
    (HALL + "Bo leaves with Ann.", "Is Cy alone?", "yes"),
    (HALL + "Bo gets angry.", "How does Bo feel?", "angry"),
    (HALL + "Bo takes the cup. Bo drops the cup.", "Does Bo have the cup?", "no"),
    (HALL + "Bo touches the soap.", "Did Bo touch the soap?", "yes"),
    (HALL + "Bo breaks the cup.", "Did Bo damage the cup?", None),
    (HALL + "Bo rings the bell.", "Who rang the bell?", "Bo"),
    (HALL + "Bo puts the photo in the jar.", "Where is the photo?", "jar"),
    (HALL + "Ann gives the cup to Bo. Bo puts the cup in the jar.", "Who had the cup last?", "Bo"),
    (HALL + "Ann gives the cup to Bo.", "Bo gets the cup from ___.", "Ann"),
    (HALL + "The soap looks like a cake. The soap is on the plate. Di enters the hall.", "What does Di think is on the plate?", "cake"),
    (GUARD, "Is Cy disguised?", "yes"),
    (GUARD, "Who does Di think has the ring?", "guard"),
    (GUARD + "Cy removes the disguise.", "Is Cy disguised?", "no"),
    (ROOMS, "Are Ann and Bo in the same room?", "yes"),
    (ROOMS, "Did Bo visit the attic?", "yes"),
    (ROOMS, "Where did Bo start?", "cellar"),
    ("Ann is in the wood. Ann poisons the apple. Bo is in the shed. Ann enters the shed. Ann gives the apple to Bo.", "Where is Ann?", "shed"),
]
# fmt: on


@pytest.mark.parametrize(("story", "question", "expected"), CASES)
def test_it_is_answered_rightly_or_not_at_all(story, question, expected):
    trace = symtom.read(story, reader="plain")
    answer = trace.ask(question)
    assert answer.answer == expected
    if expected:
        assert answer.warnings == ()
        assert trace.ask("?", asked_as=answer.asked_as).answer == expected


@pytest.mark.parametrize(
    "question", ["Did Bo steal the key?", "Where should Ann look for the key?"]
)
def test_a_word_that_may_mean_more_is_warned_of(question):
    assert symtom.read(KEY, reader="plain").ask(question).warnings


@pytest.mark.parametrize("sentence", ["Bo leaves a note.", "Bo has a cold.", "Bo takes the bus."])
def test_the_plain_reader_declines_an_idiom(sentence):
    assert symtom.read(HALL + sentence, reader="plain").sentences[1].status == "unread"
