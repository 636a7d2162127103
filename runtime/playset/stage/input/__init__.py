"""The ways of choosing a move. Each is an `InputMode`, listed in `board_input`."""
