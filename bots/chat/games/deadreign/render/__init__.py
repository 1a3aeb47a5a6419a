"""Dead Reign's outcomes as replies."""
