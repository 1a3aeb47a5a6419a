"""Importing this loads what the odds pool's jobs need. A fork server does it once for all its children."""

from importlib import import_module

from bots.config import loading

with loading.for_good():
    import_module("icepool")
    import_module("engine.table")
