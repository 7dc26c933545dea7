"""What counts as a token. Each stage of reading needs something else kept whole or kept apart."""

import re

STRAIGHTENED = str.maketrans("“”’‘", "\"\"''")

_QUOTATION = r'"[^"]*"'

#: For finding where sentences end, so the stops are tokens. A change needs a migration.
WORD_OR_STOP = re.compile(r"[\w'’-]+|[.!?…]")
#: For the plain grammar, whose names keep their "'s" and their full stops: "Mr. Ito's bag".
PLAIN_TOKEN = re.compile(
    rf"""(?<!\S)'[^']+'(?![^\s,.])|{_QUOTATION}|[,;:()"]|(?:[^\s,;:()"]|(?<=\d)[,:](?=\d))+"""
)
#: For finding names in any text, so "'s" and stops come off them. A gap, "[where]", is one token.
MENTION_TOKEN = re.compile(
    r"[A-Za-z]+(?= )|"  # Nearly every token is one of these, so it is tried first.
    rf"\[[^\[\]]{{0,20}}\]|{_QUOTATION}|'s\b|o'clock|[£$€¥]?\d+(?:[.,:]\d+)+|[£$€¥]\d+"
    r"""|[^\s,;:()?!."']+(?:'(?!s\b)\w+)*|[,;:()]"""
)
#: For a question whose tokens have been joined by spaces, to be reworded.
MASKED_TOKEN = re.compile(rf"\[[^\]]*\]|{_QUOTATION}|\S+")
