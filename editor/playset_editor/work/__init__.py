"""What is open and what the rules make of it. No widget is here, and none holds the truth."""
