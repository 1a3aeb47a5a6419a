"""The machine that the bot runs on: its `.env` file, its disk and its tunnel program."""
