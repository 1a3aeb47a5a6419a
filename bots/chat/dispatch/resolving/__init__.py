"""Finds the command that a line means. `resolver` has the order in which the other modules are asked."""
