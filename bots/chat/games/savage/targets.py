"""The options that say whom a blow is aimed at, and with what."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bots.chat.games.savage import options, readers, words
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.retyping import instead
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import retyped, with_each
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind
from engine.roster import MAX_CHARACTERS
from engine.savage import Mark, Sheet, Situation, Toughness
from engine.savage.reasons import modest

_OF_A_WEAPON: dict[Words | None, bool] = {
    MANOEUVRES[Situation.TWO_HANDED]: True,
    MANOEUVRES[Situation.BLUNT]: True,
    MANOEUVRES[Situation.HEAVY_WEAPON]: False,
    MANOEUVRES[Situation.AREA]: False,
}
"""The words for kinds of weapon, and whether one that is in a weapon's name makes it of that kind."""
_THAT_ONE = Words("word for the last target", "it, him, her, the same, same target")


def _weapon(scanner: Scanner) -> str | None:
    carried = names.belongings(scanner, lambda sheet: (each.name for each in sheet.weapons))
    return names.known(lambda scene: carried)(scanner)


def _last_target(scanner: Scanner) -> str | None:
    """`him`: whom the sender's own characters last went for or, for one who runs it, the cast."""
    if not scanner.word(_THAT_ONE):
        return None
    scene, state = scanner.scene, scanner.scene.table.savage
    own = {each.name for each in state.played_by(scene.sender or "")}
    if not own or scene.table.gm == scene.sender:
        own |= {each.name for each in state.cast()}
    return next((whom for who, whom in reversed(state.targets.items()) if who in own), None)


def or_the_last(read: Reader[str]) -> Reader[str]:
    """A name in full beats the pronoun, and the pronoun a name's mere start."""

    def either(scanner: Scanner) -> str | None:
        start = scanner.position
        if (last := _last_target(scanner)) and not whole_name(
            Scanner(scanner.scene, scanner.typed, start), names.everyone(scanner.scene)
        ):
            return last
        scanner.position = start
        return read(scanner)

    return either


victim = or_the_last(names.combatant)

WEAPON = Option(None, _weapon, Term("placeholder in help", "WEAPON"))
TARGET = Option(vocabulary.VS, victim, cast.SOME_NAME, repeats=True, slot="target")
EVERY_ENEMY = Option(
    vocabulary.VS, values.one_of({words.EVERY_ENEMY: True}), Term("savage option, after vs", "all"), slot="target"
)
AT_ALL = Option(None, EVERY_ENEMY.read, slot="target")
ANOTHER_TARGET = Option(None, victim, repeats=True, slot="target")
AP = Option(words.AP, values.number, "2")
PARRY = Option(words.PARRY, values.number, "6")
TOUGHNESS = Option(words.TOUGHNESS, readers.toughness, "8")
ARMOR = Option(words.ARMOR, readers.armor, "2")
SHAKEN = flag(words.SHAKEN)
STATED: options.Options = (TOUGHNESS, ARMOR, SHAKEN)
"""What is said of a target that has no sheet."""


def with_weapon_meant(args: Args, sheet: Sheet | None) -> Args:
    """`heavy` or `two-handed` alone names the Heavy Crossbow or the two-handed sword that the character carries."""
    if sheet is None or WEAPON in args:
        return args
    for each in (each for each in args.given if each.option.words in _OF_A_WEAPON):
        if len(found := matching(args.scanner.typed[each.opening : each.end], [it.name for it in sheet.weapons])) == 1:
            kept = (other for other in args.given if other is not each or _OF_A_WEAPON[each.option.words])
            return replace(args, given=(*kept, replace(each, option=WEAPON, value=found[0])))
    return args


def stated(args: Args, name: str | None = None) -> Mark:
    toughness, parry = args.get(TOUGHNESS), args.get(PARRY)
    if toughness is None and (ARMOR in args or SHAKEN in args):
        raise Complaint(Kind.SYNTAX, "Give the target's Toughness too.\nLike this: `/damage 2d6 toughness 8 armor 2`")
    if toughness is not None:
        toughness = Toughness(toughness.total, modest(args.get(ARMOR, toughness.armor)))
    return Mark(name, to_hit=None if parry is None else modest(parry), toughness=toughness, shaken=SHAKEN in args)


def require_no_actor_among(args: Args) -> None:
    """In `/attack Boss vs Anna` the first name is more likely to be the attacker's than a second target's."""
    given = [each for each in args.given if each.option.slot == TARGET.slot and each.option is not AT_ALL]
    if any(each.option.words for each in given) and not given[0].option.words and cast.ACTOR not in args:
        raise actor_or_target(args)


def actor_or_target(args: Args) -> Complaint:
    """Asks about the bare name that stands beside a target."""
    first = next(each for each in args.given if each.option.slot == TARGET.slot and not each.option.words)
    t, name = args.scanner.scene.t, names.quoted(first.value)
    readings = {vocabulary.AS: N_("{name} rolls"), vocabulary.VS: N_("{name} is the target")}
    offers = [instead(args, first, t.option(word, name), t.say(it, name=first.value)) for word, it in readings.items()]
    return Complaint(Kind.SYNTAX, "Is {name} the target, or the one who rolls?", name=first.value, buttons=offers)


def at_all(args: Args) -> bool:
    return EVERY_ENEMY in args or AT_ALL in args


def called(args: Args) -> list[str]:
    return [each.value for each in args.given if each.option in (TARGET, ANOTHER_TARGET)]


def resolved(scene: Scene, args: Args, aimed_at: Sequence[str]) -> list[Sheet | Mark]:
    """What the names stand for: a group for those of it who stand. With no names, the target that the options state."""
    found: list[Sheet | Mark] = []
    for name in aimed_at:
        sheets = scene.table.savage.called(name)
        if sheets and any(option in args for option in (*STATED, PARRY)):
            raise Complaint(Kind.SYNTAX, "{name} has a sheet, and its numbers are the ones that count.", name=name)
        found += [each for each in sheets if each.standing] or sheets[:1] or [stated(args, name)]
        if len(found) > MAX_CHARACTERS:
            raise Complaint(Kind.LIMIT, "One command takes up to {limit} targets.", limit=MAX_CHARACTERS)
    return found or [stated(args)]


def whom(args: Args, choices: Iterable[str], *, to_help: bool = False) -> Complaint:
    text = N_("Who is it for?") if to_help else N_("Who is the target?")
    return Complaint(Kind.NOT_FOUND, text, buttons=with_each(args, vocabulary.VS, choices))


def which_ones(args: Args, enemies: Sequence[Sheet]) -> Complaint:
    """Asks whom one roll at many is for: all the enemies, a group of them, or one."""
    groups = dict.fromkeys(each.group for each in enemies if each.group)
    everyone = retyped(args, args.scanner.scene.t.say("everyone"), vocabulary.VS, words.EVERY_ENEMY)
    offers = [everyone, *with_each(args, vocabulary.VS, [*groups, *(each.name for each in enemies)])]
    text = N_("Who is caught in it?\nName as many as you like: `vs Bandit1 Bandit2`")
    return Complaint(Kind.NOT_FOUND, text, buttons=offers[: names.MAX_CHOICES])


def which(args: Args, members: Iterable[Sheet | Mark]) -> Complaint:
    """Asks which one of a group is meant."""
    given = next(each for each in args.given if each.option.slot == TARGET.slot)
    return names.ambiguous(args.scanner, given.start, given.end, [each.name or "" for each in members])
