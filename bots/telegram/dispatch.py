"""From an update to the service: messages, taps and changes of membership. Inline mode has a module of its own."""

import logging
import time
from dataclasses import replace
from functools import partial

from pydantic import ValidationError

from bots.chat import notices
from bots.chat.model.incoming import Event, Incoming
from bots.service.arrival import address_of
from bots.store.database import UnavailableError
from bots.telegram import PLATFORM, greetings, inline, links, payloads, spent
from bots.telegram.arrivals import Tapped, TelegramArrival, Typed
from bots.telegram.context import Context
from bots.telegram.greetings import Joined, Started
from bots.telegram.members import Footing
from bots.telegram.posting import Route
from bots.telegram.updates import (
    CallbackQuery,
    Chat,
    MemberChange,
    Message,
    Update,
    User,
    could_be_from_a_link,
    is_for_another_bot,
    player,
    without_mention,
)

log = logging.getLogger(__name__)


async def dispatch(context: Context, raw: object) -> None:
    """Deal with one update, so that it may be acknowledged. Raises only `UnavailableError`."""
    try:
        update = Update.model_validate(raw)
    except ValidationError:
        log.warning("An update that cannot be read was skipped")
        context.service.metrics.events.labels(PLATFORM, "malformed").inc()
        return
    try:
        await _dispatch(context, update)
    except UnavailableError:
        raise
    except Exception:
        log.exception("An update ran into a bug", extra={"update": update.update_id})
        context.service.metrics.events.labels(PLATFORM, "bug").inc()


async def _dispatch(context: Context, update: Update) -> None:
    if message := update.message or update.edited_message:
        # Update ids start again at random after an idle week, so the key names the message too.
        key = f"{update.update_id}:{message.chat.id}:{message.message_id}"
        await _message(context, key, message, edited=update.message is None)
    elif query := update.callback_query:
        await (_tap(context, query, query.message) if query.message else inline.tap(context, query))
    elif update.inline_query:
        await inline.offer(context, update.inline_query)
    elif update.chosen_inline_result:
        await inline.chosen(context, update.chosen_inline_result)
    elif change := update.my_chat_member or update.chat_member:
        await _membership(context, f"{update.update_id}:{change.chat.id}", change)


async def _message(context: Context, key: str, message: Message, *, edited: bool) -> None:
    chat = message.chat
    if not (chat.private or chat.group):
        return
    context.moves.heard_from(chat)
    if text := message.own_words:
        if not (message.via_bot and message.via_bot.id == context.me.id):
            await context.service.handle(_typed(context, key, message, text, edited))
    elif new_id := message.migrate_to_chat_id:
        await context.moves.move(chat.id, new_id)
    elif old_id := message.migrate_from_chat_id:
        await context.moves.move(old_id, chat.id)
    elif any(member.id == context.me.id for member in message.new_chat_members):
        await _welcome(context, key, chat, message.user, message.date)
    elif message.left_chat_member:
        await _member_left(context, key, chat, message.left_chat_member)


def _typed(context: Context, key: str, message: Message, text: str, edited: bool) -> Typed:
    chat, username = message.chat, context.me.username
    foreign = message.foreign or is_for_another_bot(text, username)
    text, addressed = without_mention(text, username)
    user = None if message.sender_chat else message.user
    incoming = context.incoming(
        user,
        chat,
        text=links.followed(text) if chat.private else text,
        message_id=str(message.message_id),
        at=message.edit_date or message.date,
        topic=str(message.topic or ""),
        answered_text=message.answered_text,
        addressed=addressed,
        foreign=foreign,
    )
    if speaker := message.sender_chat:
        name = message.author_signature or speaker.title
        incoming = replace(incoming, sender=player(speaker.id), name=name, admin=speaker.id == chat.id)
    by_link = not chat.private and not foreign and could_be_from_a_link(message.text)
    kind = partial(Started, date=message.date) if by_link else Typed
    return kind(
        members=context.members,
        chat=str(chat.id),
        key=key,
        incoming=incoming,
        route=_route(message, incoming) | {"reply_to": message.message_id},
        user_id=user.id if user else None,
        edited=edited,
    )


def _route(message: Message, incoming: Incoming) -> Route:
    route: Route = {"chat": message.chat.id}
    if message.topic is not None:
        route["topic"] = message.topic
    if message.thread is not None:
        route["thread"] = message.thread
    if incoming.sender:
        route["sender"] = incoming.sender
    return route


async def _tap(context: Context, query: CallbackQuery, message: Message) -> None:
    chat = message.chat
    if chat.is_direct_messages:
        return
    topic = str(message.topic or "")
    incoming = context.incoming(query.user, chat, at=time.time(), topic=topic, addressed=True, can_whisper=True)
    address = address_of(PLATFORM, chat.id)
    campaign, payload = payloads.campaign_of(query.data)
    command = await context.command_in(address, payload)
    if command is None:
        await context.refuse_tap(query, address, notices.stale_button, topic)
        return
    markup = message.reply_markup if spent.is_single_use(command) else None
    arrival = Tapped(
        members=context.members,
        chat=str(chat.id),
        key=f"tap:{query.id}",
        incoming=replace(incoming, text=command),
        route=_route(message, incoming) | {"tapped": message.message_id},
        user_id=query.user.id,
        message=message.message_id,
        single_use=markup.model_dump(exclude_none=True)["inline_keyboard"] if markup else [],
        campaign=campaign,
    )
    handled = await context.service.handle(arrival)
    if arrival.strayed:
        await context.refuse_tap(query, address, notices.of_another_campaign, topic)
    else:
        context.answer_tap(query, handled.reply)


async def _membership(context: Context, key: str, change: MemberChange) -> None:
    chat, old, new = change.chat, change.old_chat_member, change.new_chat_member
    if not chat.group:
        return
    context.moves.heard_from(chat)
    if old.present and not new.present:
        await _member_left(context, key, chat, new.user)
    elif new.present and new.user.id == context.me.id:
        admin, may_pin = new.rights
        rights = Footing(admin=True, hears=True, may_pin=may_pin) if admin else None
        if not old.present or new.rights > old.rights:
            await _welcome(context, key, chat, change.user, change.date, rights=rights, promoted=old.present)
        elif new.rights < old.rights:
            await context.service.db.write(partial(greetings.forget_rights, address_of(PLATFORM, chat.id)))


async def _welcome(
    context: Context,
    key: str,
    chat: Chat,
    by: User | None,
    date: int,
    *,
    rights: Footing | None = None,
    promoted: bool = False,
) -> None:
    if chat.type == "supergroup":
        await context.moves.trace(chat)
    incoming = context.incoming(by, chat, event=Event.JOINED, promoted=promoted)
    route = {"chat": chat.id, "sender": incoming.sender}
    await context.service.handle(
        Joined(
            members=context.members,
            chat=str(chat.id),
            key=key,
            incoming=incoming,
            route=route,
            date=date,
            rights=rights,
        )
    )


async def _member_left(context: Context, key: str, chat: Chat, member: User) -> None:
    if member.id == context.me.id:
        await context.service.db.write(partial(greetings.forget_joining, address_of(PLATFORM, chat.id)))
        return
    incoming = context.incoming(member, chat, event=Event.MEMBER_LEFT)
    await context.service.handle(
        TelegramArrival(members=context.members, chat=str(chat.id), key=key, incoming=incoming)
    )
