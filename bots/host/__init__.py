"""What every part may need for whoever hosts the bot: their language, and files that only they can read."""
