"""What whoever hosts the bot meets: the subcommands, their own language, the `.env` file and the host's disk."""
