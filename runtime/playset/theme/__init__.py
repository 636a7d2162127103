"""What a theme says, and the reading and checking of its file."""
