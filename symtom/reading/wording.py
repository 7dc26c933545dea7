"""The words of the plain grammar: its macros, and what may stand anywhere in a sentence."""

from typing import Any

from symtom.values import PARTS_OF_DAY, WEEKDAYS

MACROS = {
    "BE": "is|am|are|was|were",
    "NOT": "does_not|do_not|did_not|cannot|could_not|never",
    "DOES_NOT": "does_not|do_not|did_not|no_longer|never",
    "CANNOT": "cannot|can_not|could_not|is_unable_to|was_unable_to",
    "IN": "in|inside|inside_of|within",
    "AT": "in|at|inside|on",
    "FROM": "from|out_of|off|off_of|from_inside|from_under|from_behind|out_from",
    "THERE": "there|here|present|nearby",
    "WALK": "go~|walk~|run~|step~|move~|head~|hurry~|rush~|wander~|slip~|sneak~|drive~|travel~",
    "MOVE": "move~|transfer~|shift~|relocate~",
    "PUT": "put~|place~|hide~|drop~|store~|set~|slip~|stash~|leave~|lay~|tuck~|pack~|throw~|toss~"
    "|stuff~|keep~|hang~|return~|pour~|bury~|lock~|park~|conceal~",
    "CHANGE": "change~|move~|switch~|shift~|reschedule~|postpone~|set~|reset~|raise~|lower~|cut~"
    "|delay~|reduce~|increase~|drop~|update~|put~_back|bring~_forward",
    "SEEM": "look~|seem~|appear~|act~|sound~|pretend~_to_be",
    "KNOW": "know~|realise~|realize~|is_aware|was_aware|are_aware|learn~|find~_out|remember~",
    "LIKE": "like~|love~|enjoy~|prefer~|adore~",
    "DISLIKE": "dislike~|hate~|detest~",
    "MAIL": "message|letter|email|e-mail|note|text|reply|postcard|card",
    "MOVED": "moved|put|placed|hidden|transferred|relocated|dropped",
    "LIE": "is|are|was|were|lie~|sit~|stand~|remain~|stay~|hang~|is_located|was_located"
    "|is_kept|was_kept"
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
    "PHONE": "phone~|call~|ring~|whisper~_to",
    "WRITE": "text~|email~|message~|write~_to|reply~_to|write~_back_to",
    "TELL": "tell~|inform~|warn~|remind~|say~_to|explain~_to",
    "ALOUD": "out_loud|aloud|everyone|everybody|to_everyone|the_others|the_group",
    "THINK": "think~|believe~|guess~|assume~|suppose~|suspect~|is_sure|was_sure"
    "|is_convinced|is_certain",
    "LABEL": "label|sticker|sign|tag|note|writing",
    "READS": "say~|read~|show~",
    "UNAWARE": "asleep|distracted|blindfolded|daydreaming|napping|sleeping|dozing|not_looking"
    "|not_watching|not_paying_attention|not_listening|fast_asleep|on_the_phone"
    "|absorbed|engrossed|preoccupied|unconscious",
    "INTEND": "plan~_to|intend~_to|mean~_to|will|would|might|may|could"
    "|should|is_going_to|was_going_to|is_about_to|was_about_to|almost|nearly"
    "|pretend~_to|refuse~_to|forget~_to|promise~_to|decide~_not_to|think~_about|think~_of"
    "|consider~|imagine~|dream~_of|dream~_about|will_not|fail~_to|has_not|have_not",
}

_TIMES = [
    *(f"on {day}" for day in WEEKDAYS),
    *(
        f"{which} {part}"
        for which in ("in the", "that", "one", "the next")
        for part in PARTS_OF_DAY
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
                     "while this happens", *_TIMES], ""),
}  # fmt: skip
#: Words and clauses that change nothing, wherever they stand.
ASIDES = (
    "now", "then", "also", "too", "again", "still", "finally", "suddenly", "quickly", "quietly",
    "carefully", "slowly", "gently", "really", "actually", "together", "both", "later", "instead",
    "already", "for the first time", "as well", "publicly", "truthfully", "honestly",
    "accidentally", "by accident", "by mistake", "mistakenly", "wrongly",
)  # fmt: skip
#: Words that say how a thing was done, wherever they stand.
MANNERS: dict[str, dict[str, Any]] = {
    **{word: {"manner": "secret"} for word in ("secretly", "in secret", "stealthily")},
    **{word: {"manner": "private"} for word in ("privately", "in private", "by phone", "by text")},
    **{word: {"lie": True} for word in ("falsely", "untruthfully")},
}

#: Openings that say that what follows is true, and perceived by nobody.
UNPERCEIVED = ("in fact", "in reality", "in truth", "unknown to everyone", "unknown to anyone")
