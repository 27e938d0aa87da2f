"""Whether what the model wrote keeps the meaning of its source: the "not", the time, and who did what.

That takes a larger encoder than the instincts have. Only a model's words need it, so set-up fetches it.
"""

from dataclasses import replace
from pathlib import Path

from game.llm import embedding
from game.llm.question import Question, Reply

REPOSITORY = "cross-encoder/nli-MiniLM2-L6-H768"
TUNING = embedding.SHIPPED / "faithfulness.safetensors"
FAITHFUL = 0.5  # the odds from which a wording passes


def folder() -> Path:
    return embedding.folder_of(REPOSITORY)


def keeps_meaning(source: str, wording: str) -> bool | None:
    """None if that cannot be checked: they are too long or not in English, or the encoder is missing."""
    if not (embedding.has_runtime() and embedding.is_installed(REPOSITORY)):
        return None
    if not all(embedding.MiniLM().odds("tongue", text) for text in (source, wording)):
        return None
    odds = embedding.heads(folder(), TUNING).odds("faithful", wording, source)
    return odds["kept"] >= FAITHFUL if odds else None


def vetted(question: Question, reply: Reply) -> Reply:
    """Marks whether a reply keeps the meaning of its notes: of all together, or of any one."""
    if not (question.keeping and reply.text.strip()):
        return reply
    notes, wording = question.keeping.splitlines(), reply.whole(question.prompt).strip()
    verdict = keeps_meaning(" ".join(notes), wording)
    if not verdict and len(notes) > 1 and any(keeps_meaning(note, wording) for note in notes):
        verdict = True
    return replace(reply, faithful=verdict)
