"""What each kind of event does to a stage."""

from collections.abc import Callable
from typing import Any

from symtom.assuming import attention, handling, looking, narration, presence, speech, states
from symtom.assuming.stage import Stage
from symtom.language import events as e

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


def perform(stage: Stage, time: int) -> None:
    """Take a stage through its next beat."""
    stage.time, stage.beat = time, stage.beats[time]
    event = stage.beat.event
    stage.sites.append(None)
    if time in stage.background.slipped_out:
        presence.see_off_returners(stage)
    _action(type(event))(stage, event)
    if isinstance(event, e.Happening):
        others = event.others if isinstance(event, (e.Give, e.Tell)) else ()
        for person in (*event.who, *others):
            stage.last_active[person] = time
        if isinstance(event, e.Handling):
            stage.last_handling = time
