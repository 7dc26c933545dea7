"""The sentence forms that the plain reader accepts, as a table.

In a template, `a|b` are alternatives, `_` joins the words of one alternative, `~` marks a verb
in any present or past form, `[...]` is optional, a word in capitals is a macro, and `{...}` is a
slot (see `phrases.SLOTS`). Earlier forms win.
"""

from typing import Any

from symtom.words import table

MACROS = {
    "BE": "is|am|are|was|were",
    "NOT": "does_not|do_not|did_not|cannot|could_not|never",
    "IN": "in|inside|inside_of|within",
    "AT": "in|at|inside|on",
    "FROM": "from|out_of|off|off_of|from_inside|from_under|from_behind|out_from",
    "THERE": "there|here|present|nearby",
    "WALK": "go~|walk~|run~|step~|move~|head~|hurry~|rush~|wander~|slip~|sneak~|drive~|travel~",
    "PUT": "move~|put~|place~|hide~|drop~|transfer~|store~|set~|slip~|stash~|leave~|lay~|tuck~"
    "|shift~|relocate~|pack~|throw~|toss~|stuff~|keep~|hang~|return~|pour~|bury~|lock~|park~"
    "|conceal~",
    "MOVED": "moved|put|placed|hidden|transferred|relocated|dropped",
    "LIE": "is|are|was|were|lie~|sit~|stand~|remain~|stay~|hang~|is_located|was_located|is_kept|was_kept"
    "|is_stored|was_stored|are_kept|are_stored|is_hidden|was_hidden",
    "TAKE": "take~|grab~|remove~|steal~|get~|fetch~|lift~|pull~|collect~|retrieve~|borrow~"
    "|accept~|snatch~|seize~",
    "GIVE": "give~|hand~|pass~|lend~",
    "SEE": "see~|notice~|hear~|witness~|observe~",
    "PERCEIVE": "see|notice|hear|witness|observe|realise|realize|watch|saw|noticed|heard",
    "WATCH": "watch~|observe~|listen~|listen~_to|look~_on",
    "SPY": "spy~|spy~_on|peek~|peek~_in|peep~|peep~_in|eavesdrop~|eavesdrop~_on|peek~_at",
    "THIS": "this|that|it|it_happen|this_happen|what_happens|what_happened|this_action"
    "|the_move|the_change|the_swap|the_switch",
    "ALL": "everything|anything|all_this|all_of_this|any_of_this|it_all|the_whole_thing|a_thing",
    "SAY": "say~|claim~|announce~|state~|shout~|report~|declare~|explain~|mention~",
    "MESSAGE": "text~|phone~|call~|email~|message~|ring~|whisper~_to|write~_to",
    "TELL": "tell~|inform~|warn~|remind~|say~_to|explain~_to",
    "ALOUD": "out_loud|aloud|everyone|everybody|to_everyone|the_others|the_group",
    "THINK": "think~|believe~|guess~|assume~|suppose~|suspect~|is_sure|was_sure",
    "LABEL": "label|sticker|sign|tag|note|writing",
    "READS": "say~|read~|show~",
    "UNAWARE": "asleep|distracted|blindfolded|daydreaming|napping|sleeping|dozing|not_looking"
    "|not_watching|not_paying_attention|not_listening|fast_asleep|on_the_phone",
    "INTEND": "want~_to|plan~_to|intend~_to|hope~_to|wish~_to|mean~_to|will|would|might|may|could"
    "|should|would_like_to|is_going_to|was_going_to|is_about_to|was_about_to|almost|nearly"
    "|pretend~_to|refuse~_to|forget~_to|promise~_to|decide~_not_to|think~_about|think~_of"
    "|consider~|imagine~|dream~_of|dream~_about|will_not|fail~_to|has_not|have_not",
}

#: Irregular verbs: the past, then the participle where it differs.
IRREGULAR = {
    "go": "went gone", "come": "came come", "run": "ran run", "leave": "left", "put": "put",
    "hide": "hid hidden", "set": "set", "lay": "laid", "throw": "threw thrown", "keep": "kept",
    "hang": "hung", "take": "took taken", "steal": "stole stolen", "get": "got",
    "give": "gave given", "lend": "lent", "see": "saw seen", "hear": "heard", "say": "said",
    "tell": "told", "think": "thought", "ring": "rang rung", "write": "wrote written",
    "read": "read", "find": "found", "shut": "shut", "fall": "fell fallen", "wake": "woke woken",
    "sleep": "slept", "make": "made", "become": "became become", "bring": "brought",
    "hold": "held", "sit": "sat", "mean": "meant", "forget": "forgot forgotten", "lose": "lost",
    "drive": "drove driven", "break": "broke broken", "pay": "paid", "catch": "caught",
    "stand": "stood", "speak": "spoke spoken", "overhear": "overheard", "light": "lit",
    "blow": "blew blown", "eat": "ate eaten", "drink": "drank drunk", "lie": "lied lay",
    "tear": "tore torn", "do": "did done",
}  # fmt: skip
DOUBLING = table(
    "swap step slip drop transfer grab plan stop spot put set get run sit shut forget nap eavesdrop wrap"
)

_DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_PARTS_OF_DAY = ["morning", "afternoon", "evening", "night"]
_TIMES = [
    *(f"on {day}" for day in _DAYS),
    *(
        f"{which} {part}"
        for which in ("in the", "that", "one", "the next")
        for part in _PARTS_OF_DAY
    ),
    *(f"at {time}" for time in ("noon", "night", "midnight", "lunchtime")),
]
#: Words that may open a sentence, with the time that they give it.
LEAD_INS = {
    **dict.fromkeys(["earlier", "earlier on", "earlier that day", "before that", "before this",
                     "previously", "beforehand"], "earlier"),
    **dict.fromkeys(["before leaving", "before she left", "before he left", "before they left",
                     "before she leaves", "before he leaves"], "before leaving"),
    **dict.fromkeys(["then", "after that", "next", "afterwards", "and then"], "then"),
    **dict.fromkeys(["later", "later on", "soon", "meanwhile", "first", "at first", "but", "and",
                     "so", "however", "after a while", "a little later", "a moment later",
                     "a minute later", "a few minutes later", "an hour later", "one day",
                     "the next day", "in the meantime", "at the same time", "initially",
                     "while this action was happening", "while this happens", *_TIMES], ""),
}  # fmt: skip
#: Words and clauses that change nothing, wherever they stand.
ASIDES = (
    "now", "then", "also", "too", "again", "still", "finally", "suddenly", "quickly", "quietly",
    "carefully", "slowly", "gently", "really", "actually", "together", "both", "later", "instead",
    "for the first time", "as well", "publicly", "openly", "truthfully", "honestly",
    "( and only this action )",
    ", without anyone noticing the brief lack of attention , and going back to paying attention "
    "immediately after the action was finished",
)  # fmt: skip
#: Words that say how a thing was done, wherever they stand.
MANNERS: dict[str, dict[str, Any]] = {
    **{word: {"manner": "secret"} for word in ("secretly", "in secret", "stealthily")},
    **{word: {"manner": "private"} for word in ("privately", "in private", "by phone", "by text")},
    **{word: {"lie": True} for word in ("falsely", "untruthfully")},
}

SECRET: dict[str, Any] = {"manner": "secret"}
PRIVATE: dict[str, Any] = {"manner": "private"}

#: (template, the kinds of event that it gives, fields that it fixes).
FORMS: list[tuple[str, str] | tuple[str, str, dict[str, Any]]] = [
    # Coming and going
    ("{who} BE alone AT {goal}", "at alone"),
    ("{who} BE alone", "alone"),
    ("{who} BE THERE", "at"),
    ("{who} BE away|out|outside|elsewhere|absent|gone|not_there|not_here|not_present", "absent"),
    ("{names} BE not|no_longer AT {_place}", "absent"),
    ("{who} BE UNAWARE AT {goal}", "at distract"),
    ("{who} BE UNAWARE", "distract"),
    ("{names} BE AT {goal}", "at"),
    ("{who} stay~|remain~|wait~|stand~|play~|work~|sit~ in|at|inside {place}", "at"),
    ("{who} stay~|wait~|remain~ outside|away", "absent"),
    ("{who} make~ no movements and stay~ in {goal} for {_duration}", "at"),
    ("{who} return~|reenter~|re-enter~|come~_back|get~_back|is_back|was_back [in|inside|home]", "return"),
    ("{who} return~|come~_back|get~_back|is_back|was_back to|into|in|at {goal}", "return"),
    ("{who} return~|come~_back|get~_back from {_thing}", "return"),
    ("{who} reenter~|re-enter~ {goal}", "return"),
    ("{who} WALK back in|inside|home", "return"),
    ("{who} WALK back to|into|in|inside {goal}", "return"),
    ("{who} enter~|arrive~|come~_in|come~_inside|come~_home|get~_home|arrive~_home|show~_up", "enter"),
    ("{who} WALK in", "enter"),
    ("{who} WALK inside|indoors", "enter", {"goal": "indoors"}),
    ("{who} enter~|come~_into|come~_to|come~_in|arrive~_at|arrive~_in {goal}", "enter"),
    ("{who} WALK into|in|inside {goal}", "enter"),
    ("{who} join~ {_people} AT {goal}", "enter"),
    ("{who} join~ {_people}", "enter"),
    ("{who} leave~|exit~|depart~", "leave"),
    ("{who} WALK out|away|off|outside|outdoors|home|upstairs|downstairs [to_play]", "leave"),
    ("{who} WALK [out] for {_thing}", "leave"),
    ("{who} leave~|exit~|depart~_from|depart~ {source}", "leave"),
    ("{who} WALK out_of|away_from {source}", "leave"),
    ("{who} go~_to_sleep|fall~_asleep|doze~_off|nod~_off|sleep~|nap~|take~_a_nap", "distract"),
    ("{who} WALK [out|off|over|up|down|outside|upstairs|downstairs] to|into {goal}", "go"),
    ("{who} WALK from {_thing} to|into {goal}", "go"),
    ("{who} leave~ [{_thing}] for {goal}", "go"),
    # Where things are
    ("{things} LIE {relation} {goal}", "place"),
    ("{things} BE not|no_longer IN {goal}", "place", {"relation": "not in"}),
    ("there BE {things} IN {goal}", "contain"),
    ("there BE {things} {relation} {goal}", "place"),
    ("IN {goal} [,] [there] BE {things}", "contain"),
    ("{goal} contain~|is_full_of|was_full_of|is_filled_with|was_filled_with {things}", "contain"),
    ("{container} hold~ {things}", "contain"),
    ("{goal} has|had {things} inside|in_it|inside_it", "contain"),
    ("{thing} has|had a|an {text} label|sticker", "label"),
    ("{person} has|have|had {things}", "place", {"relation": "with"}),
    ("{things} BE with {anyone}", "place", {"relation": "with"}),
    # Handling things
    ("{who} PUT|take~ {things} FROM {source} {to} {goal}", "move"),
    ("{who} PUT {things} {to} {goal} [, which is located in {room}]", "move"),
    ("{who} PUT {things} back|away|down {to} {goal}", "move"),
    ("{who} PUT {things} {to} {goal} , leaving {source} in its original location", "move"),
    ("{who} PUT {things} {to} {goal} FROM {source}", "move"),
    ("{who} fill~ {goal} with {things}", "move"),
    ("{things} BE MOVED [FROM {source}] {to} {goal} [by {who}]", "move"),
    ("someone|somebody PUT {things} [FROM {source}] {to} {goal}", "move"),
    ("{things} fall~|roll~|drop~ {to} {goal}", "move"),
    ("{who} carry~|take~|bring~|drag~|push~|wheel~ {things} [back] to|into {goal}", "carry"),
    ("{who} carry~|take~ {things} away|outside|home|upstairs|downstairs", "carry"),
    ("{who} carry~ {things} out [of {_thing}]", "carry"),
    ("{who} leave~|exit~ [{_thing}] with {things}", "carry"),
    ("{who} TAKE {things} [out] [FROM {source}]", "take"),
    ("{who} pick~_up|take~_out|pull~_out|hold~|pocket~|carry~ {things} [FROM {source}]", "take"),
    ("{who} swap~|switch~|exchange~|replace~ {whole} and|with|for {goal}", "swap"),
    ("{who} pick~ {things} up", "take"),
    ("{who} GIVE|return~ {things} [back|over] to {others}", "give"),
    ("{who} GIVE {others} {things}", "give"),
    ("{who} find~|discover~|see~|notice~|spot~ {things} {relation} {goal}", "find"),
    ("{who} find~|discover~ {things}", "find"),
    # Containers and labels
    ("{who} open~|unwrap~|open~_up|unzip~ {things}", "open"),
    ("{things} BE opened [by {who}]", "open"),
    ("{who} show~ {_people} the inside of {thing}", "open"),
    ("{who} close~|shut~ {things}", "close"),
    ("someone|somebody close~|shut~ {things}", "close"),
    ("{who} peek~|peep~ in|inside|into|under|behind {things}", "look"),
    ("{who} look~|check~|search~|peer~ in|inside|into|under|behind {things}", "look"),
    ("{who} search~ {things}", "look"),
    ("{who} check~|inspect~ {package}", "look"),
    ("{who} find~ {thing} empty", "look"),
    ("{who} has|have|had never|not opened|looked_in|looked_inside|seen_inside {thing}", "unopened"),
    ("{who} NOT open|opens|opened|look_in|look_inside|see_inside {thing}", "unopened"),
    ("the|a LABEL on {thing} READS {text}", "label"),
    ("the|a LABEL READS {text}", "label"),
    ("{thing} BE labelled|labeled|marked [as] {text}", "label"),
    ("{thing} has|had a LABEL that_says|that_said|that_reads|saying|reading {text}", "label"),
    ("{thing} has|had a picture of {text} on_it|on_the_front|on_the_lid", "label"),
    ("{package} say~ {text} [on_it]", "label"),
    ("{who} label~|labelled|mark~ {thing} [as] {quote}", "label"),
    ("{who} write~ {quote} on {thing}", "label"),
    ("{who} read~|see~|look~_at the LABEL [on {thing}]", "see"),
    # Who perceives what
    ("{who} SEE|watch~ THIS", "witness"),
    ("{who} SEE|watch~ THIS {_vantage}", "witness", SECRET),
    ("{who} SEE|watch~ ALL [{_vantage}]", "witness", {"manner": "all"}),
    ("{who} overhear~ [THIS|ALL]", "witness", SECRET),
    ("{who} overhear~ {_people}", "witness", SECRET),
    ("{who} NOT PERCEIVE [THIS]", "miss"),
    ("{who} NOT PERCEIVE ALL", "miss", {"manner": "all"}),
    ("{who} SEE nothing", "miss", {"manner": "all"}),
    ("{who} miss~ THIS", "miss"),
    ("{who} BE unaware [of THIS]", "miss"),
    ("{who} get~ distracted and NOT PERCEIVE THIS", "miss"),
    ("{who} NOT PERCEIVE {other_people}", "miss"),
    ("{who} NOT PERCEIVE {_thing}", "miss"),
    ("nobody|no_one SEE {who}", "aside"),
    ("nobody|no_one SEE THIS", "miss"),
    ("{who} NOT know|realise|realize|notice|see [that] {_watching}", "aside"),
    ("{who} WATCH [{others}] {_vantage}", "watch", SECRET),
    ("{who} look~ [in] {_vantage}", "watch", SECRET),
    ("{who} WATCH [{others}]", "watch"),
    ("{who} SPY [{others}] [{_vantage}]", "watch", SECRET),
    ("{who} hide~ behind|in|under|inside {_thing} [and watch~]", "leave watch", SECRET),
    ("{who} stop~ watching|peeking|spying|listening|looking [{_people}]", "unwatch"),
    ("{who} spot~|catch~|catch~_sight_of {others} [watching|peeking|spying] [{_vantage}]", "spot"),
    ("{who} notice~|see~ {others} watching|peeking|spying [{_vantage}]", "spot"),
    ("{who} notice~|see~ {others} {_vantage}", "spot"),
    ("{who} notice~|see~|realise~|realize~|know~|knew [that] {others} BE watching|peeking", "spot"),
    ("{who} turn~|look~ away|around", "distract"),
    ("{who} get~|become~ distracted", "distract"),
    ("{who} close~|shut~|cover~ [his|her|their] eyes", "distract"),
    ("{who} turn~ his|her|their back", "distract"),
    ("{who} put~_on|wear~ headphones|a_blindfold", "distract"),
    ("{who} wake~|wake~_up|turn~_back|turn~_back_around|look~_back|look~_up|pay~_attention", "wake"),
    ("{who} BE awake", "wake"),
    ("{who} open~|uncover~ [his|her|their] eyes", "wake"),
    ("{who} take~_off|remove~ the|his|her headphones|blindfold", "wake"),
    ("{who} see~|notice~|look~_at|spot~|glance~_at|stare~_at {things}", "see"),
    ("{who} taste~|sniff~|smell~|try~|test~|check~|touch~|inspect~|examine~ {things}", "test"),
    ("{who} SEE|watch~|overhear~ [that] {seen}", "witness"),
    ("{who} NOT PERCEIVE|know [that] {seen}", "miss"),
    # Speech and thought
    ("{who} SAY|tell~ [ALOUD] [that] {claim}", "tell"),
    ("{who} TELL [to] {others} [that] {claim}", "tell"),
    ("{who} TELL {others} [,|:] {quoted_claim}", "tell"),
    ("{who} SAY [,|:] {quoted_claim}", "tell"),
    ("{quoted_claim} [,] {who} SAY", "tell"),
    ("{quoted_claim} [,] SAY {who}", "tell"),
    ("{who} MESSAGE {others} [to_say|and_says|and_said] [that] {claim}", "tell", PRIVATE),
    ("{who} send~|sent|leave~|write~ {others} a note|message|text|letter saying|that [that] {claim}", "tell", PRIVATE),
    ("{who} lie~ to {others} [and_says|and_said|,_saying|saying] [that] {claim}", "tell", {"lie": True}),
    ("{who} lie~ [and_says|and_said] [that] {claim}", "tell", {"lie": True}),
    ("{who} TELL|show~ [to] {others} where {thing} BE", "tell"),
    ("{who} SAY|tell~ [ALOUD] where {thing} BE", "tell"),
    ("{who} tell~|talk~|speak~ [ALOUD] about {topic}", "tell", {"relation": "about"}),
    ("{who} TELL|talk~|speak~|talk~_with [to] {others} about {topic}", "tell", {"relation": "about"}),
    ("{who} MESSAGE {others} about {topic}", "tell", {"relation": "about", **PRIVATE}),
    ("{who} talk~|speak~ [to {others}]", "tell"),
    ("{who} discuss~ {topic}", "tell", {"relation": "about"}),
    ("{who} lie~ [to {others}]", "deceive"),
    ("{who} MESSAGE {others}", "call"),
    ("{who} THINK [that] {claim}", "think"),
    # States
    ("{things} BE [switched|turned] {state}", "state", {"relation": "is"}),
    ("{things} BE not {state}", "state", {"relation": "is not"}),
    ("{things} BE made of glass", "state", {"relation": "is", "goal": "transparent"}),
    ("{things} become~|go~|turn~|get~|switch~ {state}", "change", {"relation": "is"}),
    ("{who} turn~|switch~|make~|leave~|blow~ {things} {state}", "change", {"relation": "is"}),
    ("{who} turn~|switch~|blow~ {state} {things}", "change", {"relation": "is"}),
    ("{who} {state_verb} {things}", "change", {"relation": "is"}),
    ("{thing} break~|melt~|spoil~", "change", {"relation": "is"}),
    ("{who} change~ {things} [( {quote} )]", "act"),
    ("{things} change~ [( {quote} )]", "act"),
    ("{who} paint~|wrap~|tear~|sign~|decorate~|bend~|fold~|eat~|drink~|shred~ {things}", "act"),
    ("{who} learn~ {triple}", "link"),
    ("nobody learn~ {triple}", "link"),
    ("{who} unlearn~ {triple}", "unlink"),
    ("nobody unlearn~ {triple}", "unlink"),
    # Nothing happens
    ("{people} like~|love~|hate~|dislike~|want~|need~|enjoy~|prefer~|lose~ {_thing}", "aside"),
    ("{who} look~|search~|ask~ for {_thing}", "aside"),
    ("{who} ask~ [{_people}] where {_thing} BE", "aside"),
    ("{people} NOT|INTEND {_action}", "aside"),
    ("{who} NOT tell|tells|told {_people}", "aside"),
    ("{who} decide~ not to", "aside"),
    ("{who} has|have|had never|not heard about|of {_thing}", "aside"),
    ("{who} NOT tell|say anyone|anybody|anything", "aside"),
    ("{people} smile~|laugh~|wait~|stay~|sigh~|nod~|yawn~|sit~_down|say~_nothing", "aside"),
    ("{who} do~ nothing", "aside"),
    ("{who} BE hungry|thirsty|tired|happy|sad|angry|bored|friends|sisters|brothers|surprised", "aside"),
    ("nothing happen~", "aside"),
]  # fmt: skip
