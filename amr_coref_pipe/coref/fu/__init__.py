"""The resolver of Fu et al. (2021), section 2."""
