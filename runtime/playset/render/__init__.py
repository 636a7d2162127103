"""Draws scenes with instanced OpenGL 3.3, through pyglet.

pyglet settles on a display or on EGL when its GL module is first imported. So a host first makes
a context, with `context` or its own toolkit, and only then imports `renderer`.
"""
