"""Coreference over UCCA (Prange et al. 2019)."""
