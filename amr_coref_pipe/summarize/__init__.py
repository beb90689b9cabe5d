"""Summaries from document graphs."""
