"""The terminal as a platform: a chat for people, and JSON lines for programs."""
