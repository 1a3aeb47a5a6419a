"""Turns what people type into requests and typed options."""
