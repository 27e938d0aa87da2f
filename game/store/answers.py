"""Another run's recorded answers, in the place of a model."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.base.errors import ModelError
from game.llm.question import Prompt, Question, Reply
from game.llm.queue import QuestionQueue
from game.sim.records import Answer
from game.store.codec import JOURNAL
from game.store.reading import SaveReader
from game.world.clock import iso


class RecordedAnswers:
    """A backend that knows a question by its id and its prompt together."""

    parallel = 0  # there is nothing for a thread to wait for

    def __init__(self, path: Path) -> None:
        with SaveReader(path) as reader:
            answers = (entry for _, entry in reader.read(JOURNAL) if isinstance(entry, Answer))
            replies = {answer.question: answer.reply for answer in answers}
            self._replies = {(call.id, call.prompt): replies.get(call.id) for call in reader.calls()}
        self._info = reader.info
        self.name = reader.info.model
        self.depth = reader.info.depth
        self.embedder = reader.info.embedder

    def recorded(self, question: Question) -> Reply | None:
        """None where that run did without the model."""
        try:
            return self._replies[question.id, str(question.prompt)]
        except KeyError:
            raise self._lacks(question) from None

    def ask(self, question: Question, on_text: Callable[[str], None] | None = None) -> Reply:
        if (reply := self.recorded(question)) is None:
            raise self._lacks(question)
        if on_text:
            on_text(reply.text)
        return reply

    def prime(self, prompts: Sequence[Prompt]) -> None:
        pass

    def _lacks(self, question: Question) -> ModelError:
        return ModelError(
            f"{self._info.path} has no answer to {question.who}'s {question.kind} question, "
            f"due at {iso(question.due)}.",
            f"Its answers fit only the same town, scenario, seed ({self._info.seed}) and commands, up to "
            f"{iso(self._info.tick)}. To go further, use --model in place of --answers.",
        )


class RecordedQueue(QuestionQueue):
    """Looks an answer up only when it is wanted: a question that that run left pending is no outage."""

    def __init__(self, answers: RecordedAnswers) -> None:
        super().__init__(answers)
        self._answers = answers
        self._questions: dict[int, Question] = {}
        self._lack: ModelError | None = None

    def submit(self, question: Question) -> None:
        self._questions[question.id] = question

    def cancel(self, id: int) -> None:
        self._questions.pop(id, None)

    def wait(self, id: int) -> Reply | None:  # type: ignore[override]
        reply = self._answers.recorded(self._questions[id])
        del self._questions[id]
        return reply

    def take(self, id: int) -> Reply | None:
        try:
            reply = self._answers.ask(self._questions[id])
        except ModelError as lack:
            self._lack = lack
            return None
        del self._questions[id]
        return reply

    @property
    def outage(self) -> ModelError | None:
        return self._lack
