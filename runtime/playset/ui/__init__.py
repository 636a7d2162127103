"""What every screen is made of: buttons, the focus of the keys, and the player's settings."""
