"""The Bot API on loopback."""

import json
import math
import re
import time
from collections import defaultdict, deque
from urllib.parse import parse_qsl

from tests.fakes import specs
from tests.fakes.server import Call, Fake, Refused, post, require
from tests.fakes.telegram_events import BOT, BOT_ID, Message, TelegramEvents, admin_rights
from tests.fakes.telegram_limits import checked_keyboard, checked_text

TOKEN = f"{BOT_ID}:AAFakeTokenThatOnlyTheLoopbackFakeKnows"
STRING_PARAMS = {
    *("text", "parse_mode", "url", "secret_token", "language_code", "name", "description", "short_description"),
    *("callback_query_id", "inline_query_id", "inline_message_id", "next_offset", "action"),
}
REAL_RATES = {"chat": (3, 3.0), "group": (20, 60.0), "all": (30, 1.0)}
"""At most so many messages in so many seconds. A chat's one a second allows a short burst."""
STALE_QUERY = "Bad Request: query is too old and response timeout expired or query ID is invalid"


class FakeTelegram(Fake, TelegramEvents):
    """`privacy` and `inline` are what `getMe` reports. `rates`, shaped like `REAL_RATES`, turns 429s on."""

    def __init__(self, *, strict=True, privacy=False, inline=True, rates=None):
        Fake.__init__(self, strict=strict)
        TelegramEvents.__init__(self)
        self.token = TOKEN
        self.privacy, self.inline, self.rates = privacy, inline, rates or {}
        self.env = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url}
        self.pending = []
        """Updates that no `getUpdates` offset has acknowledged yet."""
        self.webhook = None
        """The parameters of `setWebhook`."""
        self.webhook_error = None
        self.markup_bytes = 3400
        """A larger keyboard is refused. Telegram documents no size; this is the one that has been reported."""
        self.allowed_updates = []
        self.commands, self.descriptions, self.short_descriptions = {}, {}, {}
        """By language code, with "" for the default. The commands of a chat are under `(language, chat id)`."""
        self.answers = {}
        """The parameters of the answer to each callback or inline query, by its id."""
        self._poll = None
        self._sends = defaultdict(deque)

    def deliver(self, update, *, url=None, secret=None):
        """Post to `url` or the webhook and give the status (0: no connection); with neither, queue for polling.

        An update of a kind that the bot did not ask for is dropped, as on Telegram. Both of these give None.
        """
        [kind] = update.keys() - {"update_id"} or [None]
        if not url and self.allowed_updates and kind not in self.allowed_updates:
            return None
        if url or self.webhook:
            secret = (self.webhook or {}).get("secret_token") if secret is None else secret
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            return post(url or self.webhook["url"], json.dumps(update).encode(), headers)
        with self.changed:
            self.pending.append(update)
            self.pending.sort(key=lambda pending: pending["update_id"])
            self.changed.notify_all()
        return None

    def choose(self, query, index=0):
        """The user sends a result of an answered inline query: its `Message`, and the `chosen_inline_result`."""
        result = self.wait_for_answer(query)["results"][index]
        text, entities = checked_text(result["input_message_content"], "message_text")
        message = Message(f"inline-{next(self._ids)}", None, text, entities, checked_keyboard(result))
        self.inline_messages[message.id] = message
        chosen = {"result_id": result["id"], **{key: query["inline_query"][key] for key in ("from", "query")}}
        editable = {"inline_message_id": message.id} if message.keyboard else {}
        return message, self.update(chosen_inline_result=chosen | editable)

    def wait_for_messages(self, chat, count=1):
        """All that the bot has sent to the chat, once there are `count` messages."""
        return self.wait(lambda: len(chat.messages) >= count and list(chat.messages), f"message {count} in {chat}")

    def wait_for_answer(self, update):
        """The parameters with which a tap or an inline query was answered."""
        query = update.get("callback_query") or update["inline_query"]
        return self.wait(lambda: self.answers.get(query["id"]), "the answer to a query")

    def wait_until_acknowledged(self):
        self.wait(lambda: not self.pending, "an offset past every update")

    def wait_until_listening(self):
        self.wait(lambda: self.webhook or self._poll, "a webhook or a poll")

    def read(self, verb, path, headers, body):
        route = re.fullmatch(r"/bot([^/]*)/(\w+)", path)
        if not route:
            raise Refused(404, "Not Found")
        if route[1] != self.token:
            raise Refused(401, "Unauthorized")
        if "json" in headers.get("Content-Type", ""):
            params = json.loads(body or b"{}")
        else:
            pairs = parse_qsl(body.decode(), keep_blank_values=True)
            params = {key: value if key in STRING_PARAMS else json.loads(value) for key, value in pairs}
        return Call(route[2], params, params.get("chat_id"))

    def perform(self, call):
        if self.strict and specs.PRESENT:
            specs.check_telegram_call(call.method, call.params)
        handler = getattr(self, "_api_" + re.sub("[A-Z]", lambda m: f"_{m[0].lower()}", call.method), None)
        require(handler, "the fake does not know this method")
        return {"ok": True, "result": handler(call.params)}

    def error_body(self, refusal):
        details = {"parameters": refusal.details} if refusal.details else {}
        return {"ok": False, "error_code": refusal.status, "description": refusal.description, **details}

    def _api_get_me(self, _):
        abilities = {"can_read_all_group_messages": not self.privacy, "supports_inline_queries": self.inline}
        return {**BOT, "can_join_groups": True, **abilities}

    def _api_get_updates(self, params):
        self.allowed_updates = params.get("allowed_updates", self.allowed_updates)
        self.pending[:] = [update for update in self.pending if update["update_id"] >= params.get("offset", 0)]
        poll = self._poll = object()
        self.changed.notify_all()
        self.changed.wait_for(
            lambda: self.pending or self.webhook or self._poll is not poll or self._stopped.is_set(),
            params.get("timeout", 0),
        )
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        if self._poll is not poll:
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        return self.pending[: params.get("limit", 100)]

    def _api_set_webhook(self, params):
        require(re.fullmatch(r"[\w-]{1,256}", params.get("secret_token", "-"), re.ASCII), "secret token is invalid")
        require("allowed_updates" in params, "allowed_updates is left to an earlier setting")
        if not params["url"].startswith(("https://", "http://127.0.0.1:", "http://localhost:")):
            raise Refused(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
        self.webhook, self.allowed_updates = params, params["allowed_updates"]
        return True

    def _api_delete_webhook(self, _):
        self.webhook = None
        return True

    def _api_get_webhook_info(self, _):
        url = (self.webhook or {}).get("url", "")
        info = {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.pending)}
        if self.webhook_error:
            info |= {"last_error_date": int(time.time()), "last_error_message": self.webhook_error}
        return info | ({"allowed_updates": self.allowed_updates} if self.allowed_updates else {})

    def _api_send_message(self, params):
        chat, topic, reply = self._chat(params), params.get("message_thread_id"), params.get("reply_parameters", {})
        text, entities = checked_text(params)
        keyboard = self._keyboard(params)
        require(not chat.direct_messages, "Bad Request: channel direct messages topic must be specified")
        if topic is not None and (not chat.forum or topic in chat.deleted_topics):
            require(chat.forum, "Bad Request: message thread not found")
            raise Refused(400, "Bad Request: message thread not found")
        reply_to = reply.get("message_id")
        if reply_to in chat.deleted_messages:
            if not reply.get("allow_sending_without_reply"):
                raise Refused(400, "Bad Request: message to be replied not found")
            reply_to = None
        if any(entity["user"]["id"] not in self.users for entity in entities if entity["type"] == "text_mention"):
            raise Refused(400, "Bad Request: user not found")
        self._count_against_rates(chat)
        sent = Message(next(self._ids), chat, text, entities, keyboard, params, topic, reply_to)
        sent.quiet = params.get("disable_notification", False)
        chat.chain(sent.id, reply_to)
        chat.messages.append(sent)
        return sent.json()

    def _api_edit_message_text(self, params):
        return self._edit(params, *checked_text(params))

    def _api_edit_message_reply_markup(self, params):
        message, keyboard = self._message(params), self._keyboard(params)
        if keyboard == message.keyboard:
            raise Refused(400, "Bad Request: message is not modified")
        self._count_against_rates(message.chat)
        staying = [button for row in keyboard for button in row]
        message.removed += [button for row in message.keyboard for button in row if button not in staying]
        message.keyboard = keyboard
        return message.json()

    def _api_pin_chat_message(self, params):
        require(params.get("disable_notification"), "a pin would ring every member's phone")
        message = self._pinnable(params)
        self._count_against_rates(message.chat)  # It posts a service message.
        message.chat.pinned = [*(each for each in message.chat.pinned if each != message.id), message.id]
        return True

    def _api_unpin_chat_message(self, params):
        message = self._pinnable(params)
        message.chat.pinned = [each for each in message.chat.pinned if each != message.id]
        return True

    def _pinnable(self, params):
        if not self._chat(params).may_pin:
            raise Refused(400, "Bad Request: not enough rights to manage pinned messages in the chat")
        return self._message(params)

    def _keyboard(self, params):
        size = len(json.dumps(params.get("reply_markup", {}), ensure_ascii=False, separators=(",", ":")).encode())
        if size > self.markup_bytes:
            raise Refused(400, "Bad Request: reply markup is too long")
        return checked_keyboard(params)

    def _api_delete_message(self, params):
        message = self._message(params)
        message.chat.deleted_messages.add(message.id)
        return True

    def _api_answer_callback_query(self, params):
        require(len(params.get("text", "")) <= 200, "Bad Request: MESSAGE_TOO_LONG")
        return self._answer(params["callback_query_id"], params)

    def _api_answer_inline_query(self, params):
        results = params["results"]
        require(len({result["id"] for result in results}) == len(results) <= 50, "RESULT_ID_DUPLICATE, or over 50")
        for result in results:
            require(1 <= len(result["id"].encode()) <= 64, "Bad Request: RESULT_ID_INVALID")
            require(result["title"].strip(), "Bad Request: ARTICLE_TITLE_EMPTY")
            checked_text(result["input_message_content"], "message_text")
            checked_keyboard(result)
        require(re.fullmatch(r"[\w-]{1,64}", params.get("button", {}).get("start_parameter", "-"), re.ASCII), "start")
        return self._answer(params["inline_query_id"], params)

    def _api_get_chat_member(self, params):
        chat, user_id = self._chat(params), params["user_id"]
        if user_id != BOT_ID and user_id not in self.users:
            raise Refused(400, "Bad Request: user not found")
        user = BOT if user_id == BOT_ID else self.users[user_id].json()
        if user_id in chat.gone or user_id not in chat.admins:
            return {"status": "left" if user_id in chat.gone else "member", "user": user}
        rights = admin_rights(anonymous=user_id in chat.anonymous, may_pin=chat.may_pin or user_id != BOT_ID)
        title = {"custom_title": title} if (title := chat.anonymous.get(user_id)) else {}
        return {"status": "administrator", "user": user, **rights, **title}

    def _api_get_chat_administrators(self, params):
        chat = self._chat(params)
        return [self._api_get_chat_member({**params, "user_id": admin}) for admin in chat.admins - chat.gone]

    def _api_get_chat_member_count(self, params):
        return 1 + len(self.users.keys() - self._chat(params).gone)

    def _api_set_my_commands(self, params):
        commands = params["commands"]
        require(len({command["command"] for command in commands}) == len(commands) <= 100, "repeats, or over 100")
        for command in commands:
            require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "Bad Request: BOT_COMMAND_INVALID")
            require(1 <= len(command["description"]) <= 256, "Bad Request: command description length")
        self.commands[_menu_key(params)] = commands
        return True

    def _api_delete_my_commands(self, params):
        self.commands.pop(_menu_key(params), None)
        return True

    def _api_get_my_commands(self, params):
        return self.commands.get(_menu_key(params), [])

    def _api_set_my_description(self, params):
        require(len(params.get("description", "")) <= 512, "Bad Request: BOT_DESC_INVALID")
        self.descriptions[_menu_key(params)] = params.get("description", "")
        return True

    def _api_get_my_description(self, params):
        return {"description": self.descriptions.get(_menu_key(params), "")}

    def _api_set_my_short_description(self, params):
        require(len(params.get("short_description", "")) <= 120, "Bad Request: BOT_SHARETEXT_INVALID")
        self.short_descriptions[_menu_key(params)] = params.get("short_description", "")
        return True

    def _api_get_my_short_description(self, params):
        return {"short_description": self.short_descriptions.get(_menu_key(params), "")}

    def _chat(self, params):
        chat = self.chats.get(params.get("chat_id"))
        if chat is None and params.get("chat_id") in self.users:
            raise Refused(403, "Forbidden: bot can't initiate conversation with a user")
        if chat is None:
            raise Refused(400, "Bad Request: chat not found")
        if chat.migrated_to:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(400, description, migrate_to_chat_id=chat.migrated_to)
        if chat.kicked:
            how = "blocked by the user" if chat.type == "private" else f"kicked from the {chat.type} chat"
            raise Refused(403, f"Forbidden: bot was {how}")
        return chat

    def _message(self, params):
        if "inline_message_id" in params:
            message = self.inline_messages.get(params["inline_message_id"])
        else:
            chat = self._chat(params)
            message = next((m for m in reversed(chat.messages) if m.id == params.get("message_id")), None)
        if message is None or (message.chat and message.id in message.chat.deleted_messages):
            raise Refused(400, "Bad Request: message to edit not found")
        return message

    def _edit(self, params, text, entities):
        message, keyboard = self._message(params), self._keyboard(params)
        if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
            raise Refused(400, "Bad Request: message is not modified")
        if message.chat:
            self._count_against_rates(message.chat)
        message.text, message.entities, message.keyboard, message.params = text, entities, keyboard, params
        message.edits, message.removed = message.edits + 1, []
        return message.json() if message.chat else True

    def _answer(self, query_id, params):
        if query_id not in self.open_queries:
            raise Refused(400, STALE_QUERY)
        self.open_queries.remove(query_id)
        self.answers[query_id] = params
        return True

    def _count_against_rates(self, chat):
        now = time.monotonic()
        scopes = {"chat": chat.id, "all": None, **({} if chat.type == "private" else {"group": chat.id})}
        windows = [(self._sends[kind, key], *self.rates[kind]) for kind, key in scopes.items() if kind in self.rates]
        for sends, count, seconds in windows:
            if len(sends) >= count and (wait := sends[-count] + seconds - now) > 0:
                raise Refused(429, f"Too Many Requests: retry after {math.ceil(wait)}", retry_after=math.ceil(wait))
        for sends, _, _ in windows:
            sends.append(now)


def _menu_key(params):
    language, scope = params.get("language_code", ""), params.get("scope", {})
    require(re.fullmatch("([a-z]{2})?", language), "Bad Request: invalid language code specified")
    return language if scope.get("type", "default") == "default" else (language, scope.get("chat_id"))
