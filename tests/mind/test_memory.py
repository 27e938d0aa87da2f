from dataclasses import replace

from game.llm.embedding import HashedWords
from game.mind.memory.record import Memory
from game.mind.memory.stream import Stream
from game.mind.persona import Habit
from game.mind.retrieval import Cue, retrieve
from game.mind.tuning import Tuning
from game.world.clock import DAY, HOUR
from game.world.commands import Say
from tests.village import ANN, BO, Village

embed = HashedWords().embed


def best(tuning, **cue):
    stream = Stream()
    for id, (hour, importance, text, people) in enumerate(
        [
            (0, 2, "the kite is torn", ()),
            (1, 9, "a wedding", ()),
            (2, 2, "rain", ("Cy",)),
            (50, 2, "lunch", ()),
        ]
    ):
        stream.add(Memory(id, "Bo", hour * HOUR, "observation", text, importance, people=people), embed(text))
    found = retrieve(stream, Cue(embed(cue.pop("text", "kite")), **cue), 50 * HOUR, tuning, 10)
    assert len(found) == 4, "retrieval ranks and never filters"
    return stream.get(found[0].memory).text


def test_each_part_of_the_score_can_decide():
    assert best(Tuning(recency_weight=3)) == "lunch"
    assert best(Tuning(importance_weight=3)) == "a wedding"
    assert best(Tuning(relevance_weight=3)) == "the kite is torn"


def test_memories_are_reached_by_name_and_by_time():
    assert best(Tuning(relevance_weight=3), text="who", people=("Cy",)) == "rain"
    assert best(Tuning(relevance_weight=3), text="when", period=(0, 1)) == "the kite is torn"


def test_importance_comes_from_the_model_and_is_asked_once():
    village = Village(
        script={"rate": lambda question: "Major" if "marrow" in question.prompt.turns[-1] else "Routine"}
    )
    village.wait(hours=23)
    assert {round(memory.importance) for memory in village.remembered("Cy", "seed") if memory.gist} == {10}
    asked = [call.prompt for call in village.calls if call.kind == "rate" and call.source == "model"]
    assert len(asked) == len(set(asked)) and any(call.source == "cache" for call in village.calls)


def test_an_insight_cites_what_the_model_was_shown():
    village = Village(script={"insight": " to spend more time on hobbies."})
    village.wait(hours=13)
    insights = village.remembered("Bo", "reflection")
    prompts = " ".join(
        call.prompt for call in village.calls if call.kind == "insight" and call.who == "Bo Diaz"
    )
    assert insights and "Secretly" not in prompts
    for insight in insights:
        cited = [village.memories[id] for id in insight.evidence]
        assert len(cited) >= 2 and all(
            each.who == "Bo Diaz" and (each.gist or each.text) in prompts for each in cited
        )


def test_an_insight_about_someone_outside_its_evidence_is_thrown_away():
    village = Village(script={"insight": " Ann Lee is secretly in love."})
    village.wait(hours=13)
    for insight in village.remembered("Cy", "reflection"):
        assert any("Ann" in village.memories[id].text for id in insight.evidence)
    assert any("not in its evidence" in call.fault for call in village.calls)


def test_routine_memories_leave_the_index_and_important_ones_stay():
    village = Village(
        script={"rate": lambda question: "Major" if "flood" in question.prompt.turns[-1] else "Routine"}
    )
    village.do(Say("Bo Diaz", "A flood destroyed the old bridge."))
    village.until(village.sim.tick + 6 * DAY)
    index = village.mind("Bo").stream.memories
    assert len(index) < len(village.remembered("Bo")) / 2
    assert any("flood" in memory.text for memory in index)
    gone = {memory.id for memory in village.remembered("Bo")} - {memory.id for memory in index}
    ended = {each.story for each in village.happened("want", "Bo") if each.result != "begun"}
    assert gone - ended == {id for summary in village.remembered("Bo", "summary") for id in summary.evidence}


def test_a_sight_whose_verb_says_nothing_is_rated_by_the_whole_activity():
    village = Village(ANN, replace(BO, routine=(Habit(10 * HOUR, "have a row", 12 * HOUR, "Corner Cafe"),)))
    village.wait(hours=4)
    rated = [call.prompt.rpartition("[user] ")[2] for call in village.calls if call.kind == "rate"]
    assert any(text.startswith("Someone is having a row.") for text in rated)
    assert not any(text.startswith("Someone is having.") for text in rated)
