"""`/impact`."""

from dataclasses import dataclass, replace

from bots.chat.games.deadreign import answer_buttons, buttons, options, terms, words
from bots.chat.games.deadreign.actors import ACTORS, DEFENDER, answerer, answerers
from bots.chat.games.deadreign.narration import NARRATION, noted
from bots.chat.games.deadreign.render import bodies, headlines, rolls
from bots.chat.games.deadreign.render.checks import judged, verdict_odds
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import controlled
from bots.chat.toolkit.buttons import fix
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Bonus, Finisher, Impact, Knack, LooseHit, Sheet, Why, open_blows, roll_with_impact
from engine.deadreign.body import Blow
from engine.deadreign.defence import impact_check
from engine.errors import RuleError


@dataclass(frozen=True, slots=True)
class Softening:
    sheet: Sheet
    blow: Blow | LooseHit | None
    total: int
    bonus: Bonus


def _read(scene: Scene, args: Args) -> Softening:
    """`vs 15` supplies the total that plain damage lacks."""
    state, total, bonus = scene.table.deadreign, args.get(options.TO_STRIKE), options.bonus(args)
    sheets = answerers(scene, args) if args.reference is None else state.characters
    blows = [(sheet, blow) for sheet in sheets if sheet.name in state.ledgers for blow in open_blows(state, sheet)]
    for sheet, blow in sorted(blows, key=lambda pair: pair[1].number):
        against = total if blow.total is None else blow.total
        if against is not None and total in (None, against) and args.reference in (None, blow.number):
            return Softening(controlled(scene, [sheet])[0], blow, against, bonus)
    for hit in state.loose_hits():
        if not hit.rolled_with and total in (None, hit.total) and args.reference in (None, hit.number):
            return Softening(answerer(scene, args, hit), hit, hit.total, bonus)
    args.expect(None)
    if total is None:
        raise RuleError(Why.NO_TOTAL if blows else Why.NO_BLOW)
    return Softening(answerer(scene, args, None), None, total, bonus)


def _play(ctx: Context, intent: Softening) -> Impact:
    return roll_with_impact(ctx.table, intent.sheet, intent.blow, intent.total, ctx.dice, bonus=intent.bonus)


def _effect(t: Translator, impact: Impact) -> Line:
    if not impact.check.success:
        return t.line("The blow is felt in full.")
    if impact.finisher is Finisher.KNOCKOUT:
        return t.line("Still double damage, but no knockout.")
    if impact.finisher is Finisher.DEATH_BLOW:
        return t.line("It costs half the S.D.C. that was left, or half the H.P. if that was under 12.")
    if impact.amounts:
        return t.line("Half damage: {before} → *{after}*", before=impact.amounts[0], after=impact.amounts[1])
    return t.line("The damage is halved.")


def _show(view: View, impact: Impact) -> Reply:
    t, sheet, success = view.t, impact.roller, impact.check.success
    verdict = judged(view, sheet, impact.check, t.say(terms.TO_STRIKE))
    word = t.say("Softened!") if success else t.say("Not softened")
    reply = headlines.told(
        view,
        headlines.Headline(
            headlines.PASSED if success else headlines.FAILED,
            dotted(terms.name_of(view, sheet), word),
            Tone.GOOD if success else Tone.BAD,
        ),
        [impact.changed if success else None],
        caption=dotted(t.say(terms.IMPACT), None if success else bodies.left_text(view, sheet), noted(view)),
        working=[verdict.line, _effect(t, impact)],
        result={**verdict.result, **({"damage": impact.amounts[1]} if impact.amounts else {})},
    )
    reply = replace(reply, figures=(rolls.figure_of(view, sheet, impact.check.roll),))
    first = [answer_buttons.impact_button(view, sheet), buttons.rescue_button(view, sheet)]
    return buttons.prompted(view, reply, first=first, subject=sheet.name, last=[fix(view)])


def _odds(ctx: Context, intent: Softening) -> Reply:
    t, total, bonus = ctx.t, intent.total, intent.bonus
    what = dotted(t.say(terms.IMPACT), f"{t.say(terms.TO_STRIKE)} {total}")
    formula = terms.formula(t, intent.sheet.adds(Knack.IMPACT, bonus))
    return verdict_odds(
        ctx, what, [intent.sheet], lambda sheet, dice: impact_check(sheet, total, dice, bonus=bonus).success, formula
    )


IMPACT = Command(
    words=words.IMPACT,
    keywords=Words("keywords", "soften, tumble, halve the damage"),
    run=Action(_read, _play, _show, odds=_odds),
    summary=N_("Roll with a blunt blow to halve its damage"),
    examples=(N_("/impact +2 vs 15"),),
    options=(*options.BONUSES, options.TO_STRIKE, *ACTORS, DEFENDER, NARRATION),
    rolls=True,
    answers=True,
)
