"""`/throw`, which with a grenade is only a To Strike: whom a blast reaches is the GM's to say (D36)."""

from dataclasses import dataclass, replace

from bots.chat.games.deadreign import attack_options, buttons, options, targets, terms
from bots.chat.games.deadreign.actors import ACTORS, attackers
from bots.chat.games.deadreign.commands.attacks import ATTACK, Assault, Assaulted, attack_odds
from bots.chat.games.deadreign.render import headlines
from bots.chat.games.deadreign.render.checks import judged, verdict_odds, verdict_reply
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Bonus, Check, Sheet
from engine.deadreign.weapons import lob, lob_check
from engine.projection import shown

USUAL_DICE = (2, 3, 4, 5)
_EXPLOSIVES = (
    Words("deadreign option", "grenade, hand grenade, bomb, dynamite"),
    Words("deadreign option", "molotov, molotov cocktail, firebomb"),
)
EXPLOSIVES = tuple(flag(each, slot=_EXPLOSIVES) for each in _EXPLOSIVES)
_AT = (targets.TARGET, targets.PLAIN_TARGET)


@dataclass(frozen=True, slots=True)
class Blast:
    thrower: Sheet
    bonus: Bonus
    thing: str | None
    """The gear that it uses up."""


@dataclass(frozen=True, slots=True)
class Lobbed:
    roll: tuple[Sheet, Check]
    thing: str | None


shown(Lobbed, thing=lambda lobbed, sight: None if sight.hides(lobbed.roll[0]) else lobbed.thing)


def _kind(text: str) -> Words | None:
    """That of the longest word in it, since one kind's word may begin another's."""
    found = ((len(at[0]), each) for each in _EXPLOSIVES if (at := each.pattern.search(fold(text))))
    return max(found, key=lambda pair: pair[0], default=(0, None))[1]


def _thrown(args: Args) -> Words | None:
    return next((each.words for each in EXPLOSIVES if each in args), _kind(args.scanner.typed[: args.scanner.start]))


def _read(scene: Scene, args: Args) -> Assault | Blast:
    if _thrown(args) is None:
        return ATTACK.read(scene, args)
    known = (*EXPLOSIVES, *targets.OPTIONS, *ACTORS, *options.BONUSES, attack_options.DICE, attack_options.MANNER)
    if odd := next((each for each in args.given if each.option not in (*known, *targets.ZOMBIES)), None):
        rest = Button(scene.t.say("Just throw it"), args.scanner.retyped(odd.opening, odd.end, ""))
        raise ask(N_("A blast takes only its dice, a bonus and a target."), [rest])
    if attack_options.DICE not in args:
        usual = (scene.t.dice(6, count) for count in USUAL_DICE)
        raise ask(N_("What is its damage?"), (retyped(args, each, each) for each in usual))
    sheet = attackers(scene, args)[0]
    return Blast(sheet, options.bonus(args), next((name for name in sheet.gear if _kind(name) is _thrown(args)), None))


def _play(ctx: Context, intent: Assault | Blast) -> Assault | Assaulted | Lobbed:
    if isinstance(intent, Assault):
        return ATTACK.play(ctx, intent)
    return Lobbed((intent.thrower, lob(ctx.table, intent.thrower, intent.thing, ctx.dice, intent.bonus)), intent.thing)


def _show(view: View, outcome: Assault | Assaulted | Lobbed) -> Reply:
    if not isinstance(outcome, Lobbed):
        return ATTACK.show(view, outcome)
    t, (sheet, check), thing, kind = view.t, outcome.roll, outcome.thing, _thrown(view.args)
    dice = notation(t, view.args.all(attack_options.DICE)[0])
    blasts = buttons.blast_buttons(view, dice, [name for option in _AT for name in view.args.all(option)])
    left = f"{thing} {sheet.gear.get(thing, 0) + 1} → {sheet.gear.get(thing, 0)}" if thing else None
    note = t.line("The GM says whom the blast catches, and deals {dice}.", dice=dice)
    reply = verdict_reply(
        view,
        dotted(left or (t.word(kind) if kind else None), t.say(terms.TO_STRIKE)),
        [judged(view, sheet, check)],
        failure=t.say("Miss"),
        notes=[note] if check.success else [],
    )
    hit = dotted(f"{headlines.HIT} {terms.name_of(view, sheet)}", t.say("Hit")) if check.success else reply.headline
    return replace(reply, headline=hit, buttons=(*rows(blasts if check.success else ()), *reply.buttons))


def _odds(ctx: Context, intent: Assault | Blast) -> Reply:
    if isinstance(intent, Assault):
        return attack_odds(ctx, intent)
    what = ctx.t.say(terms.TO_STRIKE)
    return verdict_odds(ctx, what, [intent.thrower], lambda sheet, dice: lob_check(sheet, dice, intent.bonus).success)


THROW = Command(
    words=vocabulary.THROW,
    keywords=Words("keywords", "toss, hurl, lob, grenade, molotov"),
    run=Action(_read, _play, _show, odds=_odds),
    summary=N_("Throw a weapon, which then has to be picked up"),
    examples=(N_("/throw machete vs Zed1"), N_("/throw 1d4 vs Zed2"), N_("/throw grenade 4d6 vs Zed")),
    options=(*attack_options.STRIKE_OPTIONS, *EXPLOSIVES),
    rolls=True,
)
