"""Judges levels and maps by playing them, and makes new ones. It knows only their rulesets."""
