"""The likely next moves, as buttons: answers to hits, what follows a blow, and the turn's prompt."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import terms, words
from bots.chat.model.reply import MAX_BUTTONS, Button, Line, Reply
from bots.chat.parse.names import quoted
from bots.chat.text.layout import rows
from bots.chat.text.translator import Term, figure
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import Dealt, Defence, Hit, Sheet, State, open_blows
from engine.deadreign.defence import conscious_for
from engine.deadreign.fight import Combatant
from engine.deadreign.sheet import UNNAMED
from engine.deadreign.strike import training_with

Rows = tuple[tuple[Button, ...], ...]
MAX_ANSWER_ROWS = 6
MAX_FOLLOW_UPS = 4
MAX_ENEMY_BUTTONS = 30
STRIKE_MARK, SHOT_MARK = "⚔", "🔫"
DEFENCE_WORDS = {
    Defence.PARRY: words.PARRY,
    Defence.DODGE: words.DODGE,
    Defence.ENTANGLE: words.ENTANGLE,
    Defence.TAKE: words.TAKE,
}
_KINDS_OF_SHOT: tuple[tuple[Term, tuple[Words, ...], bool], ...] = (
    (Term("deadreign", "Aimed Shot (2)"), (words.AIMED,), False),
    (Term("deadreign", "Aimed, head (3)"), (words.AIMED, words.HEAD), True),
    (Term("deadreign", "Burst (1)"), (words.BURST,), False),
    (Term("deadreign", "Quick, head (2)"), (words.HEAD,), True),
    (Term("deadreign", "Wild (1)"), (words.WILD,), False),
    (Term("deadreign", "Point-blank (1)"), (words.POINT_BLANK,), False),
    (Term("deadreign", "Point-blank, head (2)"), (words.POINT_BLANK, words.HEAD), False),
)
"""Each kind's label with its cost, its options, and whether it needs Modern W.P. The likeliest come first."""


def strike_word(ctx: Context) -> Words:
    """The everyday word belongs to the chat's own game."""
    return vocabulary.ATTACK if ctx.playing is ctx.game_id else words.STRIKE


def turn_number(ctx: Context) -> int | None:
    fight = ctx.table.deadreign.fight
    return fight.number if fight else None


def clock_number(ctx: Context) -> int:
    """Ties a button to the present time, so that a second tap passes no more."""
    return ctx.table.deadreign.clock + 1


def answer_buttons(ctx: Context, hit: Hit, *, named: bool = False) -> list[Button]:
    """The defences that the rules allow against a hit."""
    state = ctx.table.deadreign
    allowed = [Defence.DODGE] if hit.harm.gun else [Defence.PARRY, Defence.DODGE, Defence.ENTANGLE]
    if hit.sneak or (hit.target and not conscious_for(state, state.get(hit.target), hit)):
        allowed = []
    prefix = f"{hit.target}: " if named else ""
    return [
        ctx.button(prefix + ctx.t.say(terms.DEFENCES[how]), DEFENCE_WORDS[how], reference=hit.number)
        for how in (*allowed, *([Defence.TAKE] if hit.target else []))
    ]


def _answer_rows(ctx: Context, fresh: Sequence[Hit], subject: str | None) -> Rows:
    """For each target, the oldest hit: among those just made, if there are any."""
    oldest: dict[str, Hit] = {}
    for hit in (*fresh, *ctx.table.deadreign.waiting):
        oldest.setdefault(hit.target, hit)
    named = list(oldest) != [subject]
    groups = (answer_buttons(ctx, hit, named=named) for hit in list(oldest.values())[:MAX_ANSWER_ROWS])
    return tuple(row for buttons in groups for row in rows(buttons))


def waiting_lines(ctx: Context) -> list[Line]:
    totals: dict[str, list[str]] = {}
    for hit in ctx.table.deadreign.waiting:
        totals.setdefault(hit.target, []).append(figure(hit.total))
    return [
        ctx.t.line("🛡 *{name}* to answer To Strike {totals}", name=name, totals=", ".join(each))
        for name, each in totals.items()
    ]


def impact_button(
    ctx: Context, sheet: Sheet, among: Container[int] | None = None, *, named: bool = False
) -> Button | None:
    """For the sheet's oldest open blow, or the oldest among those numbers."""
    blows = (blow for blow in open_blows(ctx.table.deadreign, sheet) if blow.total is not None)
    blow = next((each for each in blows if among is None or each.number in among), None)
    label = (f"{sheet.name}: " if named else "") + ctx.t.say(terms.IMPACT)
    return ctx.button(label, words.IMPACT, reference=blow.number) if blow else None


def pull_button(ctx: Context, sheet: Sheet, blade: str) -> Button:
    name = ctx.t.say("the blade") if blade == UNNAMED else blade
    weapon = quoted(blade) if sheet.find_weapon(blade) else None
    return ctx.button(ctx.t.say("Pull out {weapon}", weapon=name), words.UNSTICK, weapon, *naming.acting_as(sheet))


def rescue_button(ctx: Context, sheet: Sheet) -> Button | None:
    if sheet.state is State.COMA and not sheet.now.retry:
        return ctx.button(ctx.t.say("Stabilise {name}", name=sheet.name), words.COMA, quoted(sheet.name))
    if sheet.now.bleeding:
        return ctx.button(ctx.t.say("Bandage {name}", name=sheet.name), words.BANDAGE, quoted(sheet.name))
    return None


def rescue_buttons(ctx: Context) -> list[Button]:
    """For the players' characters who are dying or bleeding."""
    return [*filter(None, (rescue_button(ctx, each) for each in ctx.table.deadreign.heroes()))][:MAX_FOLLOW_UPS]


def follow_ups(ctx: Context, dealt: Iterable[Dealt]) -> list[Button]:
    """Rolling with a blow, saving one who fell to it, and freeing a blade."""
    state, blows = ctx.table.deadreign, list(dealt)
    hurt = {each.changed.sheet.name: each.changed.sheet for each in blows if each.changed and each.changed.sheet.owner}
    numbers = {each.number for each in blows}
    buttons = [impact_button(ctx, sheet, numbers, named=len(hurt) > 1) for sheet in hurt.values()]
    buttons += [rescue_button(ctx, sheet) for sheet in hurt.values() if sheet.state is State.COMA]
    for each in blows:
        if each.stuck and (wielder := state.find(each.attacker)):
            buttons.append(pull_button(ctx, wielder, each.harm.weapon or UNNAMED))
    return [*dict.fromkeys(filter(None, buttons))][:MAX_FOLLOW_UPS]


def enemies_of(ctx: Context, sheet: Sheet) -> list[Sheet]:
    """Those who stand on the other side: in the fight, if there is one."""
    state = ctx.table.deadreign
    others = state.cast() if sheet.owner else state.heroes()
    able = (each for each in others if each.standing and each.hp is not None)
    return [*islice((each for each in able if state.fight is None or state.fight.find(each.name)), MAX_ENEMY_BUTTONS)]


def likely_target(ctx: Context, sheet: Sheet) -> Sheet | None:
    """The last target if it still stands, or else the only enemy."""
    combatant, enemies = ctx.table.deadreign.combatant(sheet.name), enemies_of(ctx, sheet)
    last = next((each for each in enemies if combatant and each.name == combatant.target), None)
    return last or (enemies[0] if len(enemies) == 1 else None)


def attack_button(
    ctx: Context, label: str, verb: Words, attacker: Sheet, target: Sheet | None, *options: str | Words | None
) -> Button:
    aim = (vocabulary.VS, quoted(target.name)) if target else ()
    return ctx.button(label, verb, *options, *aim, *naming.acting_as(attacker), reference=turn_number(ctx))


def shot_buttons(ctx: Context, shooter: Sheet, target: Sheet | None, weapon: str | None = None) -> list[Button]:
    """The kinds of shot that this shooter may make, with what each costs."""
    gun = next((each for each in shooter.weapons if each.gun and weapon in (None, each.name)), None)
    trained, at_a_zombie = training_with(shooter, gun) is not None, target is not None and target.zombie
    return [
        attack_button(ctx, ctx.t.say(label), words.SHOOT, shooter, target, weapon and quoted(weapon), *options)
        for label, options, needs_training in _KINDS_OF_SHOT
        if (trained or not needs_training) and (at_a_zombie or words.POINT_BLANK not in options)
    ]


def _attack_rows(ctx: Context, sheet: Sheet) -> Rows:
    t, state, enemies = ctx.t, ctx.table.deadreign, enemies_of(ctx, sheet)
    if state.find(sheet.name) is None or not enemies:
        strike = attack_button(ctx, t.say(terms.TO_STRIKE), strike_word(ctx), sheet, None)
        return rows([strike, attack_button(ctx, t.say(terms.SHOT), words.SHOOT, sheet, None, words.SINGLE)])
    free = [each for each in sheet.weapons if each.name not in sheet.stuck]
    shoots = bool(free) and free[0].gun
    verb = words.SHOOT if shoots else strike_word(ctx) if free or not sheet.weapons else words.PUNCH
    mark = SHOT_MARK if shoots else STRIKE_MARK
    targets = [attack_button(ctx, f"{mark} {each.name}", verb, sheet, each) for each in enemies]
    others: list[Button] = []
    if any(each.gun for each in free):
        others.append(attack_button(ctx, t.say("Kinds of shot…"), words.SHOOT, sheet, None, words.CHOOSE))
    if shoots and (blade := next((each for each in free if not each.gun), None)):
        others.append(attack_button(ctx, f"{STRIKE_MARK} {blade.name}…", strike_word(ctx), sheet, None, words.CHOOSE))
    able = [each for each in state.called(sheet.group or "") if each.standing and state.attacks_left(each)]
    if sheet.group and able[1:]:
        label, everyone = t.say("All {group} attack", group=sheet.group), (vocabulary.VS, vocabulary.ALL)
        others.append(
            ctx.button(label, verb, *everyone, vocabulary.AS, quoted(sheet.group), reference=turn_number(ctx))
        )
    return (*rows(targets, 3), *rows(others))


def _one_side_is_left(ctx: Context) -> bool:
    state = ctx.table.deadreign
    fighting = {each.name for each in state.the_fight().combatants}
    sheets = [each for each in state.characters if each.name in fighting]
    sides = {each.owner is None for each in sheets}
    standing = {each.owner is None for each in sheets if each.standing}
    return len(sheets) == len(fighting) and len(standing) < len(sides)


def _turn(ctx: Context, turn: Combatant | None) -> tuple[Line, Rows]:
    t, state, number = ctx.t, ctx.table.deadreign, turn_number(ctx)
    end = ctx.button(t.say("End the fight"), vocabulary.END, reference=number)
    again = ctx.button(t.say("New round"), vocabulary.ROUND, reference=number)
    if _one_side_is_left(ctx):
        return t.line("One side has nobody left standing."), rows([end, again])
    if turn is None:
        return t.line("Everyone's attacks are spent."), rows([again, end])
    sheet = state.sheet_or_blank(turn.name)
    left = t.plural("{n} attack left", "{n} attacks left", turn.left)
    other = ctx.button(t.say("Other action"), vocabulary.NEXT, quoted(turn.name), reference=number)
    last = rows([*(pull_button(ctx, sheet, blade) for blade in sheet.stuck), other])
    return t.line("▶ *{name}* · {left}", name=turn.name, left=left), (*_attack_rows(ctx, sheet), *last)


def prompted(
    ctx: Context,
    reply: Reply,
    *,
    first: Iterable[Button | None] = (),
    fresh: Sequence[Hit] = (),
    subject: str | None = None,
    last: Rows = (),
) -> Reply:
    """The reply, with what the table is waiting for and the buttons for it.

    `fresh` are hits that this reply tells of, and `subject` is whom it is about. Their answers are all that is offered
    until they come, though nobody has to wait for them.
    """
    state = ctx.table.deadreign
    own = rows(first)
    lines, buttons = waiting_lines(ctx), [*_answer_rows(ctx, fresh, subject), *own, *reply.buttons]
    if state.fight and not (fresh or (subject and state.hits_on(subject))):
        line, turn_rows = _turn(ctx, state.on_turn())
        lines.append(line)
        buttons += (*turn_rows, *last)
    seen: set[Button] = set()
    unique = []
    for row in buttons:
        unique.append(tuple(button for button in row if button not in seen and len(seen) < MAX_BUTTONS))
        seen.update(row)
    return replace(reply, body=(*reply.body, *lines), buttons=tuple(filter(None, unique)))
