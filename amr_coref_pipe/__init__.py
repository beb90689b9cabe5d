"""Document-level AMR for spaCy."""
