"""Inline mode: `@bot 2d6` in any chat.

A query only offers a message that is not rolled yet, so nobody can fish for a result. The roll is made once the
message is sent, when Telegram reports the choice or its author taps the button, and then replaces it. It is played
at the author's private table.
"""

from dataclasses import replace
from functools import partial

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
)

from bots.chat import notices, referee
from bots.chat.model.reply import Button, Reply, clip, plain_text
from bots.service.arrival import Handled, Status, address_of
from bots.service.direct import scrub
from bots.service.flood import Admission
from bots.store import chats
from bots.store.chats import Note
from bots.store.events import DAY
from bots.store.sql import Transaction
from bots.telegram import PLATFORM, keyboard, payloads, render
from bots.telegram.arrivals import Inline
from bots.telegram.context import Context
from bots.telegram.updates import CallbackQuery, ChosenInlineResult, InlineQuery, User

MAX_RESULTS = 50
MAX_TITLE_UNITS = 64
MAX_QUERY_LENGTH = 256
STORED_SECONDS = DAY
"""A long command is stored at every keystroke, so not for long."""


async def offer(context: Context, query: InlineQuery) -> None:
    """An unrolled message for the query and for each of the sender's own rolls that it finds, or why there is none."""
    if context.service.flood.judge(f"inline:{query.user.id}", None) is not Admission.PASS:
        return
    incoming = scrub(context.incoming(query.user, text=query.query[:MAX_QUERY_LENGTH], inline=True))
    preview = referee.preview(incoming, await context.service.document(_address(query.user)))
    results, reason = [], None
    if preview.failed:
        text = clip(" ".join(plain_text(preview).split()), MAX_TITLE_UNITS)
        reason = InlineQueryResultsButton(text, start_parameter="inline")
    else:
        prefix = _prefix(query.user)
        if notes := payloads.notes_for(preview, prefix):
            await context.service.db.write(partial(_keep, _address(query.user), notes))
        buttons = list({button.command: button for row in preview.buttons for button in row}.values())
        results = [_article(preview, button, prefix) for button in buttons[:MAX_RESULTS]]
    context.answer_soon(context.bot.answer_inline_query(query.id, results, 0, is_personal=True, button=reason))


async def chosen(context: Context, result: ChosenInlineResult) -> None:
    """Telegram reports a choice only if inline feedback is on. Otherwise the roll waits for the tap."""
    if result.inline_message_id:
        await _roll(context, result.user, result.result_id, result.inline_message_id)


async def tap(context: Context, query: CallbackQuery) -> None:
    handled = await _roll(context, query.user, query.data, query.inline_message_id) if query.inline_message_id else None
    if handled is None or handled.status is Status.REPEATED:
        notice = notices.stale_button if query.data.startswith(_prefix(query.user)) else notices.not_yours
        await context.refuse_tap(query, _address(query.user), notice)
    else:
        context.answer_tap(query, handled.reply)


async def _roll(context: Context, user: User, payload: str, message_id: str) -> Handled | None:
    """None when the payload is not one of this user's."""
    if not payload.startswith(_prefix(user)):
        return None
    command = await context.command_in(_address(user), payload.removeprefix(_prefix(user)))
    if command is None:
        return None
    incoming = context.incoming(user, text=command, inline=True)
    return await context.service.handle(
        Inline(
            members=context.members,
            chat=str(user.id),
            key=f"inline:{message_id}",
            incoming=incoming,
            route={"inline": message_id},
        )
    )


def _article(preview: Reply, button: Button, prefix: str) -> InlineQueryResultArticle:
    message = Reply(headline=button.label, buttons=((Button(preview.headline, button.command),),))
    [[key]] = keyboard.of([message], prefix)
    return InlineQueryResultArticle(
        id=key["callback_data"],
        title=clip(button.label, MAX_TITLE_UNITS),
        description=preview.headline,
        input_message_content=InputTextMessageContent(render.html([message]), "HTML", disable_web_page_preview=True),
        reply_markup=InlineKeyboardMarkup.from_button(InlineKeyboardButton(key["text"], None, key["callback_data"])),
    )


def _prefix(user: User) -> str:
    return f"{user.id}:"


def _address(user: User) -> str:
    return address_of(PLATFORM, user.id)


def _keep(address: str, notes: list[Note], transaction: Transaction) -> None:
    chat = chats.lock(transaction, address)
    for note in notes:
        chat.keep_note(replace(note, seconds=STORED_SECONDS))
