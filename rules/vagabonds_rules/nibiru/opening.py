"""Every memory opens with “I remember”, once."""

import re

from vagabonds_rules.errors import Refusal

OPENING = "I remember"
SUPPLIED = re.compile(r"(\s*(i\s+remember\b|…|\.{2,}))*", re.IGNORECASE)
STOPS = ",:;.!?—"


def opened(text: str) -> str:
    """A memory with its opening words, whether or not the writer supplied them."""
    rest = SUPPLIED.sub("", text, count=1).strip()
    if not "".join(rest.split()).strip(STOPS):
        raise Refusal("Write the memory first.")
    return OPENING + ("" if rest[0] in STOPS else " ") + rest
