"""Reads the name of a power: the game's, the table's own, or one that a sheet has."""

from bots.chat.games.savage import buttons, content_words, fields, words
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.options import Args
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import key_of
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.scene import Scene
from engine.savage.own_content import OWN_POWERS


def _own_names(scanner: Scanner) -> list[str]:
    """The table's own powers, and those that sheets have only by name."""
    own = library_of(scanner.scene).nameable(OWN_POWERS, scanner.typed)
    own += names.belongings(scanner, lambda sheet: sheet.powers)
    return list({name.casefold(): name for name in reversed(own) if name not in content_words.POWERS}.values())


def on_own_sheets(scene: Scene) -> list[str]:
    """Every name of each power that the sender could cast now. Each stands for `/cast` with that power."""
    state = scene.table.savage
    foes = [each for each in state.members(buttons.due(state)) if each.owner is None and scene.runs_cast]
    own = state.active_of(scene.sender)
    casters = foes or ([own] if own else [])
    powers = dict.fromkeys(power for each in casters if scene.sees(each) for power in each.known_powers)
    known = content_words.POWERS
    return [name for power in powers for name in (known[power].languages if power in known else [power])]


def require_no_power_meant(scene: Scene, args: Args) -> None:
    """In some languages the word for another command is a power's name too."""
    typed = args.scanner.typed
    if key_of(typed[: args.scanner.start]) in map(key_of, on_own_sheets(scene)):
        casting = scene.button(f"✨ {typed}", words.CAST, typed)
        plain = f"{scene.t.command(args.words)}{typed[args.scanner.start :]}"
        raise ask(N_("Is that the power?"), [casting, Button(plain, plain)])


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
