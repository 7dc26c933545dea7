"""The clauses that only questions have. They are tried before the plain sentences' own forms."""

from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language import queries as q
from symtom.language.terms import Term, term
from symtom.reading.forms import CHANGES, FORMS
from symtom.reading.templates import Builder, Fields, Row, make
from symtom.reading.wording import MACROS as PLAIN_MACROS

MACROS = PLAIN_MACROS | {
    "SEEK": "look~|search~|check~|hunt~|dig~|reach~|go~|head~|try~|open~|turn~|run~|walk~|ask~"
    "|make~|rummage~|seek~|seek~_out|approach~|point~|come~|return~|start~_looking|go~_looking|go~_and_look"
    "|go~_to_look|go~_back|go~_straight|head~_straight|try~_looking|go~_searching|grab~|pick~"
    "|choose~|go~_and_ask|go~_and_check|go~_to_ask|go~_to_check|peek~|feel~|visit~|unzip~|lift~"
    "|start~|start~_searching|begin~_looking|rush~|hurry~|dive~|go~_look|make~_a_beeline|select~"
    "|come~_back|head~_back|walk~_over|go~_over|run~_back|bother~_with|unlock~|investigate~|inspect~|try~_opening",
    "TO": "in|to|inside|into|at|on|under|behind|for|towards|toward",
    "FOR": "for|to_get|to_find|to_fetch|to_retrieve|to_collect|to_pick_up|to_look_for|to_grab"
    "|to_take|looking_for|to_search_for|in_search_of|to_get_back|to_recover|to_check_on|to_use"
    "|to_eat|to_borrow|to_ask_for|to_take_out",
    "FETCH": "get~|fetch~|take~|retrieve~|collect~|grab~|pick~_up|try~_to_get|try~_to_take|go~_to_get",
    "CHOOSE": "choose~|pick~|take~|eat~|buy~|select~|go~_for|order~|grab~|have|drink~|ask~_for|get~",
    "WITNESS": "see~|watch~|witness~|notice~|observe~|hear~|overhear~|catch~|spot~",
}


@term
class Seeks(p.Proposition):
    """Looking in a `goal`. Whether that is a deed or a belief depends on the `tense` and story."""

    who: tuple[str, ...]
    thing: str = ""
    goal: str = ""
    relation: str = "in"
    future: bool = False
    opens: bool = False
    takes: bool = False
    avoids: bool = False
    goes: bool = False
    #: The verb is any at all, so that only a stated motive makes it a search.
    vague: bool = False


def _not(kind: type[p.Proposition] | Builder) -> Builder:
    def build(filled: Fields) -> list[Term]:
        said = make(kind, filled) if isinstance(kind, type) else kind(filled)[0]
        return [p.Not(said)] if isinstance(said, p.Proposition) else []

    return build


def _of(kind: type[p.Proposition], inner: type[Term], **fixed: object) -> Builder:
    """Someone's attitude to what the rest of the clause says."""

    def build(filled: Fields) -> list[Term]:
        said = make(inner, filled | {"who": filled.get("others", ())} | fixed)
        that = e.Did(said) if isinstance(said, e.Event) else said
        return [make(kind, filled | {"that": that})]

    return build


def _about(kind: type[q.Judged]) -> Builder:
    """Being right or wrong about a thing; which matter that is, the story tells."""
    return lambda filled: [kind(filled["who"], q.Query(p.Topic(filled.get("thing", ""))))]


def _told(filled: Fields) -> list[Term]:
    that = filled["query"].that if "query" in filled else filled.get("that")
    that = that.renamed(lambda name: name.strip("?")) if "query" in filled and that else that
    return [make(e.Tell, filled | {"that": p.Topic(filled["thing"]) if filled["thing"] else that})]


def _heard_from(filled: Fields) -> list[Term]:
    return _told(filled | {"who": filled["others"], "others": filled["who"]})


def _received(filled: Fields) -> list[Term]:
    return [e.Give(filled.get("others", ()), filled["thing"], filled["who"])]


FUTURE: Fields = {"future": True}
QUESTION_FORMS: list[Row] = [
    ("{things} BE {dates}", p.Is),
    ("{_mail} reach~ {who}", p.Reaches),
    # Minds
    ("{who} think~|believe~ {others}", p.Trusts),
    ("{who} think~|believe~ what {others} say~|tell~ [{_people}]", p.Trusts),
    ("{who} think~|believe~ [that] {claim}", p.Thinks),
    ("{who} misbelieve [that] {claim}", q.Misbelieves),
    ("{thing} BE disguised|in_disguise", p.Disguised, {"guise": ""}),
    ("{who} visit~ {place}", e.Go),
    ("{who} think~|say~ {value_gap}", _of(p.Thinks, p.Is)),
    ("{who} has no idea [about|of] {query}", q.Unaware),
    ("{who} has no idea about|of {thing}", _about(q.Unaware)),
    ("{who} know~ {query}", q.Right),
    ("{who} know~ [that|about|of] {claim}", p.Knows),
    ("{who} know~|hear~ about|of {thing}", _of(p.Knows, p.Topic)),
    ("{who} know~ {thing}", _about(q.Right)),
    ("{who} BE right about|on {query}", q.Right),
    ("{who} BE wrong about|on {query}", q.Wrong),
    ("{who} BE right [about|on {thing}]", _about(q.Right)),
    ("{who} BE wrong [about|on {thing}]", _about(q.Wrong)),
    ("{who} agree~ [about|on] {query}", q.Agree),
    ("{who} agree~ [about|on {thing}]", _about(q.Agree)),
    ("{who} agree~ that {claim}", p.Thinks),
    ("it BE common knowledge [among|between|for|to {among}] that {claim}", q.Common),
    ("{among} has|have|share common knowledge that {claim}", q.Common),
    ("it BE false that {claim}", p.Not),
    ("what sentence|sentences {numbers} say~ is so", q.Told),
    ("there is talk of {thing}", p.Topic),
    # Seeing
    ("{who} hear~|overhear~ [that] {claim}", q.Heard),
    ("{who} WITNESS [that] {claim}", q.Saw),
    ("{who} miss~ {claim}", _not(q.Saw)),
    ("{who} WITNESS {query}", q.Right),
    ("{who} see~|notice~ {thing} {relation} {goal}", _of(q.Saw, p.At)),
    ("{who} see~ in|inside|into {thing}", e.Look),
    ("{who} see~|notice~ {thing}", _of(q.Saw, p.At, goal="")),
    ("{who} watch~ {thing}", _of(q.Saw, p.At, goal="")),
    ("{who} hear~|overhear~ {others}", _of(q.Saw, e.Tell, others=())),
    ("{who} BE present", q.Present),
    ("{who} stay~ throughout [in {goal}]", q.Stayed),
    ("{who} BE asleep|distracted|sleeping", q.Asleep),
    ("{who} BE awake", _not(q.Asleep)),
    ("{who} has|have|had looked in|inside|into {thing}", e.Look),
    ("{who} has|have gone to {goal}", e.Go),
    ("{who} has|have found {thing} {relation} {goal}", e.Find),
    # What people will do
    ("{who} will find {thing} {relation} {goal}", p.At),
    ("{who} will see {thing} {relation} {goal}", p.At),
    ("{who} will see {thing_gap}", _about(q.Right)),
    ("{who} will find {thing} [there|inside]", _about(q.Right)),
    ("{who} will BE|be|feel {feeling} [by|at|to_see|to_find|about {_thing}]", p.Feels),
    ("{who} BE|feel~ {feeling} by|at|to_see|to_find|about {_thing}", p.Feels),
    ("{who} [will] BE|be|feel~ {feeling} that|when {_claim}", p.Feels),
    ("{who} will BE|be {feeling} to see|find {_thing} {relation} {_thing}", p.Feels),
    ("{who} [will] avoid~|stay~_away_from|keep~_away_from|keep~_out_of {place_gap}", Seeks, {"avoids": True, "future": True}),
    ("{who} will look|seem {feeling}", p.Shows),
    ("{who} will FETCH {thing} from|out_of|in {goal}", Seeks, FUTURE),
    ("{who} get~|take~|fetch~|retrieve~|collect~|grab~ {thing} from {goal}", Seeks, {"takes": True}),
    ("{who} will CHOOSE {choice}", q.WillChoose),
    ("{who} [will] SEEK FOR {thing} {relation} {goal}", Seeks),
    ("{who} [will] SEEK [TO] {goal} FOR {thing}", Seeks),
    ("{who} [will] SEEK FOR {thing} {goal}", Seeks),
    ("{who} will SEEK [TO] {goal}", Seeks, FUTURE),
    ("{who} start~|begin~ in|with {goal}", Seeks, FUTURE),
    ("{who} open~ {goal}", Seeks, {"opens": True}),
    ("{who} go~|head~|run~|hurry~|rush~|dash~|walk~ [TO] {goal}", Seeks, {"goes": True}),
    ("{who} get~|fetch~|find~ {thing} in {where_gap}", Seeks, {"takes": True}),
    ("{who} look~|search~|check~|try~|reach~|make~_for|turn~_to|ask~|approach~|seek~_out|go~_and_ask|go~_and_look|dig~|hunt~|rummage~|peek~|go~_looking|go~_back|start~_looking [TO] {goal}", Seeks),
    ("{who} SEEK [TO] {container_gap}", Seeks, FUTURE),
    ("{who} choose~|pick~ {choice}", q.WillChoose),
    # Speech
    ("{who} lie~ [to {others}] [about {_thing}]", q.Lied),
    ("{who} tell~ [{others}] a lie", q.Lied),
    ("{who} tell~ [{others}] the truth", q.Honest),
    ("{who} BE [being] honest|truthful [with|to {others}]", q.Honest),
    ("{who} deceive~|mislead|misleads|misled|trick~|fool~ {others}", q.Lied),
    ("{who} TELL|write~_to {others} {query}", _told),
    ("{who} TELL|write~_to|talk~_to|speak~_to {others} [about {thing}]", _told),
    ("{who} SAY|tell~ {query}", _told),
    ("{who} hear~|know~ [about {thing}] from {others}", _heard_from),
    ("{who} hear~|know~ {query} from {others}", _heard_from),
    ("{who} hear~|know~ from {others} [that] {claim}", _heard_from),
    # Deeds, with whatever is not said left open
    ("{who} MOVE {thing} [FROM {source}]", e.Move),
    ("{who} handle~|touch~ {thing}", e.Handling),
    ("{who} put~|place~|hide~|store~|bury~|stash~|conceal~|pack~ {thing}", e.Put),
    ("{who} leave~|stick~|shove~|slide~|pop~|plant~|deposit~|stow~|secure~|insert~ {thing} {to} {goal}", e.Put),
    ("{who} GIVE {thing} on|over to {others}", e.Give),
    ("{who} BE gone|away|out", _not(q.Present)),
    ("{who} go~|has_gone|have_gone|had_gone", e.Leave),
    ("{who} find~ {thing} by looking|checking|searching in|inside {goal}", e.Find),
    ("{who} carry~|bring~ {thing}", e.Carry),
    ("{who} get~|receive~ {thing} from {others}", _received),
    ("{who} receive~ {thing}", _received),
    ("{who} GIVE {thing} [away]", e.Give),
    ("{who} look~ [in|inside]", e.Look),
    ("{who} change~|reschedule~|postpone~ {thing}", e.Do, CHANGES),
    ("{thing} change~|is_changed", e.Do, CHANGES),
    ("{who} make~ {thing}", e.Do, {"verb": "create", "past": "created"}),
    ("{who} paint~ {thing} {known}", e.Do, {"verb": "paint", "past": "painted"}),
    ("the LABEL [on {thing}] READS {text} [is in {thing}]", p.Labelled),
    ("{text} BE written|printed on {thing}", p.Labelled),
    ("{holder} contain~ {thing}", p.At),
    ("there BE {thing} {relation} {goal}", p.At),
    ("{holder} hold~|has|have|is_holding {thing} [in_it|inside]", p.At),
    ("{thing} BE {relation} {goal}", p.At),
    ("{person} is holding|carrying {thing}", p.At),
    ("{thing} BE beside {goal}", q.Together),
    ("{thing} go~ to {goal}", e.Put),
    ("{thing} BE labelled|marked {text}", p.Labelled),
    ("{package} say~ {text} [on {_thing}]", p.Labelled),
]  # fmt: skip

#: The plain forms that make sense in a question: what is not done is asked with a "not".
ROWS = [
    *QUESTION_FORMS,
    *(row for row in FORMS if row[1] not in (e.Aside, e.Alter, e.Miss, e.Notice)),
    ("{who} {aim} {where_gap}", Seeks, {"vague": True, "future": True}),
]
