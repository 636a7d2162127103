"""What generated code calls: a plain subset of Python that `playset.native` also compiles.

`primitives` is the only module written once for each speed. By convention `s` is the state, `b`
the table of a board's and a level's constants, `w` the work area of one call, and `place` the
number of the rule text to blame for a fault. `layout` says what is where in each.
"""
