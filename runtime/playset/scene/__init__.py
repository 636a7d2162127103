"""What one frame shows: meshes, a camera, text and panels. No OpenGL."""
