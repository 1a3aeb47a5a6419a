"""A group's size as it is said: so many in all, or so many more, as a number or as dice."""

import re
from functools import partial
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.scene import Scene
from engine.dice import Expression
from engine.errors import Kind
from engine.roster import MAX_CHARACTERS

MORE = Words("word that adds to a group", "more, add, another")
_PLUS = re.compile(r"\+ ?")
_TIMES = re.compile(r"[x*] ?")


class Size(NamedTuple):
    heads: int | Expression
    adds: bool = False


def _more(scanner: Scanner) -> bool:
    start = scanner.position
    while scanner.word(MORE):
        pass
    return scanner.position > start


def size(scanner: Scanner, *, leading: bool = False) -> Size | None:
    """`x3`, `x1d6`, `3 of them`, `+2`, `add 2` or `2 more`. `leading` the name, `3` or `another` is enough."""
    adds = _more(scanner)
    end = scanner.position
    scanner.skip_space()
    adds |= bool(scanner.match(_PLUS))
    marked, start = bool(scanner.match(_TIMES, dice=True)), scanner.position
    count: int | Expression | None = values.number(scanner)
    if count is None:
        count = values.unspaced_dice(scanner)
    elif scanner.guessed and leading and scanner.typed[start].isupper():
        count = None  # One Eye
    if count is None:
        scanner.position = end
        return Size(1, adds=True) if adds and leading else None
    marked |= scanner.word(values.HEADS)
    adds |= _more(scanner)
    return Size(count, adds) if adds or marked or leading else None


def _offers(scene: Scene, name: str, count: int | Expression, readings: tuple[str, str] | None) -> list[Button]:
    """`readings` are the commands that add so many, and that make it so many, with all else that was said of them."""
    t = scene.t
    n, npc = count if isinstance(count, int) else notation(t, count), partial(t.command, vocabulary.NPC, quoted(name))
    more, exactly = readings or (npc(f"+{n}"), npc(f"x{n}", vocabulary.YES))
    return [Button(t.say("Add {n} more", n=n), more), Button(t.say("Make it {n} in all", n=n), exactly)]


def ask_beside_a_lone_one(scene: Scene, name: str, count: int | Expression, readings: tuple[str, str] | None) -> None:
    lone = scene.state.find(name)
    if lone and lone.owner is None and not lone.group and isinstance(count, int) and count > 1:
        offers = _offers(scene, name, count, readings)[::-1]
        raise Complaint(Kind.RULE, "{name} is at the table already, alone.", name=name, buttons=offers)


def ask_before_losing(scene: Scene, group: str, count: int | Expression, readings: tuple[str, str] | None) -> None:
    """Asks what a bare count means if it could delete a member of the group, or raise one who has fallen."""
    members = [each for each in scene.state.called(group) if each.group]
    kept = {f"{group}{n + 1}" for n in range(min(count, MAX_CHARACTERS))} if isinstance(count, int) else set()
    if all(each.name in kept and each.standing for each in members):
        return
    text = N_(
        "{name}: there are {count} already, {standing} of them standing.\n"
        "Add to them? A new count removes the rest, and brings back the fallen."
    )
    offers = _offers(scene, group, count, readings)
    raise ask(text, offers, name=group, count=len(members), standing=sum(each.standing for each in members))
