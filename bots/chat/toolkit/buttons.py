"""Commands written as buttons, the same way in every game."""

from collections.abc import Iterable

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind
from engine.roster import Character

LONGEST_COMMAND = 200


def retyped(args: Args, label: str, *parts: str | Words | None) -> Button:
    """The command as it was typed, with these words put in before its options."""
    t, typed, start = args.scanner.scene.t, args.scanner.typed, args.scanner.start
    added = (t.word(part) if isinstance(part, Words) else part for part in parts)
    words = (typed[:start].strip() or t.word(args.words), *added, typed[start:].strip().removesuffix(" #"))
    return Button(label, "/" + " ".join(filter(None, words)))


def with_each(args: Args, option: Words, names: Iterable[str]) -> list[Button]:
    """The command once for each name, as in `as NAME` or `vs NAME`."""
    return [retyped(args, name, option, quoted(name)) for name in names][:MAX_CHOICES]


def who_does_it(args: Args, sheets: Iterable[Character]) -> Complaint:
    buttons = with_each(args, vocabulary.AS, (each.name for each in sheets))
    return Complaint(Kind.NOT_FOUND, "Who does it? Pick one.", buttons=buttons)


def acting_as(sheet: Character | None) -> tuple[Words | str, ...]:
    """For a button that acts as this character whoever taps it."""
    return (vocabulary.AS, quoted(sheet.name)) if sheet and sheet.name else ()


def as_own(scene: Scene, sheet: Character | None) -> tuple[Words | str, ...]:
    """For a button of the sender's. Their active character goes unsaid, but for the GM, who also plays the cast."""
    return () if sheet is scene.state.active_of(scene.sender) and not scene.is_gm else acting_as(sheet)


def handing(scene: Scene, name: str, player: str) -> Button:
    """Passes that character to that player, when the one who plays it or the GM taps."""
    label = scene.t.say("Hand {name} to {player}", name=name, player=player)
    return scene.button(label, vocabulary.ASSIGN, quoted(name), quoted(player))


def taking_back(scene: Scene, name: str) -> Button:
    label = scene.t.say("Take {name} back", name=name)
    return scene.button(label, vocabulary.ASSIGN, quoted(name), quoted(scene.name))


def again(scene: Scene, args: Args) -> Button:
    """The same roll once more."""
    button = retyped(args, scene.t.say("Again"))
    return button if len(button.command) <= LONGEST_COMMAND else scene.button(button.label, vocabulary.AGAIN)


def fix(scene: Scene) -> Button:
    """Offers second thoughts on the roll that is being shown."""
    return scene.button(scene.t.say(Term("button", "± Fix")), vocabulary.FIX, reference=scene.number)


def undo(scene: Scene) -> Button:
    """Takes back the change that is being shown, and no other."""
    return scene.button(scene.t.say(Term("button", "Undo")), vocabulary.UNDO, reference=scene.number)
