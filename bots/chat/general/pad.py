"""`/pad`. All of a pad's state is in its buttons' commands, so two players never share a choice."""

from collections.abc import Sequence

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import MODIFIER, modifier
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE, page_of

DICE = ((1, 4), (1, 6), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100), (2, 6))
STEPS = (-4, -2, 2, 4)
KEYS_A_PAGE = 12
SAVED_IN_FRONT = 3
SHORT_LABEL = 11


def _pad(ctx: ChatContext, args: Args) -> Reply:
    t, chosen = ctx.t, modifier(args)
    bonus = f"{chosen:+}" if chosen else ""
    written = (t.dice(sides, count) for count, sides in DICE)
    dice = (ctx.button(text, vocabulary.ROLL, text + bonus) for text in written)
    saved = [Button(f"★ {name}", f"/{name}") for name in ctx.shortcuts]
    page = args.get(PAGE, 1)
    keys, next_page = page_of([*saved[:SAVED_IN_FRONT], *ctx.game.pad(ctx), *saved[SAVED_IN_FRONT:]], page, KEYS_A_PAGE)
    stay = page if page > 1 else None
    steps = (
        ctx.button(f"✓ {signed(step)}", vocabulary.PAD, stay)
        if step == chosen
        else ctx.button(signed(step), vocabulary.PAD, stay, f"{step:+}")
        for step in STEPS
    )
    more = ctx.button(t.say("More…"), vocabulary.PAD, next_page, bonus) if next_page else None
    hero = ctx.state.active_of(ctx.sender)
    return Reply(
        caption=dotted(hero.name if hero else ctx.name, t.say(ctx.game.title)),
        headline=t.say("Roll with {modifier}", modifier=signed(chosen)) if chosen else t.say("Tap to roll"),
        body=() if chosen else (faint(t.say("For a bonus or a penalty, tap that first.")),),
        buttons=(
            *rows(dice, 4),
            *rows(steps, 4),
            *rows([*(Button(key.label, f"{key.command} {bonus}".strip()) for key in keys), more], _width(keys)),
        ),
        panel=True,
    )


def _width(keys: Sequence[Button]) -> int:
    return 3 if all(len(key.label) <= SHORT_LABEL for key in keys) else 2


PAD = Command(
    words=vocabulary.PAD,
    keywords=Words("keywords", "buttons, keyboard, keypad, dice tray, menu"),
    run=_pad,
    summary=N_("Roll by tapping"),
    examples=(N_("/pad"), N_("/pad +2")),
    options=(MODIFIER, PAGE),
    menu=True,
)
