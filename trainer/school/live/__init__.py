"""Live rounds: an instructor leads from the projector, and the room answers on its phones."""
