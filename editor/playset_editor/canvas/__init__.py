"""The picture in the middle of the window: boards being drawn, and games being played."""
