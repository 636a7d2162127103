"""The level editor. It is built on `playset`, which never imports it or Qt."""
