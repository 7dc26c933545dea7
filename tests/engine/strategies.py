"""Random events and stories."""

from hypothesis import settings
from hypothesis import strategies as st

from symtom.events import Event

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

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
_states = st.sampled_from(["locked", "unlocked", "on", "off", "sour", "broken", "transparent"])
_secretly = st.sampled_from(["", "secret"])
_nobody = st.just(())


def _event(kinds, **fields):
    when = st.sampled_from(["", "", "earlier", "then", "before leaving"])
    return st.builds(Event, st.sampled_from(kinds.split()), when=when, **fields)


def _claims(kind, **fields):
    located = st.sampled_from(["in", "on", "not in"])
    return st.one_of(
        _event(kind, thing=_things, relation=located, goal=_holders, **fields),
        _event(
            kind, thing=_things, relation=st.sampled_from(["is", "is not"]), goal=_states, **fields
        ),
    )


_privately = st.sampled_from(["", "private"])
events = st.one_of(
    _event("enter return", who=_people, goal=st.none() | _places),
    _event("go", who=_people, goal=_places),
    _event("at", who=st.sampled_from([("Ann",), ("Bo", "李明")]), goal=st.none() | _places),
    _event("leave", who=_people, source=st.none() | _places),
    _event("absent alone unwatch distract wake aside", who=_people),
    _event("place", thing=_things, relation=_relations, goal=_holders),
    _event("contain", thing=_things, relation=st.just("in"), goal=_holders),
    _event("move", who=_people | _nobody, thing=_things, relation=_relations, goal=_holders, source=st.none() | _holders),
    _event("take", who=_people, thing=_things, source=st.none() | _holders, manner=_secretly),
    _event("give", who=_people, thing=_things, others=_people, manner=_secretly),
    _event("swap", who=_people, thing=st.sampled_from(["key", "red ball"]), goal=_things),
    _event("carry", who=_people, thing=_things, goal=st.none() | _places),
    _event("find", who=_people, thing=_things, relation=_relations, goal=_holders),
    _event("open look close see test unopened", who=_people, thing=_holders),
    _event("see", who=_people),
    _event("place", thing=_things, relation=st.just("with"), goal=_names),
    _event("label", thing=st.none() | _holders, goal=st.sampled_from(["tea", "Do not open", "50 nails"])),
    _event("state", thing=_things, relation=st.sampled_from(["is", "is not"]), goal=_states),
    _event("change", who=_people | _nobody, thing=_things, relation=st.just("is"), goal=_states),
    _event("act", who=_people | _nobody, thing=_things, goal=st.none() | st.just("painted")),
    _claims("tell", who=_people, others=_people, manner=_privately, lie=st.booleans()),
    _claims("tell think", who=_people),
    _event("tell", who=_people, others=_people, thing=_things, relation=st.sampled_from(["", "about"])),
    _event("watch", who=_people, others=_people | _nobody, manner=_secretly),
    _event("witness", who=_people, manner=st.sampled_from(["", "secret", "all"])),
    _event("miss", who=_people, manner=st.sampled_from(["", "all"])),
    _event("spot call deceive miss", who=_people, others=_people),
    _event("link unlink", who=_people | _nobody, thing=_things, relation=st.just("likes"), goal=_holders),
)  # fmt: skip
