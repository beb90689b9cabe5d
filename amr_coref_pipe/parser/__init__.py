"""Sentence parsers and the aligner."""
