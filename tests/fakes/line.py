"""The Messaging API on loopback. Calls are named as the SDK names its methods: `reply_message`, `get_profile`."""

import base64
import hmac
import importlib
import json
import re
import struct
import time
from urllib.parse import parse_qsl, urlsplit

from tests.fakes import specs
from tests.fakes.line_events import BOT_ID, Answer, LineEvents
from tests.fakes.line_limits import check_action, check_messages, check_survives_sdk, mentioned
from tests.fakes.server import Call, Fake, Refused, post, require

SECRET = "0123456789abcdef0123456789abcdef"
CHANNEL_ID = "1650000000"
ACCESS_TOKEN = "FakeAccessTokenThatOnlyTheLoopbackFakeKnows="
TOKEN_SECONDS = 60
ROUTES = {
    "POST message/reply": "reply_message",
    "POST message/validate/reply": "validate_reply",
    "GET group/(?P<chat>[^/]+)/summary": "get_group_summary",
    "GET info": "get_bot_info",
    "GET profile/(?P<user>[^/]+)": "get_profile",
    "GET group/(?P<chat>[^/]+)/member/(?P<user>[^/]+)": "get_group_member_profile",
    "GET room/(?P<chat>[^/]+)/member/(?P<user>[^/]+)": "get_room_member_profile",
    "GET channel/webhook/endpoint": "get_webhook_endpoint",
    "PUT channel/webhook/endpoint": "set_webhook_endpoint",
    "POST channel/webhook/test": "test_webhook_endpoint",
    "POST richmenu": "create_rich_menu",
    "GET richmenu/list": "get_rich_menu_list",
    "POST richmenu/(?P<menu>[^/]+)/content": "set_rich_menu_image",
    "DELETE richmenu/(?P<menu>[^/]+)": "delete_rich_menu",
    "GET user/all/richmenu": "get_default_rich_menu_id",
    "POST user/all/richmenu/(?P<menu>[^/]+)": "set_default_rich_menu",
}
OAUTH_ROUTES = {"/v2/oauth/verify": "verify_channel_token", "/oauth2/v3/token": "issue_stateless_channel_token"}
SCHEMAS = {
    "reply_message": "ReplyMessageRequest",
    "validate_reply": "ValidateMessageRequest",
    "create_rich_menu": "RichMenuRequest",
    "set_webhook_endpoint": "SetWebhookEndpointRequest",
}
MAX_ENDPOINT = 500
MAX_WEBHOOK_TESTS = 60


def signature(body, secret=SECRET):
    return base64.b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()


def webhook_body(*events):
    return json.dumps({"destination": BOT_ID, "events": events}).encode()


class FakeLine(Fake, LineEvents):
    """Set `webhook_url` to the bot's `/line` before delivering. Any push is a violation."""

    def __init__(self, *, strict=True):
        Fake.__init__(self, strict=strict)
        LineEvents.__init__(self)
        self.access_token = ACCESS_TOKEN
        self.env = {"LINE_CHANNEL_SECRET": SECRET, "LINE_CHANNEL_ACCESS_TOKEN": ACCESS_TOKEN, "LINE_API_URL": self.url}
        self.webhook_url = None
        self.webhook_active = True
        self.tunnels = {}
        """Public origins, each with the loopback origin that it leads to. No other public address is ever called."""
        self.unresolved = set()
        """Host names that LINE cannot resolve yet."""
        self.refusals_spend_tokens = False
        """Whether a reply that is refused for a mention uses its token up, which LINE does not say."""
        self.chat_mode = "bot"
        self.rich_menus, self.rich_menu_images = {}, {}
        self.default_rich_menu = None
        self.manager_rich_menu = False
        """The operator has set a menu in LINE Official Account Manager, which the API cannot read."""
        if strict:
            importlib.import_module("linebot.v3.messaging")  # Now, and not while a bot waits for an answer.

    def deliver(self, *events, url=None, secret=SECRET):
        """Post the events as one signed batch. The status, or 0 if the connection failed."""
        return self.deliver_raw(webhook_body(*events), url=url, secret=secret)

    def deliver_raw(self, body, *, url=None, secret=SECRET):
        """With `secret=None` the request has no signature."""
        url = self._behind(url or self.webhook_url)
        headers = {"x-line-signature": signature(body, secret)} if secret else {}
        return post(url, body, headers) if urlsplit(url).hostname == "127.0.0.1" else 0

    def _behind(self, url):
        parts = urlsplit(url)
        origin = f"{parts.scheme}://{parts.netloc}"
        return self.tunnels.get(origin, origin) + url.removeprefix(origin)

    def answer_to(self, event):
        """The `Answer` that used this event's token, or None."""
        return self.tokens[event["replyToken"]].answer

    def wait_for_answer(self, event):
        return self.wait(lambda: self.answer_to(event), f"an answer to {event.get('message', event)}")

    def wait_for_replies(self, chat, count=1):
        return self.wait(lambda: len(chat.replies) >= count and list(chat.replies), f"reply {count} in {chat}")

    def say(self, chat, user, text):
        """Deliver a message and give the answer to it."""
        event = self.message(chat, user, text)
        assert self.deliver(event) == 200
        return self.wait_for_answer(event)

    def read(self, verb, path, headers, body):
        if verb == "POST" and path in OAUTH_ROUTES:
            return Call(OAUTH_ROUTES[path], dict(parse_qsl(body.decode())))
        if headers.get("Authorization") != f"Bearer {self.access_token}":
            raise Refused(401, "Authentication failed. Confirm that the access token in the header is valid.")
        request = f"{verb} {path.removeprefix('/v2/bot/')}"
        found = next(((name, m) for route, name in ROUTES.items() if (m := re.fullmatch(route, request))), None)
        require(found, "the bot may only reply: this is a push, or a call that the fake does not know")
        method, params = found[0], found[1].groupdict()
        if method == "set_rich_menu_image":
            require(headers.get("Content-Type") == "image/png", "the picture's Content-Type")
            return Call(method, params | {"image": body})
        params |= json.loads(body or b"{}")
        if method == "reply_message":
            require("X-Line-Retry-Key" not in headers, "a reply cannot have a retry key")
            token = self.tokens.get(params.get("replyToken"))
            return Call(method, params, token and token.chat.id)
        return Call(method, params, params.get("chat"))

    def perform(self, call):
        if self.strict and specs.PRESENT and call.method in SCHEMAS:
            specs.check_line(specs.LINE_API, SCHEMAS[call.method], call.params)
        return getattr(self, f"_api_{call.method}")(call.params)

    def error_body(self, refusal):
        return {"message": refusal.description}

    def _api_reply_message(self, params):
        messages, token = params["messages"], self.tokens.get(params["replyToken"])
        check_messages(messages)
        if self.strict:
            for message in messages:
                check_survives_sdk(message)
        if token is None or token.spent or time.monotonic() - token.issued > TOKEN_SECONDS:
            raise Refused(400, "Invalid reply token")
        require(not token.standby, "a reply in standby mode")
        quoted = {self.quote_tokens.get(message["quoteToken"]) for message in messages if "quoteToken" in message}
        require(quoted <= {token.chat}, "Quote token is invalid")
        called = [self.users.get(user) for message in messages for user in mentioned(message)]
        require(not called or token.chat.type != "user", "a mention outside a group")
        if any(user is None or user in token.chat.gone for user in called):
            token.spent = self.refusals_spend_tokens
            raise Refused(400, "The mentioned user is not found in the group.")
        token.spent, token.answer = True, Answer(token.chat, messages)
        token.chat.replies.append(token.answer)
        return {"sentMessages": [{"id": str(next(self._ids))} for _ in messages]}

    def _api_validate_reply(self, params):
        check_messages(params["messages"])
        return {}

    def _api_get_group_summary(self, params):
        chat = self.chats.get(params["chat"])
        if chat is None or chat.type != "group":
            raise Refused(404, "Not found")
        return {"groupId": chat.id, "groupName": chat.title}

    def _api_verify_channel_token(self, params):
        if params.get("access_token") != self.access_token:
            raise Refused(400, "access_token invalid")
        return {"client_id": CHANNEL_ID, "expires_in": 3600, "scope": "P CM"}

    def _api_issue_stateless_channel_token(self, params):
        if (params.get("client_id"), params.get("client_secret")) != (CHANNEL_ID, SECRET):
            raise Refused(400, "invalid client_secret")
        return {"access_token": "stateless", "expires_in": 900, "token_type": "Bearer"}

    def _api_get_bot_info(self, _):
        names = {"userId": BOT_ID, "basicId": "@123taoko", "displayName": "Taokost"}
        return {**names, "chatMode": self.chat_mode, "markAsReadMode": "auto"}

    def _api_get_group_member_profile(self, params):
        user = self.users.get(params["user"])
        chat = self.chats.get(params.get("chat"))
        if user is None or user.name is None or (chat and user in chat.gone):
            raise Refused(404, "Not found")
        return {"userId": user.id, "displayName": user.name}

    _api_get_room_member_profile = _api_get_group_member_profile

    def _api_get_profile(self, params):
        profile = self._api_get_group_member_profile(params)
        language = self.users[params["user"]].language
        return profile | ({"language": language} if language else {})

    def _api_get_webhook_endpoint(self, _):
        if not self.webhook_url:
            raise Refused(404, "Webhook endpoint not found")
        return {"endpoint": self.webhook_url, "active": self.webhook_active}

    def _api_set_webhook_endpoint(self, params):
        if not params["endpoint"].startswith("https://") or len(params["endpoint"]) > MAX_ENDPOINT:
            raise Refused(400, "Invalid webhook endpoint URL")
        self.webhook_url = params["endpoint"]
        return {}

    def _api_test_webhook_endpoint(self, params):
        require(len(self.calls_of("test_webhook_endpoint")) <= MAX_WEBHOOK_TESTS, "over 60 webhook tests in an hour")
        url = params.get("endpoint") or self._api_get_webhook_endpoint(params)["endpoint"]
        if urlsplit(url).hostname in self.unresolved:
            raise Refused(400, "Invalid webhook endpoint URL")
        status = self.deliver(url=url)
        reason = {200: "OK", 0: "COULD_NOT_CONNECT"}.get(status, "ERROR_STATUS_CODE")
        outcome = {"success": status == 200, "statusCode": status, "reason": reason, "detail": str(status)}
        return {"timestamp": "2026-01-01T00:00:00.000Z", **outcome}

    def _api_create_rich_menu(self, params):
        width, height = params["size"]["width"], params["size"]["height"]
        require(800 <= width <= 2500 and height >= 250 and width / height >= 1.45, "the menu's size")
        require(1 <= len(params["chatBarText"]) <= 14 and len(params["name"]) <= 300, "chatBarText or name is too long")
        require("selected" in params and len(params["areas"]) <= 20, "selected, or over 20 areas")
        for area in params["areas"]:
            bounds = area["bounds"]
            require(bounds["x"] + bounds["width"] <= width and bounds["y"] + bounds["height"] <= height, "bounds")
            check_action(area["action"], 20)
        menu_id = f"richmenu-{next(self._ids):032x}"
        self.rich_menus[menu_id] = {"richMenuId": menu_id, **params}
        return {"richMenuId": menu_id}

    def _api_get_rich_menu_list(self, _):
        return {"richmenus": list(self.rich_menus.values())}

    def _api_set_rich_menu_image(self, params):
        size, image = self._menu(params)["size"], params["image"]
        require(image.startswith(b"\x89PNG") and len(image) <= 1_000_000, "the picture must be a PNG of at most 1 MB")
        require(struct.unpack(">II", image[16:24]) == (size["width"], size["height"]), "the picture's size")
        if params["menu"] in self.rich_menu_images:
            raise Refused(400, "An image has already been uploaded to the richmenu")
        self.rich_menu_images[params["menu"]] = image
        return {}

    def _api_delete_rich_menu(self, params):
        del self.rich_menus[self._menu(params)["richMenuId"]]
        if self.default_rich_menu == params["menu"]:
            self.default_rich_menu = None
        return {}

    def _api_get_default_rich_menu_id(self, _):
        if self.default_rich_menu:
            return {"richMenuId": self.default_rich_menu}
        if self.manager_rich_menu:
            raise Refused(403, "the richmenu is owned by another channel")
        raise Refused(404, "no default richmenu")

    def _api_set_default_rich_menu(self, params):
        if self._menu(params)["richMenuId"] not in self.rich_menu_images:
            raise Refused(400, "must upload richmenu image before applying it to user")
        self.default_rich_menu = params["menu"]
        return {}

    def _menu(self, params):
        if params["menu"] not in self.rich_menus:
            raise Refused(404, "Not found")
        return self.rich_menus[params["menu"]]
