"""A match on screen: from its position and events to a scene, and from input to moves."""
