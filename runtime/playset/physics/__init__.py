"""Bodies under gravity, on pymunk. It knows no rules, only what they ask of it."""
