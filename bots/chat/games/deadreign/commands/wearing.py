"""`/wear`: after it an S.D.C. is the armour's, where in `/char` it would be the body's."""

from dataclasses import replace
from functools import partial
from typing import Any

from bots.chat.games.deadreign import options, words
from bots.chat.games.deadreign.targets import AR
from bots.chat.model.complaint import Complaint
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason

_POINTS = (Option(words.SDC, options.number, "30"), Option(words.ARMOR, options.number))
_CALLED = said(words.ARMOR, Words("deadreign, what worn armour is called", "new, vest, body armor, leathers"))


def _read(char: Command[Context], action: Action[Any, Any], scene: Scene, args: Args) -> Any:
    rating, points = args.get(AR), args.get(_POINTS[0]) or args.get(_POINTS[1])
    if rating is None or points is None:
        raise Complaint(Kind.SYNTAX, "Give the armour's A.R. and its S.D.C.\nLike this: `/wear ar 12 sdc 30`")
    if scene.state.active_of(scene.sender) is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    edit = Scanner(scene, f"{words.AR.spellings('en')[0]} {rating} {words.ARMOR.spellings('en')[0]} {points}/{points}")
    return action.read(scene, read_options(edit, char.words, char.options))


def wear_command(char: Command[Context]) -> Command[Context]:
    assert char.action is not None
    return Command(
        words=Words("command", "wear, ~put on"),
        run=replace(char.action, read=partial(_read, char, char.action)),
        summary=N_("Put on armour, in place of any that you wear"),
        examples=(N_("/wear ar 12 sdc 30"),),
        options=(AR, *_POINTS, _CALLED),
        keywords=Words("keywords", "new armour, put on armour, bulletproof vest"),
    )
