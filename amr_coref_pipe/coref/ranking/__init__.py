"""The default resolver: a tuned encoder, antecedent ranking, and decoding against chains."""
