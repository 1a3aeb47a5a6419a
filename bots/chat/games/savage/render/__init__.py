"""Puts outcomes into words. Nothing here changes the table."""
