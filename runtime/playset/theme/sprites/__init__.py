"""Pictures in use: sheets and their frames, clips, and layers of tiles."""
