"""Draws scenes with instanced OpenGL 3.3, or WebGL 2.

pyglet settles on a display or on EGL when its GL module is first imported. So the desktop first
makes a context, with `context` or its own toolkit, and only then imports `renderer`.
"""
