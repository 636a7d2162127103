"""Ways in and out: Tiled maps, collections of levels in text, and packed games."""
