"""The words by which a question speaks of minds, as patterns."""

from typing import Literal

Group = Literal["", "who", "how many people", "all", "some", "none"]


def _any(listed: str) -> str:
    """Alternatives, with a semicolon between each two."""
    return f"(?:{'|'.join(one.strip() for one in listed.split(';'))})"


THINKS = _any(r"""
    thinks?; thought; thinking; believe[sd]?; believing; expect(?:s|ed|ing)?; assume[sd]?; assuming;
    supposes?; reckons?; imagines?; understands?; understood; guess(?:es)?; suspects?; presumes?;
    ha(?:ve|s) in mind; have(?= for ); under the impression; sure; certain; convinced
""")
_DURING = _any("for; when; during; while")
#: One can do these of what is not so.
HEARS = _any(r"""
    (?:over)?hear[sd]?; told(?! \w+ (?:that|about)); informed; notified; reads?; see[sn]?;
    copied on;
    (?:receive[sd]?|gets?|got) (?:the|an?|\w+'s) (?:e-?mail|mail|message|memo|news|letter|update)
""")
KNOWS = _any(rf"""
    {HEARS}; know(?:s|n|ing)?; knew; aware; reali[sz]e[sd]?;
    learn(?:s|t|ed)?; f(?:ind|inds|ound) out; discovered; remembers?; recalls?; in on;
    privy to; up to date (?:on|with|about); caught; in the (?:loop|know|picture); familiar with;
    (?:any|an|some|the) (?:idea|knowledge|clue|inkling); (?:there|around) to hear;
    (?:there|present|around|in the room) {_DURING};
    ha(?:s|ve)(?= the (?:right|correct|latest|new|current)\b)
""")
_SAYING = _any(r"""
    answer; say; name; explain; give; tell (?:you|me|us|someone|anyone|a stranger);
    tell(?= (?:wh|how|that))
""")
COULD_SAY = rf"(?:could|can|cannot|able to|in a position to)(?: not)? (?:\w+ly )?{_SAYING}"
_NOTION = _any(r"""
    idea; knowledge; clue; information; way of knowing; way to know; beliefs?; notion; inkling;
    awareness; opinion; details?; reason to \w+
""")
IGNORES = _any(rf"""
    unaware; oblivious; ignorant; in the dark; out of the loop; unsure; uncertain; uninformed;
    clueless; unfamiliar; lacks? (?:any )?\w+; knows? of no; no (?:\w+ )?{_NOTION};
    (?:knows?|heard|believes?) nothing; miss(?:ed|es)?(?= (?:the|that|it|this|out|wh\w+|how)\b);
    (?:away|absent|asleep|out of the room|gone|elsewhere) (?:when|during|while); slept through;
    (?:absent|out of earshot|out of the room) for;
    (?:left|arrived|joined) (?:before|after);
    surprised to (?:hear|learn|find(?: out)?|discover); yet to (?:hear|learn|be told|find out)
""")
ERRS = _any(r"""
    wrong(?= about); mistaken; misinformed; out of date; misled; a (?:false|mistaken|wrong) belief;
    (?:(?<=has )|(?<=have )|(?<=got ))(?:the|an?) (?:wrong|out-of-date|outdated|stale)
""")
INVERTING = _any("do; does; did; is; are; was; were; has; have; had; will; would; could; can")
DENYING = _any("not; never; cannot; unlikely")
#: What may stand between a person and their attitude.
HELPING = _any(f"""
    {INVERTING}; {DENYING}; might; must; be; been; to; still; now; already; also; really; actually;
    ever; yet; both; all; currently; probably; likely; most; well; fully; completely; quite;
    entirely; totally; wrongly; mistakenly; correctly; presumably; got; get; made; holds?; remains?;
    kept; left; simply; therefore; end(?:s|ed)? up; comes?; came; go on; goes on; seems?
""")
#: What someone will do of these goes by what they believe.
ACTS = _any(r"""
    look; search; check; try; turn up; show up; head; say; answer; wait;
    go(?= (?:to (?:find|get|meet)|for|looking))
""")
ASKING = r"(?:\w+ )?(?:what|when|where|which|who|whom|whose|why|how)\b"
GROUPS: dict[Group, str] = {
    "all": r"everyone|everybody|all of them|they all|all (?:three|four|five|the \w+)",
    "some": r"anyone|anybody|someone|somebody",
    "none": r"nobody",
    "who": r"who(?: else| all)?|which (?:of (?:them|these people|the \w+)|\w+)"
    r"|(?:list|name) (?:all )?(?:of )?(?:the )?(?:\w+ )?who",
    "how many people": r"how many(?: people| characters| of (?:them|the \w+))?",
}
AMONG_THEM = _any(r"""
    (?:in|on|at|of|among) (?:the|this) \w+(?: \w+)??; here; present; there; by the end
""")
#: What follows a name in "as far as Bo knows" or "in Bo's mind".
VIEWPOINT = _any(r"""
    's (?:mind|view|eyes|understanding|knowledge|belief|point of view|perspective);
    \s(?:knows|is aware|is concerned|can tell)
""")
#: What a question may open or close with that changes nothing.
IDLE = _any(r"""
    (?:by|at) the end(?: of (?:the|this) \w+)?; in the end; at this point; in reality; in fact; so;
    (?:after|in|from|according to) (?:the|this) (?:conversation|call|chat|scene|exchange|thread);
    now; finally; really
""")
#: An opening that says only what to go by.
GROUNDS = _any("going by; based on; judging (?:by|from); given (?:the|this|what); from what")
AT_FIRST = _any("at first; at the (?:start|beginning); initially; originally; to begin with")
#: A time or a what-if at a question's end: "before Bo left", with the person between these.
LINKING = _any("before; after; until; when; while; if; assuming")
MOVING = _any(
    r"""
    (?:(?:had|has|was|is|not|never) )*(?:left|leaves|gone|away|out|stayed|stays|return(?:ed|s)
    |(?:came|comes|got|gets) back|joined|joins|arrived|arrives|stepped (?:out|away))
    (?: (?:the (?:room|call|chat|conversation)|there|again))?
""".replace("\n    ", "").strip()
)
#: A question with one of these is about a mind, whoever's it may be.
MENTAL = _any(r"""
    know\w*; knew; think\w*; thought; believ\w+; (?:un)?aware; (?:over)?hear[sd]?; tells?; told;
    learn\w*; reali[sz]\w+; expect\w*; agree[sd]? (?:on|about|that); informed; notified; suspects?;
    assum\w+; understands?; (?:read|saw|seen?) that; f(?:ind|ound) out; idea; receiv\w+ (?:the|an?)
""")
#: "Her father" is whoever is called one of these.
KIN = [
    ("dad", "father", "papa"),
    ("mum", "mom", "mother", "mama"),
    ("gran", "grandma", "grandmother", "nan"),
    ("grandpa", "grandad", "grandfather"),
]
