"""A mystery to reason out.

`crime` lets something be taken or spoiled, for one of the `motives`. `suspects` settles who lies about it,
and `traces` what is left at the scene. All of that is the `case`.

`questioning` works out what a line of the visitor's has to do with it. `inquiry` is how people answer,
`evidence` sets one answer against another, and `verdicts` is what comes of naming someone.
"""
