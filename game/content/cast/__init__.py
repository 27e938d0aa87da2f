"""Residents' files, and whether each can live as theirs says."""
