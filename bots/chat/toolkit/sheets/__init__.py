"""The sheets of every game: their fields as rows, and the commands that those rows drive."""
