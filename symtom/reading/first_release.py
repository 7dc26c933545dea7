"""How the first release split a story. Files of version 1 number their sentences this way."""

import re

from symtom.lexicon import SPLITTING_FORMS, root, roots
from symtom.reading.splitter import Splitter
from symtom.reading.stops import unaided
from symtom.reading.turns import turn
from symtom.words import AUXILIARIES, table

#: The verbs of that release's grammar, besides those in `SPLITTING_FORMS`.
_VERBS = table("""
    accept almost announce arrive ask assume believe bend bolt borrow burn bury call carry change
    charge check claim clean close collect conceal consider contain cool cover crack curdle decide
    declare decorate depart discover discuss dislike doze drag drain dream drench drop dry eavesdrop
    email empty enjoy enter examine exchange exit explain extinguish fail fetch fill fix fold freeze
    froze glance grab guess hand happen hate head heat hope hurry imagine inform inspect intend join
    knew know label labelled laugh learn lift like listen lock look love mark melt mend mention
    message miss move nap nearly need never nod notice observe open pack paint park pass peek peep
    peer phone pick place plan play pocket pour prefer pretend promise pull push re-enter realise
    realize reenter refill refuse relocate remain remind remove repair replace report retrieve
    return roll rush search seize send sent sharpen shatter shift shout show shred sigh sign slip
    smash smell smile snatch sneak sniff soak sour spoil spot spy stain stare stash state stay step
    stop store stuff suppose suspect swap switch talk taste test text thaw toss touch transfer
    travel try tuck turn unbolt uncover unlearn unlock unwrap unzip wait walk wander want warn wash
    watch wear wheel whisper wish witness work wrap yawn
""")
_ROOTS = frozenset(one for verb in _VERBS | SPLITTING_FORMS for one in roots(verb))
_CONTRACTED = re.compile(r"(?:n['’]t|['’](?:s|re|m|ll|ve|d))\b")


class FirstRelease(Splitter):
    def is_left_out(self, line: str) -> bool:
        return "?\t" in line

    def is_plain(self, text: str) -> bool:
        """Today's grammar, less the turns, verbs and punctuation that it has gained since."""
        said = re.findall(r"[\w-]+", text.lower())
        known = any(word in AUXILIARIES or root(word) in _ROOTS for word in said)
        known = known or bool(_CONTRACTED.search(text))
        return known and not turn(text) and not text.endswith("…") and super().is_plain(text)

    def is_dated(self, line: str) -> bool:
        return False

    def is_turn(self, text: str) -> bool:
        return False

    def is_talk(self, line: str) -> bool:
        return False

    def ends_in_quotation(self, text: str) -> bool:
        return text.count('"') % 2 == 1

    def continues(self, paragraph: list[str], line: str) -> bool:
        return self._reads_on(" ".join(paragraph[-3:]), line)

    def at_stops(self, text: str) -> list[str]:
        return unaided(text)
