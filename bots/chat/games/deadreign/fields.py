"""The rows of a sheet and of a weapon."""

import re
from dataclasses import replace

from bots.chat.games.deadreign import options, skills, terms, words
from bots.chat.parse import names, values
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.ammunition import AMMUNITION
from bots.chat.toolkit.sheets.arming import BLADES, BOWS, CLUBS, GUNS, kind_by_name
from bots.chat.toolkit.sheets.fields import (
    OFF,
    Changes,
    Fields,
    Form,
    SheetField,
    Shift,
    listed_off,
    played,
    rollable,
    running,
)
from engine.bounds import MAX_NAME
from engine.deadreign import Breed, Defence, Knack, Pool, Sheet, Weapon
from engine.deadreign.damage import weapon_notation
from engine.dice import parse_expression

MAX_SKILL_WORDS = 5
_SOON_A_PERCENTAGE = re.compile(rf".{{1,{2 * MAX_NAME}}}?%")
_BARE_TOTAL = re.compile(r" ?[:=]? ?([1-9][0-9])(?=$|[,;]| [^0-9])")
"""A common skill needs no percent sign."""
_ALSO = Words("deadreign sheet option, between two skills", "and, also")
_A_SKILL = Words("word before a skill's name, which is no part of it", "skill, new skill")
_SPACE = re.compile(" ")
_BETWEEN = re.compile(r"[ ,/(]*")
_OPENING = re.compile(r" ?\(?")
_NATURAL = Words("deadreign sheet option, after an A.R.", "natural")
_ANOTHER_RATING = re.compile(r"[ :=]*[0-9]| ?a\.? ?r")
_STEP = re.compile(r"( ?\()?\+([0-9]{1,2})%?(?(1)\)|(?![0-9]))")


def rated(scanner: Scanner, skill: str) -> Changes | None:
    """What follows a skill's name: `45%`, or `45%+4` and `45% (+4%)` with what a level adds."""
    scanner.match(BEFORE_VALUE)
    if (total := values.percent(scanner)) is None:
        return None
    if step := scanner.match(_STEP):
        return Changes({f"skills.{skill}": total, f"steps.{skill}": int(step[2])})
    return Changes({f"skills.{skill}": total})


def _known_skill(scanner: Scanner) -> Changes | None:
    """One of a single word, a common one, or one that the sender's character has. Or any of a sheet's, and `off`."""
    start, own = scanner.position, scanner.scene.state.active_of(scanner.scene.sender)
    if dropped := listed_off(scanner, lambda: (name for sheet in scanner.scene.legible for name in sheet.skills)):
        return Changes({f"skills.{dropped}": 0})
    if not _SOON_A_PERCENTAGE.match(scanner.folded, start):
        end = skills.common_end(scanner.folded, start)
        scanner.position = end or start
        total = scanner.match(_BARE_TOTAL) if end else None
        return Changes({f"skills.{scanner.typed[start:end]}": int(total[1])}) if total else None
    had = (start + len(name) for name in (own.skills if own else ()) if scanner.folded.startswith(fold(name), start))
    for end in sorted({skills.common_end(scanner.folded, start), *had} - {0}, reverse=True):
        scanner.position = end
        if found := rated(scanner, scanner.typed[start:end]):
            return found
    scanner.position = start
    return _skill(scanner)


def _skill(scanner: Scanner, most_words: int = 1) -> Changes | None:
    name: list[str] = []
    start = scanner.position
    for idle in (_ALSO, _A_SKILL):
        scanner.position = start
        if scanner.word(idle) and (scanner.match(_SPACE) or skills.common_end(scanner.folded, scanner.position)):
            start = scanner.position
    scanner.position = start
    while len(name) < most_words and (word := values.free_word(scanner)):
        name.append(word)
        end = scanner.position
        if found := rated(scanner, " ".join(name)):
            return found
        scanner.position = end
        scanner.skip_space()
    return None


def _armour(scanner: Scanner) -> object:
    """Its points, or as a book prints it: `A.R. 8 S.D.C. 30`."""
    start, changes = scanner.position, Changes()
    for spellings, path in ((words.AR, "fields.ar"), (words.SDC, "pools.armor"), (words.AR, "fields.ar")):
        end = scanner.position
        scanner.match(_BETWEEN)
        form = _NUMBER if spellings is words.AR else _POINTS
        value = form.read(scanner) if scanner.word(spellings) and scanner.match(BEFORE_VALUE) else None
        if value is None or path in changes or isinstance(value, Shift):
            scanner.position = end
        else:
            changes[path] = value
    if changes and "(" in scanner.folded[start : scanner.position]:
        scanner.position += scanner.folded.startswith(")", scanner.position)
    if changes.keys() == {"fields.ar"}:
        changes["worn"] = True
    return changes or _POINTS.read(scanner)


def _natural_after(scanner: Scanner) -> int | None:
    """`A.R. 11 (natural)`."""
    rating = options.integer(scanner) if scanner.word(words.AR) and scanner.match(BEFORE_VALUE) else None
    start = scanner.position
    scanner.match(_OPENING)
    if rating is None or not scanner.word(_NATURAL) or scanner.match(_ANOTHER_RATING):
        return None
    scanner.position += "(" in scanner.folded[start : scanner.position] and scanner.folded.startswith(
        ")", scanner.position
    )
    return rating


def _skills(sheet: Sheet) -> dict[str, str]:
    steps = {name: f"{step:+}" for name, step in sheet.skill_steps.items()}
    return {name: f"{total}%{steps.get(name, '')}" for name, total in sheet.skills.items()}


def _listed(path: str, spellings: Words, sample: Term) -> SheetField:
    def read(scanner: Scanner) -> Changes | None:
        """An export's opening word is no name, or a character called Stuck could not be pasted back."""
        name = None if scanner.word(_FRESH) else names.new_name(scanner)
        return None if name is None else Changes({f"{path}.{name}": not scanner.word(OFF)})

    form = Form(read, sample)
    stated = (lambda _: False) if path in Sheet.PACKED else None
    return SheetField(
        f"{path}.", spellings, form, off=..., get=lambda sheet: dict.fromkeys(getattr(sheet, path), ""), stated=stated
    )


def _pool(pool: Pool, spellings: Words, template: int | None = None) -> SheetField:
    """A zombie's defaults would fill a nought that went unsaid, here and in `_zombies`."""
    return SheetField(
        f"pools.{pool}",
        spellings,
        Form(_armour, "20", _POINTS.write) if pool is Pool.ARMOR else _POINTS,
        get=lambda sheet: None if getattr(sheet, pool) is None else (getattr(sheet.now, pool), getattr(sheet, pool)),
        stated=(lambda sheet: sheet.sdc or sheet.zombie) if pool is Pool.SDC else None,
        template=template and (template, template),
    )


def _zombies(name: str, spellings: Words) -> SheetField:
    return SheetField(f"fields.{name}", spellings, _NUMBER, stated=lambda sheet: getattr(sheet, name) or sheet.zombie)


def _knack(knack: Knack, template: int | None = None) -> SheetField:
    row = SheetField(f"knacks.{knack}", words.KNACKS[knack], BONUS, off=0, get=lambda sheet: sheet.knacks.get(knack))
    return replace(row, template=template, label=terms.KNACKS[knack])


def _condition(name: str, spellings: Words, form: Form | None = None) -> SheetField:
    return SheetField(
        f"condition.{name}",
        spellings,
        form,
        off=0 if form else False,
        get=lambda sheet: getattr(sheet.now, name),
        inner=form is not None,
    )


def _damage(scanner: Scanner) -> str | None:
    return None if (dice := values.amount(scanner)) is None else weapon_notation(dice)


def _range(scanner: Scanner) -> float | None:
    """With no unit it is in metres."""
    start = scanner.position
    if (distance := options.distance(scanner)) is None:
        scanner.position = start
    return distance or values.decimal(scanner) or None


def _proficiency(scanner: Scanner) -> int | None:
    """`2`, or `handguns +2`. A pasted sheet's is read by its stat block."""
    if "\n" not in scanner.lines and scanner.word(words.FIREARMS):
        scanner.skip_space()
    return options.integer(scanner)


def _attack_count(scanner: Scanner) -> int | None:
    count = options.integer(scanner)
    scanner.word(words.TIMES)
    return count


def _strikes_so_often(scanner: Scanner) -> int | None:
    """`strike 4 times`, which is no bonus."""
    verb = scanner.word(_CAN_STRIKE) or scanner.word(words.STRIKE_BONUS)
    count = options.number(scanner) if verb and scanner.match(BEFORE_VALUE) else None
    return count if scanner.word(words.TIMES) else None


def _seems_sharper(weapon: Weapon) -> bool:
    """It is blunt, though its name says otherwise."""
    return not (weapon.gun or weapon.blade) and bool(
        kind_by_name(weapon.name, {CLUBS: False, BLADES: True, GUNS: True, BOWS: True})
    )


def metres(t: Translator, distance: float) -> str:
    return t.decimal(distance, 4).rstrip("0").rstrip(".,")


OCC = words.KNACKS[Knack.OCC]
HAND_TO_HAND = Words("deadreign option", "hth, hand to hand, h to h, ~h2h")
BLUNT = Words("deadreign sheet option", "blunt, melee")
_CAN_STRIKE = Words("deadreign sheet option", "can strike, can attack")
_FRESH = Words("deadreign option", "afresh")
_HABITS = {
    Defence.PARRY: words.KNACKS[Knack.PARRY],
    Defence.DODGE: words.KNACKS[Knack.DODGE],
    Defence.ENTANGLE: words.KNACKS[Knack.ENTANGLE],
    Defence.TAKE: Words("deadreign option", "take, never"),
    Defence.ASK: Words("deadreign option", "ask"),
}
_HABIT = Form(
    values.one_of({each: how for how, each in _HABITS.items()}),
    Term("deadreign", "parry"),
    lambda t, how: t.word(_HABITS[how]),
)
_NUMBER = Form(options.integer, "12")
_SCORE = rollable(_NUMBER)
_POINTS = rollable(running(options.integer, "20", out_of=True), out_of=True)
_ATTACKS = running(_attack_count, "4")
_SECONDS = Form(values.number, "60")
BONUS = Form(options.integer, "+2", lambda t, value: f"{value:+}")

SHEET = Fields(
    SheetField("fresh", _FRESH, off=..., get=lambda _: True, stated=lambda _: True, played=True),
    SheetField("breed", Words("deadreign option", "human"), on=Breed.HUMAN, off=..., get=lambda _: None),
    SheetField("breed", words.ZOMBIE, on=Breed.ZOMBIE, off=Breed.HUMAN),
    SheetField("breed", words.SLOUCHER, on=Breed.SLOUCHER, off=Breed.HUMAN),
    SheetField("breed", Words("deadreign sheet option", "object"), on=Breed.OBJECT, off=Breed.HUMAN),
    SheetField("fast", words.FAST, off=Changes({"fields.ordinary": True})),
    SheetField("fields.ordinary", words.SLOW, off=False),
    _pool(Pool.HP, words.HP, 20),
    _pool(Pool.SDC, words.SDC, 15),
    replace(_pool(Pool.ARMOR, words.ARMOR), label=terms.POOLS[Pool.ARMOR]),
    _pool(Pool.HEAD, words.HEAD),
    SheetField("fields.pe", words.ATTRIBUTES["pe"], _SCORE, template=12),
    SheetField("fields.ps", words.ATTRIBUTES["ps"], _SCORE, template=14),
    SheetField("fields.pp", words.ATTRIBUTES["pp"], _SCORE, template=12),
    SheetField("fields.iq", words.ATTRIBUTES["iq"], _SCORE),
    SheetField("fields.me", words.ATTRIBUTES["me"], _SCORE),
    SheetField("fields.ma", words.ATTRIBUTES["ma"], _SCORE),
    SheetField("fields.pb", words.ATTRIBUTES["pb"], _SCORE),
    SheetField("fields.spd", words.ATTRIBUTES["spd"], _SCORE),
    SheetField(
        "fields.occ_name",
        OCC,
        Form(values.free_word, Term("placeholder in help", "NAME"), lambda t, name: f'"{name}"'),
        get=lambda sheet: sheet.occ_name or None,
        label=Term("deadreign", "O.C.C."),
    ),
    SheetField("fields.level", Words("deadreign sheet option", "level, lvl, lv"), running(options.integer, "2")),
    SheetField("fields.xp", Words("deadreign sheet option", "xp, exp, experience"), running(values.integer, "500")),
    SheetField("fields.attacks", words.ATTACKS, _ATTACKS, template=4, label=terms.ATTACKS, bare=_strikes_so_often),
    SheetField("fields.hth", HAND_TO_HAND, template=True, label=terms.HAND_TO_HAND),
    SheetField("trained", words.WP, off=...),
    SheetField("fields.wp", words.WP, Form(_proficiency, "4"), template=1),
    SheetField("fields.ar", words.AR, _NUMBER),
    replace(_zombies("nar", words.NAR), label=terms.NATURAL_AR, bare=_natural_after),
    _zombies("hf", words.HF),
    _knack(Knack.STRIKE, 1),
    _knack(Knack.PARRY, 2),
    _knack(Knack.DODGE, 2),
    _knack(Knack.ENTANGLE),
    _knack(Knack.IMPACT),
    _knack(Knack.DAMAGE, 0),
    _knack(Knack.INIT, 0),
    _knack(Knack.PERCEPTION, 0),
    _knack(Knack.HORROR, 0),
    _knack(Knack.INSANITY),
    _knack(Knack.POISON),
    _knack(Knack.OCC),
    SheetField("fields.defends", Words("deadreign option", "defends"), _HABIT),
    *played(
        SheetField("fields.shocked", Words("deadreign option", "shocked")),
        SheetField("fields.braved", Words("deadreign option", "braved"), label=Term("page", "Has faced Horror Factor")),
        SheetField("fields.ambush", words.SNEAK),
        _condition("bleeding", Words("deadreign option", "bleeding")),
        _condition("unconscious", Words("deadreign option", "unconscious")),
        _condition("dead", Words("deadreign option", "dead")),
        _condition("bled", Words("deadreign option", "bled-for"), _SECONDS),
        _condition("coma", Words("deadreign option", "coma-for"), _SECONDS),
        _condition("retry", Words("deadreign option", "retry-in"), _SECONDS),
        _listed("frozen", Words("deadreign option", "dreads"), Term("placeholder in help", "NAME")),
        _listed("stuck", Words("deadreign option", "stuck"), Term("deadreign", "WEAPON")),
    ),
    SheetField(
        "skills.",
        None,
        Form(_known_skill, Term("deadreign", "SKILL 45%")),
        get=_skills,
        template={Words("skill in a template", "prowl"): "40%", Words("skill in a template", "first-aid"): "50%"},
        loose=lambda scanner: _skill(scanner, MAX_SKILL_WORDS),
    ),
)

BLANK_WEAPON = Weapon(name="", damage="")
AMMO = Fields(
    *AMMUNITION,
    SheetField("burst", words.BURST, Form(options.number, "5")),
    SheetField("thrown", Words("deadreign sheet option", "thrown away")),
)
WEAPON = Fields(
    SheetField("damage", None, Form(_damage, "2d6", lambda t, dice: notation(t, parse_expression(dice)))),
    SheetField("blunt", BLUNT, off=..., get=_seems_sharper, stated=_seems_sharper),
    SheetField("blade", words.BLADE),
    SheetField("gun", words.GUN),
    SheetField("lowcal", words.LOWCAL),
    SheetField("heavy", words.HEAVY),
    SheetField("range", words.RANGE, Form(_range, "40m", lambda t, far: f"{metres(t, far)} {t.word(words.METRES)}")),
    SheetField("wp", words.WP, Form(options.integer, "2")),
    SheetField("strike", words.STRIKE_BONUS, BONUS),
    *AMMO.rows,
)
