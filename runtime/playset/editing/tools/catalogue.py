"""The editor's tools. A board offers its own in this order, which gives each its number key."""

from typing import Any

from playset.editing.boards.tool import Tool
from playset.editing.tools import (
    arena,
    graph,
    grid_layers,
    grid_painting,
    grid_selecting,
    hex_painting,
    hex_territories,
)

TOOLS: tuple[type[Tool[Any]], ...] = (
    grid_painting.GridBrush,
    grid_painting.GridEraser,
    grid_painting.GridLine,
    grid_painting.GridRectangle,
    grid_painting.GridFill,
    grid_painting.GridPicker,
    grid_selecting.GridSelect,
    grid_selecting.GridMove,
    grid_layers.GridDecorate,
    grid_layers.GridLock,
    hex_painting.HexBrush,
    hex_painting.HexEraser,
    hex_territories.HexSelect,
    hex_territories.HexOwner,
    hex_territories.HexSplit,
    hex_territories.HexMerge,
    hex_territories.HexBridge,
    graph.GraphSelect,
    graph.GraphPoint,
    graph.GraphLine,
    graph.GraphTrack,
    graph.GraphEraser,
    arena.ArenaSelect,
    arena.ArenaPlace,
    arena.ArenaEraser,
)
