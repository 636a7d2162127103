"""Sound: synthesised from a theme's scores, kept on disk, and played through pyglet."""
