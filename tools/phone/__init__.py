"""A chat as a phone shows it: played through the fakes, laid out as a web page, and drawn by Chromium."""
