"""The rule language: parsing, type checking, built-in words and code generation."""
