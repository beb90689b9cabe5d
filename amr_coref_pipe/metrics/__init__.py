"""Coreference scores, Smatch and ROUGE."""
