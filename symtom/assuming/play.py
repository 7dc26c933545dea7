"""The pass from events to a history. It makes every assumption, before any mind is built."""

from collections.abc import Callable, Collection
from typing import Any

from symtom.assuming import attention, cues, handling, looking, narration, presence, speech, states
from symtom.assuming.background import UNNAMED, Background, Foresight
from symtom.assuming.rules import Rules
from symtom.assuming.stage import Stage
from symtom.assuming.timeline import arrange
from symtom.language import events as e
from symtom.language.assumptions import Assumption, Opening, Suggests
from symtom.language.sentences import Script
from symtom.minds.edges import SEEMS, Change, Fact

#: A rehearsal can name the scene, a second place people and containers, a third use them.
_PLAYINGS = 4

Action = Callable[[Stage, Any], None]


def _move(stage: Stage, event: e.Move) -> None:
    (states.reschedule if stage.cast[event.thing] == "topic" else handling.move)(stage, event)


_ACTIONS: dict[type, Action] = {
    e.Narrate: narration.narrate,
    e.Arrival: presence.arrive,
    e.Departure: presence.leave,
    e.Alone: presence.alone,
    e.Move: _move,
    e.Take: handling.move,
    e.Give: handling.move,
    e.Carry: handling.carry,
    e.Find: looking.find,
    e.See: looking.find,
    e.Try: looking.try_out,
    e.Look: looking.look_inside,
    e.Close: looking.close,
    e.Seek: looking.seek,
    e.Do: states.do,
    e.Label: states.label,
    e.Disguise: states.disguise,
    e.Link: states.link,
    e.Tell: speech.tell,
    e.Turn: speech.take_turn,
    e.Ask: speech.ask,
    e.Watch: attention.watch,
    e.Unwatch: attention.unwatch,
    e.Distract: attention.distract,
    e.Wake: attention.wake,
    e.Unopened: attention.unopened,
    e.Notice: attention.notice,
    e.Miss: attention.unknown_remark,
    e.Address: attention.private_remark,
    e.Gesture: attention.aside,
    e.Aside: attention.aside,
}


def _action(kind: type) -> Action:
    return _ACTIONS.get(kind) or _action(kind.__mro__[1])


def _perform(stage: Stage) -> None:
    """Play the beats, stopping if one turns out to name the opening scene."""
    scene = stage.background.scene
    for name, traits in stage.traits.items() if not stage.rules.open_containers else ():
        if traits.suggests and stage.assume(Suggests(thing=name, goods=traits.suggests)):
            guess = Change((name, SEEMS), Fact(traits.suggests, "in", name), force="loose")
            stage.world.set_state(guess, shows=True)
    for time, beat in enumerate(stage.beats):
        stage.time, stage.beat, event = time, beat, beat.event
        stage.sites.append(None)
        presence.see_off_returners(stage)
        _action(type(event))(stage, event)
        if isinstance(event, e.Happening):
            others = event.others if isinstance(event, e.Give | e.Tell) else ()
            stage.last_active |= dict.fromkeys((*event.who, *others), stage.time)
            stage.last_handling = (
                stage.time if isinstance(event, e.Handling) else stage.last_handling
            )
        if stage.background.scene != scene:
            return
    presence.seat_bystanders(stage)


def play(script: Script, rules: Rules, off: Collection[Assumption]) -> Stage:
    """Rehearse the story until that reveals nothing new. The last playing counts."""
    assumed: dict[Assumption, None] = {}

    def assume(assumption: Assumption) -> bool:
        assumed.setdefault(assumption)
        return assumption not in off

    beats = arrange(script, assume)
    cues.tie(beats, script, assume)
    foresight = Foresight(script, beats)
    scene, number = foresight.opening_scene()
    named = number and assume(Opening(goal=scene, sentence=number))
    background = Background(scene if named else UNNAMED)
    for left in reversed(range(_PLAYINGS)):
        scene = background.scene
        stage = Stage(script, beats, rules, foresight, background, off)
        _perform(stage)
        if background.scene != scene:
            assumed |= {one: None for one in background.assumed if isinstance(one, Opening)}
            background = Background(background.scene)
            if not left:  # The story must be played to its end.
                _perform(stage := Stage(script, beats, rules, foresight, background, off))
        elif not stage.replay:
            break
    stage.assumed = assumed | background.assumed | stage.assumed
    return stage
