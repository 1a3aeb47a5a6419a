"""Reads the name of a person at the table."""

from collections import Counter

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import QUOTES
from bots.chat.text.folding import fold
from bots.chat.text.politeness import without_closing, without_tail
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind

ME = Words("the sender, in place of a player's name", "me, myself")
TO = Words("word before a player who gets something", "to, back")
_TO_PLAY = Words("word after a player who gets a character", "to play, for now, back")
PLAYER = Option(None, values.rest, Term("placeholder in help", "PLAYER"), fallback=True)


def _bare(text: str) -> str:
    """`back to Kim to play` is Kim."""
    while (end := TO.end(fold(text))) and text[end:].strip():
        text = text[end:].strip()
    last = next((each for each in _TO_PLAY.pattern.finditer(fold(text), 1) if each.end() == len(text)), None)
    return text[: last.start()].strip() if last else text


def player_named(scene: Scene, args: Args) -> str | None:
    """Whom `PLAYER` names, by their own name or their character's. Only one who has used the bot here is known."""
    given = next((each for each in args.given if each.option is PLAYER), None)
    if given is None:
        return None
    known = [(seated.name, player) for player, seated in scene.table.players.items() if seated.name]
    known += [(hero.name, hero.owner) for hero in scene.state.heroes() if not hero.free]
    whole = without_tail(given.value)
    for text in (whole, without_closing(whole), _bare(without_closing(whole))):
        typed = text.strip(f"@ {QUOTES}")
        found = matching(typed, {name for name, _ in known})
        players = {player for name, player in known if name in found}
        if ME.end(fold(typed)) == len(typed) and fold(typed) not in map(fold, found):
            return scene.player
        if len(players) == 1:
            return players.pop()
        if players:
            raise names.ambiguous(args.scanner, given.start, given.end, names_of(scene, players))
    raise Complaint(
        Kind.NOT_FOUND,
        "I don't know a player called “{text}”.\nAsk them to roll once first: `/roll d20`",
        text=whole.strip(f"@ {QUOTES}"),
        buttons=names.choices(args.scanner, given.start, given.end, names_of(scene, others(scene))[:4]),
    )


def others(scene: Scene) -> set[str]:
    return scene.table.players.keys() - {scene.sender or ""}


def names_of(scene: Scene, players: set[str]) -> list[str]:
    """What each is told by, the last active first: their own name or, where two share it, their character's."""
    uses = Counter(fold(seated.name) for seated in scene.table.players.values())
    found = []
    for player, seated in reversed(scene.table.players.items()):
        if player in players:
            hero = scene.state.active_of(player)
            found.append(hero.name if hero and (uses[fold(seated.name)] > 1 or not seated.name) else seated.name)
    return list(dict.fromkeys(filter(None, found)))
