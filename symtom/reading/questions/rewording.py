"""The many ways of asking one thing, brought down to few. The rules work on masked words."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from symtom.language.queries import Order
from symtom.reading.questions.keywords import keywords
from symtom.reading.questions.masks import ANY, PERSON, THING
from symtom.reading.templates import inflections
from symtom.values import COMMON_COLOURS

#: Each is a pattern and what replaces it. A word in capitals is one of `_PATTERNS`, `~` marks a
#: verb in any form, `[...]` is the gap to be filled, and `⟨...⟩` is whose mind is asked.
Rule = tuple[str, str | Callable[[re.Match[str]], str]]


class Rules:
    """Rules in order, which can be looked up by the words of a text."""

    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self._woken_by = lru_cache(maxsize=20_000)(self._with_keyword_in)

    def _with_keyword_in(self, word: str) -> list[int]:
        rarest = (keywords(pattern)[0] for pattern, _ in self.rules)
        return [at for at, words in enumerate(rarest) if any(map(word.__contains__, words))]

    def may_match(self, text: str, start: int) -> Iterator[int]:
        """The places, from `start` on, of the rules whose keywords a text has."""
        for at in sorted({at for word in text.split(" ") for at in self._woken_by(word)}):
            others = keywords(self.rules[at][0])[1:]
            if at >= start and all(any(map(text.__contains__, words)) for words in others):
                yield at


_PATTERNS = {
    "PERSON": rf"(?:{PERSON}|he|she)",
    "THING": THING,
    "ANY": ANY,
    "AUX": "(?:is|are|was|were|do|does|did|will|has|have|had|can|could)",
    "BE": "(?:is|are|was|were)",
    "WH": "(?:where|what|who|which|when|why|how|whether|if|whose)",
    "GAP": r"(?:the |a |an )?\[\]",
    "PLACE": "(?:place|location|spot|position|hiding place|hiding spot|whereabouts)",
    "HUMAN": "(?:person|people|one|ones|character|characters|child|children|kids?|individuals?|students?|friends?|girls?|boys?|man|woman)",
    "NAME": "(?:name|give(?: me)?|state|identify|tell me|specify|report|write(?: down)?|list|provide)",
    "BY_THE_LABEL": r"(?:according to|going by|judging (?:only )?(?:by|from)|from) (?:the|its) (?:label|lid|picture|packaging|writing|sticker|tag|sign)(?: alone)?",
    "MIND": "(?:mind|head|view|opinion|eyes|belief|beliefs|perspective|point of view|knowledge|memory|understanding|world)",
}
_MACRO = re.compile(rf"(?:\b|(?<=\\b))(?:{'|'.join(_PATTERNS)})\b")


def _label(found: re.Match[str]) -> str:
    thing = next(filter(None, reversed(found.groups())), "")
    return f"what does the label {f'on {thing} ' * bool(thing)}say"


#: Words that add nothing, at the start of a question, at its end, and anywhere.
CHATTER = Rules([
    (r"^(?:when|if|as) (PERSON) (?:picture~|imagine~|think~ (?:of|about)|remember~|recall~|describe~) (THING) , (.*)", lambda m: f"according to {m[1]} , " + re.sub(r"\bit\b", m[2], m[3])),
    (r"^if (PERSON) (?:had|has|were|was) to (?:bet|guess|say) , ", r"according to \1 , "),
    (r"^(?:supply|provide|give|add|fill in|what is) the missing (?:word|name|place)s? [,:] | , all told$|\b(?:up|down|over|out) (?=in (?:§r))(?<!end up )(?<!ends up )(?<!ended up )", ""),
    (r"\b(?:(?:stay~|remain~) (?:in (§r\d+) |there |put )?|BE (?:in (§r\d+)|there|present) )(?:for )?(?:the whole time|the entire time|throughout|all along|the whole story|from start to finish)$", lambda m: f"stay throughout in {m[1] or m[2] or 'something'}"),
    (r"^(.*)\b(?:ever|at (?:any|some|one) (?:point|time))\b(.*) (?:together|at the same time|at once)$", r"at some point , \1\2"),
    (r"^(who|how many people) stayed in (§r\d+)$", r"\1 stay throughout in \2"),
    (r"(?:^AUX |^|^is it true that )(THING) (?:(?:has|have) )?(?:always )?(?:been |BE |stay~ |remain~ )?(?:in|on|under|behind) (THING) (?:the whole time|the entire time|all along|throughout)$|(?:^AUX |^)(THING) (?:(?:has|have) )?always (?:been )?(?:in|on|under|behind) (THING)$", r"\1\3 stay throughout in \2\4"),
    (r"^the (first|second|third|last) time (?:that )?(.+?) , (.+)", r"when \2 \1 , \3"),
    (r"(?<!for) the (first|second|third|last) time (?:that )?(PERSON .+)", r" when \2 \1"),
    (r"^if (?:you|we|i|someone) ask~ (PERSON) (?:whether|if) (.+) , (?:will|would) PERSON say yes$", r"according to \1 , \2"),
    (r" between being (in THING) and (?:being )?(?:in )?THING$", r" after being \1"),
    (r"^without (PERSON) 's (?:remark|words|comment|tip|message|lie|warning|hint) , ", r"if \1 had not talked , "),
    (r"^having (?:looked|checked) , |(?<=\d) of (?:fruit|clothing|jewellery|food)\b", ""),
    (r"\bthey (?:both|all)\b", "everyone"),
    (r"\b(?:has|have|got|has got) it (right|wrong)\b", r"is \1"),
    (r"^(ANY|he|she) (?:(does|do|did) not|never) (.*) , (does|do|did) (?:he|she|it|they|ANY)$", r"\4 \1 \3"),
    (r"^(ANY|he|she|it) (AUX) not (.*) , \2 (?:he|she|it|they|ANY)$", r"\2 \1 \3"),
    (r"^(?!AUX|WH)(.* (?:in|into|inside|under|behind|out of)) (?:his|her|their)(?: \[\])?$", r"\1 the"),
    (r"^who (?:put|hid|moved|placed|left) (\S+) there$", r"who put \1 last"),
    (r"\b(?:(lifting|removing|unscrewing|taking off)|(lifted|removed|unscrewed|took off)|lifts|removes|unscrews|takes off) the (?:lid|cap)\b(?! of)(?: off)?", lambda m: f"{'opening' if m[1] else 'opened' if m[2] else 'opens'} it"),
    (r"\bthe (?:lid|cap) (?:came|was taken) off\b", "it was opened"),
    (r"^where had (\S+) been(?: (kept|stored)| hiding| sitting)?$", lambda m: f"where was {m[1]} {'at first' if m[2] else 'previously'}"),
    (r"^(what had PERSON (?:expected|thought|assumed|supposed|imagined|believed)\b(?!.*\b(?:before|after|when|while|until|first|begin|start|beginning|originally|initially)\b).*)", r"\1 at first"),
    (r"^(?:tomorrow|later(?: on)?|tonight|next time)(?: ,)? (?=.*\bwill (?:PERSON )?(?:look|search|go|check))", ""),
    (r"\b(there BE|BE there) (?:any |some )?(THING) (?:inside|in there|(?=in)(in \S+))$", lambda m: f"{m[1]} {m[2]} {m[3] or 'in it'}"),
    (r"\b(before|after|when) they (?=open~ )", r"\1 someone "),
    (r"(?<=before )(PERSON) peek~$", r"\1 looked inside"),
    (r"^so far as\b", "as far as"),
    (r"^(?:and |what about |how about |as for |and what about )(?=ANY , )", ""),
    (r"(THING|\bit|\bhe|\bshe|PERSON(?= 's (?:not|still|in|on|under|been|got|going|gonna|left|wrong|right)\b)) 's (?=(been|got)\b|not\b|still\b|in\b|on\b|under\b|going\b|there\b|now\b|back\b|wrong\b|right\b|\w+(?:ed|en)\b|(?:red|blue|green|yellow|empty|open|with)\b)", lambda m: f"{m[1]} {'has' if m[2] else 'is'} "),
    (r"\bwho 's (?=(got))?", lambda m: "who has " if m[1] else "who is "),
    (r"\bit 's\b", "it is"),
    (r"(THING) 's(?! (?:colour|price|cost|day|date|time|age|contents?|location|whereabouts|position|place|hiding|first|original|initial|current|final|new|real|true)\b)(?= (?:is|are|was|were|to|from|in|on|at|before|after|when|now|really)\b|$)", r"\1"),
    (r",? ?\b(?:if (?:anyone|anything|any|anywhere)|in (?:total|all)$|altogether|in colour$|by name$)(?: ,)?", ""),
    (r"^(?:(?:ok|okay|so|and|but|hey|hi|hello|well|um+|uh+|hm+|oh|yo|wait|right|alright|then|sorry|please|lol|btw|anyway|also|quick question|quick one|quick q|question|q|just checking|just curious|out of curiosity|just wondering|one more|last one|honestly|like|dude|now|k|tell me(?= WH| this)|remind me again|remind me|complete(?: the| this)?(?: sentence)?|finish(?: the| this)? sentence|fill in(?: the)?(?: blank| gap)?|i am (?:guessing|curious)(?= §| the)|in one word|in this story|in the story|according to the story|based on the story)\b[ ,:]*(?=\S))+", ""),
    (r"^(?:(?:can|could|would|will) (?:you|someone|anyone) (?:please |just |quickly )?(?:tell me|tell us|say|remind me|explain|let me know|work out|figure out|check|confirm)|do you (?:happen to )?(?:know|recall|remember)|any (?:idea|clue)|(?:i|we) (?:wonder|was wondering|am wondering|want to know|would like to know|need to know|forget|forgot|am not sure)|i am (?:wondering|curious|not sure)|let me know|explain|tell us|state|indicate|specify|work out|guess|predict|check|decide|show me)(?: again)? ?,? (?=WH\b|in which)", ""),
    (r"^(?:can|could|would) you (?:please )?(?=name|list|identify|give|count)", ""),
    (r"^(?:do you (?:think|reckon|know)|would you say|i (?:think|guess|assume|take it))(?: that)? ", ""),
    (r" (?:do|would) you (?:think|reckon|say|suppose)\b", ""),
    (r"(?:[ ,]+(?:please|thanks|thank you|lol|tho|though|exactly|then|anyway|again|or not|or nah|or what|is that right|am i right|i think|i guess|right(?<=(?<! is)(?<!\d)(?<! are) right)|right(?<=§[tcsr]\d right)|or no|huh|eh|yeah|btw|at all|haha|mate|in the story|in this story))+$", ""),
    (r" , (?:right|correct|true|yes|no|ok|is that (?:right|so|correct|true)|AUX (?:not )?(?:he|she|it|they|ANY)(?: not)?)$", ""),
    (r"^(?:is|was) it (?:really )?(?:true|correct|right|the case|so|fair to say) (?:that|to say(?: that)?) ", ""),
    (r"^(?:is it (?:false|untrue|not true|wrong)|it is not (?:so|true|the case)) that ", "it is false that "),
    (r"^(?:am i right(?: in thinking)?|am i correct|is it safe to say|can we say|does it follow|any chance|is there any chance|confirm)(?: that)? ", ""),
    (r"^(?:whether|if) (?!.* , )(?!.*\b(?:where|what|who|which|will|would)\b)", ""),
    (r"\b(?:really|actually|honestly|simply|clearly|obviously|surely|precisely|literally|basically|seriously|physically|genuinely|naturally|presumably|quickly|immediately(?! before| after)|by now|these days|at last|truly|currently|right now|now|still|presently|at present|at the moment(?! ANY| that| when)|at this point|in reality|in fact|in truth|for real|(?:at|by|in) the (?:very )?end(?: of the story| of it all)?|after all(?: this| that| of this)?|after everything|finally|ultimately|eventually|exactly|even|just(?! before| after| PERSON)|already|probably|most likely|likely(?! to)|definitely|personally|also|too|else(?= ,|$)|himself|herself|themselves|yet|so far|as things stand|all along|the whole time(?= ,|$)(?<!stayed the whole time)|at all|tomorrow(?<=look tomorrow)|later(?: on)?$|the heck|on earth|correctly(?! think| believ| thought)|please)(?= |$)", ""),
    (r"^, | ,(?= ,|$)", ""),
])  # fmt: skip

#: Questions that run over two sentences, which " . " parts.
SENTENCES = Rules([
    (r" \. (?:thanks|thank you|please|cheers|right|correct|is that|is that (?:so|true|correct)|am i|any (?:ideas?|clue|guess)|just curious|i (?:forget|forgot|wonder|am not sure|am confused))$", ""),
    (r" \. (?=(?:\S+ )?\S+(?: , \S+)*(?: ,)? or (?:\S+ )?\S+$)", " , "),
    (r"^(.*\bask~ (PERSON) [^.]*) \. (where|what|who) does PERSON say ", r"\1 . \3 does \2 think "),
    (r"^.*\bask~ (PERSON) (?:(WH .+)|(?:for |about )?(the (?:colour|place|price).+)) \. what BE PERSON 's (?:answer|belief|reply|guess)$", r"according to \1 , \2\3"),
    (r"^(?:[^.]* )?ask~ (?:PERSON )?(WH [^.]+) \. what (?:does|will|would) (PERSON) (?:say|answer|reply)$", r"according to \2 , \1"),
    (r"^([^.]*?(PERSON)[^.]*) \. where BE (?:his|her) first (?:stop|guess|try|port of call)$", r"\1 . where will \2 look"),
    (r"^(?:all|everyone) (?:but|except) one(?: of them| person)? ([^.]*) \. who(?: (?:does|did|is) not| is (?:it|that|\S+))?$", r"who not \1"),
    (r"^(.*?(PERSON)[^.]*) \. (where|which container|which one)(?: from| to| exactly)?$", r"\1 . \3 will \2 look"),
    (r"(^| \. )(?:only |just )?(?:one (?:person|of them)|someone) ([^.]*) \. (?:who|which one|name (?:him|her|them|that person|ANY))(?: (?:is|was) \S+)?$", r"\1who \2"),
    (r"^(?:.* \. )?(?:[^.]*\bask~ (PERSON)|(PERSON) (?:BE|gets) asked) ((?:WH |(?:for|about) the (?:colour|place|price))[^.]+) \. (?:what|which|where|who)(?: \w+)? (?:will|would|does) PERSON (?:say|answer|reply|respond|tell \S+(?: \S+)?|give|name|point to)$", r"according to \1\2 , \3"),
    (r"^[^.]*?(?:(PERSON) 's (?:MIND|shoes|side|position)|(?:you are|you were|being) (PERSON))[^.]* \. ([^.]*)$", r"according to \1\2 , \3"),
    # Whoever is after a thing's colour goes by the colour that they believe it is.
    (r"^(.*\b(?:match\w*|describ\w*|ask\w*|draw\w*|same|pictur\w*|order\w*|writ\w*|label\w*|tell\w*|remember\w*|buy\w*|look\w*|search\w*)\b.*) \. (?:what|which) colour(?: \w+)? (?:will|would|does|is) (PERSON) (?!think|believe|like|prefer|see|know)[a-z ]+(?:THING)?$", r"\1 . [colour] does \2 think"),
])  # fmt: skip

#: A clause with one of these says why someone is about to look for something.
MOTIVE = r"\b(?:want~|need~|(?:look~|search~|hunt~|come~|return~|go~|back|ask~)(?: \S+){0,3}? (?:for|to)|hungry|thirsty|miss~|wonder~|would like|fancies|has to|have to|had to|must|decide~ to|describe~|is sent|is asked|time (?:for|to)|try~ to|hope~ to|plan~ to|feel~ like|remember~|ask~)\b"

#: Words that could change what is asked, and so are never taken for chatter.
MEANINGFUL = r"\b(?:where|what|who|which|when|why|how|never|before|after|first|start|beginning|originally|initially|previously|earlier|last|second|third|while|once|suppose|point|apart|briefly|asked|would|will|only|all|every\w*|any(?:one|thing)|nobody|some\w+|both|neither|according|except|false|untrue|lie|wrong|or|the|an?|than|does|did|is|was|do|has|have|had|are|were|can|could|tomorrow|yesterday|next|time|always|ago|later|without|instead|doubt|deny)\b"

#: The mind at the start of a statement.
MINDS = r"(§p\d+) (?:will )?(?:think~|believe~|expect~|assume~|suppose~|suspect~|BE sure|(?P<knows>know~|realise~|realize~|BE aware))(?: that)? (?=\S)"

#: Ways of putting a what-if.
SUPPOSITIONS = Rules([
    (r"(?:had )?stay throughout in \S+$", "not leave"),
    (r"(?:had )?(?:stay~|remain~)(?: (?:in|inside) (?:§r\d+|the room)| behind| put| there)?(?: the whole time| throughout| to the end| until the end)?(?: and watch~)?$", "not leave"),
    (r"(?:had been|BE) (?:in (?:§r\d+|the room)|there|present)(?: the whole time| throughout)?$", "not leave"),
    (r"(?:had )?(?:see~|watch~|notice~|witness~|peek~)(?: it| this| that| everything)?$", "see something is moved"),
    (r"\bhad left (THING) (?:alone|where \S+ BE)$", r"not move \1"),
    (r"(?:had )?(?:said nothing|kept quiet|stayed (?:quiet|silent)|told nobody)$|not (?:say~|tell~)(?: PERSON| anyone)? ?(?:anything|a word)?$", "not talk"),
    (r"(?:had )?(?:kept|held on to) (THING)$", r"not give \1"),
    (r"not lie~(?: to PERSON)?$", "not talk"),
    (r" (?:was|were) to ", " "),
])  # fmt: skip

#: Phrases that set a time, in the order in which they are looked for.
ORDERS: list[tuple[str, Order]] = [
    (r"(?:at|in|from) the (?:very )?(?:beginning|start|outset)(?: of the story)?|at first|originally|initially|to (?:begin|start) with|in the first place|first of all|at the opening", "first"),
    (r"previously|formerly|earlier(?: on)?|beforehand|before(?: that| this)?(?= ,|$)|last time|a moment ago|for a (?:short |little )?(?:while|time|moment)|briefly|in between", "previous"),
    (r"ever|at (?:any|some|one) (?:point|time|stage)(?: in the story)?|once(?= in | has | had )|at least once", "ever"),
    (r"first", "first"),
    (r"second|next(?! §t)", "second"),
    (r"third", "third"),
    (r"last|most recently", "last"),
]  # fmt: skip

#: Ways of putting a whole question.
QUESTIONS = Rules([
    (r"(?:^|(?<=, ))is it true that ", ""),
    # What a container promises
    (r"^(?:BY_THE_LABEL , )?what (?:should (?:be|have been)|ought to be|BE (?:supposed|meant) to be) (?:in|inside)(?: (THING)| there)?(?: ,)?(?: BY_THE_LABEL)?$", _label),
    (r"^(?:BY_THE_LABEL , )?what (?:should|BE) (THING) (?:(?:supposed|meant) to |(?<=should §c\d ))(?:contain|hold)(?: ,)?(?: BY_THE_LABEL)?$", _label),
    (r"^BY_THE_LABEL , what (?:BE (?:in|inside)|does) ?(THING)?(?: contain| hold)?$|^what BE (?:in|inside) (THING)(?: ,)? BY_THE_LABEL$", _label),
    (r"^what (?:would|will|might) (?:such )?(?:an? (?:\w+ )?(?:stranger|outsider|newcomer)|someone (?:new|else))\b(?![^§]*\b(?:open|insid|told|tell)\w* .*(?:expect|think))[^§]*?(THING)?[^§]*(?:expect|think|assume|believe|suppose|guess)[^§]*?(THING)?[^§]*$", _label),
    (r"^what (?:does|did) the (?:label|writing|picture|packaging|wrapper)(?: on (THING))? (?:say|claim|show|promise|suggest)(?: BE (?:in|inside)(?: THING)?)?$", _label),
    (r"\b(know~|(?:dis)?agree~|aware|wrong|right)(?: (?:about|on|of))? (?:the|its) (?:real |true |actual )?contents(?: of (THING))?$", lambda m: f"{m[1]} {'' if m[1][0] in 'ka' and 'gree' not in m[1] else 'about '}what is in {m[2] or 'something'}"),
    (r"^(?:can|could) (PERSON) (?:say|tell|have (?:said|told))(?: PERSON| you| us| me)? (?=where|what|who)", r"does \1 know "),
    (r"(?<!of )\bthe two(?: of them)? (?=agree|disagree|know|think|believe|have the same)", "everyone "),
    (r"\b(?:lock~|shut~) (§t\d+) (?:up |away )?(?=in )|\b(?:lock~|shut~) (§t\d+) (?:up|away)$", r"put \1\2 "),
    (r"(§t\d+) (?:start~|begin~) (?=in |under )", r"\1 is at first "),
    (r"^what BE (PERSON) (?:looking|hunting|searching) for$", r"what does \1 want"),
    (r"\bfibbing\b", "lying"),
    (r"(PERSON) fib~\b", r"\1 lie"),
    (r"^which one (?=AUX .*(?: in| under| behind| inside| for THING)$)", "[container] "),
    (r"\b(?:feel~|grope~|fumble~|rummage~) for (?=THING)", "look for "),
    (r"\b(?:would|should|might|shall|(?:is|are|was) (?:going|likely|about|bound) to|(?:is|are) gonna)\b", "will"),
    (r"\b(?:is|are|was) (PERSON(?: and PERSON)?) (?:going|likely|about|bound|expected) to\b", r"will \1"),
    (r"\bwill (PERSON )?(?:have|need) to\b", r"will \1"),
    (r"\b(?:has|have) got\b", "has"),
    (r"^(WH|how many \w+) (?:has|have) (PERSON) got\b", r"\1 does \2 have"),
    (r"^(?:has|have) (PERSON) got\b", r"does \1 have"),
    (r"^who got (THING)$", r"who has \1"),
    (r"^(THING) BE (?:being )?(?:held|carried) by (GAP|who|PERSON)$", r"\2 has \1"),
    (r"\bin order to\b", "to"),
    (r"\bget hold of\b", "get"),
    (r"\bbother (?=[a-z]+ing\b)", ""),
    (r"^will (PERSON) have (?:any )?(?:trouble|difficulty|problems?) finding (THING)$", r"is \1 wrong about \2"),
    (r"\b(change~ THING) 's (?:colour|price|time|day)\b", r"\1"),
    (r"^who will have (THING)$", r"who has \1"),
    (r"\b(?:which|what) one of (?:them|the (?:two|three|four))\b", "who"),
    (r"^all(?: of them| three| four)? (?=.* (?:but|except) (?:who|GAP)$)", "everyone "),
    (r"\b(?:think~|dream~) (?:of|about) (?=(?:look|check|open|search|try|go)ing\b)", ""),
    (r"\b(see~|witness~) neither (?:of the (?:two )?)?moves?$", r"not \1 the move"),
    (r"^(where|which \w+) (?:will|does) (PERSON) tell (?:someone|an? \w+) to (?:look for|find|search for|get) (THING)$", r"\1 does \2 think \3 is"),
    (r"^how many (?:different )?(?:containers|places|boxes)(?= (?:does|did) PERSON)", "[how many places]"),
    (r"^BE (PERSON) (?:expecting|counting on)\b", r"does \1 expect"),
    (r"\b(?:what|which) colour (?:of )?(THING) BE (PERSON) (?:expecting|picturing|imagining)$", r"[colour] does \2 think \1 is"),
    (r"^(?:PERSON (?:does|did) not (?:know|realise)|PERSON BE unaware) that (?=.*\[\])", ""),
    (r"\bdo~ (?:any|some|the) ([a-z]+ing)$", r"\1 something"),
    (r"^who BE in (§r\d+) with (PERSON)", r"who except \2 is in \1"),
    (r"^BE (§r\d+) empty of people$", r"nobody is in \1"),
    (r"\b(?:come~ up|end~ up|leave~) empty-handed$", "be wrong"),
    (r"^will (PERSON) 's search(?: for (THING))? (?:succeed|be successful)$", lambda m: f"will {m[1]} find {m[2] or 'something'}"),
    (r"\b(surprised) to (?:find|see) THING (?:empty|gone|missing)$", r"\1"),
    (r"^who will (PERSON) name as the (?:holder|owner) of (THING)$", r"who does \1 think has \2"),
    (r"(PERSON) had (THING) in (?:GAP|the)$", r"\2 was in []"),
    (r"^BE there (?=anyone in|someone in|nobody in)", "is "),
    (r"^(PERSON) BE told (WH .+) by (?:GAP|who)$", r"who tells \1 \2"),
    (r"\b(miss~) seeing\b", r"\1"),
    (r"^from (THING) , (THING) (?:go~|BE moved|move~) (?:in)?to (?:GAP|the)$", r"someone moves \2 from \1 to []"),
    (r"\b(?:pick up|grab|take out|go to|reach for) and open\b", "open"),
    (r"\b(?:believe~|think~) the same(?: thing)? about\b", "agree about"),
    (r"\b(change~) the (?:colour|price|time|day) of (THING)", r"\1 \2"),
    (r"(\bfind THING) where PERSON (?:left|put|hid) \S+$", r"\1"),
    (r"\b(surprised) (?:by|at) where THING BE$", r"\1"),
    (r"^(?:what|which) colour (THING) does (PERSON) have in mind$", r"[colour] does \2 think \1 is"),
    (r"\b((?:wrong|false|mistaken|right|correct) (?:idea|belief)) (?:of|as to|on) (?=WH)", r"\1 about "),
    (r"^where did (ANY) (?:start|begin)(?: out| off)?$", r"where is \1 at first"),
    (r"^when (?:will|does) (PERSON) (?:turn up|show up|arrive) for (THING)$", r"when does \1 think \2 is"),
    (r"\bthe (?:price|colour|time|day) of (THING) (change~)$", r"\1 \2"),
    (r"^BE (PERSON) and (PERSON) together$", r"is \1 with \2"),
    (r"^(PERSON) (?:learn~|hear~|find~ out) (WH .+) from (?:GAP|who)$", r"who tells \1 \2"),
    (r"\b(?:has|have) (?:any|a) clue\b", "know"),
    (r"\bBE (?:present|there|in §r\d+) for the (?=move|swap|switch)", "see the "),
    (r"^(.*?) , (?:going by|based on|given) what (PERSON) (?:knows|saw|has seen) , ", r"\1 "),
    (r"\bleft alone in\b", "in"),
    (r"^(?:in|inside) (THING) , (PERSON) (?:see~|find~|discover~) (?:GAP|the)$", r"\2 finds [] in \1"),
    (r"^BE what (PERSON) (say~|tell~ PERSON|claim~) (true|right|correct|wrong|false|a lie)$", r"what \1 \2 is \3"),
    (r"\b(?:say~|tell~(?: PERSON)?) something (?:untrue|false|that is not true)$", "lie"),
    (r"\b(anyone|nobody|someone) with (PERSON)(?= in )", r"\1 except \2"),
    (r"\b(anyone|nobody|everyone|someone) else (?!except|but|besides|apart|other)(.*?(PERSON))", r"\1 except \3 \2"),
    (r"\b(anyone|nobody|everyone) (.+?)(?: ,)? (?:other than|apart from|except(?: for)?|besides) (PERSON)$", lambda m: m[0] if m[2] == "else" else f"{m[1]} except {m[3]} {m[2]}"),
    (r"(ANY) 's (second|third|last) PLACE|the (second|third|last) PLACE of (ANY)", r"the place of \1\4 \2\3"),
    (r"(ANY) 's (?:previous|earlier|former|old) PLACE", r"the place of \1 previously"),
    (r"^what BE (ANY) 's (?:(first|original|initial)|previous|earlier|former|old) (colour|price|day|time)$", lambda m: f"[{m[3]}] is {m[1]} {'at first' if m[2] else 'previously'}"),
    (r"\bBE (?:coloured|painted) (?:GAP)$", "is [colour]"),
    (r"^(who|PERSON) ([a-z]+) nothing(?: to anyone)?$", lambda m: m[0] if m[2] in ("knows", "sees") else f"{m[1]} not {m[2]} something"),
    (r"\b(tell~ PERSON) (?:anything|something|a thing)$", r"\1"),
    (r"^where (?:BE|has|did) (THING) (?:gone|go|got)(?: to)?$", r"where is \1"),
    (r"^(THING) (?:go~|pass~) from (PERSON|GAP) to (PERSON|GAP)$", r"\2 gives \1 to \3"),
    (r"^it BE GAP (?:who|that) ", "who "),
    (r"^(?:on |at )?(?:which|what) (day|time) (?:will|does) (PERSON(?: think PERSON will)?) (?:turn up|show up|come|arrive|go|be there) (?:for|to|at) (THING)$", lambda m: f"[{m[1]}] does {m[2].removesuffix(' will')} think {m[3]} is"),
    (r"^(?:on |at )?(?:(?:which|what) (day|time)|(when)) (?:will|does) (THING) (?:take place|happen|be held)$", r"[\1\2] is \3"),
    (r"^(?:in |at )?(?:which|what) (?:sentence|step|point|moment|stage)(?: of the story)?(?= AUX)", "when"),
    (r"(THING) (?:has|have|had) (THING|\[\w*\]) (in|inside|on|under) \1\b", r"\2 is \3 \1"),
    (r"^(?:does|do|did) (THING) is (in|inside|on|under) ", r"is \1 \2 "),
    (r"\bwhat (THING) (?:contain~|hold~)$", r"what is in \1"),
    (r"\b(see~|miss~|notice~|know~|witness~) what (PERSON) (?:did|does|has done|had done)$", r"\1 \2 handle something"),
    (r"\bto get (THING) back\b", r"to get \1"),
    (r"^(?:BE|has|had) (PERSON) (?:been )?lying(?= to|$)", r"does \1 lie"),
    (r"^what BE the PLACE of (ANY)", r"where is \1"),
    (r"\b(HUMAN) with (?=(?:a |an |the )?(?:wrong|false|mistaken|correct|true|right) |THING|no idea)", r"\1 who has "),
    (r"^where BE (PERSON) 's first (?:stop|guess|try|port of call)$", r"where will \1 look"),
    (r"^(what\b.*\b(?:is|was)) (?:in there|inside)$", r"\1 in something"),
    (r"(ANY) (colour|price)\b", r"\1 's \2"),
    (r"(?: on (?:the|his|her|PERSON 's) first (?:try|go|attempt|look)| straight away| right away| immediately| at once)$", ""),
    (r"\b(?:find|get) (\S+) (?:where|(?:in|from|at) the first (?:place|container|spot)) PERSON (?:looks?|expects?|tries|checks?|opens?|thinks?|searches)\b.*$", r"find \1"),
    (r"^(?:BE (THING)|(THING) BE) (?:where|the PLACE where|the container where) (.+)", r"\3 in \1\2"),
    (r"^(PERSON) (.+) and (?:find~|see~|discover~) (GAP)?(?:the|an?)?$", r"what is in \2"),
    (r"^what is in (?:look~ (?:in|inside|into)|open~) ", "what is in "),
    (r"^(?:according to|going by) what (PERSON) (?:says|said|claims|tells \S+|told \S+) ,? ?(?:where is (ANY))?", lambda m: f"{m[1]} says that {f'{m[2]} is in []' if m[2] else ''}"),
    (r"\b(is|BE there) nothing (?:left )?(?=in)", r"\1 not something "),
    (r"^BE (?:there )?((?:not )?)(?:anything|something) (?:left |else )?(in|inside|on) ", r"something is \1\2 "),
    (r"\b(see~|miss~|witness~|notice~|watch~|about|of|before|after|during|or|^) ?the ((?!thing|hiding place|beginning|morning|evening)[a-z]{3,}ing)(?: of (ANY))?(?= |$)", lambda m: f"{m[1]} someone {m[2]} {m[3] or 'something'}"),
    (r"\b(?:think~|decide~|try~|choose~|expect~|plan~|intend~|know~|proceed~) to (?=look|search|check|open|go)", "will "),
    (r"\bwill will\b", "will"),
    (r"^(?:does|do) (PERSON) will\b", r"will \1"),
    (r"^(WH(?: \S+)?) (?:does|do) (PERSON) will\b", r"\1 will \2"),
    (r"^BE (PERSON) (?:there|present|around|in §r\d+|able) to (see|watch|witness|hear)", r"did \1 \2"),
    (r"\bwho (?:there|present) to\b", "who"),
    (r"^will (?:the (?:\w+ )of )?THING(?: 's \w+)? surprise (PERSON)", r"will \1 be surprised"),
    (r"\b(?:for )?the (first|second|third|last) time(?: round| around)?$", r"\1"),
    (r"\bof the (?:two|three|four)(?= [a-z]+(?:ed|en)\b)", "of them"),
    (r"^(?:what|which) colour (THING) (?:does|will) (PERSON) (?:expect|think|imagine|picture)(?: to (?:see|find))?$", r"[colour] does \2 think \1 is"),
    (r"^(?:what|which) colour (?:does|will) (PERSON) (?:expect|picture|imagine) (?:to (?:see|find) )?(?:on )?(THING)$", r"[colour] does \1 think \2 is"),
    # Viewpoints
    (r"^(?:going (?:by|on|off)|based on|from|given|judging (?:by|from)|with) (?:only )?what (PERSON) (?:last |has |had )?(?:knows|saw|seen|believes|thinks|remembers|heard) ,? ?(.*)", r"⟨\1⟩ \2"),
    (r"^(.*?)(?: ,)? (?:going by|based on|from|given) what (PERSON) (?:last |has )?(?:knows|saw|seen|believes|thinks|remembers)$", r"⟨\2⟩ \1"),
    (r"^(?:the way|as) (PERSON) (?:sees|understands|remembers) \S+ ,? ?(.*)", r"⟨\1⟩ \2"),
    (r"^(.*?)(?: ,)? (?:as (PERSON) (?:sees|understands|remembers) \S+|if (?:you|we) ask (PERSON)|as far as (PERSON) can tell)$", r"⟨\2\3\4⟩ \1"),
    (r"^(?:if (?:you|we) ask(?:ed)?|to|to the best of) (PERSON)(?: 's knowledge)? , (.*)", r"⟨\1⟩ \2"),
    (r"^(?:according to|as far as|for) (PERSON)(?: (?:knows|is concerned|is aware|can tell))? ,? ?(.*)", r"⟨\1⟩ \2"),
    (r"^(?:in|from|to) (PERSON) ?(?:'s|s)? MIND ,? ?(.*)", r"⟨\1⟩ \2"),
    (r"^(.*?)(?: ,)? (?:according to (PERSON)|as far as (PERSON) (?:knows|is concerned|is aware)|(?:in|from|to) (PERSON) ?(?:'s|s)? MIND)$", r"⟨\2\3\4⟩ \1"),
    (r"^(?:if (?:you|we|i|someone) )?(?:if |when )?ask(?:ed)? (PERSON) (.+?) ,? ?what will PERSON (?:say|answer|reply|tell \w+)$", r"⟨\1⟩ \2"),
    (r"^(?:if |when )?(?:PERSON BE )?asked (?:for |about )?(.+?) , what will (PERSON) (?:say|answer|reply)$", r"⟨\2⟩ \1"),
    (r"^what will (PERSON) (?:say|answer|reply) (?:if|when) (?:PERSON BE )?asked (?:for |about )?(.+)$", r"⟨\1⟩ \2"),
    (r"^(?:if|when) (?:PERSON BE )?asked ,? |,? if (?:PERSON BE )?asked$", ""),
    (r"^(⟨\S+⟩ )(?:for |about )?(?=the (?:colour|price|location|day|time))", r"\1what is "),
    (r"what (?:does|do) (PERSON) think about (PERSON) 's belief (?:on|about) ", r"does \1 think \2 knows about "),
    # Orders, and sentences about "the one who"
    (r"\bthe (?:first|original|initial|starting) PLACE of (ANY)", r"the place of \1 at first"),
    (r"(ANY) 's (?:first|original|initial|starting) PLACE", r"the place of \1 at first"),
    (r"(ANY) 's (?:current |final |true |real |new )?PLACE|the (?:current|final|true|real|actual|new) PLACE of (ANY)", r"the place of \1\2"),
    (r"^who all\b", "who"),
    (r"^count (?:the |how many )?people (?:who )?", "how many people "),
    (r"^the number of people (?:who )?(.*) BE \[\]$", r"how many people \1"),
    (r"^(?:NAME )?the PLACE of (ANY)( at first)?(?: BE)?(?: in)?(?: GAP| the)?$", r"where is \1\2"),
    (r"^(?:NAME )?(?:(ANY) 's (?:new |current |final )?(colour|price|day|time)|the (?:new |current |final )?(colour|price|day|time) of (ANY))(?: BE)?(?: GAP)?$", r"[\2\3] is \1\4"),
    (r"^NAME the contents? of (ANY)$", r"what is in \1"),
    (r"^what BE (PERSON) 's (?:idea|belief|guess|view|impression|understanding) (?:of|about|as to|on|for) (where|what|who) (.+)", r"\2 does \1 think \3"),
    (r"^what BE (PERSON) 's (?:idea|belief|guess|view) (?:of|about|on) (?:the place of )?(THING)$", r"where does \1 think \2 is"),
    (r"^who (?:BE the|BE a) (?:liar|fibber)(?: here)?$", "who lies"),
    (r"\bwho alone\b", "who"),
    (r"^what (PERSON) (?:say~|tell~ PERSON|claim~) BE (?:wrong|false|untrue|a lie|not true)$", r"\1 lies"),
    (r"^what (PERSON) (?:say~|tell~ PERSON|claim~) BE (?:true|right|correct)$", r"\1 tells the truth"),
    (r"\b(?:will )?(?:think~ (THING) BE|(?:look~|search~)(?: for (THING))?) in the same (?:PLACE|container|box)$", lambda m: f"agree about {m[1] or m[2]}" if m[1] or m[2] else "agree"),
    (r"^NAME the PLACE where (ANY) (?:start~|begin~)(?: out| off)?$|^where does (THING) (?:start|begin)(?: out| off)?$", r"where is \1\2 at first"),
    (r"(ANY) (?:start~|begin~) (?:out|off)\b", r"\1 is at first"),
    (r"^(?:name|state|list) what (ANY) (?:hold~|contain~)$", r"what is in \1"),
    (r"(?<!expect to )(?<!expects to )\b(?:has|have|need~|got) to (?=open|look|go|check|search|unlock|ask)", "will "),
    (r"(PERSON) 's hand go~", r"\1 reach"),
    (r"^(where|which \w+) (will|does) (PERSON) send (?:someone|\w+ \w+) (?:who|that|for|to)\b.*?(THING).*", r"\1 does \3 think \4 is"),
    (r"^what (?:hold~|contain~) (THING)$", r"where is \1"),
    (r"^(.*) not in (THING) but (?:in )?(?:GAP|the)$", r"\1 in []"),
    (r"\b(?:bother~|manage~|happen~|get~ a chance|get~) to (?=[a-z]+\b)(?!the\b)", ""),
    (r"\b(?:which|what) (?:piece|kind|sort|type|item) of (?:luggage|furniture|container|storage)\b", "[container]"),
    (r"^which (?:BE |gets? |got )(\w+(?:ed|en)) (first|last)", r"what does someone \1 \2"),
    (r"(?<!\[)\bhow many (?:different )?(?:containers|places|boxes)\b(?: (?:does|did|has|have))? (THING) (?:spend time in|been(?: in)?|visit|go through|pass through|been put in)$", r"[how many places] \1 is ever"),
    (r"^in \[how many", "[how many"),
    (r"^((?:how many times|how often|\[how many times\]) BE THING [a-z]+(?:ed|en))$", r"\1 by someone"),
    (r"\bwho does no ([a-z]+ing)$", r"who not \1 something"),
    (r"^(?:the )?(?:contents? of (ANY)|(ANY) 's contents) BE GAP$|^what BE the contents? of (ANY)", r"what is in \1\2\3"),
    (r"^(?:BE (PERSON)|(PERSON) BE) the only (?:HUMAN )?(?:who |that |to )?", r"only \1\2 "),
    (r"^(?:BE (PERSON)|(PERSON) BE) (?:the )?(first|last|second) (?:HUMAN )?(?:who |that |to )(.*)", r"\1\2 \4 \3"),
    (r"^(?:BE (?:it )?(PERSON)|(?:it BE )?(PERSON)(?: BE)?) (?:the HUMAN )?(?:who|that) ", r"\1\2 "),
    (r"^(who|what|where) BE it that ", r"\1 "),
    (r"^BE there (anyone|someone|nobody)( (?:other than|except|besides|apart from) PERSON)?(?: who| that)? ", r"\1\2 "),
    (r"^(.*) used to be (\S+) ,? ?(?:but|and) it is \[\]$", r"\1 is [like \2]"),
    (r"^(?:everyone|all) (?:but|except|except for|apart from) (?:who|GAP) (.*)", r"who not \1"),
    (r"^everyone (.*) (?:but|except|except for|apart from) (?:who|GAP)$", r"who not \1"),
    # Question words
    (r"\b(?:which|what) (?:of the |of these )?(?:two |three |four )?HUMAN\b|\bwhich of (?:them|the (?:two|three|four))\b", "who"),
    (r"^which of (PERSON(?: , PERSON)*(?: ,)? (?:and|or) PERSON) (.*)", r"who \2 , \1"),
    (r"(?<!\[)\bhow many (?:of the |of these )?(?:two |three |four )?HUMAN\b|\bhow many of (?:them|the (?:two|three|four))\b|^how many(?= know| think| believe| saw| are| were)", "[how many people]"),
    (r"(?<!\[)\bhow many (?:different )?(?:things|objects|items)\b", "[how many things]"),
    (r"(?<!\[)\bhow (?:many times|often)\b", "[how many times]"),
    (r"\b(?:which|what) (?:room|§r\d+)(?= |$)", "[room]"),
    (r"\b(?:which|what) (?:container|box|bag|§c\d+)(?= |$)", "[container]"),
    (r"\b(?:which|what) PLACE\b|^what BE the place of(?= ANY)", "where"),
    (r"^where (ANY)( at first)?$", r"where is \1\2"),
    (r"\b(?:which|what) (colour|day|time|date|price|age)\b(?= AUX| ANY| the)", r"[\1]"),
    (r"\bhow much(?: money)?(?= AUX| ANY)", "[price]"),
    (r"\bhow old\b", "[age]"),
    (r"\[price\](?= .*\bweigh~$)", "[weight]"),
    (r"\bwhat ((?:AUX|ANY) .*?) ?\b(?:called|named)\b", r"[name] \1"),
    (r"\bwhat (?:BE )?the (colour|price|cost|day|date|time|age) of (ANY)( BE)?(?=$| )", r"[\1] is \2"),
    (r"\bwhat BE (ANY) 's (colour|price|cost|day|date|time|age)\b", r"[\2] is \1"),
    (r"\bthe (?:new )?(colour|price|cost|day|date|time|age) of (ANY) BE GAP", r"\2 is [\1]"),
    (r"\bwhat (AUX .*) the (colour|price|cost|day|date|time|age) of (ANY) BE", r"[\2] \1 \3 is"),
    (r"\bthe (?:colour|price|cost|day|date|time|age) of (ANY) (?=BE)", r"\1 "),
    (r"^\[colour\] (?:has|does) (THING)(?: have)?", r"[colour] is \1"),
    (r"^\[(colour|price|day|time)\] (THING)$", r"[\1] is \2"),
    (r"^what (AUX .*) (?:cost|costs)$", r"[price] \1 cost"),
    (r"^what (AUX .*) made (?:of|from)$", r"[material] \1"),
    (r"^what (?:state|condition) (AUX PERSON .* BE) in$", r"[state] \1"),
    (r"^what (?:BE the )?(?:state|condition) (?:of )?(?:BE )?(THING)(?: in)?$", r"what is \1"),
])  # fmt: skip

#: Ways of putting a clause, once its words are in the order of a statement.
CLAUSES = Rules([
    (r"\b(?:has|have|had) been\b", "is"),
    (r"\bsuspect~ (?=(?:\[who\]|\[\]|PERSON)$)", "blame "),
    (r"\bBE (?:left|remaining) (?=in|inside|holding)", "is "),
    (r"(?<=\] )(?:remain~|stay~) (?=in|inside|on)|(?<=\d )(?:start~|begin~) (?:out|off) (?=in)", "is "),
    (r"\bre-?(?=paint|lock|open)", ""),
    (rf"\b(?:expect~|hope~) to find (THING) (?=locked|unlocked|empty|open|closed|{'|'.join(COMMON_COLOURS)})", r"think \1 is "),
    (r"\b(?:gets?|got) given\b", "receive"),
    (r"\bnot (.*) (?:any ?more|any longer)$", r"not \1"),
    (r"\bleave~ (THING) (?:alone|where \S+ BE|untouched)$", r"not move \1"),
    (r"\b(tell~ (?:PERSON|\[\w*\]) about) (?:the (?:move|swap|change)|THING 's new PLACE|the place of THING)", r"\1 something"),
    (r"\b(?:has |have )?(not )?hear~ about the (?:move|swap|change)$", lambda m: f"{'does not know' if m[1] else 'knows'} about the move"),
    (r"(PERSON) 's move$", r"\1 moves something"),
    (r"^(?:each of )?(THING) and (THING) BE in the same (?:PLACE|container|box)$", r"\1 is beside \2"),
    (r"^(THING) BE in the same (?:PLACE|container|box) as (THING)$", r"\1 is beside \2"),
    (r"\b((?:see~|watch~|notice~|witness~|miss~)) (THING) (?:being|get|getting|be) ((?:un)?locked|opened|closed|broken|painted)$", r"\1 someone \3 \2"),
    (r"\b(know~) (?:about|of) (THING) being\b", r"\1 that \2 is"),
    (r"\btake~ (THING) to be\b", r"think \1 is"),
    (r"\b(everyone|anyone|nobody|someone|them|two|three|four) (?:has |have )?(?:hold~|held)\b", r"\1 has"),
    (r"\bBE being\b|(?<=\d )being (?=in|told|with)", lambda m: "is " * (m[0][-1] == " ") or "is"),
    (r"\b(?:gets?|got) (?=moved|put|taken|painted|locked|unlocked|broken|told|hidden|opened)", "is "),
    (r"\b(?:end~|wind~|finish~) up\b|\bwill be\b(?! surprised)|(?<=§[tc]\d )(?:start~|begin~)(?: out| off)?(?= in| on \[)", "is"),
    (r"(?<=\d )BE (?:located|kept|stored|sitting|lying|hiding|to be found|left(?= in §r))\b", "is"),
    (r"(?<=\d )(?:remain~|stay~|be)\b(?= in| on| under| at| behind| locked| unlocked)", "is"),
    (r"\b(?:expect~|assume~|believe~|think~|suppose~|imagine~) (PERSON) to be\b", r"think \1 is"),
    (r"\b(?:expect~|assume~|believe~|think~|suppose~|imagine~) (PERSON) to\b", r"think \1 will"),
    (r"\b(?:expect~|assume~|believe~|think~|suppose~|imagine~|know~) (THING|\[[\w ]*\]) to(?: be)? (?=(hold|contain|have|cost)?)", lambda m: f"think {m[1]} {'' if m[2] else 'is '}"),
    (r"\b(?:take~|mistake~) (ANY) for (?=\[|an? |the |§)", r"think \1 is "),
    (r"\b(?:will )?(?:expect~|hope~)(?: to (?:find|see|get))?(?: there(?= \[))? (\[what\]|\[\])(?: inside| there)?$", r"think \1 is in something"),
    (r"\bwill have (?=\w+(?:ed|en|wn|ht|ne)\b)|\bwill (?=see ANY [a-z]+ |notice|witness)", lambda m: "will " * m[0].endswith("have ")),
    (r"\bwill (?=seen|noticed|witnessed|known|thought|believed|been)", ""),
    (r"\bnever\b", "not"),
    (r"\b(?:has|have) not (?:had|held)\b", "not has"),
    (r"\b((?:rummage|dig|go|look|search|hunt)(?:s|es|d|ed|ing)?) through\b", r"\1 in"),
    (r"(?<=\d )left (?=in §r\d+$)", "is "),
    (r"(THING) become~ ", r"\1 is "),
    (r"\b(?:come~|stumble~) (?:across|upon)\b", "has found"),
    (r"\b(?:will )?count~ on (THING) being\b", r"think \1 is"),
    (r"^(\S+) be wrong$", r"\1 is wrong"),
    (r"\b(?:wrongly|mistakenly|falsely|incorrectly) (?:think~|believe~|assume~)", "misbelieve"),
    (r"\b(?:correctly|rightly) (?:think~|believe~)", "know"),
    (r"\bBE (?:fooled|tricked|deceived|misled|taken in)$", "is wrong"),
    (r"^(PERSON) and (PERSON) BE (?:in the same (?:room|PLACE|§r\d+)|together)$", r"\1 is with \2"),
    (r"\b(?:expect~|hope~|think~ PERSON will) (?:to )?(?:find|see|get|pour) (THING|\[\w*\]) (?:in|inside|on|from|out of)\b", r"think \1 is in"),
    (r"\bexpect~ (THING) (?=in|on|under)", r"think \1 is "),
    (r"\bexpect~ to (?:need|have) to (un)?lock (THING)", lambda m: f"think {m[2]} is {'' if m[1] else 'un'}locked"),
    (r"\b(?:remember~|recall~) (?:leaving|putting|seeing) (THING)", r"think \1 is"),
    (r"\b(?:will (?:say|answer|guess|claim|tell \S+|report|think|believe|expect|assume)|(?:expect|reckon|imagine|suppose|assume|figure|presume|suspect|predict|recall|remember)(?:s|ed|d|ing)?|BE (?:sure|certain|convinced|confident|under the impression|expecting|thinking|assuming))\b", "think"),
    (r"\b(?:BE aware|realise~|realize~|will know|understand~|(?:find~|figure~) out|learn~|learnt|(?:has|have) (?:any|an) idea)(?: of(?= WH))?\b", "know"),
    (r"\b(?:BE (?:unaware|ignorant|uninformed|in the dark))(?: of(?= WH))?\b", "not know"),
    (r"\b(?:has|have|had) no (?:idea|clue|belief)(?= that| §)", "not know"),
    (r"\b(?:has|have|had) no (?:idea|clue|belief)", "has no idea"),
    (r"\bknow~ (?:about |of )?(?:the place of (ANY)|the PLACE of (ANY))", r"know where \1\2 is"),
    (r"\bknow~ (?:about |of )?the contents? of (ANY)", r"know what is in \1"),
    (r"\bknow~ (?:about |of )?(?:the (?:new |current |real |right |true )?(colour|price|day|date|time) of (ANY)|(ANY) 's (?:new |current |real )?(colour|price|day|date|time))", r"know [\1\4] \2\3 is"),
    (r"\bknow~ (?:about |of )?the (?:new |right |real |correct )?(?:(price)|day|date|time)$", lambda m: f"know [{m[1] or 'when'}] something is"),
    (r"(?<=\d )(?:turn~|show~) up$", "enter"),
    (r"\bknow~ where to (?:find|look for|get) (ANY)", r"know where \1 is"),
    (r"\b(?:about|of|on|regarding) the (?:place|PLACE) of (ANY)", r"about where \1 is"),
    (r"\b(?:about|of|on) the (colour|price|day|date|time) of (ANY)|about (ANY) 's (colour|price|day|date|time)", r"about [\1\4] \2\3 is"),
    (r"\b(?:has|have|had|hold~) (?:a |an |the |any )?(?:false|wrong|mistaken|incorrect|outdated|out-of-date) (?:beliefs?|ideas?)\b|\bBE (?:mistaken|incorrect|misinformed|out of date)\b", "is wrong"),
    (r"\b(?:has|have|had|hold~) (?:a |an |the |any )?(?:true|correct|right|accurate) (?:beliefs?|ideas?)\b|\bBE correct\b", "is right"),
    (r"(\S+) 's belief( about .*)? BE (?:correct|true|right|accurate)$", r"\1 is right\2"),
    (r"(\S+) 's belief( about .*)? BE (?:wrong|false|mistaken|incorrect)$", r"\1 is wrong\2"),
    (r"\b(?:has|have|hold~|share~) the same (?:beliefs?|ideas?|view)\b|\bthink~ the same(?: thing)?\b", "agree"),
    (r"\bdisagree~\b|\b(?:has|have|hold~) different (?:beliefs|ideas|views)\b", "not agree"),
    (r"\b(?:look~|search~|go~|check~) (?:for (THING) )?in the (right|wrong|correct) PLACE(?: for (THING))?", lambda m: f"is {'wrong' if m[2] == 'wrong' else 'right'}{f' about {m[1] or m[3]}' if m[1] or m[3] else ''}"),
    (r"\bwill is\b|\bbeen\b", "is"),
    (r"\bput~ (?:his|her|their|PERSON 's) hand\b", "reach"),
    (r"\bput~ (THING|\[\w*\]) away\b|\bput~ away (THING|\[\w*\])", r"put \1\2"),
    (r"\b(?:in|into) (?:a|any|some) (?:container|box)$|\b(?:anywhere|somewhere)(?: else)?$", ""),
    (r"\bthe move (?:of (THING) )?(?:to|into) (THING)$", lambda m: f"{m[1] or 'something'} is moved to {m[2]}"),
    (r"(?<!about )\bthe (?:move|swap|switch|change)(?: of (THING))?$|(?<=know about )the (?:move|swap|switch|change)$|(?<=knows about )the (?:move|swap|switch|change)$", lambda m: f"{m[1] or 'something'} is moved"),
    (r"(THING) (?:being|get|getting|be) (?=[a-z]+(?:ed|en|ut)\b)", r"\1 is "),
    (r"(THING|\[thing\]|\[what\]) (?:go~) (?:in|into|to)\b", r"\1 is put in"),
    (r"(THING) move~\b", r"\1 is moved"),
    (r"(?:(?<=§p\d )|(?<=\[who\] ))BE (?:holding|carrying|in possession of)\b|(?<=§p\d )hold~\b|(?:(?<=\[who\] )|(?<= not ))hold~\b|\b(?:has|have|had) (?:held|had)\b", "has"),
    (r"\bBE back (?=in|on|with)", "is "),
    (r"\bBE in (PERSON) 's (?:hands?|possession)", r"is with \1"),
    (r"\bBE (?:out of|away from|absent from|outside|outside of|gone from|missing from) (?=ANY|the room)", "is not in "),
    (r"\bBE (?:out|away|gone|absent|outside)$", "is not present"),
    (r"\bBE (?:present|there|here|around)(?= in)", "is"),
    (r"\bBE (?:there|here|around|in the room|inside)$", "is present"),
    (r"\bBE back(?: in the room)?$", "returns"),
    (r"(?:(?<=\d )|(?<=are )|(?<=were ))(?:each|both|all) (?!of|§)", ""),
    (r"\bboth\b(?! of)", "each of"),
    (r"\bboth of\b", "each of"),
    (r"\b(?:a|an|any|some) (?:thing|object|item|fruit|toy|gift|present|container)s?\b", "something"),
])  # fmt: skip


def _expanded(pattern: str) -> str:
    pattern = _MACRO.sub(lambda name: _PATTERNS[name[0]], pattern)

    def forms(verb: re.Match[str]) -> str:
        return (
            f"(?:{'|'.join(sorted(inflections(verb[1]), key=len, reverse=True)).replace('_', ' ')})"
        )

    return re.sub(r"(?<!\\)([a-z]+)~", forms, pattern)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expanded(pattern))


@lru_cache(maxsize=20_000)
def reworded(text: str, rules: Rules) -> str:
    waiting = rules.may_match(text, 0)
    while (at := next(waiting, None)) is not None:
        pattern, replacement = rules.rules[at]
        text, changes = compiled(pattern).subn(replacement, text)
        if changes:
            text = " ".join(text.split())
            waiting = rules.may_match(text, at + 1)
    return text
