"""Text both ways: evening out what is typed, the words of the catalogs, and laying a reply out."""
