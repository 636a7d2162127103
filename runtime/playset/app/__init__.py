"""The player's app: the launcher, the way into each game, the profile and the window."""
