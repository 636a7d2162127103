"""How large a level may be made. A site has compiled searches for every size up to this."""

from playset.editing.boards.board_editor import SizeLimit

SQUARES = SizeLimit(side=24, cells=192)
HEXES = SizeLimit(side=40, cells=1600, territories=64)

# For one search, on a phone.
MEGABYTES = 64
