"""Storage on SQLite or PostgreSQL. `database.Database` is the way in."""
