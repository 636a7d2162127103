"""Games, levels and matches: state, legal moves, events and undo."""
