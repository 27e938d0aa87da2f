"""What is wrong with a town, gathered so that it can all be mended at one sitting."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import ValidationError

from game.base.errors import BadInput
from game.base.text import one_line
from game.content.reading import limits
from game.world.town import Tile


@dataclass(frozen=True)
class Problem:
    file: str
    where: str  # "line 4" or 'object 12 "stove"'; empty for the file as a whole
    message: str
    tiles: tuple[Tile, ...] = ()  # where it is on the map

    def __str__(self) -> str:
        return f"{self.file}{', ' + self.where if self.where else ''}: {self.message}"


class Faulty(BadInput):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)  # the town cannot be played
    warnings: list[Problem] = field(default_factory=list)  # it can, but perhaps not as was meant

    def at(self, file: str, where: str = "", tiles: tuple[Tile, ...] = ()) -> "Spot":
        return Spot(self, file, where, tiles)

    def insist(self) -> None:
        if self.problems:
            raise Faulty(self.problems)


@dataclass(frozen=True)
class Spot:
    """A place in a file, at which to complain."""

    findings: Findings
    file: str
    where: str = ""
    tiles: tuple[Tile, ...] = ()

    def problem(self, message: str) -> None:
        problems = self.findings.problems
        if (problem := self._problem(message)) not in problems:
            problems.append(problem)
        if len(problems) >= limits.PROBLEMS:
            problems.append(Problem(problem.file, "", f"Stopped after {limits.PROBLEMS} problems."))
            raise Faulty(problems)

    def warn(self, message: str) -> None:
        warnings = self.findings.warnings
        if len(warnings) < limits.PROBLEMS and (warning := self._problem(message)) not in warnings:
            warnings.append(warning)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Readers raise ValueError with the cure. Here it gains a place, and reading goes on."""
        try:
            yield
        except ValueError as error:
            self.problem(str(error))

    def _problem(self, message: str) -> Problem:
        return Problem(one_line(self.file), one_line(self.where), one_line(message), self.tiles)


def first_fault(file: object, error: ValidationError) -> str:
    """The file, the key in it, and what is wrong there."""
    fault = error.errors()[0]
    return str(Problem(str(file), ".".join(map(str, fault["loc"])), fault["msg"]))


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text if len(text) <= 90 else text[:87] + "..."}"'
