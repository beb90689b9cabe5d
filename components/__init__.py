"""The trained components that ship with amr_coref_pipe."""
