"""The window, its menus and its dialogs."""
