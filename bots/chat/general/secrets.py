"""`/secret`, `/blind` and `/peek`. A secret is rolled on a copy of the table with dice that the log never sees."""

import re

from bots.chat.dispatch.context import ChatContext
from bots.chat.general.wrapping import inside, wrapped
from bots.chat.model.complaint import Complaint
from bots.chat.model.records import MAX_SECRETS, Secret
from bots.chat.model.reply import Button, Line, Reply, clip, row_text
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import DOT, MAX_CAPTION, dotted, faint, plain, rows, split_lines, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from engine.errors import Kind

_GAPS_IN_A_SENTENCE = 5
MAX_OUTCOME = 2000
SECRETS_SHOWN = 5
WHISPERED_CAPTION = 70
"""An alert is short, and the result must fit after the caption."""

WHAT = Option(None, values.rest, "1d20+5")
NUMBER = Option(None, values.number, "12")


def _ask_if_a_note(ctx: ChatContext, text: str) -> None:
    """A sentence that holds no roll is more likely a secret to be kept."""
    if text.count(" ") >= _GAPS_IN_A_SENTENCE and not re.search("[0-9]", text) and not ctx.resolve(text).start:
        t, private = ctx.t, ctx.incoming.private
        keep = Button(t.say("For the group, behind the screen"), t.command(vocabulary.SCREEN, vocabulary.NOTE, text))
        raise ask(
            N_("That command makes a secret roll. The GM's notes are written behind `/screen`."), [keep] * private
        )


def _secret(ctx: ChatContext, args: Args) -> Reply:
    t, roller, dice, outer = ctx.t, ctx.player, ctx.dice.aside(), ctx.t.command(args.words)
    if args.words is vocabulary.BLIND:
        if ctx.table.gm is None:
            raise Complaint(
                Kind.RULE, "A blind roll is for the GM's eyes, and there is no GM here.\nTake the seat: `/gm`"
            )
        roller = ""
    _ask_if_a_note(ctx, args.get(WHAT, ""))
    with inside(ctx, outer):
        command, aside, options = ctx.rehearsal(dice).read(ctx.resolve(args.get(WHAT, "")))
        rolled = command.run(aside, options) if command.rolls else None
    if rolled is None:
        raise Complaint(Kind.SYNTAX, "Only a roll or a check can be secret.")
    if not dice.thrown:
        choices = wrapped(ctx, outer, (button for row in rolled.buttons for button in row))
        raise Complaint(Kind.SYNTAX, "What shall I roll in secret?", buttons=choices)
    label, lines = str(rolled.result.get("label") or options.label), map(row_text, (*rolled.working, *rolled.body))
    details = "\n".join(line.removesuffix(DOT + label) if label else line for line in lines)
    secret = Secret(
        number=ctx.table.take_number(),
        roller=roller,
        gm=ctx.table.gm,
        caption=clip(rolled.caption or dotted(ctx.name, args.get(WHAT)), MAX_CAPTION),
        outcome=clip(f"{rolled.headline}\n{details}".strip(), MAX_OUTCOME),
        message_id=ctx.incoming.message_id,
    )
    ctx.memory.keep_secret(secret)
    result = {"secret": secret.number}
    if ctx.incoming.private:
        return Reply(body=tuple(_lines(secret)), result=result)
    peek = t.command(vocabulary.PEEK)
    readers = N_("Only the roller and the GM can read it.") if roller else N_("Only the GM can read it.")
    if secret.gm in (None, roller):
        readers = N_("Only the roller can read it.")
    return Reply(
        caption=ctx.name,
        headline=t.say("Secret roll #{number}", number=secret.number),
        body=(t.line(readers), t.line("Tap the button, or send me `{command}` in a private chat.", command=peek)),
        buttons=rows([ctx.button(t.say("Peek"), vocabulary.PEEK, secret.number)]),
        result=result,
    )


def _lines(secret: Secret) -> list[Line]:
    headline, _, details = secret.outcome.partition("\n")
    return [faint(dotted(f"#{secret.number}", secret.caption)), strong(headline), *split_lines(plain(details))]


def _peek(ctx: ChatContext, args: Args) -> Reply:
    t, reader, number = ctx.t, ctx.player, args.get(NUMBER)
    if ctx.incoming.private:
        secrets = [each for each in ctx.memory.secrets_of(reader, MAX_SECRETS) if number in (None, each.number)]
        if not secrets:
            return Reply(headline=t.say("No secret rolls for you"), body=(t.line("Like this: `/secret 1d20+5`"),))
        return Reply(body=tuple(line for each in secrets[:SECRETS_SHOWN] for line in _lines(each)))
    if not ctx.incoming.can_whisper or number is None:
        command = t.command(vocabulary.PEEK)
        return Reply(
            body=(t.line("Everyone would see it here. Send me `{command}` in a private chat.", command=command),)
        )
    secret = ctx.memory.secret(number)
    if secret is None or reader not in (secret.roller, secret.gm):
        raise Complaint(Kind.FORBIDDEN, "That secret is not for you.")
    _, *outcome = _lines(secret)
    return Reply(caption=clip(secret.caption, WHISPERED_CAPTION), body=tuple(outcome), whisper=True)


SECRET = Command(
    words=vocabulary.SECRET,
    keywords=Words("keywords", "hidden roll, private roll, secretly"),
    run=_secret,
    summary=N_("A roll that only you and the GM can read"),
    examples=(N_("/secret 1d20+5"), N_("/secret check d8")),
    options=(WHAT,),
    secret=True,
    alone=True,
)
BLIND = Command(
    words=vocabulary.BLIND,
    keywords=Words("keywords", "only the GM sees, without seeing"),
    run=_secret,
    summary=N_("A roll that the GM alone can read, and not you"),
    examples=(N_("/blind 1d20+5"), N_("/blind check d8")),
    options=(WHAT,),
    secret=True,
    alone=True,
)
PEEK = Command(
    words=vocabulary.PEEK,
    keywords=Words("keywords", "see the secret roll, show secret result"),
    run=_peek,
    summary=N_("Read your secret rolls, in a private chat"),
    examples=(N_("/peek"),),
    options=(NUMBER,),
    alone=True,
    personal=True,
)
