"""`/advance`: the GM grants one, and its player spends it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bots.chat.campaign import awards
from bots.chat.games.savage import buttons, fields, meanings, picks, readers, sheet_card, terms
from bots.chat.games.savage.character_refusals import OWN_REFUSALS
from bots.chat.games.savage.commands.sheets import KIT
from bots.chat.games.savage.content_words import POWERS, RANKS, REPEATED
from bots.chat.games.savage.hindrance_words import ARCANE_BACKGROUND
from bots.chat.games.savage.picks import (
    ATTRIBUTES_PAGE,
    EDGES_PAGE,
    GIFTS_PAGE,
    HINDRANCES_PAGE,
    POWERS_PAGE,
    SKILLS_PAGE,
    Pick,
    Sort,
)
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, plain, rows, strong
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import acting_as, undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.fields import OFF
from engine.errors import Kind
from engine.savage import SavageState, Sheet, Trait, advancing, hindrances
from engine.savage.gains import level
from engine.savage.growth import Again
from engine.savage.hero_reasons import HeroReason
from engine.savage.sheet import rank_at
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES

MOST_READINGS = 3
_UP_TO = Words("word before a trait's new die", "up to")


def _trait(scanner: Scanner) -> str | None:
    """In quotes it may be a new skill of the player's own."""
    name = scanner.quoted()
    if name and not scanner.scene.state.called(name):
        return fields.known_trait(name) or name
    return None if name else readers.trait(scanner)


def _known(scanner: Scanner) -> Pick | None:
    """An Edge or a Hindrance by its name alone."""
    id = picks.known_name(scanner)
    return (
        None if id is None else Pick(Sort.HINDRANCE if hindrances.worth(id) else Sort.EDGE, id, not scanner.word(OFF))
    )


def _new_die(scanner: Scanner) -> int | None:
    """`d10`, or `up to d10`."""
    scanner.word(_UP_TO)
    scanner.skip_space()
    dice = readers.handful(scanner)
    return dice.sides if dice else None


_EXCEPT = flag(vocabulary.EXCEPT, divides=True)
_NEW_DIE = Option(None, _new_die, repeats=True)
_TAKING = replace(flag(Words("savage option, before what an Advance buys", "take, new")), repeats=True)
_UNKNOWN = Option(None, readers.strange_words, fallback=True)
_TRAIT = Option(None, _trait, Term("placeholder in help", "TRAIT"), repeats=True)
_KNOWN = Option(None, _known)
_PAGES = (SKILLS_PAGE, EDGES_PAGE, ATTRIBUTES_PAGE, HINDRANCES_PAGE, POWERS_PAGE, GIFTS_PAGE)
_PAGE = Option(None, values.one_of({each: each for each in _PAGES}))


class Granting(NamedTuple):
    sheets: list[Sheet]


@dataclass(frozen=True, slots=True)
class Spending:
    """With a `page` of skills, `traits` holds the first of two, and nothing is spent yet."""

    sheet: Sheet
    traits: Sequence[str] = ()
    pick: Pick | None = None
    page: Words | None = None
    number: int = 1


class Spent(NamedTuple):
    sheet: Sheet
    before: Sheet


def _grants(scene: Scene, args: Args) -> bool:
    """The GM's bare command does. With no GM it takes `all`, or the name of one who has none to spend."""
    if any(each.option not in (awards.NAMES, awards.EACH, cast.EVERYONE, _EXCEPT) for each in args.given):
        return False
    named = [sheet for name in args.all(awards.NAMES) for sheet in scene.table.savage.named(name)]
    own = len(named) == 1 and named[0].owner == scene.sender and (named[0].growth.due or scene.table.gm is not None)
    return scene.is_gm or (bool(args.given) and not own)


def _recipients(state: SavageState, args: Args) -> list[Sheet]:
    first, *exceptions = args.parts()
    left_out = {each.name for part in exceptions for name in part.all(awards.NAMES) for each in state.named(name)}
    sheets = [each for each in awards.recipients(state, first.all(awards.NAMES)) if each.name not in left_out]
    if not sheets or (exceptions and not left_out):
        raise Complaint(Kind.SYNTAX, "Say who.")
    return sheets


def _read(scene: Scene, args: Args) -> Granting | Spending:
    state, t = scene.table.savage, scene.t
    pick, traits = args.get(picks.PICK) or args.get(_KNOWN), args.all(_TRAIT)
    if given := given_for(args, _UNKNOWN):
        name = f'"{given.value}"'
        if meanings.power(given.value) in POWERS:
            more = scene.button(t.word(REPEATED[Again.NEW_POWERS]), args.words, REPEATED[Again.NEW_POWERS])
            own = state.active_of(scene.sender)
            pick_it = (
                scene.button(given.value, args.words, fields.POWER, name) if own and own.growth.powers_due else None
            )
            raise ask(N_("Powers come two at a time, with an Edge."), [pick_it or more])
        readings = {t.say("An Edge"): t.option(fields.EDGE, name), t.say("A new skill"): name}
        offers = [instead(args, given, it, label) for label, it in readings.items()]
        raise ask(N_("I don't know “{text}”. Is it an Edge or a skill?"), offers, text=given.value)
    if (picks.PAGE_NUMBER in args and not (pick or _PAGE in args)) or (args.words is awards.XP and not args.given):
        everyone = scene.button(t.say("An Advance for each hero"), sheet_card.ADVANCE, vocabulary.ALL)
        raise ask(N_("Savage Worlds counts Advances, one at a time, and no experience points."), [everyone])
    if _grants(scene, args):
        scene.table.require_gm(scene.sender)
        return Granting(_recipients(state, args))
    called = [*args.all(awards.NAMES), *args.all(cast.ACTOR)]
    if (
        called[1:]
        or cast.EVERYONE in args
        or _EXCEPT in args
        or (pick and (traits or (picks.PICK in args and _KNOWN in args)))
    ):
        raise Complaint(Kind.SYNTAX, "An Advance is spent by one hero, on one thing.")
    sheets = cast.controlled(scene, state.named(called[0]) if called else cast.subjects(scene, args, state))
    sheet = cast.single(args, cast.ACTOR, sheets)
    scene.require_seen(sheet)
    traits = [names.existing(each, sheet.traits) for each in traits]
    if not set(args.all(_NEW_DIE)) <= {die.sides for each in traits if (die := sheet.rating(each, +1))}:
        raise Complaint(Kind.RULE, "An Advance raises a trait by one die type.", buttons=_ways(scene, sheet))
    order = Spending(sheet, traits, pick, args.get(_PAGE), args.get(picks.PAGE_NUMBER, 1))
    if not (sheet.growth.powers_due and (pick.sort is Sort.POWER if pick else not traits)):
        advancing.require_one(sheet)
    low = [each for each in traits if advancing.is_low(sheet, each)]
    if len(traits) == 2 and len(low) < len(traits):
        singly = [_raising(scene, replace(order, traits=()), each) for each in traits]
        raise Complaint(Kind.RULE, OWN_REFUSALS[HeroReason.NOT_ONE_ADVANCE], buttons=singly)
    if len(traits) == 1 and advancing.is_low(sheet, traits[0]) and order.page is None:
        raise _which_second(scene, order)
    return order


def _which_second(scene: Scene, order: Spending) -> Complaint:
    t, (first,) = scene.t, order.traits
    more = _button(scene, order.sheet, t.say("Others…"), terms.trait_word(t, first), SKILLS_PAGE)
    text = N_("{skill} is below its attribute, so this Advance raises a second such skill too. Which?")
    return ask(text, [*_skills(scene, order)[:MOST_READINGS], more], skill=terms.trait_name(t, first))


def _play(ctx: Context, order: Granting | Spending) -> Granting | Spending | Spent:
    if isinstance(order, Granting):
        for each in order.sheets:
            advancing.grant(each)
        awards.awarded(ctx, order.sheets)
        ctx.table.take_number()
        return order
    state, sheet, pick = ctx.table.savage, order.sheet, order.pick
    if pick is None and (order.page or not order.traits):
        return order
    before = sheet.model_copy(deep=True)
    if pick is None:
        advancing.raise_traits(sheet, order.traits)
    elif pick.sort is Sort.HINDRANCE or not pick.on:
        advancing.ease(state, sheet, pick.id)
    else:
        (advancing.pick_power if pick.sort is Sort.POWER else advancing.take_edge)(state, sheet, pick.id)
    ctx.table.take_number()
    return Spent(sheet, before)


def _button(scene: Scene, sheet: Sheet, label: str, *parts: str | Words | None, spends: bool = False) -> Button:
    """One that `spends` works once."""
    reference = scene.table.next_number if spends else None
    return scene.button(label, sheet_card.ADVANCE, *parts, *acting_as(sheet), reference=reference)


def _raising(scene: Scene, order: Spending, trait: str) -> Button:
    """A skill below its attribute first leads to the page for its second."""
    t, sheet = scene.t, order.sheet
    die = sheet.rating(trait, +1)
    label = f"{terms.trait_name(t, trait)} → {die and terms.die_text(t, die)}"
    named = [terms.trait_word(t, each) for each in (*order.traits, trait)]
    if advancing.is_low(sheet, trait) and not order.traits:
        return _button(scene, sheet, f"{label} …", *named, SKILLS_PAGE)
    return _button(scene, sheet, label, *named, spends=True)


def _skills(scene: Scene, order: Spending) -> list[Button]:
    sheet = order.sheet
    every = dict.fromkeys([*sorted(sheet.traits, key=lambda each: -level(sheet, each)), *CORE_SKILLS, *Trait])
    skills = [
        each for each in every if each not in (*ATTRIBUTES, *order.traits) and level(sheet, each) < len(TRAIT_SIDES)
    ]
    return [_raising(scene, order, each) for each in skills if not order.traits or advancing.is_low(sheet, each)]


def _offers(scene: Scene, order: Spending, page: Words) -> list[Button]:
    t, sheet = scene.t, order.sheet
    if page is POWERS_PAGE:
        choices = picks.powers(scene, sheet) if sheet.growth.powers_due else []
    elif not sheet.growth.due:
        return []
    elif page is SKILLS_PAGE:
        return _skills(scene, order)
    elif page is ATTRIBUTES_PAGE:
        rising = (each for each in ATTRIBUTES if level(sheet, each) < len(TRAIT_SIDES))
        return [_raising(scene, order, each) for each in rising if advancing.may_raise_an_attribute(sheet)]
    elif page is HINDRANCES_PAGE:
        choices = [Pick(Sort.HINDRANCE, each) for each in sheet.edges if hindrances.worth(each)]
    else:
        choices = picks.backgrounds(sheet) if page is GIFTS_PAGE else picks.edges(scene, sheet)
    return [_button(scene, sheet, each.label(t), *each.typed(), spends=True) for each in choices]


def _ways(scene: Scene, sheet: Sheet, but: Words | None = None) -> list[Button]:
    """To each page that has something to offer."""
    t, order = scene.t, Spending(sheet)
    labels = {page: t.word(ARCANE_BACKGROUND if page is GIFTS_PAGE else page).capitalize() for page in _PAGES}
    pages = (page for page in _PAGES if page is not but and _offers(scene, order, page))
    return [_button(scene, sheet, f"{labels[page]} »", page) for page in pages]


_HINTS = {
    None: N_("It buys an Edge, skills, an attribute, or less of a Hindrance."),
    SKILLS_PAGE: N_("One skill at or above its attribute, or two that are below theirs."),
    ATTRIBUTES_PAGE: N_("An attribute goes up once a Rank, and at Legendary every other Advance."),
    HINDRANCES_PAGE: N_("A Minor Hindrance comes off, and a Major one becomes Minor."),
    POWERS_PAGE: N_("What one does: `/rule bolt`"),
}
_ANY_EDGE = N_("Requirements are the table's to check. Any other goes in by its name: `/advance edge Fleet-Footed`")


def _menu(view: View, order: Spending) -> Reply:
    t, sheet = view.t, order.sheet
    page = order.page or (POWERS_PAGE if sheet.growth.powers_due else None)
    shown, number, pages = picks.page_of(_offers(view, order, page) if page else [], order.number)
    first = [terms.trait_word(t, each) for each in order.traits]
    more = picks.turning(view, number, pages, sheet_card.ADVANCE, *acting_as(sheet), *first, page)
    if page is POWERS_PAGE:
        headline = t.say("Powers to pick: {count}", count=sheet.growth.powers_due)
    elif order.traits:
        headline = t.say("{skill}, and which second skill?", skill=terms.trait_name(t, order.traits[0]))
    else:
        headline = t.say("Advances to spend: {count}", count=sheet.growth.due)
    return Reply(
        headline=f"⭐ {headline}",
        caption=dotted(sheet.name, t.word(RANKS[rank_at(sheet.advances + bool(sheet.growth.due))])),
        body=(*map(plain, sheet_card.summary(view, sheet)), t.line(_HINTS.get(page, _ANY_EDGE))),
        buttons=(*buttons.packed(shown), *rows([more]), *rows(_ways(view, sheet, None if first else page), 3)),
        result=showing.result(view, KIT, sheet),
        panel=True,
    )


def _granted(view: View, sheets: Sequence[Sheet]) -> Reply:
    t, seen = view.t, [each for each in sheets if view.sees(each)]
    offers = [_button(view, each, t.say("Spend it: {name}", name=each.name)) for each in seen[: awards.MOST_BUTTONS]]
    return Reply(
        headline=f"⭐ {t.say('An Advance: {names}', names=terms.names_text(each.name for each in sheets))}",
        tone=Tone.GOOD,
        caption=view.label,
        body=tuple(t.line("{name}: to spend *{count}*", name=each.name, count=each.growth.due) for each in seen),
        buttons=rows([*offers, undo(view)]),
        result={"awarded": [each.name for each in sheets]},
    )


def _spent(view: View, sheet: Sheet, before: Sheet) -> Reply:
    t = view.t
    changes = dotted(sheet_card.grown(t, before, sheet), fields.SHEET.differences(t, before, sheet))
    new_rank = t.say("A new Rank: {rank}", rank=RANKS[sheet.rank]) if sheet.rank is not before.rank else ""
    if sheet.growth.powers_due:
        menu = _menu(view, Spending(sheet))
        return replace(menu, body=(strong(dotted(changes, new_rank)), *menu.body), panel=False)
    again = _button(view, sheet, t.say("Spend the next")) if sheet.growth.due else None
    return Reply(
        headline=f"⭐ {sheet.name}: {changes}",
        tone=Tone.GREAT if new_rank else Tone.GOOD,
        caption=new_rank,
        body=picks.rank_notes(t, sheet, before),
        buttons=rows([again, view.button(t.say("Sheet"), vocabulary.SHEET, quoted(sheet.name)), undo(view)]),
        result=showing.result(view, KIT, sheet),
    )


def _show(view: View, outcome: Granting | Spending | Spent) -> Reply:
    if isinstance(outcome, Granting):
        return _granted(view, outcome.sheets)
    return _spent(view, *outcome) if isinstance(outcome, Spent) else _menu(view, outcome)


ADVANCE = Command(
    words=sheet_card.ADVANCE,
    also=(awards.XP, vocabulary.LEVEL_UP),
    keywords=Words("keywords", "level up, advancement, rank up, improve my hero, raise a skill, new edge, experience"),
    run=Action(_read, _play, _show),
    summary=N_("Grant an Advance, or spend one"),
    examples=(N_("/advance all"), N_("/advance Anna")),
    options=(
        awards.NAMES,
        cast.EVERYONE,
        awards.EACH,
        cast.ACTOR,
        _TRAIT,
        picks.PICK,
        _KNOWN,
        _NEW_DIE,
        _TAKING,
        _EXCEPT,
        _UNKNOWN,
        _PAGE,
        picks.PAGE_NUMBER,
    ),
)
