"""Setting one statement against another. This goes by their words, and knows nothing of the truth."""

from game.world.events import Stated
from game.world.town import OUTDOORS


def bears_on(word: Stated, story: Stated) -> bool:
    """Whether one person's word supports or contradicts another's story. The streets are too wide to tell."""
    if word.who == story.who or word.guarded or word.place == OUTDOORS:
        return False
    return story.who in word.to or word.place == story.place


def contradicts(word: Stated, story: Stated) -> bool:
    """They were seen somewhere else, or were not seen where they say that they were."""
    return bears_on(word, story) and not (story.who in word.to and word.place == story.place)
