"""Talk. What is said is an `act`, whose `verb` says what it does. The `verbs` here are those of any talk.

Between residents:
1. `conversation` decides whose turn it is, and whether they answer or raise one of their `topics`.
2. `wording` has the model say that act in the speaker's voice, and `trimming` holds the words to it.
3. `hearing` gives the act, never the words, to each listener, who remembers it and responds.

With the visitor:
1. `greetings` opens the talk, and `understanding` turns a typed line into an act for `hearing`.
2. `replies` tells the model what they decided, and `relevance` which facts of their `sheet` bear on the line.
   `chat` keeps the talk's prompt.

A behaviour builds on a plain `Verb`, on `moves` or on `requests`. A resident goes to say one through `calls`.
"""
