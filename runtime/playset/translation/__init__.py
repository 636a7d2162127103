"""The app's words and a game's, in the player's language."""
