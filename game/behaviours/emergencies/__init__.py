"""A fire, a leak, a treat or anything else that an object's state can be.

1. `judging`: a typed state is taken, once for the whole town, as one of the pack's natures.
2. `noticing`: residents see it, smell it or hear of it. The first to see a danger shouts.
3. `reacting`: they raise the alarm and take it in hand, or come for a look.
4. `mending`: they put it right, and do without it meanwhile.
5. `course`: it spreads, is worked on or used up, and ends. Whoever caused or cured it is blamed or thanked.
"""
