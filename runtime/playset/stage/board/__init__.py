"""How a board, and a position on it, are drawn at rest."""
