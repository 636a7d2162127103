"""Compiles the generated rules, the kernel and the search loops to machine code, with LLVM.

All three are written in one subset of Python, which docs/architecture.md describes.
"""
