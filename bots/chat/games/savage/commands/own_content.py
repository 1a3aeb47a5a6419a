"""`/power` and `/edge`: what the game has, and a campaign's own in its library."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bots.chat.games.savage import content_words, fields, meanings, terms, words
from bots.chat.games.savage.character_refusals import OWN_REFUSALS
from bots.chat.games.savage.commands.powers import COST, IN_POINTS, SOME_POWER, cost_of
from bots.chat.games.savage.effects import EFFECTS
from bots.chat.games.savage.picks import Pick, Sort
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.games.savage.sheet_card import ADVANCE
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted, faint, plain, rows, split_lines
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.campaign import library_of, reveal_button
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.new_names import words_until
from bots.chat.toolkit.spans import SPAN
from engine.campaign import calendar
from engine.campaign.library import Kind as Shelved
from engine.campaign.library import Library
from engine.dice import parse_expression
from engine.effects import OWN, Held, Until
from engine.errors import Kind, RuleError
from engine.savage import Power, SavageReason, gains, hindrances
from engine.savage.edges import ALWAYS_ON
from engine.savage.own_content import OWN_EDGES, OWN_POWERS, OwnEdge, OwnPower, power_called
from engine.savage.powers import POWER_ROUNDS, POWERS

MOST_BUTTONS = 8


def _phrase(scanner: Scanner) -> str | None:
    """A new name: the words before the first option."""
    return words_until(scanner, lambda position: scanner.reach(position) > position)


def _opening_phrase(scanner: Scanner) -> str | None:
    start = scanner.position
    if meanings.with_its_remark(scanner):
        return scanner.typed[start : scanner.position]
    return (
        None
        if vocabulary.AS.end(scanner.folded, scanner.position) and scanner.reach(scanner.position) > scanner.position
        else _phrase(scanner)
    )


def _rounds(scanner: Scanner) -> int | None:
    """The `5` of `lasts 5`, where no unit follows."""
    count, end = values.number(scanner), scanner.position
    return count if not scanner.folded[end:].lstrip()[:1].isalpha() else None


def _reach(scanner: Scanner) -> object:
    return values.number(scanner) or values.free_word(scanner)


NAME = Option(None, _phrase, SOME_POWER, fallback=True)
FIRST = Option(None, _opening_phrase, Term("placeholder in help", "NAME"), first=True)
_LATER = Option(None, _phrase, fallback=True)
"""An Edge's name after `as NAME`, or a condition after its numbers."""
DAMAGE = Option(words.ON_DAMAGE, values.unspaced_dice, "2d6")
LASTS = flag(Words("savage option, of a power", "lasts, lasting, duration"))
ROUNDS = Option(spans.ROUNDS, values.number, "3", either_way=True)
_LASTS_FOR = Option(LASTS.words, _rounds)
_RANGE = Option(Words("savage option", "range, distance"), _reach)
"""It is the table's to judge."""
OFF = flag(vocabulary.OFF)
DISCARD = Words("command", "remove edge, remove hindrance")


class Defining(NamedTuple):
    """With no `entry` it is forgotten if `off`, and otherwise shown. With no `name` all are listed."""

    name: str | None = None
    entry: OwnPower | OwnEdge | None = None
    off: bool = False


def _seen(scene: Scene) -> Library:
    """The library less whatever this reply may not tell of."""
    return Library(scene.table.campaign, screened=scene.state.screened)


def _read_power(scene: Scene, args: Args) -> Defining:
    if not args.given:
        return Defining()
    library, typed = library_of(scene), args.get(NAME, "")
    name = names.existing(fields.id_of(typed, content_words.POWERS), library.nameable(OWN_POWERS, typed))
    old, lasts = power_called(library, name), any(each in args for each in (LASTS, _LASTS_FOR, ROUNDS, SPAN))
    if name and actors.ACTOR in args:
        raise _on_a_sheet(scene, args, Pick(Sort.POWER, name), content_words.name_of(scene.t, name))
    if name and len(args.given) == 1 and power_called(_seen(scene), name):
        return Defining(name)
    cost = cost_of(args) if COST in args or IN_POINTS in args else old.cost if old else None
    if not (name and args.given[1:]) or (cost is None and OFF not in args) or (ROUNDS in args and SPAN in args):
        text = N_("A power needs a name and its cost.\nLike this: `/power flame cost 2 damage 2d6`")
        raise Complaint(Kind.SYNTAX, text, buttons=_take_it(scene, Pick(Sort.POWER, name)) if name else [])
    scene.table.require_gm(scene.sender)
    if OFF in args or cost is None:
        return Defining(name, off=True)
    seconds = spans.seconds(args)
    calendar.require_span(seconds)
    rounds = args.get(ROUNDS, args.get(_LASTS_FOR, 0 if SPAN in args else POWER_ROUNDS))
    if not (rounds or seconds):
        raise RuleError(SavageReason.AT_LEAST_ONE)
    own = library.named(OWN_POWERS, name) or OwnPower(cost)
    own = replace(own, cost=cost, damage=str(args.get(DAMAGE) or own.damage))
    return Defining(name, replace(own, rounds=rounds, seconds=seconds) if lasts else own)


def _define(ctx: Context, intent: Defining, kind: Shelved[Any]) -> Defining:
    if intent.name and intent.off:
        library_of(ctx).drop(kind, intent.name)
    elif intent.name and intent.entry:
        library_of(ctx).put(kind, intent.name, intent.entry)
    return intent


def _duration_text(t: Translator, power: Power) -> str:
    if power.lasts is None:
        return ""
    until, length = power.lasts
    return spans.text(t, length) if until is Until.TIME else t.plural("{n} round", "{n} rounds", length)


def _described(t: Translator, power: Power) -> str:
    dice = power.damage and t.say("Damage {dice}", dice=notation(t, parse_expression(power.damage)))
    return dotted(t.option(words.COST, _cost_text(power)), dice, _duration_text(t, power))


def _cost_text(power: Power) -> str:
    return "?" if power.cost is None else str(power.cost)


def _listed(view: View) -> Reply:
    """The sender's own come first, then the table's, and then the rest of the game's by name and cost alone."""
    t, library, sheet = view.t, _seen(view), view.state.active_of(view.sender)
    first = [*(sheet.powers if sheet else ()), *library.names(OWN_POWERS)]
    known = {power.id: power for name in first if (power := power_called(library, name))}
    lines: list[Line] = [conditions.named(content_words.name_of(t, id), _described(t, known[id])) for id in known]
    rest = {id: power for id, power in POWERS.items() if id not in known}
    lines.append(faint(dotted(*sorted(f"{content_words.name_of(t, id)} {_cost_text(rest[id])}" for id in rest))))
    own = [power.id for name in (sheet.powers if sheet else ()) if (power := power_called(library, name))]
    offers = [_cast_it(view, id) for id in own[:MOST_BUTTONS]]
    return Reply(
        headline=f"✨ {t.say(Term('savage', 'Powers'))}",
        body=tuple(lines),
        buttons=rows(offers),
        result={"powers": {id: power.cost for id, power in (known | rest).items()}},
    )


def _cast_it(view: View, power: str) -> Button:
    return view.button(f"✨ {content_words.name_of(view.t, power)}", words.CAST, terms.power_word(view.t, power))


def _afterwards(view: View, done: Defining) -> list[Button | None]:
    made = reveal_button(view, done.name) if done.entry and done.name else None
    return [made, undo(view) if done.entry or done.off else None]


def _show_power(view: View, done: Defining) -> Reply:
    t, listed = view.t, _listed(view)
    if done.name is None:
        return listed
    power = power_called(_seen(view), done.name)
    what = _described(t, power) if power else t.say("no longer a power here")
    offers = [*_take_it(view, Pick(Sort.POWER, power.id)), _cast_it(view, power.id)] if power else []
    return Reply(
        headline=f"✨ {content_words.name_of(t, done.name)}: {what}",
        body=(faint(t.say("I keep no range: the table judges it.")),) if _RANGE in view.args else (),
        buttons=rows([*offers, *_afterwards(view, done)]),
        result=listed.result,
    )


def _read_edge(scene: Scene, args: Args) -> Defining:
    if not args.given:
        return Defining()
    library, typed = library_of(scene), args.get(FIRST) or args.get(_LATER, "")
    name = next(
        (each for each in library.nameable(OWN_EDGES, typed) if meanings.key(each) == meanings.key(typed)), typed
    )
    t, id = scene.t, meanings.edge(name)
    if FIRST in args and (rest := given_for(args, _LATER)):
        always = instead(args, rest, "", t.say("Always"))
        text = N_("I can't tell when “{text}” holds. Let the Edge count always, or add its number to a roll by hand.")
        raise ask(text, [always], text=rest.value)
    pick = Pick(Sort.HINDRANCE if hindrances.worth(id) else Sort.EDGE, id)
    if name and (actors.ACTOR in args or args.words is DISCARD):
        raise _on_a_sheet(scene, args, pick._replace(on=args.words is not DISCARD), name)
    if id in ALWAYS_ON:
        known = content_words.EDGES[id]
        offers = [*_take_it(scene, pick), scene.button(t.say("What it does"), vocabulary.RULE, known)]
        raise Complaint(Kind.RULE, "I know {edge} already, and it applies by itself.", edge=known, buttons=offers)
    if len(args.given) == 1 and name in _seen(scene).names(OWN_EDGES):
        return Defining(name)
    changes = EFFECTS.rows_of(scene, args)
    if not name or bool(changes) == (OFF in args):
        offer = _take_it(scene, pick) if name else []
        if offer and len(args.given) == 1 and not scene.is_gm:
            raise ask(N_("Put “{name}” on the sheet?"), offer, name=name)
        text = N_("An Edge needs a name, and a number for what it changes.\nLike this: `/edge Swamp Born +2 survival`")
        raise Complaint(Kind.SYNTAX, text, buttons=offer)
    scene.table.require_gm(scene.sender)
    return Defining(name, off=True) if OFF in args else Defining(name, OwnEdge(tuple(changes)))


def _on_a_sheet(scene: Scene, args: Args, pick: Pick, label: str) -> Complaint:
    whose = args.get(actors.ACTOR) or actors.subjects(scene, args, scene.table.savage)[0].name
    command = vocabulary.NPC if scene.state.named(whose)[0].owner is None else vocabulary.CHAR
    offer = scene.button(whose, command, names.quoted(whose), *pick.typed())
    return ask(N_("Put “{name}” on the sheet?") if pick.on else N_("Take “{name}” off the sheet?"), [offer], name=label)


def _take_it(scene: Scene, pick: Pick) -> list[Button]:
    """For the sender's own hero, who lacks it: for what an Advance has left to spend, or for nothing."""
    t, own, is_a_power = scene.t, scene.table.savage.active_of(scene.sender), pick.sort is Sort.POWER
    if own is None or scene.state.screened or (pick.id in own.known_powers if is_a_power else gains.has(own, pick.id)):
        return []
    due = own.growth.powers_due if is_a_power else pick.sort is Sort.EDGE and own.growth.due
    bought = [scene.button(f"⭐ {t.say('For an Advance')}", ADVANCE, *pick.typed())] if due else []
    return [*bought, scene.button(t.say("Add to my sheet"), vocabulary.CHAR, *pick.typed())]


def _show_edge(view: View, done: Defining) -> Reply:
    t, library = view.t, _seen(view)
    known = {name: edge for name in library.names(OWN_EDGES) if (edge := library.find(OWN_EDGES, name))}
    texts = {name: EFFECTS.text(t, Held(OWN, label=name, rows=edge.rows)) for name, edge in known.items()}
    result = {"edges": list(known)}
    if done.name is None:
        hint = t.line("Make one like this: `/edge Swamp Born +2 survival`\nThose that I know: `/rule edges`")
        body = (*map(plain, texts.values()), *split_lines(hint))
        return Reply(headline=t.say("This campaign's own Edges: {count}", count=len(known)), body=body, result=result)
    if done.name not in texts:
        headline = f"{done.name}: {t.say('no longer changes anything')}"
        return Reply(headline=headline, buttons=rows([undo(view)]), result=result)
    return Reply(
        headline=f"⭐ {texts[done.name]}",
        body=(faint(t.say("It applies to every sheet that has this name.")),),
        buttons=rows([*_take_it(view, Pick(Sort.EDGE, done.name)), *_afterwards(view, done)]),
        result=result,
    )


POWER = Command(
    words=Words("command", "power, powers"),
    keywords=Words("keywords", "spell list, my spells, custom power, new spell, homebrew power"),
    run=Action(_read_power, partial(_define, kind=OWN_POWERS), _show_power),
    summary=N_("List the powers, or make one of your own"),
    examples=(N_("/power"), N_("/power flame cost 2 damage 2d6"), N_("/power haste cost 2 lasts")),
    options=(NAME, COST, IN_POINTS, DAMAGE, LASTS, _LASTS_FOR, ROUNDS, SPAN, _RANGE, OFF, actors.ACTOR),
    refusals=OWN_REFUSALS,
)
EDGE = Command(
    words=Words("command", "edge, edges"),
    run=Action(_read_edge, partial(_define, kind=OWN_EDGES), _show_edge),
    also=(DISCARD,),
    summary=N_("Make an Edge of your own, for every sheet that has its name"),
    examples=(N_("/edge Swamp Born +2 survival"), N_("/edge")),
    options=(FIRST, _LATER, EFFECTS.row, actors.MODIFIER, OFF, actors.ACTOR),
    keywords=Words("keywords", "custom edge, homebrew, own edge, racial ability, feat, perk, new hindrance"),
)
