"""Random events and stories."""

from hypothesis import Phase, settings
from hypothesis import strategies as st

from symtom import conditions, values
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.language.terms import ASKED

#: Shrinking a failure takes minutes, so it is left out.
quick = settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
)

PEOPLE = ["Ann", "Bo", "Cy"]
ROOMS = ["kitchen", "garden"]
#: Each room has its own containers and its own thing.
FURNITURE = {"kitchen": ["jar", "tin", "drawer"], "garden": ["bucket", "crate"]}
THING = {"kitchen": "key", "garden": "ball"}


@st.composite
def plots(draw, asymmetric=False):
    """A possible story, as (verb, person, argument, secret watcher, distracted person) steps."""
    where = dict.fromkeys(PEOPLE)
    steps = []
    for _ in range(draw(st.integers(1, 14))):
        person = draw(st.sampled_from(PEOPLE))
        room = where[person]
        if room is None:
            where[person] = draw(st.sampled_from(ROOMS))
            steps.append(("enter", person, where[person], None, None))
        elif draw(st.integers(0, 2)) == 0:
            where[person] = None
            steps.append(("leave", person, room, None, None))
        else:
            away = [p for p in PEOPLE if where[p] != room and asymmetric]
            near = [p for p in PEOPLE if where[p] == room and p != person and asymmetric]
            goal = (THING[room], draw(st.sampled_from(FURNITURE[room])))
            watcher, dreamer = (draw(st.sampled_from([None, *group])) for group in (away, near))
            steps.append(("move", person, goal, watcher, dreamer))
    return steps


def tell(steps):
    """A plot's sentences. Everyone starts out away."""
    sentences = [f"{person} is away." for person in PEOPLE]
    for verb, person, argument, watcher, dreamer in steps:
        if verb == "move":
            sentences.append(f"{person} moves the {argument[0]} to the {argument[1]}.")
        else:
            sentences.append(f"{person} {verb}s the {argument}.")
        sentences += [f"{watcher} secretly sees this."] * bool(watcher)
        sentences += [f"{dreamer} does not see this."] * bool(dreamer)
    return sentences


_names = st.sampled_from(
    ["Ann", "Bo", "Mr. Ito", "Inés María", "李明", "Søren", "I", "teacher", "अनु"]
)
_people = st.lists(_names, min_size=1, max_size=3, unique=True).map(tuple)
_things = st.sampled_from(
    ["key", "red ball", "marbles", "green_pepper", "bag of rice", "will", "wedding photo"]
)
_holders = st.sampled_from(["box", "biscuit tin", "Ann's bag", "top drawer", "bus"])
_places = st.sampled_from(["kitchen", "laundry room", "back room of the shop"])
_relations = st.sampled_from(["in", "on", "under", "behind"])
_secretly = st.sampled_from(["", "secret"])
_privately = st.sampled_from(["", "private"])
_nobody, _none = st.just(()), st.just("")
_one = _names.map(lambda name: (name,))
_STATES = ["locked", "unlocked", "on", "off", "sour", "broken", "transparent"]
_states = st.sampled_from([conditions.STATES[word] for word in _STATES])
_days = st.sampled_from([p.Value("Tuesday", "day"), p.Value("Friday", "day")])
_amounts = st.sampled_from([p.Value("40 euros", "amount"), p.Value("5 dollars", "amount")])
_feelings = st.sampled_from(["sad", "happy", "afraid", "disappointed"]).map(values.feeling)
_guises = st.sampled_from(["pedlar", "old woman"])
_labels = st.sampled_from(["tea", "Do not open", "50 nails"])
_whens = st.sampled_from(["", "", "earlier", "then", "before leaving"])


def unlinked(term):
    """A term less what is only filled in once its story is linked."""
    return term.but(about=()) if isinstance(term, p.Open) else term.mapped(unlinked)


def _of(*kinds, **fields):
    """Terms of these kinds, with no field set but those given."""
    given = st.fixed_dictionaries(fields)
    return st.builds(lambda kind, parts: kind(**parts), st.sampled_from(kinds), given)


def _verb(kind, verbs, **fields):
    """Deeds, by the "verb/past" of each."""

    def named(deed, forms):
        verb, past = forms.split("/")
        result = (
            {"value": conditions.RESULTS.get(verb)}
            if issubclass(kind, e.Do) and not deed.value
            else {}
        )
        return deed.but(verb=verb, past=past, **result)

    return st.builds(named, _of(kind, **fields), st.sampled_from(verbs.split()))


def _labelled(kind, **fields):
    return _labels.flatmap(
        lambda text: _of(kind, text=st.just(text), goods=st.just(text), **fields)
    )


_deeds = st.one_of(
    _of(e.Enter, e.Return, who=_people, goal=_none | _places),
    _of(e.Go, who=_people, goal=_places),
    _of(e.Leave, who=_people, source=_none | _places),
    _of(e.Move, e.Put, who=_people | _nobody, thing=_things, relation=_relations, goal=_holders, source=_none | _holders),
    _of(e.Take, who=_people, thing=_things, source=_none | _holders, manner=_secretly),
    _of(e.Give, who=_people, thing=_things, others=_people, manner=_secretly),
    _verb(e.Do, "break/broke lock/locked poison/poisoned paint/painted kick/kicked", who=_people, thing=_things, manner=_secretly),
    _verb(e.Do, "change/changed", who=_people, thing=st.just("meeting"), value=_days, replaces=st.just(True)),
)  # fmt: skip
_facts = st.one_of(
    _of(p.At, thing=_things, relation=_relations, goal=_holders),
    _of(p.Is, thing=_things, value=_states),
    _of(p.Is, thing=st.just("meeting"), value=_days),
    _of(p.Is, thing=st.just("price"), value=_amounts),
)  # fmt: skip
_simple = st.one_of(
    _facts,
    _of(p.Not, that=_facts),
    _of(p.At, thing=_things, relation=st.just("with"), goal=_names),
    _of(p.Contains, thing=_things, relation=st.just("in"), goal=_holders),
    _labelled(p.Labelled, thing=_none | _holders),
    _of(p.Seems, thing=_things, guise=st.just("rock")),
    _of(p.Disguised, thing=_names, guise=_guises),
    _of(p.Wants, who=_people, stance=st.sampled_from(["wants", "avoids", "likes", "dislikes"]), thing=_things),
    _of(p.Wants, who=_people, stance=st.sampled_from(["wants", "avoids"]), that=_facts),
    _of(p.Feels, p.Shows, who=_people, value=_feelings),
    _of(p.Cannot, who=_people, sense=st.sampled_from(["read", "hear"])),
    _of(p.Cannot, who=_people, sense=st.just("see"), thing=_none | _things),
    _of(p.Not, that=_of(p.Trusts, who=_people, others=_people) | _of(p.Reaches, who=_people | _nobody)),
    _of(p.Trusts, who=_people, others=_people),
    _of(p.Reaches, who=_people | _nobody),
    _of(p.Unreliable),
)  # fmt: skip
propositions = st.recursive(
    _simple | _of(e.Did, deed=_deeds),
    lambda inner: st.one_of(
        _of(p.Thinks, p.Knows, who=_people, that=inner),
        _of(e.Did, deed=_of(e.Tell, who=_one, others=_one, that=inner)),
    ),
    max_leaves=3,
)
_unknowns = _of(p.At, thing=_things, relation=st.just("in"), goal=st.just(ASKED))

#: A strategy for each family of events.
EVENTS = {
    "deeds": _deeds,
    "being": _of(e.Be, who=st.sampled_from([("Ann",), ("Bo", "李明")]), goal=_none | _places),
    "attention": _of(e.Absent, e.Alone, e.Unwatch, e.Distract, e.Wake, e.Aside, who=_people),
    "narration": _of(e.Narrate, that=_simple, manner=_secretly),
    "thought": _of(e.Narrate, that=_of(p.Thinks, p.Knows, who=_people, that=propositions)),
    "open statements": _of(e.Narrate, that=st.just(p.Open("Ann has a knack for losing keys"))),
    "swaps": _of(e.Swap, who=_people, thing=st.sampled_from(["key", "red ball"]), goal=_things),
    "carrying": _of(e.Carry, who=_people, thing=_things, goal=_none | _places),
    "finding": _of(e.Find, who=_people, thing=_things, relation=_relations, goal=_holders),
    "looking": _of(e.Unclose, e.Look, e.Close, e.See, e.Unopened, who=_people, thing=_holders) | _of(e.See, who=_people),
    "testing": _of(e.Try, who=_people, thing=_holders | _things),
    "seeking": _of(e.Seek, who=_people, thing=_none | _things, goal=_holders),
    "labelling": _labelled(e.Label, who=_people, thing=_holders, manner=_secretly),
    "disguises": _of(e.Disguise, who=_people, guise=_none | _guises, manner=_secretly),
    "eating": _verb(e.Do, "eat/ate drink/drank", who=_people, thing=_things, uses_up=st.just(True)),
    "becoming": _verb(e.Do, "become/became", thing=_things, value=_states),
    "alterations": _verb(e.Alter, "paint/painted", who=_people | _nobody, thing=_things) | _verb(e.Alter, "change/changed", who=_people | _nobody, thing=_things, value=st.just(p.Value("changed", shows=True))),
    "gestures": _verb(e.Gesture, "sneeze/sneezed dance/danced", who=_people, detail=st.sampled_from(["", "loudly"])),
    "telling": _of(e.Tell, who=_people, others=_people, that=propositions, manner=_privately, lie=st.booleans()),
    "announcing": _of(e.Tell, who=_people, that=propositions, lie=st.booleans()),
    "messages": _of(e.Tell, who=_people, others=_people, that=propositions, manner=st.just("private"), message=st.just(True), lie=st.booleans()),
    "topics": _of(e.Tell, who=_people, others=_people, that=st.none() | _unknowns | _of(p.Topic, thing=_things)),
    "turns": _of(e.Turn, who=st.sampled_from([("Ann",), ("Mr. Ito",)]), words=st.just("What a day!"), that=st.just(p.Open("What a day!"))),
    "asking": _of(e.Ask, who=_people, others=_people | _nobody, that=_unknowns | _facts),
    "watching": _of(e.Watch, who=_people, others=_people | _nobody, manner=_secretly),
    "noticing": _of(e.Notice, who=_people, manner=st.sampled_from(["", "secret", "all"])),
    "missing": _of(e.Miss, who=_people, manner=st.sampled_from(["", "all"])),
    "addressing": _of(e.Spot, e.Call, e.Deceive, e.Miss, who=_people, others=_people),
    "triples": _of(e.Link, e.Unlink, who=_people | _nobody, that=_of(p.Triple, thing=_things, relation=st.just("likes"), goal=_holders)),
}  # fmt: skip


def _timed(event, when):
    kept = isinstance(event, e.Turn) or isinstance(getattr(event, "that", None), p.Open)
    return event if kept else event.but(when=when)


def timed(family):
    return st.builds(_timed, family, _whens)


events = timed(st.sampled_from(list(EVENTS)).flatmap(EVENTS.get))
