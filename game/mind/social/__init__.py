"""Talk. What is said is an act (`acts`), and each verb is defined once, in `verbs`.

Between residents:
1. `conversation` decides whose turn it is, and whether they answer or raise one of their `topics`.
2. `wording` has the model say that act in the speaker's voice.
3. `hearing` gives the act, never the words, to each listener. They remember it, their `opinions` shift, and
   they weigh any request in it (`requests`, `gatherings`) and any hearsay (`beliefs`).
4. `moves` has them resolve to say something in their turn, and decides how such a thing is answered. Each
   choice of yes or no goes through `choices`, and `romance` and `ties` say who may court whom.

With the visitor:
1. `greetings` opens the talk, and `understanding` turns a typed line into an act, which goes through
   `hearing` like any other.
2. `replies` tells the model what they decided, and `relevance` what they know that bears on the line.
   `prompting/chat` keeps the talk's prompt.

From words to a deed, with a message as the example:
1. `requests` weighs it, and a yes becomes an intention (`planning/intentions`).
2. `planning/errands` walks them to the person, and `sim/talks` opens a talk.
3. `topics.calls` brings the message up, and `moves.after_speaking` ends the errand.
"""
