"""Turns a message that cannot be run into a few buttons.

`wording` matches one term against the message, `leads` ranks all that the chat's game has, and `offers` writes the
buttons. A new wording is a keyword in a catalog, and needs no code here.
"""
