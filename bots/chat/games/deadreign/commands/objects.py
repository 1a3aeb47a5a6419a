"""`/object`."""

from dataclasses import replace
from functools import partial
from typing import Any

from bots.chat.games.deadreign import words
from bots.chat.games.deadreign.options import DICE
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting
from bots.chat.toolkit.sheets.kit import SheetKit
from engine.deadreign import Breed, Sheet

USUAL_SDC = 100
_NOUNS = Words("deadreign, a command's word that also begins a vehicle's name", "-")


def _told_of(scanner: Scanner) -> Complaint:
    """For a line that tells of a car, and makes none."""
    scene, t = scanner.scene, scanner.scene.t
    things = [each.name for each in scene.table.deadreign.cast() if each.is_object]
    dice = found[0] if (found := DICE.search(scanner.latin, scanner.start)) else ""
    lines = (
        (f"💥 {name} {dice}", t.command(vocabulary.DAMAGE, dice, vocabulary.VS, quoted(name)))
        if dice
        else (name, t.command(vocabulary.SHEET, quoted(name)))
        for name in things[:2]
    )
    name = scanner.typed.split()[0]
    new = t.say("A new object: {name}", name=name), t.command(words.OBJECT, quoted(name), words.SDC, str(USUAL_SDC))
    offer = (Button(*each) for each in (*lines, new))
    return ask(N_("A new object needs its S.D.C.\nLike this: `/object Truck sdc 300 ar 6`"), offer)


def _stray_dice(scanner: Scanner) -> None:
    rest = scanner.folded[scanner.start :]
    if rest[:1].isalpha() and DICE.match(scanner.latin, scanner.position) and not any(words.SDC.within(rest)):
        raise _told_of(scanner)


def _read(command: Command[Context], action: Action[Any, Any], scene: Scene, args: Args) -> Any:
    """In Thai its word is also `car`. Run on, that begins the name; with no S.D.C. it only tells of one."""
    scanner = args.scanner
    rest = scanner.folded[scanner.start :]
    if not rest[:1].isalpha() or "\n" in scanner.lines:
        return action.read(scene, args)
    if any(words.SDC.within(rest)):
        is_known = any(rest.startswith(fold(each.name)) for each in scene.state.characters)
        if _NOUNS.end(scanner.folded) == scanner.start and not is_known:
            whole = Scanner(scene, f"{scanner.typed[: scanner.start]} {scanner.typed}", scanner.start)
            args = read_options(whole, args.words, command.options)
        return action.read(scene, args)
    raise _told_of(scanner)


def object_command(kit: SheetKit[Sheet]) -> Command[Context]:
    blank, template = lambda name: Sheet(name=name, breed=Breed.OBJECT), N_("/object Truck sdc 300 ar 6")
    command = Enlisting(replace(kit, blank_npc=blank, cast_template=template), words.OBJECT).command(
        summary=N_("A vehicle or a thing: it has S.D.C. and a Natural A.R., and holds gear"), examples=(template,)
    )
    assert command.action is not None
    return replace(
        command,
        options=(*command.options, Option(None, _stray_dice)),
        run=replace(command.action, read=partial(_read, command, command.action)),
        keywords=Words("keywords", "car, truck, van, bus, motorcycle, door, barricade, wall, fence"),
    )
