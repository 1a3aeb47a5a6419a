"""What a game is built from: commands, actions, sheet fields, actors and buttons."""
