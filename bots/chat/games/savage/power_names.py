"""Reads the name of a power: the game's, the table's own, or one that a sheet has."""

from bots.chat.games.savage import content_words, fields
from bots.chat.parse import names
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.toolkit.campaign import library_of
from engine.savage.own_content import OWN_POWERS


def _own_names(scanner: Scanner) -> list[str]:
    """The table's own powers, and those that sheets have only by name."""
    own = library_of(scanner.scene).nameable(OWN_POWERS, scanner.typed)
    own += names.belongings(scanner, lambda sheet: sheet.powers)
    return list({name.casefold(): name for name in reversed(own) if name not in content_words.POWERS}.values())


def read_power(scanner: Scanner) -> str | None:
    """The id of one of the game's, or a name."""
    start, own = scanner.position, _own_names(scanner)
    usual, end = fields.known_power(scanner), scanner.position
    scanner.position = start
    if usual and not any(scanner.folded.startswith(fold(name), start) and start + len(name) > end for name in own):
        scanner.position = end
        return usual
    printed = {content_words.name_of(scanner.scene.t, power): power for power in (*content_words.POWERS, *own)}
    name = names.known(lambda scene: printed)(scanner)
    return name and printed[name]
