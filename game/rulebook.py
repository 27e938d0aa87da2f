"""The behaviours and plots of the game. Where several answer one hook, the first goes first."""

from game.base.plugins import Rulebook

ENGINE = ("game.mind", "game.dialogue", "game.sim")
PLUGINS = (
    "game.behaviours.work",
    "game.behaviours.gatherings",
    "game.behaviours.conscience",
    "game.behaviours.hearsay",
    "game.behaviours.gossip",
    "game.behaviours.discussion",
    "game.behaviours.acquaintance",
    "game.behaviours.happenings",
    "game.behaviours.wants",
    "game.behaviours.secrets",
    "game.behaviours.emergencies",
    "game.behaviours.messages",
    "game.behaviours.escort",
    "game.behaviours.quarrels",
    "game.behaviours.compliments",
    "game.behaviours.friendship",
    "game.behaviours.romance",
    "game.behaviours.canvassing",
    "game.behaviours.pursuits",
    "game.behaviours.trade",
    "game.behaviours.doors",
    "game.plots.lodging",
    "game.plots.welcome",
    "game.plots.reckoning",
    "game.plots.advice",
    "game.plots.mystery",
    "game.plots.election",
    "game.plots.favours",
    "game.plots.venture",
)
RULEBOOK = Rulebook([*ENGINE, *PLUGINS])
