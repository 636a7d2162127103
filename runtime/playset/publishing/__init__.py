"""Makes a static site of games, and serves it. All that a phone need not do is done here."""

# Files by their paths, with / between the parts.
Files = dict[str, bytes]
