"""The steps from each format to the next, which `schema` lists.

They work on plain JSON (`stored`) and spell out the words of the old formats, because the game's own classes
will change again. They rewrite checkpoints, and never the log. `tail` closes a killed save of format 1 or 2.
"""
