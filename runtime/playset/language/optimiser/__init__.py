"""Rewrites checked rules so that searches run them faster. A match runs them as they are written.

Every rewrite gives the same values, and stops on the same faults. Only the count of steps differs.
"""
