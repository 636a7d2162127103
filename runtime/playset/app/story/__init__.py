"""What leads a player through a game's levels: locks, pages of story, the ending and credits."""
