"""The games. Each is laid out alike and knows no other."""
