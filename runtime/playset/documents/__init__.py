"""YAML with source positions, schema validation, diagnostics and safe saving."""
