"""`/remove` deletes characters, but is as often said of a label or a thing."""

from collections.abc import Iterator
from contextlib import suppress

from bots.chat.campaign.effects import END_EFFECT
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import asking, mentions, vocabulary
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand
from bots.chat.toolkit.sheets.gear import DISCARD
from engine.campaign import labels
from engine.errors import Refusal

_DELETES = N_("That command deletes characters. Is this what you mean?")
_THE_FIGHT = Words(
    "words for leaving the fight, and not the table", "from the fight, from combat, from the order, from initiative"
)


def _out_of_the_fight(scene: Scene, name: str) -> Button:
    return scene.button(scene.t.say("Out of the fight: {name}", name=name), vocabulary.DROP, quoted(name))


def _offers(scene: Scene, scanner: Scanner) -> Iterator[Button]:
    text = scanner.typed[scanner.start :]
    named = mentions.within(scene, text)
    sheets = [each for each in at_hand.sheets(scanner) if scene.sees(each)]
    sheets.sort(key=lambda each: (not named or each.name != named.name, each.owner != scene.sender))
    if named and scene.state.fighters() and any(_THE_FIGHT.within(fold(text))):
        yield _out_of_the_fight(scene, named.name)
    for sheet in (each for each in sheets if scene.table.may_control(scene.sender, each)):
        whose = (vocabulary.AS, quoted(sheet.name))
        for label in mentions.anywhere(text, filter(None, (each.label for each in labels.of(sheet)))):
            yield scene.button(f"{sheet.name}: ✕ {label}", END_EFFECT, f'"{label}"', *whose)
        for thing in mentions.anywhere(text, sheet.gear):
            yield scene.button(f"{sheet.name}: − {thing}", DISCARD, f'"{thing}"', *whose)
    for thing in mentions.anywhere(text, scene.state.stock):
        yield scene.button(f"{scene.t.say('The party')}: − {thing}", DISCARD, f'"{thing}"', PARTY)


def ask_if_only_in_the_fight(scene: Scene, args: Args) -> None:
    """A name in the order that has no sheet is not short for one that has."""
    typed = {fold(args.scanner.typed[each.start : each.end]) for each in args.given}
    if bare := [name for name in scene.state.bare_names() if fold(name) in typed]:
        raise asking.ask(_DELETES, (_out_of_the_fight(scene, name) for name in bare))


def _ask(scanner: Scanner) -> None:
    assert isinstance(scanner.scene, Scene)
    with suppress(Complaint, Refusal):
        if names.character(scanner):
            return
    if offers := [*_offers(scanner.scene, scanner)]:
        raise asking.ask(_DELETES, offers)


NO_CHARACTER: Option[object] = Option(None, _ask)
"""It reads nothing. Put first among the options, it asks where no other can read a word."""
