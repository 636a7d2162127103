"""Searches that need nothing but the rules: counting, solving and opposing."""
