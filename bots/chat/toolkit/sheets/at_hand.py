"""The sheets whose things and weapons a command may mean. The rest of the cast is never read for it."""

from contextlib import suppress
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.parse.scanner import Scanner
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.scene import Scene


def _actor(scanner: Scanner) -> str:
    """Whom an `as NAME` names, however loosely."""
    for word in vocabulary.AS.pattern.finditer(scanner.folded, scanner.start):
        probe = Scanner(scanner.scene, scanner.typed, word.end())
        probe.skip_space()
        with suppress(Complaint):
            if name := mentions.somebody(probe):
                return name
    return ""


def sheets(scanner: Scanner) -> list[Any]:
    """The heroes, those whom the message names or has just made, and whoever is on turn."""
    scene = scanner.scene
    assert isinstance(scene, Scene)
    meant = {*scanner.likely, *scene.above, _actor(scanner)}
    found = (each for each in scene.state.characters if each.owner is not None or {each.name, each.group} & meant)
    return [each for each in found if scene.is_gm or scene.sees(each)]


def stores(scanner: Scanner) -> list[dict[str, int]]:
    return [scanner.scene.state.stock, *(each.gear for each in sheets(scanner))]
