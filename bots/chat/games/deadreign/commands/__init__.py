"""The commands: what each reads, plays and shows."""
