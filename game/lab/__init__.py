"""Measures, reports and interviews, made from what a run recorded."""
