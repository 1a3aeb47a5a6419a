"""Any other game: a sheet of named numbers, a d20 or percentile check on them, hit points and an order."""
