"""The first screen, which is the launcher or a game's title, and those that only it leads to."""
