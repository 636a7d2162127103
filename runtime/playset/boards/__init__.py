"""Boards: their sites, how sites are named, and which way is which."""
