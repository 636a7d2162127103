"""How events are laid out in time, and played."""
