"""Whether an invitation in a scenario's memory can lead to a gathering."""

import re

from game.base.words import keywords
from game.language.dates import read_when
from game.world.clock import HOUR, Tick, iso
from game.world.town import Town, short_name

_INVITING = re.compile(r"\b(?:hosting|to invite|am inviting|(?:is|are) invited)\b|举办|邀请", re.IGNORECASE)
_AT_HOME = re.compile(r"\b(?:home|my (?:place|house|flat|apartment))\b|家里|我家", re.IGNORECASE)


def flaw_in(text: str, town: Town, start: Tick) -> str:
    """Empty for a sound invitation, and for any other memory. Such a flaw would only show hours into play."""
    if not _INVITING.search(text):
        return ""
    if (when := read_when(text, start)) is None:
        return 'This invitation gives no time, so nobody can come. Write one like "tomorrow from 5pm to 7pm".'
    if (when[1] or when[0] + HOUR) <= start:
        return f"This invitation is for {iso(when[0])}, before the start, {iso(start)}. Move one of them."
    said = keywords(text)
    if not _AT_HOME.search(text) and not any(said & keywords(short_name(place)) for place in town.places):
        return 'This invitation names no place on the map, so nobody can come. Name one after "at".'
    return ""
