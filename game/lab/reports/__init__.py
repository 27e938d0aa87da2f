"""Measures put into words, tables and charts."""
