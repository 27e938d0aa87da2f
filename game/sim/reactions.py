"""What the engine itself does about an event, before any behaviour hears of it."""

from game.dialogue import hearing
from game.dialogue.act import Act
from game.mind.planning import bans, schedule
from game.sim import conduct, talks
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Alarmed, Refused, RulesPosted, Said, Ushered


@on(Said)
def hear(sim: Simulation, line: Said) -> None:
    act = Act.of(line, sim.rulebook)
    if speaker := sim.minds.get(line.who):
        hearing.after_speaking(speaker, act, line)
    for name in line.to:
        if name != VISITOR:
            hearing.hear(sim.minds[name], act, line)


@on(Refused)
def turn_back(sim: Simulation, refusal: Refused) -> None:
    if refusal.who in sim.minds and refusal.text != "forbidden":
        conduct.turned_away(sim.minds[refusal.who], refusal)


@on(Alarmed, Ushered)
def break_off(sim: Simulation, event: Alarmed | Ushered) -> None:
    for talk in [talk for talk in sim.talks.going_on if event.who in talk.speakers]:
        talks.end(sim, talk)
    if event.who in sim.minds:
        conduct.drop_everything(sim.minds[event.who], event)


@on(RulesPosted)
def mind_the_rules(sim: Simulation, rules: RulesPosted) -> None:
    for name in sim.world.state.inside.get(rules.place, []) if rules.who else ():
        if name in sim.minds:
            bans.stop_if_forbidden(sim.minds[name])


@on(RulesPosted)
def move_the_shifts(sim: Simulation, rules: RulesPosted) -> None:
    world, place = sim.world, rules.place
    if rules.who and world.rules[place].open != world.rules_before(place).open:
        for mind in filter(None, map(sim.minds.get, world.norms.staff(place))):
            for day in sorted({schedule.day_of(mind, sim.tick), schedule.last_day_planned(mind)}):
                schedule.rearrange(mind, day)
