"""Documents, their chains and their graphs."""

from .document import Bridge, Chain, CharSpan, Document, Mention, Sentence

__all__ = ["Bridge", "Chain", "CharSpan", "Document", "Mention", "Sentence"]
