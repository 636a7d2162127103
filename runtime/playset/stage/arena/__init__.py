"""How a real-time game's bodies are drawn, framed and controlled."""
