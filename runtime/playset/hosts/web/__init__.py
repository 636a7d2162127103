"""The browser's host. This Python runs in Pyodide, and `static/` is the page that it calls."""
