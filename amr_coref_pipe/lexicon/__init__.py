"""What the models know of English words and PropBank frames."""
