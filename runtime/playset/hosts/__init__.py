"""One package for each kind of machine that plays games."""
