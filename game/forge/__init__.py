"""Scenarios from a sentence: a planner, a designer and a critic, in rounds."""
