"""Coreference and implicit roles over sentence graphs."""
