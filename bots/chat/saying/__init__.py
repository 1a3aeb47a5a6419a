"""Turns outcomes into replies in the chat's language."""
