"""The constants of a mind, which a scenario's `[mind]` table can set."""

from pydantic import BaseModel, ConfigDict, Field


class Tuning(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    # How much each part of a memory's score counts in retrieval.
    recency_weight: float = Field(default=1.0, ge=0)
    importance_weight: float = Field(default=1.0, ge=0)
    relevance_weight: float = Field(default=1.0, ge=0)
    # What is left of a memory's recency a game hour after it was last recalled.
    decay: float = Field(default=0.995, gt=0, le=1)
    # How many memories a full-depth question is shown.
    retrieved: int = Field(default=4, ge=1, le=30)
    # How many characters of memories a question may be shown.
    context_budget: int = Field(default=900, ge=100, le=2000)
    # The sum of importance that brings on a reflection. Lower means more insights and more model time.
    reflection_threshold: float = Field(default=150, gt=0)
    # How far a resident sees, in tiles.
    vision: int = Field(default=8, ge=1, le=64)
    # How many of the nearest things they take in at a glance.
    attention: int = Field(default=8, ge=1, le=64)
    # How many things they have just noticed and will not notice again.
    retention: int = Field(default=8, ge=0, le=64)
    # Tokens a resident may spend in a day at light depth before they stop starting talks and reflections.
    token_budget: int = Field(default=20_000, ge=0)

    # Ablations. Without `commitments`, an invitation counts only if retrieval brings it back at planning.
    observation: bool = True
    reflection: bool = True
    planning: bool = True
    commitments: bool = True
