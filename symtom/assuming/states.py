"""Values, deeds, labels and appearances."""

from symtom.assuming.background import UNNAMED
from symtom.assuming.leavings import come_upon
from symtom.assuming.presence import is_new, own_place
from symtom.assuming.showing import show, surroundings
from symtom.assuming.siting import anchor, site_among, site_of
from symtom.assuming.stage import Stage
from symtom.language import events as e
from symtom.language import propositions as p
from symtom.minds.edges import (
    GUISE,
    SEEMS,
    Change,
    Fact,
    deed_edge,
    edge,
    effects,
    mistaken,
    outcome,
)
from symtom.minds.percepts import Audience, How


def _placed(stage: Stage, thing: str, audience: Audience) -> list[Change]:
    """Where a thing is, for those who see something done to it."""
    world = stage.world
    seen = world.holder(thing) and (stage.beat.event.who or world.outermost(thing) == thing)
    return [world.location(thing), *surroundings(stage, thing, audience)] if seen else []


def _is_intangible(stage: Stage, thing: str) -> bool:
    """What is not in any place cannot be checked by looking, so news of it is believed."""
    return stage.cast[thing] == "topic" or (stage.cast[thing] == "person" and is_new(stage, thing))


def _record(stage: Stage, said: p.Proposition) -> Change:
    """Make a value true in the world."""
    [(_, change), *_] = effects(said)
    values = [part.value for part in said.terms() if isinstance(part, p.Is)]
    if any(value.implies in ("contents", "no contents") for value in values):
        stage.fullness[change.slot[0]] = change.slot
    stage.world.set_state(change, any(value.shows for value in values))
    return change


def set_value(stage: Stage, audience: Audience, said: p.Proposition) -> None:
    change = _record(stage, said)
    stage.emit(audience, [change, *_placed(stage, change.slot[0], audience)])


def company(stage: Stage, thing: str) -> Audience:
    """Those who know what the narrator says of a thing: whoever is where it is."""
    site = site_among(stage, [thing])
    if not _is_intangible(stage, thing):
        stage.focus = stage.action = stage.setting = site
        anchor(stage, thing, site, presumed=True)
    elif site == UNNAMED:
        stage.visited.add(site)
    return stage.audience(site, [thing] * (stage.cast[thing] == "person"))


def describe(stage: Stage, said: p.Proposition, heard: bool = True) -> None:
    """The narrator gives a value, or the place of a meeting."""
    world, thing = stage.world, next(said.entities())
    audience = company(stage, thing) if heard else Audience()
    again = any(world.state(change.slot) for _, change in effects(said))
    change = _record(stage, said)
    if heard and again and not world.states[thing][change.slot].shows:
        # Saying again that the milk is sour tells nobody.
        audience = stage.audience(stage.sites[-1], only=True)
    change = change._replace(force="loose" if _is_intangible(stage, thing) else "firm")
    stage.emit(audience, [change, *_placed(stage, thing, audience)], how="narrated")
    _show_if_clear(stage, thing, stage.sites[-1])


def _show_if_clear(stage: Stage, thing: str, site: str | None) -> None:
    if site and stage.world.is_clear(thing) and stage.world.is_in_view(thing, site):
        show(stage, stage.audience(site), [thing])


def reschedule(stage: Stage, event: e.Move) -> None:
    """Moving a meeting to another room takes nobody there."""
    site = own_place(stage, event.who[0]) if event.who else stage.focus
    set_value(stage, stage.audience(site, event.who), p.At(event.thing, "in", event.goal))


def do(stage: Stage, event: e.Do) -> None:
    """Those who see a deed know who did it. Others may see its result, and no more."""
    world, thing = stage.world, event.thing
    doers = tuple(name for name in event.who if stage.cast[name] == "person")
    site = site_of(stage, event.but(who=doers))
    anchor(stage, event.thing, site, presumed=not doers)
    if event.value and event.manner == "secret" and not doers and thing in stage.presumed:
        # It is only presumed to be here, and nobody sees it change: it is out of their sight.
        event = event.but(value=event.value.but(shows=False))
    shows = bool(event.value and event.value.shows)
    # Milk turns sour unnoticed.
    evident = shows or bool(
        event.value and event.value.kind in ("", p.RIVAL) and not event.replaces
    )
    apparent = evident or stage.cast[thing] == "person" or _is_intangible(stage, thing)
    unnoticed = not event.who and not apparent
    audience = stage.audience(site, doers, only=unnoticed and not isinstance(event, e.Alter))
    if (result := outcome(event)) and (changed := edge(result)) and world.holder(thing):
        come_upon(stage, site, changed[0], world.state(changed[0]))
    results = _results(stage, event, thing)
    seen = _placed(stage, thing, audience)
    if event.uses_up and stage.cast[thing] == "thing":
        world.put(thing, "in", None)
        seen = [world.location(thing)]
    elif event.frees == "thing" and site and world.holder(thing) in event.who:
        world.put(thing, "in", site)
        seen = [world.location(thing)]
    elif event.frees == "contents":
        for content in list(world.contents(thing)):
            world.put(content, "in", site)
            seen.append(world.location(content))
    named = event.who and not isinstance(event, e.Alter)
    stage.emit(
        audience, [*results, *[Change(*deed_edge(event), True, deed=event)] * bool(named), *seen]
    )
    if event.manner == "secret" and shows and site and world.is_in_view(thing, site):
        stage.emit(Audience(world.attending(site)), results, own=False)
    _show_if_clear(stage, thing, site)
    if event.value and event.value.implies == "lifeless" and thing in stage.stood:
        world.put(thing, "in", None)  # A pet that the story never placed is not left lying there.


def _results(stage: Stage, event: e.Do, thing: str) -> list[Change]:
    world = stage.world
    if isinstance(event, e.Alter):
        change = Change((thing, f"changed at {stage.time}"), Fact(thing, "was", event.past), True)
        world.set_state(change, bool(event.value and event.value.shows))
        return [change]
    if not (result := outcome(event)) or not event.value:
        return []
    # A value of no known kind has a slot named for its own word.
    loose = [
        slot
        for slot, (change, _) in world.states[thing].items()
        if event.replaces and change.fact and slot[1] == f"is {change.fact.object.casefold()}"
    ]
    replaced = loose[-1:] if not event.value.kind else []
    for slot in replaced:
        del world.states[thing][slot]
    return [*(Change(slot, None) for slot in replaced), _record(stage, result)]


def _label(stage: Stage, said: p.Labelled, audience: Audience, how: How = "seen") -> None:
    """Whoever is said to miss a label leaves it unread."""
    suggested = Change((said.thing, SEEMS), Fact(said.goods, "in", said.thing))
    [(_, printed)] = effects(said)
    for change in (printed, suggested):
        stage.world.set_state(change, shows=True)
    for person, cue in stage.beat.cues.items():
        if person and isinstance(cue.event, e.Miss):
            [(_, unread)] = effects(p.Cannot((person,), "read", said.thing))
            stage.emit(Audience(frozenset([person])), [unread._replace(main=False)], own=False)
    stage.emit(audience, [printed, suggested, *_placed(stage, said.thing, audience)], how=how)


def labelled(stage: Stage, said: p.Labelled, heard: bool = True) -> None:
    _label(stage, said, company(stage, said.thing) if heard else Audience())


def label(stage: Stage, event: e.Label) -> None:
    site = site_of(stage, event)
    anchor(stage, event.thing, site)
    _label(stage, p.Labelled(event.thing, event.text, event.goods), stage.audience(site, event.who))


def seem(stage: Stage, said: p.Seems, heard: bool = True) -> None:
    """A narrated disguise is known to its wearer alone, and anything else fools all who look."""
    world, thing, worn = stage.world, said.thing, isinstance(said, p.Disguised)
    (_, outside), (_, truth) = effects(said)
    fooled = Change(*mistaken(thing, said.guise), force="seeming")
    world.set_state(outside, shows=not worn)
    world.set_state(truth, shows=False)
    past = (beat.event for beat in stage.beats[: stage.time])
    knowing = [one for x in past if isinstance(x, e.Try) and x.thing == thing for one in x.who]
    knowing += [thing] * (stage.cast[thing] == "person")
    stage.emit(Audience(frozenset(knowing)), [outside, truth], own=worn)
    if worn:
        stage.guises[thing] = said.guise
        show(stage, Audience(world.attending(world.place_of(thing))), [thing])
        return
    # The appearance is kept apart from the truth, which has the same slot.
    world.states[thing][thing, f"seems {said.guise}"] = world.states[thing][outside.slot]._replace(
        change=fooled
    )
    audience = company(stage, thing) if heard else Audience()
    stage.emit(audience, [outside, fooled, *_placed(stage, thing, audience)])


def disguise(stage: Stage, event: e.Disguise) -> None:
    """Those who see a disguise go on, or come off, know who wears it."""
    behind = {guise: wearer for wearer, guise in stage.guises.items()}
    for named in event.who:
        wearer = named if event.guise else behind.get(named, named)
        audience = stage.audience(own_place(stage, named), event.who)
        if not (guise := event.guise or stage.guises.get(wearer)):
            stage.emit(audience)
            continue
        stage.guises.pop(wearer, None)
        (_, outside), (_, truth) = effects(p.Disguised(wearer, guise))
        outside = outside if event.guise else Change((wearer, GUISE), None, True)
        for change in (outside, truth):
            stage.world.set_state(change, shows=False)
        stage.emit(audience, [outside, truth])
        stage.guises |= {wearer: guise} if event.guise else {}


def link(stage: Stage, event: e.Link) -> None:
    """An open triple from the paper's pipeline, whose witnesses the reader has worked out."""
    audience, found = Audience(frozenset(event.who)), edge(event.that)
    if not found or (isinstance(event, e.Unlink) and stage.world.state(found[0]) != found[1]):
        stage.emit(audience)
    elif isinstance(event, e.Unlink):
        stage.emit(audience, [Change(found[0], None, main=True)])
    else:
        stage.world.set_state(change := Change(*found, main=True), shows=False)
        stage.emit(audience, [change])
