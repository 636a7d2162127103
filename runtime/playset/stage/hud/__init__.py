"""What stands round and over the board: readouts, buttons and cards."""
