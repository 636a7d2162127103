"""Finds room in a square texture, in rows."""


class AtlasFull(Exception):
    pass


class AtlasSpace:
    def __init__(self, side: int) -> None:
        self.side = side
        self._depth = 0
        # For each height, the row being filled: where its free room starts.
        self._rows: dict[int, tuple[int, int]] = {}

    def take(self, width: int, height: int) -> tuple[int, int]:
        # Things of nearly one height share a row.
        height = -(-height // 8) * 8
        x, y = self._rows.get(height, (self.side, 0))
        if x + width > self.side:
            if width > self.side or self._depth + height > self.side:
                raise AtlasFull
            x = 0
            y = self._depth
            self._depth += height
        self._rows[height] = (x + width, y)
        return x, y
