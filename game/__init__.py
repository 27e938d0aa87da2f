"""Smallville: a town of residents who remember, reflect, plan and gossip."""
