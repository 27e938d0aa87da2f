"""The tick: joins bodies, minds and answers."""
