"""A match of bodies in real time: its simulation, its position and its saves."""
