"""The sentence forms that the plain reader accepts, as a table.

In a template, `a|b` are alternatives, `_` joins the words of one alternative, `~` marks a verb
in any present or past form, `[...]` is optional, a word in capitals is a macro (see `wording`),
and `{...}` is a slot (see `slots`). Earlier forms win.
"""

from symtom.conditions import RESULTS, STATES
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED, Term
from symtom.reading.templates import Builder, Fields, Row, make
from symtom.words import names_a_person

#: Stands for the subject of a clause that has none of its own.
SUBJECT = "Someone_"
#: Stands for the "I" of a quotation.
SPEAKER = "Speaker_"
SECRET: Fields = {"manner": "secret"}
PRIVATE: Fields = {"manner": "private"}
WRITTEN: Fields = {"manner": "private", "message": True}
LIE: Fields = {"lie": True}
CHANGES: Fields = {"verb": "change", "past": "changed", "replaces": True}
TURNS: Fields = {"verb": "turn", "past": "turned"}
DISCARDS: Fields = {"verb": "discard", "past": "discarded", "uses_up": True}
CANCELS: Fields = {"verb": "cancel", "past": "cancelled", "value": RESULTS["cancel"]}
BECOMES: Fields = {"verb": "become", "past": "became"}


def _denied(kind: type[p.Proposition]) -> Builder:
    return lambda filled: [p.Not(make(kind, filled))]


def _search(filled: Fields) -> list[Term]:
    return [make(e.Seek, filled), make(e.Look, filled | {"thing": filled["goal"]})]


def _together(filled: Fields) -> list[Term]:
    return [make(e.Leave, filled | {"who": (*filled["who"], *filled["others"])})]


def _disguised(filled: Fields) -> list[Term]:
    return [p.Disguised(person, filled["guise"]) for person in filled["who"]]


def _roll_call(filled: Fields) -> list[Term]:
    """ "In the room there are Ann, Bo and a jar"."""
    people = tuple(filter(names_a_person, filled["everything"]))
    things = [
        p.At(name, "in", filled["goal"]) for name in filled["everything"] if name not in people
    ]
    return [*[e.Be(people, filled["goal"])] * bool(people), *things]


def _where(kind: type[Term], denied: bool = False) -> Builder:
    """For "... where the key is", which leaves the place unsaid."""

    def build(filled: Fields) -> list[Term]:
        said = make(kind, filled | {"that": p.At(filled["thing"], "in", ASKED)})
        return [p.Not(said) if denied and isinstance(said, p.Proposition) else said]

    return build


def _about(filled: Fields) -> list[Term]:
    return [make(e.Tell, filled | {"that": p.Topic(filled["thing"])})]


def _planned(filled: Fields) -> list[Term]:
    return [make(e.Tell, filled | {"that": make(p.At, filled), "plan": True})]


def _located(filled: Fields) -> list[Term]:
    return [p.At(filled["goal"], "in", filled["room"]), make(e.Move, filled)]


def _wish(stance: p.Stance) -> Builder:
    """ "Ann wants to leave" leaves out who is to leave."""

    def build(filled: Fields) -> list[Term]:
        [person, *_] = who = filled["who"]
        that = filled["that"].renamed(lambda name: person if name == SUBJECT else name)
        return [p.Wants(who, stance, that=that)]

    return build


def _costs(filled: Fields) -> list[Term]:
    return [make(p.Is, filled)] if filled["value"].kind in ("amount", "weight") else []


#: The quirks of ToMi, Hi-ToM and ExploreToM, which nobody else writes.
BENCHMARK_FORMS: list[Row] = [
    ("{who} make~ no movements and stay~ in {goal} for {_duration}", e.Be),
    ("{who} MOVE {things} {to} {goal} , which is located in {room}", _located),
    ("{who} MOVE {things} {to} {goal} , leaving {source} in its original location", e.Move),
    ("{who} get~ distracted and NOT PERCEIVE THIS", e.Miss),
    ("{people} lost his|her|their {_thing}", e.Aside),
]
BENCHMARK_LEAD_INS = {"while this action was happening": ""}
BENCHMARK_ASIDES = (
    "( and only this action )",
    ", without anyone noticing the brief lack of attention , and going back to paying attention "
    "immediately after the action was finished",
)

#: (template, what it gives, fields that it fixes).
FORMS: list[Row] = [
    # A day or a time, ahead of places: nothing is on top of Tuesday
    ("{people} leave~|exit~|depart~ [{exit}] {_dates}", e.Leave),
    ("{things} BE|start~|begin~|open~|leave~|take~_place|is_held|is_due {dates}", p.Is),
    ("{things} BE not|no_longer {dates}", _denied(p.Is)),
    ("{who} CHANGE {things} [from {_known}] to|until {known}", e.Do, CHANGES),
    ("{things} BE changed|moved|postponed|rescheduled|delayed|raised|lowered|reduced|cut [from {_known}] to|until {known} [by {who}]", e.Do, CHANGES),
    ("{things} change~|move~|slip~|shift~|rise~|fall~|drop~|go~_up|go~_down [from {_known}] to {known}", e.Do, CHANGES),
    ("{who} change~|switch~|reschedule~ {occasion} [from {_thing}] to {place}", e.Move),
    # Messages, which arrive and get lost as nobody does
    ("{_mail} DOES_NOT reach|reaches|reached {who}", _denied(p.Reaches)),
    ("{_mail} DOES_NOT arrive|arrives|arrived", _denied(p.Reaches)),
    ("{_mail} BE|get~ lost [in_the_post|in_the_mail|on_the_way]", _denied(p.Reaches)),
    ("{_mail} go~ astray", _denied(p.Reaches)),
    ("{who} DOES_NOT get|receive|read|gets|receives|reads|got|received {_mail}", _denied(p.Reaches)),
    ("{who} DOES_NOT open|opens|opened|find|finds|found {_mail}", _denied(p.Reaches)),
    ("{_mail} reach~ {who}", p.Reaches),
    ("{_mail} arrive~", p.Reaches),
    ("{who} get~|receive~ {_mail}", p.Reaches),
    ("messages|letters|emails|texts|notes|messengers can|may|might|sometimes|often go_astray|get_lost|be_lost|go_missing", p.Unreliable),
    # Coming and going
    ("{who} BE alone AT {goal}", (e.Be, e.Alone)),
    ("{who} BE alone", e.Alone),
    ("{who} BE THERE", e.Be),
    ("{who} BE away|out|outside|elsewhere|absent|gone|not_there|not_here|not_present", e.Absent),
    ("{names} BE offline", e.Absent),
    ("{names} BE not|no_longer AT {_place}", e.Absent),
    ("{who} BE UNAWARE AT {goal}", (e.Be, e.Distract)),
    ("{who} BE UNAWARE", e.Distract),
    ("{names} BE AT {goal}", e.Be),
    ("IN {place} [,] [there] BE {everything}", _roll_call),
    ("{who} stay~|remain~|wait~|stand~|play~|work~|sit~ in|at|inside {place}", e.Be),
    ("{who} stay~|wait~|remain~ outside|away", e.Absent),
    ("{who} return~|reenter~|re-enter~|come~_back|get~_back|is_back|was_back [in|inside|home]", e.Return),
    ("{who} return~|come~_back|get~_back|is_back|was_back to|into|in|at {goal}", e.Return),
    ("{who} return~|come~_back|get~_back from {_thing}", e.Return),
    ("{who} reenter~|re-enter~ {goal}", e.Return),
    ("{who} WALK back in|inside|home", e.Return),
    ("{who} WALK back to|into|in|inside {goal}", e.Return),
    ("{who} enter~|arrive~|come~_in|come~_inside|come~_home|get~_home|arrive~_home|show~_up", e.Enter),
    ("{who} WALK in", e.Enter),
    ("{who} WALK inside|indoors", e.Enter, {"goal": "indoors"}),
    ("{who} enter~|come~_into|come~_to|come~_in|arrive~_at|arrive~_in {goal}", e.Enter),
    ("{who} WALK into|in|inside {goal}", e.Enter),
    ("{who} climb~|get~ into|onto|aboard {goal}", e.Enter),
    ("{who} join~ {_people} AT {goal}", e.Enter),
    ("{who} join~ {_people}", e.Enter),
    ("{who} leave~|exit~|depart~", e.Leave),
    ("{who} take~ his|her|their leave [of {_thing}]", e.Leave),
    ("{who} WALK out|away|off|outside|outdoors|home|upstairs|downstairs [to_play]", e.Leave),
    ("{who} WALK [out] for {_outing}", e.Leave),
    ("{who} WALK [off|up|upstairs] to bed", e.Leave),
    ("{who} WALK [over] to {goal} for|to_get|to_fetch|to_find|to_look_for {thing}", e.Seek),
    ("{who} head~|make~|reach~ for|towards|toward|into {goal} [for|to_get {thing}]", e.Seek),
    ("{who} leave~|exit~|depart~_from|depart~ {exit}", e.Leave),
    ("{who} leave~|exit~ [{exit}] with {other_people}", _together),
    ("{who} WALK out_of|away_from {source}", e.Leave),
    ("{who} go~_to_sleep|fall~_asleep|doze~_off|nod~_off|sleep~|nap~|take~_a_nap", e.Distract),
    ("{who} WALK [out|off|over|up|down|outside|upstairs|downstairs] to|into {goal}", e.Go),
    ("{who} WALK from {_thing} to|into {goal}", e.Go),
    ("{who} leave~ [{_thing}] for {goal}", e.Go),
    # Where things are
    ("{things} LIE {relation} {goal}", p.At),
    ("there BE {things} IN {goal}", p.Contains),
    ("there BE {things} {relation} {goal}", p.At),
    ("IN {goal} [,] [there] BE {things}", p.Contains),
    ("{goal} contain~|is_full_of|was_full_of|is_filled_with|was_filled_with {things}", p.Contains),
    ("{container} hold~ {things}", p.Contains),
    ("{goal} has|had {things} inside|in_it|inside_it", p.Contains),
    ("{thing} has|had a|an {text} label|sticker", p.Labelled),
    ("{person} has|have|had {things}", p.At, {"relation": "with"}),
    ("{things} BE with {anyone}", p.At, {"relation": "with"}),
    # Handling things
    ("{who} MOVE|take~ {things} FROM {source} {to} {goal}", e.Move),
    ("{who} MOVE {things} [back] {to} {goal} [FROM {source}]", e.Move),
    ("{who} PUT {things} FROM {source} {to} {goal}", e.Put),
    ("{who} PUT {things} {to} {goal}", e.Put),
    ("{who} PUT {things} back|away|down {to} {goal}", e.Put),
    ("{who} PUT {things} {to} {goal} FROM {source}", e.Put),
    ("{who} fill~ {goal} with {things}", e.Put),
    ("{things} BE moved|transferred|relocated [FROM {source}] {to} {goal} [by {who}]", e.Move),
    ("{things} BE put|placed|hidden|dropped [FROM {source}] {to} {goal} [by {who}]", e.Put),
    ("someone|somebody MOVE {things} [FROM {source}] {to} {goal}", e.Move),
    ("someone|somebody PUT {things} [FROM {source}] {to} {goal}", e.Put),
    ("{things} fall~|roll~|drop~ {to} {goal}", e.Move),
    ("{who} carry~|take~|bring~|drag~|push~|wheel~|drive~|sail~|tow~ {things} [back] to|into {goal}", e.Carry),
    ("{who} carry~|take~ {things} away|outside|home|upstairs|downstairs", e.Carry),
    ("{who} carry~ {things} out [of {_thing}]", e.Carry),
    ("{who} leave~|exit~ [{_thing}] with {things}", e.Carry),
    ("{who} take~_off|remove~ the|his|her|their disguise", e.Disguise),
    ("{who} get~ {feeling}", p.Feels),
    ("{things} get~ {adjective}", e.Do, BECOMES),
    ("{who} throw~|toss~ {things} away", e.Do, DISCARDS),
    ("{who} throw~_away|toss~_away|get~_rid_of {things}", e.Do, DISCARDS),
    ("{who} TAKE {things} [out] [FROM {source}]", e.Take),
    ("{who} pick~_up|take~_out|pull~_out|hold~|pocket~|carry~ {things} [FROM {source}]", e.Take),
    ("{who} swap~|switch~|exchange~|replace~ {whole} and|with|for {goal}", e.Swap),
    ("{who} pick~ {things} up", e.Take),
    ("{who} GIVE|return~ {things} [back|over] to {others}", e.Give),
    ("{who} GIVE {others} {things}", e.Give),
    ("{who} find~|discover~|see~|notice~|spot~ {things} {relation} {goal}", e.Find),
    ("{who} find~|discover~ {things}", e.Find),
    # Containers and labels
    ("{who} open~|unwrap~|open~_up|unzip~ {things}", e.Unclose),
    ("{things} BE opened [by {who}]", e.Unclose),
    ("{who} show~ {_people} the inside of {thing}", e.Unclose),
    ("{who} close~|shut~ {things}", e.Close),
    ("someone|somebody close~|shut~ {things}", e.Close),
    ("{who} peek~|peep~ in|inside|into|under|behind {things}", e.Look),
    ("{who} look~|check~|search~|peer~ in|inside|into|under|behind {things}", e.Look),
    ("{who} look~|search~ for {thing} in|inside|under|behind {goal}", _search),
    ("{who} look~|search~ in|inside|under|behind {goal} for {thing}", _search),
    ("{who} search~|check~ {goal} for {thing}", _search),
    ("{who} search~ {things}", e.Look),
    ("{who} check~|inspect~ {package}", e.Look),
    ("{who} find~ {thing} empty", (e.Look, p.Is), {"value": STATES["empty"]}),
    ("{who} has|have|had never|not opened|looked_in|looked_inside|seen_inside {thing}", e.Unopened),
    ("{who} NOT open|opens|opened|look_in|look_inside|see_inside {thing}", e.Unopened),
    ("the|a LABEL on {thing} READS {text}", p.Labelled),
    ("the|a LABEL READS {text}", p.Labelled),
    ("{thing} BE labelled|labeled|marked [as] {text}", p.Labelled),
    ("{thing} has|had a LABEL that_says|that_said|that_reads|saying|reading {text}", p.Labelled),
    ("{thing} has|had a picture of {text} on_it|on_the_front|on_the_lid", p.Labelled),
    ("{package} say~ {text} [on_it]", p.Labelled),
    ("{who} label~|labelled|mark~ {thing} [as] {quote}", e.Label),
    ("{who} write~ {quote} on {thing}", e.Label),
    ("{who} read~|see~|look~_at the LABEL [on {thing}]", e.See),
    # Senses and trust
    ("{who} CANNOT read", p.Cannot, {"sense": "read"}),
    ("{who} BE illiterate", p.Cannot, {"sense": "read"}),
    ("{who} CANNOT hear", p.Cannot, {"sense": "hear"}),
    ("{who} BE deaf", p.Cannot, {"sense": "hear"}),
    ("{who} CANNOT see [{object}]", p.Cannot, {"sense": "see"}),
    ("{who} BE blind", p.Cannot, {"sense": "see"}),
    ("{who} can {sense} [{object}]", _denied(p.Cannot)),
    ("{who} believe~|trust~ {others}", p.Trusts),
    ("{who} DOES_NOT believe|trust|believes|trusts|believed {others}", _denied(p.Trusts)),
    ("{who} distrust~|doubt~|disbelieve~ {others}", _denied(p.Trusts)),
    # Appearance
    ("{who} BE disguised|dressed|dressed_up as {guise}", _disguised),
    ("{who} disguise~|dress~|dress~_up [himself|herself|themselves] as {guise}", e.Disguise),
    ("{who} put~_on the|a disguise of|as {guise}", e.Disguise),
    ("{thing} look~ [just|exactly] like {guise}", p.Seems),
    ("{thing} BE disguised as {guise}", p.Seems),
    # Who perceives what
    ("{who} SEE|watch~ THIS", e.Notice),
    ("{who} SEE|watch~ THIS {_vantage}", e.Notice, SECRET),
    ("{who} SEE|watch~ ALL [{_vantage}]", e.Notice, {"manner": "all"}),
    ("{who} overhear~ [THIS|ALL]", e.Notice, SECRET),
    ("{who} overhear~ {_people}", e.Notice, SECRET),
    ("{who} NOT PERCEIVE [THIS]", e.Miss),
    ("{who} NOT PERCEIVE ALL", e.Miss, {"manner": "all"}),
    ("{who} SEE nothing", e.Miss, {"manner": "all"}),
    ("{who} miss~ THIS", e.Miss),
    ("{who} BE unaware [of THIS]", e.Miss),
    ("{who} NOT PERCEIVE {other_people}", e.Miss),
    ("{who} NOT PERCEIVE {_thing}", e.Miss),
    ("nobody|no_one SEE {who}", e.Aside),
    ("nobody|no_one SEE THIS", e.Miss),
    ("{who} NOT know|realise|realize|notice|see [that] {_watching}", e.Aside),
    ("{who} stop~ watching|peeking|spying|listening|looking [{_people}]", e.Unwatch),
    ("{who} WATCH [{others}] {_vantage}", e.Watch, SECRET),
    ("{who} look~ [in] {_vantage}", e.Watch, SECRET),
    ("{who} WATCH [{others}]", e.Watch),
    ("{who} SPY [{others}] [{_vantage}]", e.Watch, SECRET),
    ("{who} hide~ behind|in|under|inside {_thing} [and watch~]", (e.Leave, e.Watch), SECRET),
    ("{who} spot~|catch~|catch~_sight_of {others} [watching|peeking|spying] [{_vantage}]", e.Spot),
    ("{who} notice~|see~ {others} watching|peeking|spying [{_vantage}]", e.Spot),
    ("{who} notice~|see~ {others} {_vantage}", e.Spot),
    ("{who} notice~|see~|realise~|realize~|know~|knew [that] {others} BE watching|peeking", e.Spot),
    ("{who} turn~|look~ away|around", e.Distract),
    ("{who} get~|become~ distracted", e.Distract),
    ("{who} close~|shut~|cover~ [his|her|their] eyes", e.Distract),
    ("{who} turn~ his|her|their back", e.Distract),
    ("{who} put~_on|wear~ headphones|a_blindfold", e.Distract),
    ("{who} wake~|wake~_up|turn~_back|turn~_back_around|look~_back|look~_up|pay~_attention", e.Wake),
    ("{who} BE awake", e.Wake),
    ("{who} open~|uncover~ [his|her|their] eyes", e.Wake),
    ("{who} take~_off|remove~ the|his|her headphones|blindfold", e.Wake),
    ("{who} SEEM {feeling}", p.Shows),
    ("{bearer} look~|seem~|appear~ {value}", p.Shows),
    ("{who} see~|notice~|look~_at|spot~|glance~_at|stare~_at {things}", e.See),
    ("{who} taste~|sniff~|smell~|try~|test~|check~|touch~|inspect~|examine~|squeeze~|bite~ {things}", e.Try),
    ("{who} SEE|watch~|overhear~ [that] {seen}", e.Notice),
    ("{who} NOT PERCEIVE [that] {seen}", e.Miss),
    # Speech
    ("{who} TELL [to] {others} [that] {_people} will|would|is_going_to|was_going_to move|put|hide {thing} {to} {goal}", _planned),
    ("{who} SAY|tell~ [ALOUD] [that] {_people} will|would|is_going_to|was_going_to move|put|hide {thing} {to} {goal}", _planned),
    ("{who} TELL [to] {others} [that] {thing} will_be|would_be put|moved {to} {goal}", _planned),
    ("{who} SAY|tell~ [ALOUD] [that] {thing} will_be|would_be put|moved {to} {goal}", _planned),
    ("{who} WRITE {others} [that] {thing} will_be|would_be put|moved {to} {goal}", _planned, WRITTEN),
    ("{who} SAY|tell~ [ALOUD] [that] {claim}", e.Tell),
    ("{who} TELL [to] {others} [that] {claim}", e.Tell),
    ("{who} let|lets|has_let|have_let|had_let {others} know [that] {claim}", e.Tell),
    ("{who} TELL {others} [,|:|that] {quoted_claim}", e.Tell),
    ("{who} SAY|tell~_everyone [,|:|that] {quoted_claim}", e.Tell),
    ("{quoted_claim} [,] {who} SAY", e.Tell),
    ("{quoted_claim} [,] SAY {who}", e.Tell),
    ("{who} PHONE {others} [to_say|and_says|and_said] [that] {claim}", e.Tell, PRIVATE),
    ("{who} WRITE {others} [to_say|and_says|and_said|saying] [that] {claim}", e.Tell, WRITTEN),
    ("{who} WRITE {others} [,|:|that] {quoted_claim}", e.Tell, WRITTEN),
    ("{who} send~|leave~|write~ {others} a|an MAIL saying|that|to_say [that] {claim}", e.Tell, WRITTEN),
    ("{who} send~|leave~|write~ a|an MAIL to|for {others} saying|that|to_say [that] {claim}", e.Tell, WRITTEN),
    ("{who} reply~|write~_back to {others}", e.Tell, WRITTEN),
    ("{who} lie~ to {others} [and_says|and_said|,_saying|saying] [that] {claim}", e.Tell, LIE),
    ("{who} lie~ [and_says|and_said] [that] {claim}", e.Tell, LIE),
    ("{who} TELL|show~ [to] {others} where {thing} BE", _where(e.Tell)),
    ("{who} SAY|tell~ [ALOUD] where {thing} BE", _where(e.Tell)),
    ("{who} WRITE {others} where {thing} BE", _where(e.Tell), WRITTEN),
    ("{who} TELL {others} {unknown}", e.Tell),
    ("{who} ask~ [{others}] where {thing} BE", _where(e.Ask)),
    ("{who} ask~ [{others}] {unknown}", e.Ask),
    ("{who} tell~|talk~|speak~ [ALOUD] about {topic}", _about),
    ("{who} TELL|talk~|speak~|talk~_with [to] {others} about {topic}", _about),
    ("{who} PHONE {others} about {topic}", _about, PRIVATE),
    ("{who} WRITE {others} about {topic}", _about, WRITTEN),
    ("{who} talk~|speak~ [to {others}]", e.Tell),
    ("{who} discuss~ {topic}", _about),
    ("{who} lie~ [to {others}]", e.Deceive),
    ("{who} PHONE|WRITE {others}", e.Call),
    # Thoughts, wants and feelings
    ("{who} THINK [that] {claim}", p.Thinks),
    ("{who} THINK that {quoted_claim}", p.Thinks),
    ("{who} KNOW [that] {claim}", p.Knows),
    ("{who} KNOW that {quoted_claim}", p.Knows),
    ("{who} KNOW THIS", e.Notice),
    ("{who} DOES_NOT know|knows|knew [about] THIS", e.Miss),
    ("{who} DOES_NOT know|knows where {thing} BE", _where(p.Knows, denied=True)),
    ("{who} DOES_NOT know|knows|realise|realize {unknown}", _denied(p.Knows)),
    ("{who} DOES_NOT know|knows|realise|realize [that] {claim}", _denied(p.Knows)),
    ("{who} DOES_NOT think|thinks|believe|believes [that] {claim}", _denied(p.Thinks)),
    ("{who} want~|need~|hope~|wish~ to avoid|escape|stay_away_from|keep_away_from {wanted}", p.Wants, {"stance": "avoids"}),
    ("{who} fear~|dread~|avoid~|is_afraid_of|was_afraid_of|is_scared_of|are_afraid_of {wanted}", p.Wants, {"stance": "avoids"}),
    ("{who} no_longer want~|need~ {wanted}", _denied(p.Wants), {"stance": "wants"}),
    ("{who} DOES_NOT want|wants {wanted}", p.Wants, {"stance": "avoids"}),
    ("{who} want~|need~|would_like [to_have|to_get|to_find|to_eat|to_drink|to_see|to_meet] {wanted}", p.Wants, {"stance": "wants"}),
    ("{who} hope~|wish~|want~ [that] {claim}", p.Wants, {"stance": "wants"}),
    ("{who} fear~ [that] {claim}", p.Wants, {"stance": "avoids"}),
    ("{who} want~|hope~|wish~|would_like {wish}", _wish("wants")),
    ("{who} DOES_NOT want|wants {wish}", _wish("avoids")),
    ("{who} LIKE {wanted} [best]", p.Wants, {"stance": "likes"}),
    ("{who} DISLIKE {wanted}", p.Wants, {"stance": "dislikes"}),
    ("{who} DOES_NOT like|likes {wanted}", p.Wants, {"stance": "dislikes"}),
    ("{who} BE|become~ {feeling}", p.Feels),
    ("{who} feel~ {any_feeling}", p.Feels),
    ("{who} BE not|no_longer {feeling}", _denied(p.Feels)),
    ("{who} DOES_NOT feel {any_feeling}", _denied(p.Feels)),
    # Values
    ("{things} BE not|no_longer {relation} {goal}", _denied(p.At)),
    ("{things} BE [switched|turned] {state}", p.Is),
    ("{things} cost~|weigh~|is_worth|was_worth {known}", _costs),
    ("{things} become~|go~|turn~|get~|switch~ {state}", e.Do, BECOMES),
    ("{things} fall~ {condition}", e.Do, BECOMES),
    ("{who} turn~|switch~|make~|leave~|blow~ {things} {state}", e.Do, TURNS),
    ("{who} turn~|switch~|blow~ {state} {things}", e.Do, TURNS),
    ("{who} change~ {things} [( {word} )]", e.Alter),
    ("{things} change~ [( {word} )]", e.Alter),
    ("{who} learn~ {triple}", e.Link),
    ("nobody learn~ {triple}", e.Link),
    ("{who} unlearn~ {triple}", e.Unlink),
    ("nobody unlearn~ {triple}", e.Unlink),
    # Nothing happens
    ("{who} look~|search~|ask~ for {_thing}", e.Aside),
    ("{people} NOT|INTEND {_action}", e.Aside),
    ("{who} NOT tell|tells|told {_people}", e.Aside),
    ("{who} decide~ not to", e.Aside),
    ("{who} pretend~ that {_claim}", e.Aside),
    ("{who} has|have|had never|not heard about|of {_thing}", e.Aside),
    ("{who} NOT tell|say anyone|anybody|anything", e.Aside),
    ("{people} wait~|stay~|sit~_down|say~_nothing", e.Aside),
    ("{who} do~ nothing", e.Aside),
    ("{who} BE friends|sisters|brothers", e.Aside),
    ("nothing happen~", e.Aside),
    *BENCHMARK_FORMS,
    # Any value, and any verb
    ("{who} call~_off {things}", e.Do, CANCELS),
    ("{things} BE called_off", p.Is, {"value": CANCELS["value"]}),
    ("{things} BE called|named {given_name}", p.Is),
    ("{things} BE {value}", p.Is),
    ("{things} BE not|no_longer {value}", _denied(p.Is)),
    ("{things} become~|turn~|get~ {value}", e.Do, BECOMES),
    ("{who} change~|set~|reset~|update~ {things} [from {_value}] to {value}", e.Do, CHANGES),
    ("{things} BE changed [from {_value}] to {value} [by {who}]", e.Do, CHANGES),
    ("{who} turn~|make~ {things} {value}", e.Do, TURNS),
    ("{thing} {changes}", e.Do),
    ("{who} {verb} {things} {colour}", e.Do),
    ("{who} {verb} {adverb}", e.Gesture),
    ("{who} {verb} {things} [{detail}]", e.Do),
    ("{force} {verb} {things}", e.Do),
    ("someone|somebody {verb} {things} [{colour}] [{detail}]", e.Do),
    ("{things} BE {participle} [{colour}] by {who}", e.Do),
    ("{who} {verb} [{detail}]", e.Gesture),
]  # fmt: skip
