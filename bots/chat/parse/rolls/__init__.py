"""The reader of a roll as people type it. `reader` is the way in."""
