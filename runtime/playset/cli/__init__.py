"""The `playset` command: one thin module for each subcommand.

Each imports what it needs only when run, so that `check` and `solve` load neither OpenGL nor Qt.
"""
