"""Reads a command's text into options, names and rolls."""
