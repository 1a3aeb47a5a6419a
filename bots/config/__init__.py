"""What whoever hosts the bot has chosen, for every part to read: the settings and their own language."""
