"""spaCy factories, extensions and thinc wrappers."""
