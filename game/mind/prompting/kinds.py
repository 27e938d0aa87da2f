"""Every kind of question that a mind can ask."""

from typing import Any

from game.language.pack import Language
from game.llm.question import Prompt
from game.mind.memory import importance, privacy, reflection
from game.mind.planning import aims, bans, day, doors, hosting, judging, managing, steps
from game.mind.prompting.kind import Kind, slot_claims
from game.mind.social import (
    beliefs,
    conversation,
    gatherings,
    hearing,
    moves,
    replies,
    requests,
    trade,
    understanding,
    wording,
)

_KINDS: tuple[Kind[Any], ...] = (
    *(importance.RATE, privacy.PRIVATE, reflection.PONDER, reflection.INSIGHT),
    *(day.PLAN, steps.STEPS, judging.JUDGE, bans.ACTIVITY, doors.DOOR, hosting.IDEA, managing.DECIDE),
    *(understanding.UNDERSTAND, hearing.RESTATE, requests.WEIGH, gatherings.INVITATION, gatherings.CHANGE),
    *(
        aims.AIM,
        aims.GUEST,
        aims.PURSUIT,
        moves.RESOLVE,
        moves.RESPOND,
        beliefs.SLANT,
        beliefs.IMPRESSION,
        beliefs.CONFLICT,
    ),
    *(understanding.ASSENT, trade.GIFT),
    *(conversation.TOPIC, wording.LINE, wording.REWORD, replies.REPLY),
)
KINDS = {kind.name: kind for kind in _KINDS}


def families(language: Language) -> list[Prompt]:
    tables = (language[kind.table] for kind in _KINDS)
    return slot_claims(language, (table.get("heading", table["system"]) for table in tables))
