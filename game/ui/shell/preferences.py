"""The window's own part of the settings."""

from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError


class Preferences(BaseModel, extra="allow"):  # a later release's keys are kept
    scale: float = Field(default=1.0, ge=0.75, le=1.25)
    volume: float = Field(default=0.6, ge=0, le=1)
    muted: bool = False
    minimap: bool = True
    keys: dict[str, str] = Field(default_factory=dict)
    name: str = ""
    role: str = ""
    language: str = "en"  # outside a town; in one, the window speaks the town's
    hints: bool = True
    learned: list[str] = Field(default_factory=list)  # the hints that have been followed
    welcomed: bool = False
    declined_setup: bool = False

    @classmethod
    def read(cls, stored: dict[str, Any]) -> Self:
        """One unusable value does not cost the others."""
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            unusable = {fault["loc"][0] for fault in error.errors()}
            return cls.model_validate({key: value for key, value in stored.items() if key not in unusable})
