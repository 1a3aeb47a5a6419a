"""`/supply`: what each hero uses up in a day."""

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, spans, sums, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import EACH, TIME
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import new_things, things
from bots.chat.toolkit.sheets.arming import before_off
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.pasted_things import PIECES
from bots.chat.toolkit.sheets.things import HAD, ITEM, Item
from engine import belongings
from engine.campaign import supplies
from engine.campaign.state import DAY
from engine.errors import Kind

_OFF = Option(None, lambda scanner: scanner.word(OFF) or scanner.word(vocabulary.REMOVE) or None)
_HOW_LONG = flag(Words("supply option", "left, how long"))
_A_DAY = Words("supply option", "a day, per day, daily")
_IDLE = said(_A_DAY, EACH)
MOST_ALIKE = 3


def _ration(scanner: Scanner) -> int | None:
    """A number that stands apart from its thing, as after `a day`."""
    said = scanner.word(_A_DAY) or scanner.word(EACH)
    scanner.skip_space()
    if (number := values.number(scanner)) is not None:
        scanner.word(PIECES)
    return number if said or sums.ends_here(scanner) else None


_RATION = Option(None, _ration, repeats=True)


def _items(args: Args) -> list[Item]:
    """Each with the ration that follows it or, if none does, the one before them all."""
    items, first = list[Item](), None
    for each in args.given:
        if each.option in (ITEM, HAD):
            items.append(each.value)
        elif each.option is _RATION and items:
            items[-1] = Item(items[-1].name, each.value)
        elif each.option is _RATION:
            first = each.value
    return [Item(each.name, first) if each.is_bare else each for each in items]


def _stores(scene: Scene) -> list[dict[str, int]]:
    return [scene.state.stock, *(each.gear for each in scene.state.heroes())]


def _read(scene: Scene, args: Args) -> dict[str, int]:
    """Each thing's new ration. `off` alone stops them all."""
    now, rations = list(scene.table.campaign.supplies), dict[str, int]()
    held = list(dict.fromkeys(name for store in _stores(scene) for name in store)) if _items(args) else []
    for name, total, change, _ in _items(args):
        if total == 0 or _OFF in args or before_off(name, now):
            rations[before_off(name, now) or things.meant(name, now, args)] = 0
        elif change is not None and change < 0:
            raise Complaint(Kind.SYNTAX, "Say how much a hero uses in a day, or off.")
        else:
            known = things.same(name, now)
            rations[known if known in now else things.same(name, held)] = total or change or 1
    if _OFF in args and not rations:
        rations = dict.fromkeys(now, 0)
    if rations:
        scene.table.require_gm(scene.sender)
    if any(rations.values()):
        new_things.require_plain(scene, args)
    return rations


def _play(ctx: Context, rations: dict[str, int]) -> tuple[bool, dict[str, int | None]]:
    """Whoever has the thing under another case of its name has it under this one from here on."""
    campaign = ctx.table.campaign
    for thing, count in rations.items():
        supplies.set_ration(campaign, thing, count)
        for store in _stores(ctx) if count else ():
            if (own := things.same(thing, store)) != thing and thing not in store:
                belongings.stock(store, thing, store.pop(own))
    return bool(rations), {
        each: supplies.days_left(ctx.state, each, count) for each, count in campaign.supplies.items()
    }


def _line(view: View, thing: str, days: int | None) -> Line:
    t, ration = view.t, view.table.campaign.supplies[thing]
    lasts = t.say("enough for {time}", time=spans.text(t, days * DAY)) if days else t.say("not enough for a day")
    return plain(
        dotted(t.say("{thing}: {count} a day each", thing=thing, count=ration), None if days is None else lasts)
    )


def _show(view: View, outcome: tuple[bool, dict[str, int | None]]) -> Reply:
    t, (changed, left) = view.t, outcome
    day = spans.text(t, DAY)
    on = view.button(f"+{day}", TIME, day, reference=view.table.next_number)
    short = [thing for thing, days in left.items() if days == 0]
    held = dict.fromkeys(name for store in _stores(view) for name in store if name not in left)
    alike = [(thing, name) for thing in short for name in held if fold(thing) in fold(name)][:MOST_ALIKE]
    only = [faint(t.say("Only things of just that name are counted."))] if short else []
    instead = [
        view.button(f"{thing} → {name}", SUPPLY.words, f'"{thing}" 0, "{name}"', view.table.campaign.supplies[thing])
        for thing, name in (alike if view.table.may_lead(view.sender) else ())
    ]
    stops = [view.button(f"✕ {each}", SUPPLY.words, f'"{each}"', OFF) for each in left][:MOST_ALIKE]
    instead += stops if view.table.may_lead(view.sender) else ()
    return Reply(
        headline=f"🥫 {t.say('Supplies')}",
        body=(*(_line(view, *each) for each in left.items()), *only)
        or (t.line("Nothing is used up as the days pass. To count food: `/supply food 1`"),),
        buttons=rows(
            [
                *instead,
                on if left and view.table.may_lead(view.sender) else None,
                buttons.undo(view) if changed else None,
            ]
        ),
        result={"supplies": dict(view.table.campaign.supplies)},
    )


SUPPLY = Command(
    words=Words("command", "supply, supplies, rations"),
    run=Action(_read, _play, _show),
    summary=N_("What each hero uses up for each day that passes"),
    examples=(N_("/supply food 1"), N_("/supply"), N_("/supply off")),
    options=(HAD, ITEM, _RATION, _OFF, _IDLE, _HOW_LONG),
    keywords=Words("keywords", "food, water, hunger, hungry, starve, provisions, upkeep"),
    gives_way=True,
)
