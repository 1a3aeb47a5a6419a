"""The rows of a sheet."""

import re
from collections.abc import Callable, Iterable, Iterator

from bots.chat.games.savage import meanings, readers, words
from bots.chat.games.savage.content_words import CONDITIONS, EDGES, POWERS
from bots.chat.games.savage.hindrance_words import ARCANE_BACKGROUND, BACKGROUNDS, HINDRANCES
from bots.chat.games.savage.terms import EXTRA, WILD_CARD, die_text
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.scanner import DOUBLE_QUOTES, Reader, Scanner
from bots.chat.parse.small_words import AND
from bots.chat.text.alphabet import DIE
from bots.chat.text.folding import THAI, fold
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words, key_of, nearest
from bots.chat.toolkit.free_text import counts_or_asks
from bots.chat.toolkit.sheets import new_names
from bots.chat.toolkit.sheets.fields import OFF, Changes, Fields, Form, SheetField, listed_off, played, running
from engine.errors import Kind
from engine.savage import Injury, Life, Sheet, Trait, TraitDie
from engine.savage.hindrances import WORTH
from engine.savage.traits import ATTRIBUTES

SHORTEST_TYPO = 6
_NUMBER_FOLLOWS = re.compile(r"[ =:]*[-+]?[0-9]")
_AND = re.compile(f" (?:{AND.pattern.pattern}) ")
_COMMA = re.compile(", ?")
_OPENING, _CLOSING = re.compile(r" ?\( ?"), re.compile(r" ?\)")
_BEFORE_DIE = re.compile(r" ?[=:]? ?(?:- )?")
_GLUED_DIE = re.compile(rf"[{THAI}]d[0-9]")
_STEPS = re.compile(r" ?([-+][1-4])(?![0-9%]|[dk][0-9]| [dk][0-9])")


def known_trait(name: str) -> str | None:
    return next((trait for trait, each in TRAITS.items() if key_of(name) in each.keys), None)


def rated(scanner: Scanner, trait: str) -> Changes | None:
    """The die after a trait's name: `d8`, `8`, `d12+1`, `off` for none, or `+1` for a die type up."""
    start = scanner.position
    if found := scanner.match(_STEPS, dice=True):
        return Changes({f"steps.{trait}": int(found[1])})
    scanner.position = start
    scanner.match(_BEFORE_DIE)
    if scanner.word(words.UNSKILLED) or scanner.word(OFF):
        return Changes({f"traits.{trait}": None})
    if (size := readers.sides(scanner)) is None:
        return None
    end = scanner.position
    scanner.skip_space()
    if (bonus := values.signed(scanner)) is None:
        scanner.position = end
    return Changes({f"traits.{trait}": TraitDie(size, bonus or 0)})


def all_attributes(scanner: Scanner) -> Changes | None:
    """`all attributes d6`. One that is given after it has its own die."""
    if not (scanner.word(ALL_ATTRIBUTES) and scanner.match(_BEFORE_DIE) and (die := readers.handful(scanner))):
        return None
    return Changes({f"traits.{each}": TraitDie(die.sides) for each in ATTRIBUTES})


def _rating(scanner: Scanner) -> Changes | None:
    """A trait that is known in full, and its die."""
    start = scanner.position
    if found := all_attributes(scanner):
        return found
    scanner.position = start
    if (trait := readers.whole_trait(scanner, readers.own_skills(scanner))) is None:
        return None
    typed = scanner.typed[start : scanner.position]
    end = scanner.position
    if (found := rated(scanner, trait)) is None:
        scanner.position = end
        scanner.skip_space()
        first = scanner.position
        if key_of(typed) in _ALSO_A_POWER.keys and known_power(scanner):
            scanner.position = first
            return _read_powers(scanner)
        example = f"{typed} {scanner.scene.t.dice(8)}"
        raise Complaint(Kind.SYNTAX, "“{text}” needs a value.\nLike this: `{example}`", text=typed, example=example)
    return found


def _new_rating(scanner: Scanner) -> Changes | None:
    """Any other word and its die: a shortened trait, or a new skill. In quotes it is taken as it stands."""
    start, word = scanner.position, values.free_word(scanner)
    if not (word and word[0].isalpha()) or set(word) & set(DOUBLE_QUOTES):
        return None
    if scanner.position - start != len(word):
        return rated(scanner, known_trait(word) or word)
    if _GLUED_DIE.match(scanner.folded, scanner.position - 2):
        word, scanner.position = word[:-1], scanner.position - 1
    end, traits = scanner.position, readers.loose_traits(word, [])
    if _NUMBER_FOLLOWS.match(scanner.latin, end) and not scanner.latin[end:].lstrip(" =:").startswith("1d"):
        return None  # A word and a bare number is more likely a misspelt field than a skill.
    if (found := rated(scanner, traits[0] if len(traits) == 1 else word)) is None:
        text = N_('I can\'t read “{text}” here.\nSeveral words go in quotes: `/char "Old Joe" "street lore" d8`')
        raise Complaint(Kind.SYNTAX, text, text=word)
    spellings = (spelling for each in TRAITS.values() for spelling in each.languages)
    if len(traits) != 1 and len(word) >= SHORTEST_TYPO and (near := nearest(word, spellings, typos=1)):
        text = N_("Is “{text}” a slip for “{word}”?\nIf it is a skill of your own, put its name in quotes.")
        raise Complaint(Kind.SYNTAX, text, text=word, word=near)
    return None if is_a_field(word) or means_many(word) else found


def is_a_field(word: str) -> bool:
    """A field's own word names no skill, so `armor d8` stays a mistake."""
    return any(key_of(word) in row.words.keys for row in SHEET.rows if row.words)


def means_many(text: str) -> bool:
    """`all skills` and `the rest` are no skill's name."""
    return counts_or_asks(text) or _THE_REST.end(fold(text)) is not None


def _status(scanner: Scanner) -> Changes | None:
    status = values.one_of(_STATUSES)(scanner)
    return None if status is None else Changes({f"statuses.{status}": not scanner.word(OFF)})


def _armor(scanner: Scanner) -> object:
    return _COUNT.read(scanner) if scanner.folded.startswith("-", scanner.position) else readers.armor(scanner)


def _other_names(sheets: Iterable[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        for edge in sheet.edges:
            yield from HINDRANCES[edge].languages if edge in HINDRANCES else [] if edge in EDGES else [edge]
        for power in sheet.powers:
            yield from POWERS[power].languages if power in POWERS else [power]


def _edge(scanner: Scanner) -> Changes | None:
    """One that the game knows. Before `off`, also any other of a sheet's Edges or powers."""
    if name := listed_off(scanner, lambda: _other_names(scanner.scene.legible)):
        return Changes({f"edges.{name}": False, f"powers.{meanings.power(name)}": False})
    edge = known_edge(scanner)
    return None if edge is None else Changes({f"edges.{edge}": not scanner.word(OFF)})


def id_of(name: str, known: dict[str, Words]) -> str:
    """The id of an Edge or a power that the game knows, or else its name."""
    key = key_of(name)
    return next((id for id, each in known.items() if key in each.keys), name)


def _listed(path: str, known: dict[str, Words]) -> Reader[Changes]:
    """Any name at all after the row's own word, and after commas more that the game knows."""
    bare = meanings.reader_of(known)

    def whole(scanner: Scanner) -> str | None:
        return (path == "edges" and meanings.with_its_remark(scanner)) or bare(scanner)

    def read(scanner: Scanner) -> Changes | None:
        start, name = scanner.position, new_names.phrase(scanner, SHEET)
        end, scanner.position = scanner.position, start
        if (id := whole(scanner)) is None or (
            scanner.position < end and not _AND.match(scanner.folded, scanner.position)
        ):
            id, scanner.position = name and id_of(name, known), end
        if id is None or DIE.match(scanner.latin, start):
            return None
        changes = Changes()
        while id is not None:
            changes[f"{path}.{id}"], end = not scanner.word(OFF), scanner.position
            id = whole(scanner) if scanner.match(_COMMA) or scanner.match(_AND) else None
            valued = DIE.match(scanner.latin, scanner.position + 1) or _NUMBER_FOLLOWS.match(
                scanner.latin, scanner.position
            )
            id = None if valued else id
        scanner.position = end
        return changes

    return read


def _named(read: Reader[Changes]) -> Form:
    return Form(read, Term("placeholder in help", "NAME"), _nothing)


def background(scanner: Scanner) -> str | None:
    """`magic`, or `(Magic)` as a book has it."""
    bracket = scanner.match(_OPENING)
    id = values.one_of({each: id for id, each in BACKGROUNDS.items()})(scanner)
    return id if not bracket or scanner.match(_CLOSING) else None


def _background(scanner: Scanner) -> Changes | None:
    id = background(scanner)
    return None if id is None else Changes({f"edges.{id}": not scanner.word(OFF)})


def _among(known: dict[str, Words]) -> Callable[[Sheet], object]:
    return lambda sheet: {known[edge]: True for edge in sheet.edges if edge in known}


def _wild_die(scanner: Scanner) -> Changes | None:
    sides = readers.sides(scanner)
    return None if sides is None else Changes(wild_card=True, wild_die=sides)


def _toughness(scanner: Scanner) -> object:
    """`8 (2)` states the armour too, unless that is given by itself."""
    start = scanner.position
    if (found := readers.toughness(scanner)) and found.armor:
        return Changes(toughness=found.total, worn=found.armor)
    scanner.position = start
    return _COUNT.read(scanner)


def _nothing(t: Translator, value: object) -> str:
    return ""


EDGE = Words("savage option", "edge, ability")
HINDRANCE = Words("savage option", "hindrance")
POWER = Words("savage option", "power, spell, powers")
_FLAWS = HINDRANCES | {id: each for id, each in EDGES.items() if id in WORTH}
_SPOKEN_FOR = _FLAWS | BACKGROUNDS
known_edge = meanings.reader_of(EDGES)
known_power = meanings.reader_of(POWERS)
_read_powers = _listed("powers", POWERS)
ALL_ATTRIBUTES = Words("savage sheet option", "all attributes, all stats, all")
_THE_REST = Words("words for the traits that are not named", "the rest, rest, others, everything else")
_ALSO_A_POWER = Words("a trait's name that is also the word for a power", "-")
_COUNT = running(values.integer, "1")
_STATUSES = {each: status for status, each in CONDITIONS.items() if status not in EDGES}
_LIVES = {
    Life.DOWN: Words("savage option", "incapacitated, out"),
    Life.STABLE: Words("savage option", "stable"),
    Life.BLEEDING: Words("savage option", "bleeding, bleeding out"),
    Life.DEAD: Words("savage option", "dead"),
}
PERMANENT = Words("savage option", "permanent injury")
_INJURIES = {
    Injury.FOR_A_DAY: Words("savage option", "injury for a day"),
    Injury.UNTIL_HEALED: Words("savage option", "injury until healed"),
    Injury.PERMANENT: PERMANENT,
}
_FIRST_TRAITS = (*ATTRIBUTES, Trait.FIGHTING, Trait.SHOOTING, Trait.NOTICE)

SHEET = Fields(
    *played(
        # A group's member starts afresh in an export, to shed the group's fields.
        SheetField(
            "anew", Words("savage option", "anew"), off=..., get=lambda _: True, stated=lambda sheet: sheet.group
        ),
        SheetField("healthy", Words("savage option", "healthy"), off=...),
    ),
    SheetField("wild_card", words.WILD, off=False, label=WILD_CARD),
    SheetField(
        "wild_die", words.WILD, Form(_wild_die, "d10", Translator.dice), off=..., label=Term("page", "Wild Die")
    ),
    SheetField("wild_card", words.EXTRA, on=False, off=True, rivals=True, label=EXTRA),
    SheetField(
        "traits.",
        None,
        Form(_rating, Term("placeholder in help", "TRAIT d8"), die_text),
        get=lambda sheet: {TRAITS.get(trait, trait): die for trait, die in sheet.traits.items()},
        template={TRAITS[trait]: TraitDie(6) for trait in _FIRST_TRAITS},
        loose=_new_rating,
    ),
    SheetField(
        "edges.",
        EDGE,
        _named(_listed("edges", EDGES)),
        off=...,
        get=lambda sheet: {EDGES.get(edge, edge): True for edge in sheet.edges if edge not in _SPOKEN_FOR},
        bare=_edge,
        label=Term("page", "Edges"),
    ),
    SheetField(
        "edges.",
        HINDRANCE,
        _named(_listed("edges", EDGES | HINDRANCES)),
        off=...,
        get=_among(_FLAWS),
        label=Term("page", "Hindrances"),
    ),
    SheetField(
        "edges.",
        ARCANE_BACKGROUND,
        _named(_background),
        off=...,
        get=_among(BACKGROUNDS),
    ),
    SheetField(
        "powers.",
        POWER,
        _named(_read_powers),
        off=...,
        get=lambda sheet: {POWERS.get(power, power): True for power in sheet.powers},
        label=Term("page", "Powers"),
    ),
    SheetField(
        "power_points",
        Words("savage sheet option", "pp, power points"),
        running(values.integer, "10", out_of=True),
        off=(0, 0),
        get=lambda sheet: sheet.power_points and (sheet.power_points.left, sheet.power_points.full),
        label=Term("page", "Power Points"),
    ),
    SheetField("fields.size", Words("savage sheet option", "size"), Form(values.integer, "2")),
    SheetField("fields.pace", Words("savage sheet option", "pace"), running(values.integer, "6")),
    SheetField("fields.advances", Words("savage sheet option", "advances, advance"), running(values.integer, "5")),
    SheetField("armor", words.ARMOR, Form(_armor, "2"), off=0, template=0, asks=True),
    SheetField(
        "parry",
        words.PARRY,
        running(values.integer, "6"),
        off=0,
        get=lambda sheet: sheet.printed_parry,
        stated=lambda sheet: sheet.parry_offset and not sheet.equipped,
    ),
    SheetField(
        "toughness",
        words.TOUGHNESS,
        Form(_toughness, "8"),
        off=0,
        get=lambda sheet: sheet.printed_toughness.total,
        stated=lambda sheet: sheet.toughness_offset and not sheet.equipped,
    ),
    # An export writes the gear after the fields, so a total that holds some of it would come out wrong.
    SheetField(
        "fields.parry_offset",
        Words("savage sheet option", "parry offset"),
        Form(values.integer, "1"),
        get=lambda sheet: (sheet.equipped and sheet.parry_offset) or None,
        inner=True,
    ),
    SheetField(
        "fields.toughness_offset",
        Words("savage sheet option", "toughness offset"),
        Form(values.integer, "1"),
        get=lambda sheet: (sheet.equipped and sheet.toughness_offset) or None,
        inner=True,
    ),
    SheetField(
        "bennies",
        Words("savage option", "bennies, benny"),
        running(values.integer, "3", out_of=True),
        off=(0, 0),
        get=lambda sheet: (sheet.bennies, sheet.starting_bennies),
        stated=lambda sheet: sheet.fixed_bennies is not None or sheet.bennies != sheet.starting_bennies,
    ),
    *played(
        SheetField("wounds", Words("savage option", "wounds, wound"), _COUNT, off=0, get=lambda s: s.condition.wounds),
        SheetField("fatigue", Words("savage option", "fatigue"), _COUNT, off=0),
        SheetField(
            "statuses.",
            None,
            Form(_status, Term("placeholder in help", "CONDITION"), _nothing),
            get=lambda sheet: {each: True for each, status in _STATUSES.items() if status in sheet.statuses},
            stated=lambda _: False,  # They are packed with their durations.
        ),
        SheetField("support", Words("savage option", "support"), Form(values.integer, "+1"), off=0),
        SheetField("shaken", words.SHAKEN, off=False, get=lambda sheet: sheet.condition.shaken),
        *(
            SheetField("life", each, on=life, off=Life.UP, get=lambda sheet: sheet.condition.life, rivals=True)
            for life, each in _LIVES.items()
        ),
        *(
            SheetField(
                "injury", each, on=injury, off=Changes(mended=True), get=lambda s: s.condition.injury, rivals=True
            )
            for injury, each in _INJURIES.items()
        ),
    ),
)
