"""Files in, files out: the work behind the command. Only running a model imports spaCy."""
