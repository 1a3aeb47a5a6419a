"""From a message to the commands that it holds, and through them."""
