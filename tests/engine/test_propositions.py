"""Beliefs about values, deeds, guises, wants and feelings, as a careful adult would give them."""

import pytest

import symtom

HALL = "Ann, Bo and Cy are in the hall. "
KEY = HALL + "The key is in the jar. "
MOVED = KEY + "Ann leaves. Bo moves the key to the bag. "
APART = "Ann is in the attic. Bo is in the garden. "
LETTER = APART + "Ann writes to Bo that the party is on Monday. "
APPLE = HALL + "The apple is in the box. Ann wants the apple. "
TIN = 'Ann is in the shed. The tin contains nails. The label on the tin says "tea". '
TALK = (
    "Ann: The party is on Monday.\nBo: That suits me.\nAnn: The cake is in the fridge.\nBo: Good.\n"
)

CASES = {
    "values of several kinds hold together": (HALL + "The concert is on Monday. The concert is at eight. The concert is in room 4. The fare is 12 euros.", {
        "What day is the concert?": "Monday",
        "What time is the concert?": "eight",
        "Where is the concert?": "room 4",
        "How much is the fare?": "12 euros",
        "Is the concert on Friday?": "no",
    }),
    "opposites": (HALL + "Di is alive. Di is not ill.", {
        "Is Di dead?": "no",
        "Is Di alive?": "yes",
        "Does Bo think Di is ill?": "no",
        "Is Di well?": "yes",
    }),
    "a new value replaces only its own kind": (HALL + "The concert is on Monday. The concert is at eight. Ann leaves. Bo changes the concert to Sunday.", {
        "What day does Ann think the concert is?": "Monday",
        "What day does Cy think the concert is?": "Sunday",
        "What day does Cy think Ann thinks the concert is?": "Monday",
        "What time is the concert?": "eight",
        "Who changed the concert?": "Bo",
        "Does Ann know what day the concert is?": "no",
    }),
    "values of no known kind coexist": (HALL + "The soup is spicy. The soup is lumpy.", {
        "Is the soup spicy?": "yes",
        "Is the soup lumpy?": "yes",
    }),
    "true and perceived by nobody": (HALL + "The fare is 12 euros. In fact, the fare is 15 euros. In fact, the key is in the jar.", {
        "How much is the fare?": "15 euros",
        "How much does Ann think the fare is?": "12 euros",
        "Where does Bo think the key is?": "unknown",
        "Who knows where the key is?": "nobody",
    }),
    "an open deed and a secret one": (HALL + "Ann breaks the plate. Bo secretly poisons the soup.", {
        "Who does Cy think broke the plate?": "Ann",
        "Who poisoned the soup?": "Bo",
        "Does Cy know that the soup is poisoned?": "no",
        "Does Bo think the soup is poisoned?": "yes",
    }),
    "any names, nouns and verbs": ("Zsofi and Oluwa are in the foundry. Zsofi calibrates the theodolite. Oluwa leaves. Zsofi puts the sprocket in the crucible.", {
        "Who calibrated the theodolite?": "Zsofi",
        "Did Oluwa see Zsofi calibrate the theodolite?": "yes",
        "Where does Oluwa think the sprocket is?": "unknown",
    }),
    "a result shows, and its doer does not": ("Ann is in the hall. Ann breaks the plate. Ann poisons the soup. Ann leaves. Bo enters the hall.", {
        "Does Bo know that the plate is broken?": "yes",
        "Who does Bo think broke the plate?": "unknown",
        "Does Bo know who broke the plate?": "no",
        "Does Bo think the soup is poisoned?": "no",
    }),
    "a false culprit": ("Ann is in the hall. Cy is in the garden. Ann breaks the plate. Bo enters the hall. Ann falsely tells Bo that Cy broke the plate.", {
        "Who does Bo think broke the plate?": "Cy",
        "Who does Ann think Bo thinks broke the plate?": "Cy",
        "Who does Ann think broke the plate?": "Ann",
        "Did Cy break the plate?": "no",
        "Did Ann lie to Bo?": "yes",
    }),
    "a thing is taken for what it seems until tested or explained": (HALL + "The candle looks like an apple. Ann touches the candle. Ann privately tells Cy that the candle is not an apple.", {
        "Does Bo think the candle is an apple?": "yes",
        "Does Ann think the candle is an apple?": "no",
        "Does Cy think the candle is an apple?": "no",
        "What does the candle look like?": "apple",
        "Is the candle an apple?": "no",
    }),
    "a narrated disguise": (HALL + "Ann is disguised as the sailor. Ann breaks the plate.", {
        "Who does Bo think broke the plate?": "sailor",
        "Who does Ann think broke the plate?": "Ann",
        "Who broke the plate?": "Ann",
        "Does Bo know that the sailor is Ann?": "no",
        "Who is the sailor?": "Ann",
    }),
    "seeing a disguise go on": ("Ann and Bo are in the hall. Ann dresses up as the sailor. Cy enters the hall. Ann breaks the plate.", {
        "Who does Bo think broke the plate?": "Ann",
        "Who does Cy think broke the plate?": "sailor",
    }),
    "being told of a disguise": (HALL + "Ann is disguised as the sailor. Ann privately tells Bo that Ann is disguised as the sailor. Ann breaks the plate.", {
        "Who does Bo think broke the plate?": "Ann",
        "Who does Cy think broke the plate?": "sailor",
    }),
    "speech aloud, in private and false": (HALL + "In fact, the party is on Monday. Ann tells Bo that the fare is 12 euros. Ann privately tells Bo that Di is ill. Ann falsely tells Cy that the party is on Friday.", {
        "How much does Cy think the fare is?": "12 euros",
        "Does Bo think Di is ill?": "yes",
        "Does Cy think Di is ill?": "no",
        "When does Cy think the party is?": "Friday",
        "When is the party?": "Monday",
    }),
    "narration yields to a stated belief": (KEY + "Ann thinks that the key is in the bag.", {
        "Where does Ann think the key is?": "bag",
        "Where does Bo think the key is?": "jar",
        "Where is the key?": "jar",
    }),
    "narration yields to an action": (KEY + "Ann heads for the bag to get the key.", {
        "Where does Ann think the key is?": "bag",
    }),
    "a stated belief sets one mind, to any depth": (HALL + "Ann thinks that Bo thinks that Cy thinks that the key is in the jar.", {
        "Where does Ann think Bo thinks Cy thinks the key is?": "jar",
        "Where does Ann think the key is?": "unknown",
        "Where does Bo think Cy thinks the key is?": "unknown",
    }),
    "knowing makes it true": (HALL + "Ann knows that the party is on Monday.", {
        "When is the party?": "Monday",
        "Does Ann know when the party is?": "yes",
        "When does Bo think the party is?": "unknown",
    }),
    "knowing needs belief and truth": (MOVED, {
        "Does Ann know that the key is in the jar?": "no",
        "Does Ann know that the key is in the bag?": "no",
        "Does Cy know that the key is in the bag?": "yes",
        "Does Cy know who moved the key?": "yes",
    }),
    "someone who asks does not know": (KEY + "Bo asks Ann where the key is.", {
        "Does Bo know where the key is?": "no",
        "Does Ann know where the key is?": "yes",
    }),
    "distrust": (HALL + "Ann tells Bo that the party is on Monday. Bo does not believe Ann.", {
        "When does Bo think the party is?": "unknown",
        "When does Ann think Bo thinks the party is?": "Monday",
        "When does Cy think the party is?": "Monday",
    }),
    "distrust that is shown": (HALL + "Ann tells Bo that the party is on Monday. Bo tells Ann that Bo does not believe Ann.", {
        "Does Ann think Bo thinks the party is on Monday?": "no",
    }),
    "a message arrives": (LETTER, {
        "When does Bo think the party is?": "Monday",
        "When does Ann think Bo thinks the party is?": "Monday",
    }),
    "a lost message": (LETTER + "The message does not reach Bo.", {
        "When does Bo think the party is?": "unknown",
        "When does Ann think Bo thinks the party is?": "Monday",
    }),
    "a sender who learns of the loss": (LETTER + "The message does not reach Bo. Ann knows that the message does not reach Bo.", {
        "When does Ann think Bo thinks the party is?": "unknown",
    }),
    "messages that can go astray": ("Messages can go astray. " + LETTER, {
        "When does Bo think the party is?": "Monday",
        "Does Ann know that Bo thinks the party is on Monday?": "no",
    }),
    "a reply settles it": ("Messages can go astray. " + LETTER + "Bo replies to Ann.", {
        "Does Ann know that Bo thinks the party is on Monday?": "yes",
    }),
    "someone who cannot read": (TIN + "Bo cannot read. Bo and Cy enter the shed.", {
        "What does Bo think is in the tin?": "unknown",
        "What does Cy think is in the tin?": "tea",
    }),
    "deafness that is known": (HALL + "Bo cannot hear. Ann tells Cy that the party is on Monday.", {
        "When does Bo think the party is?": "unknown",
        "When does Ann think Bo thinks the party is?": "unknown",
    }),
    "deafness that is not known": (HALL + "In fact, Bo cannot hear. Ann tells Cy that the party is on Monday.", {
        "When does Bo think the party is?": "unknown",
        "When does Ann think Bo thinks the party is?": "Monday",
    }),
    "a thing out of sight": (KEY + "Bo cannot see the key. Ann moves the key to the bag.", {
        "Does Bo think the key is in the bag?": "no",
        "Where does Cy think the key is?": "bag",
    }),
    "common knowledge": (MOVED + "Bo phones Ann. Bo tells Ann that the key is in the bag.", {
        "Does everyone know where the key is?": "yes",
        "Is it common knowledge that the key is in the bag?": "no",
        "Is it common knowledge among Bo and Cy that the key is in the bag?": "yes",
    }),
    "common knowledge by witnessing together": (KEY + "Bo moves the key to the bag.", {
        "Is it common knowledge that the key is in the bag?": "yes",
    }),
    "letters make no common knowledge": (APART + "Ann knows that the party is on Monday. Ann writes to Bo that the party is on Monday. Bo replies to Ann.", {
        "Is it common knowledge that the party is on Monday?": "no",
    }),
    "what if": (MOVED, {
        "If Ann had stayed, where would she look for the key?": "bag",
        "If Bo had not moved the key, where would it be?": "jar",
        "If Ann had not left, would she know where the key is?": "yes",
    }),
    "a turn is heard by those present": ("Ann: The party is on Monday.\nBo: I see.\nCy leaves.\nAnn: The cake is in the fridge.", {
        "When does Cy think the party is?": "Monday",
        "Where does Bo think the cake is?": "fridge",
        "Where does Cy think the cake is?": "unknown",
    }),
    "leaving by one's own words": (TALK + "Bo: Back in a minute.\nAnn: The key is in the jar.", {
        "Where does Bo think the cake is?": "fridge",
        "Where does Bo think the key is?": "unknown",
    }),
    "silence is not absence": (TALK + "Cy: I agree.", {
        "When does Cy think the party is?": "Monday",
    }),
    "a late greeting, and a recap": (TALK + "Cy: Hi everyone, what are you talking about?\nAnn: The party is on Monday.", {
        "When does Cy think the party is?": "Monday",
        "Where does Cy think the cake is?": "unknown",
    }),
    "an aside": ("Ann: Here we are.\nCy: So we are.\nAnn (aside to Bo): The key is in the jar.", {
        "Where does Bo think the key is?": "jar",
        "Where does Cy think the key is?": "unknown",
    }),
    "wants are private until said": (HALL + "Ann wants the apple. Ann likes carrots. Ann dislikes cookies. Ann privately tells Bo that Ann wants the apple.", {
        "What does Ann want?": "apple",
        "What does Bo think Ann wants?": "apple",
        "What does Cy think Ann wants?": "unknown",
        "Does Ann like carrots?": "yes",
        "Does Ann like cookies?": "no",
        "Does Bo know that Ann likes carrots?": "no",
    }),
    "others go by the feeling that is shown": (HALL + "Ann feels sad. Ann looks happy. Cy is afraid.", {
        "How does Ann feel?": "sad",
        "How does Bo think Ann feels?": "happy",
        "Is Cy afraid?": "yes",
        "Does Bo know that Cy is afraid?": "no",
    }),
    "people act on what they believe": (APPLE + "Ann leaves. Bo moves the apple to the bag. Ann returns.", {
        "Where will Ann go?": "box",
        "Will Ann go to the bag?": "no",
    }),
    "people choose what they like": (HALL + "Ann likes carrots. Ann dislikes cookies.", {
        "Will Ann choose the carrots or the cookies?": "carrots",
    }),
    "people keep away from what they avoid": (HALL + "Ann wants to avoid the spider. Ann thinks that the spider is in the shed. In fact, the spider is in the garage.", {
        "Will Ann go to the shed or the garage?": "garage",
    }),
    "an action and a want show a belief": (HALL + "Ann tells Bo that Ann wants the apple. Ann heads for the box.", {
        "Where does Ann think the apple is?": "box",
        "Where does Bo think Ann thinks the apple is?": "box",
    }),
    "glad by belief, not by truth": (HALL + "Ann wants the apple. Ann thinks that Ann has the apple. In fact, the apple is in the bin.", {
        "Is Ann happy or sad?": "happy",
    }),
    "sad, and surprised": (APPLE + "Ann leaves. Bo eats the apple. Ann returns. Ann opens the box.", {
        "Is Ann happy or sad?": "sad",
        "Is Ann surprised?": "yes",
        "Is Bo surprised?": "no",
    }),
    "afraid of what is believed to be there": (HALL + "Ann wants to avoid the spider. Ann thinks that the spider is in the hall.", {
        "Is Ann afraid?": "yes",
    }),
    "the told deeds are complete": (MOVED, {
        "Did Cy move the key?": "no",
        "Did Bo break the jar?": "no",
        "Who opened the jar?": "nobody",
        "Did Cy leave?": "no",
    }),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_everyday(name):
    story, expected = CASES[name]
    trace = symtom.read(story, reader="plain")
    assert [sentence.text for sentence in trace.sentences if sentence.status != "read"] == []
    assert {question: trace.ask(question).answer for question in expected} == expected


def test_why_gives_the_want_the_belief_and_the_sentence_that_was_missed():
    trace = symtom.read(APPLE + "Ann leaves. Bo moves the apple to the bag. Ann returns.")
    reason = trace.ask("Why will Ann go to the box?").answer or ""
    parts = ["wants the apple", "the apple is in the box", "sentence 2", "missed sentence 5"]
    assert [part for part in parts if part not in reason] == [], reason


@pytest.mark.parametrize(
    "question",
    [
        "Where will Zachary look for the key?",
        "Where is the umbrella?",
        "What colour is the key?",
        "How old is Ann?",
        "Why did Bo move the key?",
        "Is the key rusty?",
        "Where was Ann yesterday?",
        "Who bought the jar last year?",
    ],
)
def test_what_the_story_never_gives_gets_no_answer_and_a_reason(question):
    answer = symtom.read(MOVED).ask(question)
    assert (answer.answer, answer.by) == (None, None)
    assert answer.warnings


@pytest.mark.parametrize(
    "ending", ['Kept as told: "Cy had a go at the jar with a hammer".', "Whereupon, crash, Cy did for it."]
)  # fmt: skip
@pytest.mark.parametrize("question", ["Did Cy break the jar?", "Who broke the jar?"])
def test_the_deeds_are_not_complete_where_a_sentence_could_tell_of_more(ending, question):
    assert symtom.read(MOVED + ending, reader="plain").ask(question).answer is None


def test_a_false_belief_no_belief_and_no_answer_are_kept_apart():
    trace = symtom.read(MOVED + "Di enters the hall.")
    answers = [
        trace.ask(f"Where does {name} think the key is?") for name in ("Ann", "Di", "Zachary")
    ]
    assert [(a.answer, a.by) for a in answers] == [
        ("jar", "graph"),
        ("unknown", "graph"),
        (None, None),
    ]


def test_two_facts_about_one_pair_are_two_edges_of_a_multigraph():
    trace = symtom.read(HALL + "Ann wants the plate. Ann breaks the plate.")
    edges = trace.graph(multi=True)["Ann"]["plate"].values()
    assert {(edge["relation"], edge["sentence"]) for edge in edges} == {("wants", 2), ("broke", 3)}
    assert not trace.graph().is_multigraph()
    assert trace.graph().edges["Ann", "plate"]["relation"] == "broke"
    assert trace.graph("Bo", multi=True).number_of_edges("Ann", "plate") == 1


RUN_ON = (
    "Ann puts the key in the jar, then she leaves the hall, Bo moves the key to the bag, "
    "he looks inside the tin, he moves the key to the box and then Ann comes back."
)


def test_a_run_on_sentence_is_stepped_clause_by_clause_under_one_number():
    trace = symtom.read(f"Ann and Bo are in the hall. {RUN_ON}")
    within = [stop for stop in trace.stops if 1 < stop <= 2]
    assert (len(trace), trace.stops[:2], within[-1]) == (2, [0, 1], 2)
    assert len(within) == len(trace.sentences[1].clauses) >= 5
    followed = [answer.answer for _, answer in trace.answers("Where does Bo think the key is?")]
    assert list(dict.fromkeys(followed)) == ["unknown", "jar", "bag", "box"]
    assert trace.graph("Ann").edges["key", "jar"]["sentence"] == 2


def test_short_sentences_are_one_step_each():
    assert symtom.read(KEY + "Ann leaves and Bo moves the key to the bag.").stops == [0, 1, 2, 3]


def test_a_sentence_about_the_cast_is_not_dropped_in_silence():
    trace = symtom.read(
        "Al and Bo are in the hall. Al puts the key in the jar. Al se va. Bo moves the key to the bag."
    )
    assert trace.read_as(3) != "Nothing happens."
    answer = trace.ask("Where will Al look for the key?")
    assert answer.answer in ("jar", None) or any("entence 3" in w for w in answer.warnings)
