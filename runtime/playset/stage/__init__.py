"""From state, events and a theme to a scene; from the pointer to moves. No OpenGL."""
