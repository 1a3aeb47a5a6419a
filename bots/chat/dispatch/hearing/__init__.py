"""Tells commands from talk and story.

`talk` goes by the words alone, `cutting` finds what could be a command, `judging` settles each of those at the table,
and `continuing` gives it the lines under it.
"""
