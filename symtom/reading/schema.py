"""What the prose model marks in a text; training and reading share these tables."""

import re

WORD = re.compile(r"[^\W_]+|\S")

#: Each kind of event that the model marks, with the roles of its arguments in order.
ROLES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["at", "enter", "return", "go"], ("who", "goal")),
    "leave": ("who", "source"),
    "in": ("thing", "goal"),
    "put": ("who", "thing", "goal", "source"),
    "take": ("who", "thing", "source"),
    "give": ("who", "thing", "other"),
    **dict.fromkeys(["carry", "find", "state", "think"], ("who", "thing", "goal")),
    **dict.fromkeys(["open", "look", "close", "see", "unopened", "act"], ("who", "thing")),
    "label": ("goal", "thing"),
    "clear": ("thing",),
    **dict.fromkeys(["tell", "whisper"], ("who", "other", "thing", "goal")),
    **dict.fromkeys(["alone", "spy", "peeked", "saw", "missed", "away", "wake"], ("who",)),
    "spot": ("who", "other"),
}
