"""Plays a story's events against the world, giving the history that minds are made from."""

from collections.abc import Callable, Mapping, Sequence

from symtom.events import HAPPENINGS, EntityKind, Event, Kind, Sentence
from symtom.minds import attention, handling, looking, presence, speech, states
from symtom.minds.background import Background, opening_cast, opening_scene
from symtom.minds.rules import Rules
from symtom.minds.stage import Stage
from symtom.minds.timeline import arrange

#: A playing can name the scene, a second place people and containers, a third use them.
_PLAYINGS = 4

_ACTIONS: dict[Kind, Callable[[Stage, Event], None]] = {
    "at": presence.arrive,
    "enter": presence.arrive,
    "return": presence.arrive,
    "go": presence.arrive,
    "leave": presence.leave,
    "absent": presence.leave,
    "alone": presence.alone,
    "place": handling.narrate,
    "contain": handling.narrate,
    "move": handling.move,
    "take": handling.move,
    "give": handling.move,
    "carry": handling.carry,
    "find": looking.find,
    "see": looking.find,
    "test": looking.try_out,
    "open": looking.look_inside,
    "look": looking.look_inside,
    "close": looking.close,
    "label": states.label,
    "state": states.state,
    "change": states.state,
    "act": states.act,
    "link": states.link,
    "unlink": states.link,
    "tell": speech.tell,
    "think": speech.think,
    "watch": attention.watch,
    "unwatch": attention.unwatch,
    "distract": attention.distract,
    "wake": attention.wake,
    "unopened": attention.unopened,
    "witness": attention.witness,
    "spot": attention.private_remark,
    "deceive": attention.private_remark,
    "call": attention.private_remark,
    "miss": attention.unknown_remark,
    "aside": attention.aside,
}


def play(sentences: Sequence[Sentence], cast: Mapping[str, EntityKind], rules: Rules) -> Stage:
    """Play the story until doing so reveals nothing new about its background."""
    beats = arrange(sentences)
    background = Background(opening_scene(sentences, beats, cast))
    opening = opening_cast(sentences, beats, cast)
    for _ in range(_PLAYINGS):
        scene = background.scene
        stage = Stage(beats, cast, rules, background, opening)
        for time, beat in enumerate(beats):
            stage.time = time
            stage.sites.append(None)
            presence.see_off_returners(stage)
            _ACTIONS[beat.event.kind](stage, beat.event)
            if beat.event.kind in HAPPENINGS:
                stage.last_active |= dict.fromkeys((*beat.event.who, *beat.event.others), time)
            if background.scene != scene:
                background = Background(background.scene)
                break
        else:
            presence.seat_bystanders(stage)
        if not stage.replay:
            break
    return stage
