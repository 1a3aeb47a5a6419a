"""The fields of a sheet and of a weapon: how they are read, and how they are written back for an export."""

import re

from bots.chat.games.savage import options, readers, words
from bots.chat.games.savage.render import rolls
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.context import Context
from engine.dice import parse_expression
from engine.dice.limits import whole_number
from engine.errors import Kind
from engine.savage import DamageDice, Injury, Life, Revision, Sheet, Trait, Weapon
from engine.savage.rolls import WILD_SIDES

_NUMBER_FOLLOWS = re.compile(r"[ =:]*[-+]?[0-9]")
_OUT_OF = re.compile(r" ?/ ?([0-9]+)")


def _bennies(scanner: Scanner) -> tuple[int, int] | None:
    """`4` for each session and now, or `1/4` for one left of four."""
    if (count := values.number(scanner)) is None:
        return None
    out_of = scanner.match(_OUT_OF)
    return count, whole_number(out_of[1]) if out_of else count


def _new_rating(scanner: Scanner) -> readers.Rating | None:
    """A field's own word names no skill, so `armor d8` stays a mistake."""
    start = scanner.position
    if found := readers.new_rating(scanner):
        return None if any(key_of(found[0]) in each.words.keys for each in SHEET_OPTIONS if each.words) else found
    scanner.position = start
    if (word := values.free_word(scanner)) and not scanner.match(_NUMBER_FOLLOWS):
        text = N_('I can\'t read “{text}” here.\nSeveral words go in quotes: `/char "Old Joe" "street lore" d8`')
        raise Complaint(Kind.SYNTAX, text, text=word)
    return None


_BENNIES = Words("savage option", "bennies, benny")
_WOUNDS = Words("savage option", "wounds, wound")
_FATIGUE = Words("savage option", "fatigue")
_SUPPORT = Words("savage option", "support")
_ANEW = Words("savage option", "anew")
_LIVES = {
    Life.DOWN: Words("savage option", "incapacitated, out"),
    Life.STABLE: Words("savage option", "stable"),
    Life.BLEEDING: Words("savage option", "bleeding, bleeding out"),
    Life.DEAD: Words("savage option", "dead"),
}
_INJURIES = {
    Injury.FOR_A_DAY: Words("savage option", "injury for a day"),
    Injury.UNTIL_HEALED: Words("savage option", "injury until healed"),
    Injury.PERMANENT: Words("savage option", "permanent injury"),
}

LEADING_RATING = Option(None, readers.leading_rating, first=True)
"""So that `/char fighting d8` updates the active sheet, and makes nobody called Fighting."""
RATING = Option(None, readers.rating, Term("placeholder in help", "TRAIT d8"), repeats=True)
NEW_RATING = Option(None, _new_rating, repeats=True, fallback=True)
BENNIES = Option(_BENNIES, _bennies, "3")
WOUNDS = Option(_WOUNDS, values.number, "1")
FATIGUE = Option(_FATIGUE, values.number, "1")
SUPPORT = Option(_SUPPORT, values.integer, "+1")
HEALTHY = flag(Words("savage option", "healthy"))
ANEW = flag(_ANEW)
EDGES = {flag(edge_words): edge for edge, edge_words in words.EDGES.items()}
LIVES = {flag(life_words): life for life, life_words in _LIVES.items()}
INJURIES = {flag(injury_words): injury for injury, injury_words in _INJURIES.items()}

SHEET_OPTIONS: options.Options = (
    RATING,
    NEW_RATING,
    options.ARMOR,
    options.PARRY,
    options.TOUGHNESS,
    BENNIES,
    *EDGES,
    *(options.WILD_CARD, options.WILD_DIE, options.EXTRA),
    WOUNDS,
    FATIGUE,
    options.SHAKEN,
    *LIVES,
    *INJURIES,
    SUPPORT,
    HEALTHY,
    ANEW,
    options.LINK,
)


def revision_of(args: Args) -> Revision:
    wild = options.WILD_CARD in args or options.WILD_DIE in args
    lives = [life for option, life in LIVES.items() if option in args]
    injuries = [injury for option, injury in INJURIES.items() if option in args]
    if (wild and options.EXTRA in args) or len(lives) > 1 or len(injuries) > 1:
        raise options.contradiction()
    toughness, bennies = args.get(options.TOUGHNESS), args.get(BENNIES)
    return Revision(
        anew=ANEW in args,
        healthy=HEALTHY in args,
        wild_card=True if wild else False if options.EXTRA in args else None,
        wild_die=args.get(options.WILD_DIE),
        traits=dict(each.value for each in args.given if each.option in (LEADING_RATING, RATING, NEW_RATING)),
        armor=args.get(options.ARMOR) if options.ARMOR in args else (toughness.armor or None) if toughness else None,
        parry=args.get(options.PARRY),
        toughness=toughness.total if toughness else None,
        edges=tuple(edge for option, edge in EDGES.items() if option in args),
        bennies=bennies[0] if bennies else None,
        starting_bennies=bennies[1] if bennies else None,
        wounds=args.get(WOUNDS),
        fatigue=args.get(FATIGUE),
        support=args.get(SUPPORT),
        shaken=options.SHAKEN in args,
        life=next(iter(lives), None),
        injury=next(iter(injuries), None),
    )


def damage_text(t: Translator, damage: DamageDice) -> str:
    """`Strength+d8`, in a form that can be typed back."""
    dice = notation(t, parse_expression(damage.dice)) if damage.dice else ""
    strength = t.word(TRAITS[Trait.STRENGTH]) if damage.strength else ""
    return strength + ("+" if strength and dice and not damage.dice.startswith("-") else "") + dice


def weapon_fields(t: Translator, weapon: Weapon) -> list[str]:
    return [
        damage_text(t, weapon.damage),
        *([t.word(TRAITS[weapon.skill])] if weapon.ranged else []),
        *([f"{t.word(words.AP)} {weapon.ap}"] if weapon.ap else []),
        *([f"{t.word(words.ROF)} {weapon.rof}"] if weapon.rof > 1 else []),
    ]


def _sheet_fields(t: Translator, sheet: Sheet) -> list[str | Words]:
    """All that sets this sheet apart from a blank one. A group's member starts afresh, to shed the group's fields."""
    condition, parts = sheet.condition, list[str | Words]([_ANEW] if sheet.group else [])
    if sheet.wild_die != WILD_SIDES:
        parts += (words.WILD, t.dice(sheet.wild_die))
    elif sheet.wild_card != (sheet.owner is not None):
        parts.append(words.WILD if sheet.wild_card else words.EXTRA)
    for trait, die in sheet.traits.items():
        parts += (TRAITS.get(trait) or f'"{trait}"', rolls.die_text(t, die))
    numbers = {
        words.ARMOR: sheet.armor,
        words.PARRY: sheet.fixed_parry,
        words.TOUGHNESS: sheet.fixed_toughness,
        _WOUNDS: condition.wounds,
        _FATIGUE: sheet.fatigue,
        _SUPPORT: sheet.support,
    }
    parts += (f"{t.word(word)} {number}" for word, number in numbers.items() if number)
    if sheet.fixed_bennies is not None or sheet.bennies != sheet.starting_bennies:
        parts += (_BENNIES, f"{sheet.bennies}/{sheet.starting_bennies}")
    parts += (words.EDGES[edge] for edge in sheet.edges)
    parts += [words.SHAKEN] if condition.shaken else []
    parts += [_LIVES[condition.life]] if condition.life is not Life.UP else []
    return parts + ([_INJURIES[condition.injury]] if condition.injury else [])


def export(ctx: Context) -> list[str]:
    t, state = ctx.t, ctx.table.savage
    lines = cast.export_sheets(
        ctx,
        state,
        lambda sheet: _sheet_fields(t, sheet),
        lambda sheet: [[f'"{each.name}"', *weapon_fields(t, each)] for each in sheet.weapons],
    )
    return lines + ([t.command(words.BENNIES, words.GM, state.gm_bennies)] if state.gm_bennies_gained else [])
