"""The desktop host: pyglet, Pillow, threads and files."""
