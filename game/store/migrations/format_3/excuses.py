"""Format 2 knew a reason by its words, and format 3 knows it by its key."""

from game.store.migrations.stored import Json

# Those that anything depends on, as the packs of format 2 put them.
_KEYS = {
    "I'd rather not": "unwilling",
    "我不太想去做": "unwilling",
    "cancelled": "cancelled",
    "取消了": "cancelled",
}


class Excuses:
    def __init__(self, content: Json) -> None:
        own = content.get("language", {}).get("own", {}).get("reasons", {})
        self._keys: dict[str, str] = _KEYS | {text: key for key, text in own.items()}

    def why(self, reason: str) -> str:
        return self._keys.get(reason, "")
