"""`/create`: a whole Novice by buttons. The sheet itself is all that is remembered between taps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from bots.chat.games.savage import buttons, fields, picks, readers, sheet_card
from bots.chat.games.savage.character_refusals import OWN_REFUSALS
from bots.chat.games.savage.commands.sheets import KIT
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
from bots.chat.games.savage.retyping import instead
from bots.chat.games.savage.terms import die_text, trait_name, trait_word
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import sums, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.new_names import HERO_NAME, how_to_rename, own_name
from engine.bounds import MAX_NAME
from engine.errors import Kind, RuleError
from engine.roster import RosterReason
from engine.savage import SavageState, Sheet, Trait, building, hindrances
from engine.savage.backgrounds import gift_of
from engine.savage.building import Points
from engine.savage.gains import level
from engine.savage.growth import Again
from engine.savage.hero_reasons import HeroReason
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS

_MORE_SKILLS = Words("savage step of making a hero", "more skills")
_MAJOR = Words("savage step of making a hero", "major hindrances")
_BACK = Words("savage step of making a hero", "take back")
_DONE = Words("savage step of making a hero", "done, finish")
_MONEY = Words("savage step of making a hero", "money")
_STEPS = (ATTRIBUTES_PAGE, HINDRANCES_PAGE, EDGES_PAGE, POWERS_PAGE, SKILLS_PAGE, _DONE, _BACK)
_PART_OF = {_MAJOR: HINDRANCES_PAGE, GIFTS_PAGE: EDGES_PAGE}
_USUAL_SKILLS = (
    *(Trait.FIGHTING, Trait.SHOOTING, *CORE_SKILLS, Trait.HEALING, Trait.INTIMIDATION, Trait.TAUNT),
    *(Trait.THIEVERY, Trait.SURVIVAL, Trait.REPAIR, Trait.RIDING, Trait.DRIVING, Trait.RESEARCH),
)


class Step(NamedTuple):
    """A die type up or down or, with no `trait`, a sum of money."""

    trait: str | None
    up: bool


def _read_step(scanner: Scanner) -> Step | None:
    """`agility +1`, `money +1`, or `-1`."""
    money = scanner.word(_MONEY)
    trait = None if money else scanner.quoted() or readers.whole_trait(scanner, readers.own_skills(scanner))
    scanner.skip_space()
    by = values.signed(scanner) if trait or money else None
    return Step(trait and (fields.known_trait(trait) or trait), by > 0) if by in (1, -1) else None


def _read_rating(scanner: Scanner) -> tuple[str, int] | None:
    """`shooting d8`."""
    trait = readers.whole_trait(scanner, [])
    scanner.skip_space()
    dice = readers.handful(scanner) if trait else None
    return (trait, dice.sides) if trait and dice else None


def _read_name(scanner: Scanner) -> str | None:
    """It ends before a trait and its die."""
    scene, typed, start = scanner.scene, scanner.typed, scanner.position
    words = (at for at in range(start, min(len(typed), start + MAX_NAME)) if at == start or typed[at - 1] == " ")
    if (end := next((at for at in words if _read_rating(Scanner(scene, typed, at))), None)) is None:
        return HERO_NAME.read(scanner)
    before = Scanner(scene, typed[:end].rstrip(" ,:"), start)
    name = HERO_NAME.read(before) if end > start else None
    scanner.position, scanner.coined = before.position, before.coined
    return name


_NAME = replace(HERO_NAME, read=_read_name)
_RATING = Option(None, _read_rating, Term("placeholder in help", "TRAIT d8"), repeats=True)
_STEP = Option(None, _read_step, Term("placeholder in help", "TRAIT +1"))
_PAGE = Option(None, values.one_of({each: each for each in (*_STEPS, *_PART_OF, _MORE_SKILLS)}))


@dataclass(frozen=True, slots=True)
class Building:
    name: str
    choice: Step | Pick | None
    page: Words
    number: int
    ratings: Sequence[tuple[str, int]] = ()
    more: Sequence[Pick] = ()
    after_the_player: bool = False
    """It is new, and was given no name."""


def _page_of(choice: Step | Pick | None) -> Words:
    match choice:
        case Step(trait=None):
            return HINDRANCES_PAGE
        case Step(trait=trait) if trait not in ATTRIBUTES:
            return SKILLS_PAGE
        case Pick(sort, id):
            gives_powers = sort is Sort.POWER or id == Again.NEW_POWERS or gift_of([id])
            return POWERS_PAGE if gives_powers else EDGES_PAGE if sort is Sort.EDGE else HINDRANCES_PAGE
    return ATTRIBUTES_PAGE


def _require_name_first(args: Args) -> None:
    """Stray words after a choice would make another hero."""
    if late := next((each for each in args.given[1:] if each.option is _NAME), None):
        text = N_("I can't read “{text}” here. A new hero's name goes first.")
        raise Complaint(Kind.SYNTAX, text, text=late.value, buttons=[instead(args, late, "")])


def _read(scene: Scene, args: Args) -> Building:
    """Alone, it goes on with a hero who is half made, or else starts one under the sender's name."""
    state, picked = scene.table.savage, [pick for each in args.all(picks.PICKS) for pick in each]
    choice = args.get(_STEP) or next(iter(picked), None)
    _require_name_first(args)
    own, name = state.active_of(scene.player), args.get(_NAME)
    if _STEP in args and picked:
        raise Complaint(Kind.SYNTAX, "Take one thing at a time.")
    if name and (known := state.called(name)) and not building.is_unfinished(state, known[0]):
        raise RuleError(RosterReason.NAME_TAKEN, name=name)
    ratings = sorted(args.all(_RATING), key=lambda each: each[0] not in ATTRIBUTES)
    if not name and own and (choice or ratings or _PAGE in args or building.is_unfinished(state, own)):
        name = own.name
    page, number = (
        args.get(_PAGE) or _page_of(Step(ratings[-1][0], True) if ratings else choice),
        args.get(picks.PAGE_NUMBER, 1),
    )
    page, number = (SKILLS_PAGE, 2) if page is _MORE_SKILLS else (page, number)
    if name:
        return Building(name, choice, page, number, ratings, picked[1:])
    stem = own_name(scene)[: MAX_NAME - len(" 100")]
    tries = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    name = next(each for each in tries if not state.called(names.existing(each, names.roster_names(scene))))
    return Building(name, choice, page, number, ratings, picked[1:], after_the_player=True)


def _choose(state: SavageState, sheet: Sheet, choice: Step | Pick | None) -> None:
    match choice:
        case Step(None, up):
            building.enrich(state, sheet, up=up)
        case Step(str(trait), up):
            building.step(state, sheet, trait, up=up)
        case Pick(Sort.POWER, id, on):
            building.pick_power(state, sheet, id, on=on)
        case Pick(_, id, False):
            building.give_back(state, sheet, id)
        case Pick(sort, id):
            (building.take_edge if sort is Sort.EDGE else building.take_hindrance)(state, sheet, id)


def _play(ctx: Context, order: Building) -> tuple[Building, Sheet]:
    """A refusal keeps the way on to the other steps."""
    state = ctx.table.savage
    sheet = ctx.table.enlist_hero(state, ctx.player, order.name, building.novice)
    had = building.points(state, sheet)
    try:
        for choice in (order.choice, *order.more):
            _choose(state, sheet, choice)
        for trait, sides in order.ratings:
            building.rate(state, sheet, trait, sides)
    except RuleError as refusal:
        if refusal.reason not in OWN_REFUSALS or sheet.advances:
            raise
        offers = _onward(ctx, sheet, order.page, back_to_it=True)
        if order.ratings and refusal.reason is HeroReason.OVER_THE_POINTS:
            text = N_("The points don't pay for all of that, so nothing has changed.\n{left}")
            raise Complaint(Kind.RULE, text, left=_left_text(ctx.t, had), buttons=offers) from None
        raise Complaint(Kind.RULE, OWN_REFUSALS[refusal.reason], buttons=offers, **refusal.facts) from None
    if order.page is POWERS_PAGE and order.choice and building.points(state, sheet).powers < 1:
        return replace(order, page=SKILLS_PAGE, number=1), sheet
    return order, sheet


def _onward(scene: Scene, sheet: Sheet, page: Words, *, back_to_it: bool = False) -> list[Button]:
    """To every other step, the next one first."""
    steps = [each for each in _STEPS if each is not POWERS_PAGE or page is each or gift_of(sheet.edges)]
    here = steps.index(_PART_OF.get(page, page))
    others = [*steps[here + 1 :], *steps[: here + back_to_it]]
    return [scene.button(f"{scene.t.word(each).capitalize()} »", vocabulary.CREATE, each) for each in others]


def _key(view: View, sheet: Sheet, choice: Step | Pick, *then: Words | int | None) -> Button:
    """`then` is the page to show after it."""
    t = view.t
    if isinstance(choice, Pick):
        return view.button(choice.label(t), vocabulary.CREATE, *choice.typed(), *then)
    trait, up = choice
    die = sheet.rating(trait) if trait else None
    what = trait_name(t, trait) if trait else f"{sums.ICON} {sums.text(view, building.MONEY_A_POINT)}"
    label = " ".join(filter(None, ("+" if up else "−", what, die_text(t, die) if die else "")))
    return view.button(label, vocabulary.CREATE, trait_word(t, trait) if trait else _MONEY, "+1" if up else "-1", *then)


def _taken(sheet: Sheet) -> list[Step | Pick]:
    """All that could be given back."""
    edges = (Pick(Sort.HINDRANCE if hindrances.worth(each) else Sort.EDGE, each, False) for each in sheet.edges)
    return [
        *(Step(each, False) for each in sheet.traits if level(sheet, each) > building.free_level(each)),
        *edges,
        *(Pick(Sort.EDGE, each, False) for each in Again if sheet.growth.times(each)),
        *(Pick(Sort.POWER, each, False) for each in sheet.powers),
        *([Step(None, False)] if sheet.growth.riches else []),
    ]


def _choices(view: View, sheet: Sheet, page: Words, left: Points) -> Sequence[Step | Pick]:
    if page is ATTRIBUTES_PAGE or page is SKILLS_PAGE:
        gift = gift_of(sheet.edges)
        skills = dict.fromkeys([*([gift.skill] if gift else []), *_USUAL_SKILLS, *sheet.traits, *Trait])
        traits = ATTRIBUTES if page is ATTRIBUTES_PAGE else [each for each in skills if each not in ATTRIBUTES]
        return [Step(each, True) for each in traits]
    if page is HINDRANCES_PAGE or page is _MAJOR:
        worth = hindrances.MAJOR_WORTH if page is _MAJOR else hindrances.MINOR_WORTH
        return picks.flaws(view, sheet, worth) if left.taken + worth <= building.MOST_HINDRANCE_POINTS else []
    if page is POWERS_PAGE:
        return picks.powers(view, sheet) if left.powers > 0 else []
    if page is _BACK:
        return _taken(sheet)
    if not (left.edges or left.hindrance >= building.DEAR):
        return []
    return picks.backgrounds(sheet) if page is GIFTS_PAGE else picks.edges(view, sheet)


def _sideways(view: View, sheet: Sheet, order: Building, left: Points) -> list[Button | None]:
    """The other pages of the same step, and what else belongs on it."""
    t, page = view.t, order.page

    def to(label: str, other: Words) -> Button:
        return view.button(label, vocabulary.CREATE, other)

    if page is HINDRANCES_PAGE or page is _MAJOR:
        room = building.MOST_HINDRANCE_POINTS - left.taken
        major = to(t.say("Major ones…"), _MAJOR) if room >= hindrances.MAJOR_WORTH else None
        riches = _key(view, sheet, Step(None, True)) if left.hindrance > 0 else None
        return [to(t.say("Minor ones…"), HINDRANCES_PAGE) if page is _MAJOR else major, riches]
    if page is GIFTS_PAGE:
        return [to(t.say("Other Edges…"), EDGES_PAGE)]
    if page is EDGES_PAGE and (left.edges or left.hindrance >= building.DEAR):
        return [to(f"✨ {t.word(ARCANE_BACKGROUND)}…", GIFTS_PAGE) if picks.backgrounds(sheet) else None]
    return [view.button(t.say("Pick a weapon"), vocabulary.WEAPON)] if page is EDGES_PAGE else []


def _heading(t: Translator, page: Words, left: Points) -> tuple[str, Line]:
    """The page's headline, and a hint."""
    if page is ATTRIBUTES_PAGE:
        headline = t.say("Attribute points left: {count}", count=left.attribute)
        return headline, faint(t.say("A tap raises a die for 1 point."))
    if page is SKILLS_PAGE:
        hint = t.say("A tap raises a die for 1 point. A skill above its attribute costs 2.")
        return t.say("Skill points left: {count}", count=left.skill), faint(hint)
    if page is POWERS_PAGE:
        return t.say("Powers to pick: {count}", count=max(left.powers, 0)), t.line("What one does: `/rule bolt`")
    if page is _BACK:
        return t.say("What is to be taken back?"), ()
    if _PART_OF.get(page, page) is EDGES_PAGE:
        hint = N_("Requirements are the table's to check. Any other goes in by its name: `/create edge Fleet-Footed`")
        affords = left.edges or left.hindrance >= building.DEAR
        return (t.say("Pick an Edge"), t.line(hint)) if affords else (t.say("The Edges are picked"), ())
    weight = (
        N_("Major Hindrances: {count} of 4 points") if page is _MAJOR else N_("Minor Hindrances: {count} of 4 points")
    )
    hint = t.say("A Minor gives 1 point, and a Major 2. For 2: an attribute or an Edge. For 1: a skill point or money.")
    return t.say(weight, count=left.taken), faint(hint)


def _left_text(t: Translator, left: Points) -> str:
    counts = (
        (N_("attributes {count}"), left.attribute),
        (N_("skills {count}"), left.skill),
        (N_("Edges {count}"), left.edges),
        (N_("powers {count}"), left.powers),
        (N_("from Hindrances {count}"), left.hindrance),
    )
    listed = dotted(*(t.say(text, count=number) for text, number in counts if number > 0))
    return listed and t.say("Still to spend: {points}", points=listed)


def _finished(view: View, sheet: Sheet, left: Points) -> Reply:
    """The sheet, with what is still unspent above it and the way on to a fight."""
    t, reply = view.t, showing.shown(view, KIT, [sheet])
    unspent = _left_text(t, left)
    back = view.button(t.say("Go on building"), vocabulary.CREATE, _unspent_page(left)) if unspent else None
    reply = replace(reply, body=(*([strong(unspent)] if unspent else []), *reply.body))
    return showing.with_first(reply, [back, *showing.next_steps(view, KIT.weapons, [sheet])])


def _unspent_page(left: Points) -> Words:
    pages = {ATTRIBUTES_PAGE: left.attribute, EDGES_PAGE: left.edges, POWERS_PAGE: left.powers}
    return next((page for page, number in pages.items() if number > 0), SKILLS_PAGE)


def _show(view: View, outcome: tuple[Building, Sheet]) -> Reply:
    (order, sheet), t = outcome, view.t
    left, page = building.points(view.table.savage, sheet), order.page
    counts = {"attribute_points": left.attribute, "skill_points": left.skill, "hindrance_points": left.hindrance}
    result = {**showing.result(view, KIT, sheet), **counts}
    if page is _DONE:
        return replace(_finished(view, sheet, left), result=result)
    shown, number, pages = picks.page_of(_choices(view, sheet, page, left), order.number)
    then = (page if page in (_BACK, _MAJOR) else None, number if number > 1 else None)
    dear = [it for it in shown if isinstance(it, Step) and it.up and it.trait and not left.buy(sheet, it.trait)]
    keys = [_key(view, sheet, each, *then) for each in shown if each not in dear]
    last = order.choice if isinstance(order.choice, Step) and order.choice.up else None
    more = [
        picks.turning(view, number, pages, vocabulary.CREATE, page),
        *_sideways(view, sheet, order, left),
        last and _key(view, sheet, last._replace(up=False), *then),
    ]
    headline, hint = _heading(t, page, left)
    lines = (
        *map(plain, sheet_card.summary(view, sheet)),
        *picks.rank_notes(t, sheet),
        faint(_left_text(t, left)),
        hint,
    )
    return Reply(
        headline=headline,
        caption=sheet.name,
        body=(*(each for each in lines if each and each[0].text), *([how_to_rename(view)] * order.after_the_player)),
        buttons=(*buttons.packed(keys), *rows(more), *rows(_onward(view, sheet, page), 3)),
        result=result,
        panel=True,
    )


CREATE = Command(
    words=vocabulary.CREATE,
    keywords=Words("keywords", "make a character, build a character, generate, character creation, new hero"),
    run=Action(_read, _play, _show),
    summary=N_("Build a hero by buttons, with the points counted"),
    examples=(N_("/create Marta"), N_("/create")),
    options=(_NAME, _STEP, _RATING, picks.PICKS, _PAGE, picks.PAGE_NUMBER),
)
