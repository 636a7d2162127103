"""`playset check`: first each file's schema, then what it means, then how it plays."""
