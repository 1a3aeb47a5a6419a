"""`taokost setup line`."""

import asyncio
import re
from urllib.parse import quote

from bots.config.language import say
from bots.config.settings import CHANNEL_SECRET, Settings, are_swapped, load_settings, unwrapped
from bots.host import cloudflared
from bots.host.doctor import line as doctor
from bots.host.doctor.finding import Finding, Level, note, ok
from bots.host.setup import steps
from bots.line.api import CALL_SECONDS, LineError
from bots.line.sdk import attempt, connected

SECRET_LENGTH = 32
ACCESS_TOKEN = re.compile(r"[\w+/=.-]+", re.ASCII)
NAMED = re.compile(r"^(?:export\s+)?LINE_CHANNEL_\w+?\s*=")
"""A line of another `.env` will do as well as its value."""


def run() -> None:
    steps.begin(say("Connecting LINE. It takes about five minutes, and costs nothing."))
    print(say("LINE OpenChat takes no bot. If you play there, make an ordinary LINE group for the game."), end="\n\n")
    steps.tell(
        [
            say(
                "Open https://manager.line.biz/ and create a LINE Official Account. Its name and picture are the bot's."
            ),
            say("There, Settings → Messaging API: click Enable Messaging API, and create a provider with any name."),
            say("Settings → Account settings: allow the account to join groups and multi-person chats."),
            say("Settings → Response settings: turn Greeting message and Auto-response messages off."),
            say(
                'Open https://developers.line.biz/console/ and your channel. On Basic settings, copy "Channel secret".'
            ),
        ]
    )
    secret = _ask(say("Paste the channel secret and press Enter (it will not show):"))
    if len(secret) < SECRET_LENGTH or not ACCESS_TOKEN.fullmatch(secret):
        raise _no_secret()
    steps.tell(
        [say('At the bottom of the Messaging API tab, click Issue under "Channel access token", and copy it.')], 6
    )
    token = _ask(say("Paste the access token and press Enter (it will not show):"))
    notes = []
    if are_swapped(secret, token):
        secret, token = token, secret
        notes.append(note(say("The secret and the token came the other way round. Each is saved in its own place.")))
    if not CHANNEL_SECRET.fullmatch(secret):
        raise _no_secret()
    if token == secret or not ACCESS_TOKEN.fullmatch(token):
        raise steps.refusal(say("That is no access token: one is a long line of Latin letters and digits."))
    values = {"LINE_CHANNEL_SECRET": secret, "LINE_CHANNEL_ACCESS_TOKEN": token}
    settings = load_settings(**steps.NO_CREDENTIALS | {name.lower(): value for name, value in values.items()})
    basic_id, findings = asyncio.run(_check(settings))
    steps.save(values, [*notes, *findings])
    if settings.public_url:
        print(say("Start the bot in this folder, and leave it running: {taokost} serve"))
        url = f"{settings.public_url}/line"
        print(say('LINE Developers Console, Messaging API tab: set "Webhook URL" to {url}', url=url))
        print(doctor.switched_off().advice)
    elif cloudflared.is_out_of_reach():
        print(doctor.for_a_server())
        print(doctor.switched_off().advice)
    else:
        print(say("To try it from this computer, run in this folder: {taokost} serve --tunnel"))
    print(say("Then add the bot as a friend with this link, and invite it to your group:"))
    print(f"https://line.me/R/ti/p/{quote(basic_id)}")


def _ask(prompt: str) -> str:
    return unwrapped(NAMED.sub("", next(steps.answers(prompt), "")))


def _no_secret() -> Exception:
    return steps.refusal(
        say("That is no channel secret: one is 32 digits and letters from a to f, unlike the Channel ID.")
    )


async def _check(settings: Settings) -> tuple[str, list[Finding]]:
    try:
        async with connected(settings) as channel:
            bot = await attempt(channel.messaging.get_bot_info(_request_timeout=CALL_SECONDS))
    except LineError as error:
        failure = doctor.failure(error)
        raise steps.refusal(failure.text, failure.advice) from None
    if (secret := await doctor.secret(settings)).level is Level.PROBLEM:
        raise steps.refusal(secret.text, secret.advice)
    return bot.basic_id, [ok(say("The token belongs to {bot}.", bot=f"{bot.display_name} ({bot.basic_id})")), secret]
