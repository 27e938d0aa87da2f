"""One resident's memory, perception, plans, reactions, talk and reflection."""
