"""The level maker. A page fetches it, with `editing` and `playtest`, only when it is opened."""
