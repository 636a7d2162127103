"""The tools that draw. `catalogue.py` lists those that the editor offers."""
