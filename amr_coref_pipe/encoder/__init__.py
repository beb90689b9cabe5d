"""The pretrained text encoder that the parser and the resolver adapt."""
