"""What the narrator says, and who is taken to know it."""

from collections.abc import Iterator

from symtom.assuming import handling, states
from symtom.assuming.ascribing import convey, grouped
from symtom.assuming.attention import remark
from symtom.assuming.leavings import imagined_in, replaced_by
from symtom.assuming.presence import own_place
from symtom.assuming.stage import Stage
from symtom.assuming.timeline import is_emptiness
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.minds.edges import FEELING, WHERE, Change, Fact, edge, effects, singly, value_slot
from symtom.minds.percepts import NOBODY, Audience


def narrate(stage: Stage, event: e.Narrate) -> None:
    for that in singly(event.that):
        _tell_of(stage, that, heard=True)
    if isinstance(known := event.that, p.Knows) and known.who[1:] and _is_news(stage, known.that):
        # What several are said to know in one breath, they know together.
        [(_, change), *_] = effects(known.that)
        stage.emit(Audience(frozenset(known.who)), [change], own=False, how="assumed")
    elif type(known) is p.Thinks and known.who[1:] and _is_news(stage, known.that):
        for person in known.who:
            others = tuple(other for other in known.who if other != person)
            _tell_of(stage, p.Thinks((person,), p.Thinks(others, known.that)), heard=True)


def _is_news(stage: Stage, that: p.Proposition) -> bool:
    """A value, or the place of a meeting."""
    return isinstance(that, p.Is) or (isinstance(that, p.At) and stage.cast[that.thing] == "topic")


def _tell_of(stage: Stage, that: p.Proposition, heard: bool) -> None:
    """Make something true. If it is not `heard`, only the world has it."""
    plain = that.that if isinstance(that, p.Not) else that
    tangible = isinstance(plain, p.At) and stage.cast[plain.thing] != "topic"
    match plain:
        case p.At() if tangible and plain is that:
            handling.locate(stage, plain, heard)
        case p.At() if tangible:
            handling.dislocate(stage, plain)
        case p.Is() if is_emptiness(that) and stage.cast[plain.thing] == "container":
            _empty(stage, plain, heard)
        case p.At() | p.Is():
            states.describe(stage, that, heard)
        case p.Labelled() if plain is that:
            states.labelled(stage, plain, heard)
        case p.Seems() if plain is that:
            states.seem(stage, plain, heard)
        case p.Shows() if plain is that and heard:
            _show(stage, plain)
        case p.Thinks():
            _think(stage, that, plain, heard)
        case p.Wants() | p.Feels() | p.Trusts():
            cues = stage.beat.cues if isinstance(plain, p.Feels) else {}
            noticing = (one for one, cue in cues.items() if isinstance(cue.event, e.Notice))
            private = Audience(frozenset(plain.who), frozenset(noticing))
            convey(stage, private, that, lambda *_: {"how": "narrated"})
        case p.Cannot():
            known = states.company(stage, plain.who[0]) if heard else Audience()
            convey(stage, known, that, lambda *_: {"how": "narrated"})
        case p.Open(_, about):
            remark(stage, [name for name in about[:1] if stage.cast[name] == "person"])
        case e.Did() | p.Reaches() | p.Topic():
            # What the story has told already is not done again by being spoken of.
            told = any(stage.happenings[change.slot] for _, change in effects(that))
            news = isinstance(plain, p.Reaches) or not told
            convey(stage, Audience(), that, lambda *_: {"how": "narrated"} if news else None)
        case _:
            remark(stage, ())


def _empty(stage: Stage, said: p.Is, heard: bool) -> None:
    """Whatever was in it has gone. One who is about to look inside finds that out."""
    inside = list(stage.world.contents(said.thing))
    for thing in inside:
        handling.dislocate(stage, p.At(thing, "in", said.thing))
    following = stage.beats[stage.time + 1 : stage.time + 2]
    if not any(isinstance(x.event, e.Look) and x.event.thing == said.thing for x in following):
        states.describe(stage, said, heard and not inside)
    elif not inside:
        stage.emit(Audience())


def _known(that: p.Proposition) -> Iterator[p.Proposition]:
    """What must be true for someone to know something."""
    if isinstance(that, p.Knows):
        yield from singly(that.that)


def _think(stage: Stage, that: p.Proposition, thought: p.Thinks, heard: bool) -> None:
    """A stated belief sets that mind alone. To know something also makes it so."""
    for truth in _known(that):
        found = edge(truth)
        if not found or stage.world.state(found[0]) != found[1]:
            _tell_of(stage, truth, heard=False)
        if found:
            time, knowers = stage.known.get(found[0], (-1, NOBODY))
            changed = any(one.time > time for one in stage.happenings[found[0]][-1:])
            stage.known[found[0]] = stage.time, (NOBODY if changed else knowers).union(thought.who)
    thinker = thought.who
    if that is thought and (found := edge(thought.that)):
        stage.stated |= {(person, found[0]): (stage.time, found[1]) for person in thinker}
        stage.supposed |= {(person, found[1]) for person in thinker if type(that) is p.Thinks}
        if isinstance(that, p.Knows) and found[0][1] == WHERE:
            gone = [*replaced_by(stage, found[1]), *imagined_in(stage, found[1])]
            for person in thinker if gone else ():
                knower = Audience(hidden=frozenset([person]))
                stage.emit(knower, gone, own=False, inner=(person,), accepted=True)
    if grouped(stage, that):
        convey(
            stage,
            Audience(hidden=frozenset(thinker)),
            that,
            lambda chain, _: {"accepted": True} if chain[:1] == thinker else None,
        )
    else:
        stage.emit(Audience(frozenset(thinker)))


def _show(stage: Stage, shown: p.Shows) -> None:
    """Others go by how someone or something looks."""
    [subject], value = shown.who, shown.value
    if stage.cast[subject] == "person":
        own_place(stage, subject)
    [(_, outside)] = effects(shown)
    slot, relation = (subject, FEELING), "feels"
    if value.kind != FEELING:
        slot, relation = value_slot(subject, value), "is"
    taken = Change(slot, Fact(subject, relation, value.word), force="seeming")
    world = stage.world
    if truth := world.states[subject].get(slot):
        world.set_state(truth.change, shows=False)  # The look of it hides how it is.
    world.set_state(outside, shows=True)
    world.states[subject][subject, "seems so"] = world.states[subject][outside.slot]._replace(
        change=taken
    )
    stage.emit(states.company(stage, subject), [outside, taken])
