"""Dice notation and rolling.

>>> from engine.dice import Dice, ScriptedSource, parse, roll_all
>>> [rolled.total for rolled in roll_all(parse("2d6+3"), Dice(ScriptedSource(dice={6: [2, 5]})))]
[10]
"""

from engine.dice.notation import parse, parse_expression
from engine.dice.rolling import Die, Rolled, Thrown, roll, roll_all
from engine.dice.source import Dice, RandomSource, ScriptedSource, Source
from engine.dice.tree import Expression, Pool, Roll

__all__ = [
    "Dice",
    "Die",
    "Expression",
    "Pool",
    "RandomSource",
    "Roll",
    "Rolled",
    "ScriptedSource",
    "Source",
    "Thrown",
    "parse",
    "parse_expression",
    "roll",
    "roll_all",
]
