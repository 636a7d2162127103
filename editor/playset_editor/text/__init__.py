"""A document as YAML."""
