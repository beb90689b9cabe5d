"""amrlib's released parsers: getting them, and running ``parse_xfm`` models through CTranslate2."""
