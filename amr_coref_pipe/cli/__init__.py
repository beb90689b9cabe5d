"""The amr-coref command."""
