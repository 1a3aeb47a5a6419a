"""Who makes an attack, and at whom."""

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import attack_options as options
from bots.chat.games.deadreign import buttons as moves
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.options import Args
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import Attack, Sheet, blank
from engine.errors import Kind


def attackers(ctx: Context, args: Args) -> list[Sheet]:
    """As `naming.actors`. A bare name's turn is played by the GM, or by a sender who has nobody else to play."""
    state = ctx.table.deadreign
    turn = state.on_turn()
    bare_turn = [blank(turn.name)] if turn and state.find(turn.name) is None else []
    if bare_turn and naming.is_gm(ctx) and not naming.who_as_typed(args):
        return bare_turn
    if found := naming.actors(ctx, args, turn):
        return found
    own = naming.stand_in(ctx)
    return [own] if own.name else bare_turn or [own]


def named_targets(ctx: Context, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    state, combatant = ctx.table.deadreign, ctx.table.deadreign.combatant(sheets[0].name)
    if options.EVERY_ENEMY in args:
        if enemies := moves.enemies_of(ctx, sheets[0]):
            return enemies
        raise Complaint(Kind.NOT_FOUND, "Nobody is standing on the other side.")
    found: list[Sheet] = []
    for option in (options.TARGET, options.PLAIN_TARGET):
        for name in dict.fromkeys(args.all(option)):
            members = state.named(name)
            standing = [each for each in members if each.standing]
            last = [each for each in standing if combatant and each.name == combatant.target]
            found += (standing or members[:1]) if sheets[1:] else last or [cast.single(args, option, members)]
    return found


def aim(ctx: Context, args: Args, sheets: list[Sheet]) -> tuple[list[Sheet], Attack]:
    """The targets and the attack: at those named, or else at the last target. One with no sheet is not listed."""
    state = ctx.table.deadreign
    described = options.AR in args or options.NAR in args
    named, bare = named_targets(ctx, args, sheets), options.bare_target(args)
    if named and described:
        raise Complaint(Kind.SYNTAX, "A named target has its A.R. on its sheet.\nLeave out the name or the A.R.")
    if (named[1:] and not sheets[1:]) or (named and bare):
        raise Complaint(Kind.RULE, "One attack has one target.\nOnly a group can spread its attacks.")
    combatant = state.combatant(sheets[0].name)
    if combatant and combatant.target and not (named or bare or args.reference):
        if (last := state.find(combatant.target)) is None:
            bare = combatant.target
        elif not described and (last.zombie or not options.at_a_zombie(ctx, args, "")):
            named = _again(ctx, args, sheets[0], last)
    return named, options.declared(ctx, args, sheets[0], bare)


def _again(ctx: Context, args: Args, sheet: Sheet, last: Sheet) -> list[Sheet]:
    """The last target. If it has fallen, the attacker is asked for the next."""
    if last.standing:
        return [last]
    if not ctx.table.deadreign.attacks_left(sheet) or not (enemies := moves.enemies_of(ctx, sheet)):
        return []
    line = args.scanner.typed.partition("#")[0].strip()
    commands = {each.name: f"/{line} {ctx.t.word(vocabulary.VS)} {names.quoted(each.name)}" for each in enemies}
    buttons = [Button(name, command) for name, command in commands.items()]
    raise Complaint(Kind.NOT_FOUND, "{name} is down already.\nWho is next?", name=last.name, buttons=buttons)
